"""Digests of how a release deals, plays and scores, for comparing a later release with it.

The fixture comes from running this file on the code of 0.2.0, in a checkout of commit 18b13b8:

    PYTHONPATH=. python PATH/TO/digests.py > PATH/TO/0.2.0/digests.jsonl
"""

import hashlib
import json
import random
import sys
from importlib import import_module
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path

from bot.engine.history import History
from bot.engine.moves import DRAW
from bot.games import VARIANTS
from bot.records import replay_record


def _from_either(name, module, module_in_0_2_0):
    has_moved = find_spec("bot.aids") is not None
    return getattr(import_module(module if has_moved else module_in_0_2_0), name)


notate = _from_either("notate", "bot.notation.strict", "bot.engine.notation")
play_with_automatic = _from_either(
    "play_with_automatic", "bot.aids.autoplay", "bot.engine.autoplay"
)
to_layout = _from_either("to_layout", "bot.records.layouts", "bot.engine.layout")

RANDOM_STEPS = 50
# 0.2.0 tallied this award under a key, and showed it by the label that it still has.
_LABELS = {"Cards in place": "Cards in a run from a row's two"}


def _facts(game, position, legal):
    """Return the position, its score, its legal moves, and which of those are safe."""
    moves_home = [move for move in legal if move is not DRAW and move.target in game.homes]
    return [
        [
            [pile.key, [card.code for card in position[pile]], position.face_down.get(pile, 0)]
            for pile in game.piles
        ],
        [position.recycles, game.is_won(position)],
        [[_LABELS.get(award, award), points] for award, points in position.tally.items()],
        [notate(game, move) for move in legal],
        [notate(game, move) for move in moves_home if game.is_safe(position, move)],
    ]


def _digest(facts):
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


def of_random_play(game, deal):
    """Digest the deal's layout and random play on it, with the moves that follow by themselves."""
    chance, cards = random.Random(deal), game.deal(deal)
    history, facts = History.begin(game, cards), [to_layout(game, cards)]
    for _ in range(RANDOM_STEPS):
        legal = game.legal_moves(history.position)
        facts.append(_facts(game, history.position, legal))
        if not legal:
            break
        # Of a generator's methods, only `random` is promised to be the same in every Python.
        history = play_with_automatic(history, [legal[int(chance.random() * len(legal))]])
        facts.append([notate(game, move) for move in history.last_step.automatic])
    return _digest(facts)


def of_win(game, record):
    """Digest a whole win, since random play seldom reaches the end of a game."""
    history = replay_record(json.dumps(record))
    positions = accumulate(history.moves_to(history.cursor), game.play, initial=history.start)
    assert game.is_won(history.position)
    return _digest([_facts(game, position, game.legal_moves(position)) for position in positions])


def line_for(record, random_deals):
    game = VARIANTS[record["variant"]]
    return {
        "highest_deal": game.highest_deal,
        "random_play": [of_random_play(game, n) for n in range(1, random_deals + 1)],
        "win": of_win(game, record),
        "record": record,
    }


if __name__ == "__main__":
    random_deals = int(sys.argv[1]) if sys.argv[1:] else 2
    for line in Path("tests/records/wins.jsonl").read_text().splitlines():
        print(json.dumps(line_for(json.loads(line), random_deals), separators=(",", ":")))
