"""Tables for tests: arranged by hand, played at random, or read from a record."""

import json
import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from bot.aids.auto_draw import with_auto_draws
from bot.aids.autoplay import play_with_automatic
from bot.engine.cards import UNSEEN, Card, number_copies
from bot.engine.history import History, Step
from bot.engine.moves import DRAW, Refusal
from bot.engine.position import Position
from bot.games import VARIANTS
from bot.notation.strict import notate
from bot.notation.typed_line import read_moves
from bot.notation.typed_move import split_moves

WINS = Path(__file__).with_name("records") / "wins.jsonl"
INDEPENDENT_WINS = WINS.with_stem("independent")
# This wins FreeCell's deal 1, in the standard notation.
SOLUTION = (
    "3a 32 7b 3c 37 37 b7 8b 87 48 82 a8 4a 34 57 54 85 8d 87 c7 d7 b8 38 "
    "23 28 32 6b 6c 78 a3 73 7a 7c 74 c7 67 63 56 8h b8 5b 51 b5 24 25 6h "
    "6h 24 26 a4 37 2a 8h 4h 1h 17 1h 1b 8h 4h 4b 4c 4d a2 42 46 3h 7h 13"
)
# Between them these games use every rule, so a costly test need run on no other.
KINDS = {
    key: VARIANTS[key]
    for key in (
        *("klondike-draw1", "vegas-3pass", "whitehead", "thumb-and-pouch", "deuces", "canfield"),
        *("american-toad", "blockade", "bristol", "freecell", "penguin", "cruel", "perseverance"),
        *("alaska", "spider-1suit", "pyramid", "tripeaks", "worm-hole", "fourteen-out", "nestor"),
        *("monte-carlo", "aces-up", "montana"),
    )
}
every_kind = pytest.mark.parametrize("game", KINDS.values(), ids=KINDS)
every_variant = pytest.mark.parametrize("game", VARIANTS.values(), ids=VARIANTS)


def recorded_wins(path=WINS):
    return [json.loads(line) for line in path.read_text().splitlines()]


def arranged(variant="klondike-draw1", *, home="", **piles):
    """Arrange only these cards. `c1="5D | KS QH"` is a column with one card face down.

    The stock is listed in turning order, and `home` names each foundation's top card. The
    variant may be a game that is not listed.
    """
    game = VARIANTS.get(variant, variant)
    named = {
        p.key.removeprefix("the ").replace("column ", "c").replace(" ", "_"): p for p in game.piles
    }
    codes = [code for text in piles.values() for code in text.replace("|", " ").split()]
    numbered = iter(number_copies(map(Card.from_code, codes)))
    cards, face_down = dict.fromkeys(game.piles, ()), {}
    for name, text in piles.items():
        pile = named[name]
        hidden, _, showing = text.rpartition("|")
        laid = tuple(next(numbered) for _ in f"{hidden} {showing}".split())
        cards[pile] = laid[::-1] if pile is game.stock else laid
        face_down[pile] = len(hidden.split())
    for top in map(Card.from_code, home.split()):
        [pile] = [pile for pile in game.homes if pile.suit == top.suit]
        cards[pile] = tuple(Card(rank, top.suit) for rank in range(1, top.rank + 1))
    start = Position(cards, face_down).awarded(game.opening)
    return History(game, start, start.face_up())


def dealt(variant, *first):
    """Return a whole deal that starts with these cards, in the order of a layout."""
    game = VARIANTS[variant]
    cards = [Card.from_code(code) for text in first for code in text.split()]
    return History.begin(game, (*cards, *(card for card in game.deck if card not in cards)))


def with_only(history, kept):
    """Every tableau card but these is taken away, and the rest turn up if nothing covers them."""
    game, position = history.game, history.position
    gone = {p: () for row in game.tableau for p in row if position.top(p).code not in kept.split()}
    position = position.with_cards(gone)
    hidden = {p: 1 for p in position.face_down if position[p] and p.is_covered(position)}
    start = replace(position, face_down=hidden)
    return History(game, start, start.face_up())


def play(history, text):
    """Play exactly these moves, each as a step."""
    for move in read_moves(history.game, history.position, split_moves(text)):
        history = history.play([move])
    return history


def click(history, text):
    """Play one step, with the moves that follow by themselves."""
    moves = read_moves(history.game, history.position, split_moves(text))
    return play_with_automatic(history, moves)


def refusal(history, text):
    with pytest.raises(Refusal) as refused:
        play(history, text)
    return str(refused.value.reason)


def legal(history):
    return [notate(history.game, move) for move in history.game.legal_moves(history.position)]


def automatic(history):
    return [notate(history.game, move) for move in history.last_step.automatic]


def pile(history, name):
    [found] = [p for p in history.game.piles if p.key.removeprefix("the ") == name]
    return " ".join(card.code for card in history.position[found])


def random_play(game, deal, steps=60):
    """Yield each state of a seeded random game, with some undos."""
    states, chance = _played_so_far(game, deal)
    for step in range(steps + 1):
        if step == len(states):
            states.append(_after_a_random_step(states[-1], chance))
        yield states[step]


@cache
def _played_so_far(game, deal):
    """Many tests look at the same random games, so each is played only once."""
    return [History.begin(game, game.deal(deal))], random.Random(deal)


def _after_a_random_step(history, chance):
    moves = history.game.legal_moves(history.position)
    if history.cursor and (not moves or chance.random() < 0.1):
        return history.undo()
    return play_with_automatic(history, [chance.choice(moves)]) if moves else history


def hides_cards(game):
    return not History.begin(game, game.deal(1)).hides_nothing


def with_unseen_reshuffled(history, seed):
    """Return the same game as far as its player knows, with every other card somewhere else."""
    view = history.view
    unseen = [
        c
        for p in view.cards
        for c, v in zip(history.position[p], view[p], strict=True)
        if v == UNSEEN
    ]
    swap = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))

    def swapped(position):
        return position.with_cards(
            {pile: tuple(swap.get(c, c) for c in cards) for pile, cards in position.cards.items()}
        )

    steps = tuple(replace(step, after=swapped(step.after)) for step in history.steps)
    return replace(history, start=swapped(history.start), steps=steps)


def reshuffled_pairs(histories):
    """Pair each with a reshuffled twin. Several must differ, unless the game hides nothing."""
    pairs = [(history, with_unseen_reshuffled(history, n)) for n, history in enumerate(histories)]
    differing = sum(history.position != twin.position for history, twin in pairs)
    assert differing >= 3 or not hides_cards(histories[0].game)
    return pairs


def play_and_auto_draw(history, moves):
    return with_auto_draws(history, play_with_automatic(history, moves))


def won(history):
    """Sweep the tableau away, which wins a game that is won by clearing."""
    piles = history.game.to_clear or [pile for group in history.game.tableau for pile in group]
    cleared = history.position.with_cards(dict.fromkeys(piles, ()))
    return replace(history, steps=(Step((DRAW,), (), cleared, False, frozenset()),), cursor=1)
