"""Digests of how a release deals, plays and scores, for comparing a later release with it."""

import hashlib
import json
import random
from itertools import accumulate
from pathlib import Path

from bot.aids.autoplay import play_with_automatic
from bot.engine.history import History
from bot.engine.moves import DRAW
from bot.games import game_for
from bot.notation.strict import notate
from bot.records import replay_record
from bot.records.layouts import to_layout

RANDOM_STEPS = 50


def kept():
    """Return a line for each game, made by the first release that kept one for it."""
    files = sorted(Path(__file__).parent.glob("*/digests.jsonl"))
    lines = (json.loads(line) for file in files for line in file.read_text().splitlines())
    # The lines of 0.2.0 have no stride, and digest every position.
    return [{"stride": 1} | line for line in lines]


def _facts(game, position, legal):
    """Return the position, its score, its legal moves, and which of those are safe."""
    moves_home = [move for move in legal if move is not DRAW and move.target in game.homes]
    return [
        [
            [pile.key, [card.code for card in position[pile]], position.face_down.get(pile, 0)]
            for pile in game.piles
        ],
        [position.recycles, game.is_won(position)],
        [[award, points] for award, points in position.tally.items()],
        [notate(game, move) for move in legal],
        [notate(game, move) for move in moves_home if game.is_safe(position, move)],
    ]


def digest(facts):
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
    return digest(facts)


def of_win(game, record, stride):
    """Digest a win, since random play seldom reaches the end of a game."""
    history = replay_record(json.dumps(record))
    moves = history.moves_to(history.cursor)
    positions = list(accumulate(moves, game.play, initial=history.start))
    assert game.is_won(history.position)
    sample = positions[len(moves) % stride :: stride]
    return digest([_facts(game, position, game.legal_moves(position)) for position in sample])


def line_for(record, random_deals=1, stride=10):
    """Of the win's positions, it digests the last and one in every `stride` before it."""
    game = game_for(record["variant"])
    return {
        "highest_deal": game.highest_deal,
        "random_play": [of_random_play(game, n) for n in range(1, random_deals + 1)],
        "win": of_win(game, record, stride),
        "stride": stride,
        "record": record,
    }
