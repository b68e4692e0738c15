"""Small positions, and a search of them that prunes nothing."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache, reduce
from itertools import cycle, pairwise

from benchmarks.frames import greedy_game
from bot.engine.cards import KING, SUITS, Card
from bot.engine.column_rules import Homes, Lifts
from bot.engine.piles.columns import Column
from bot.engine.piles.stock import DealingStock
from bot.engine.position import Position
from bot.records import replay_record
from tests.tables import WINS


def wandered(game, position, chance, moves):
    for _ in range(moves):
        if legal := game.legal_moves(position):
            position = game.play(position, chance.choice(legal))
    return position


@cache
def _recorded_win(game):
    [record] = [line for line in WINS.read_text().splitlines() if f'"{game.key}"' in line]
    return replay_record(record)


def near_a_win(game, seed, farthest=24):
    """Return the end of a recorded win, after a few moves at random that may have spoiled it."""
    chance = random.Random(seed)
    history = _recorded_win(game)
    position = history.position_at(history.cursor - chance.randint(4, farthest))
    return wandered(game, position, chance, chance.randint(0, 4))


def nearly_stuck(game, seed):
    chance = random.Random(seed)
    return wandered(game, game.start(game.deal(seed + 1)), chance, chance.randint(15, 60))


def played_out(game, seed):
    """Return the position just before a greedy player gives up."""
    history = greedy_game(game, seed + 1)
    return history.position_at(max(0, history.cursor - 2))


def scrambled_endgame(game, seed):
    """Hide the top few ranks of each suit in a few columns and the stock."""
    chance = random.Random(seed)
    cards = dict.fromkeys(game.piles, ())
    left = []
    for home in game.homes:
        height = KING - chance.randint(2, 4)
        cards[home] = tuple(Card(rank, home.suit) for rank in range(1, height + 1))
        left += [Card(rank, home.suit) for rank in range(height + 1, KING + 1)]
    chance.shuffle(left)
    columns = [pile for pile in game.piles if isinstance(pile, Column)]
    places = columns[: chance.randint(1, 3)] + ([game.stock] * 2 if game.stock else [])
    for card in left:
        cards[chance.choice(places)] += (card,)
    hides = any(column.dealt_face_down for column in columns)
    position = Position(cards, {c: len(cards[c]) - 1 for c in columns if cards[c] and hides})
    return wandered(game, position, chance, chance.randint(0, 6))


def cramped_endgame(game, columns, seeds):
    """Return the game on fewer columns and one cell at most, and positions with few cards left."""

    class Cramped(type(game)):
        rules = replace(
            game.rules, dealt=(1,) * columns, face_down=(), cells=min(game.rules.cells, 1)
        )

    small = Cramped()
    return small, [_few_cards_left(small, random.Random(seed)) for seed in seeds]


def _few_cards_left(game, chance):
    cards, left = dict.fromkeys(game.piles, ()), []
    if game.rules.homes is Homes.TAKE_RUNS:
        suit = [Card(rank, "S") for rank in range(KING, 0, -1)]
        cards[game.homes[0]] = tuple(card for card in game.deck if card.suit != "S")
        cuts = sorted(chance.sample(range(1, KING), 6))
        left = [tuple(suit[a:b]) for a, b in pairwise([0, *cuts, KING])]
    else:
        for copy, home in zip(cycle(range(game.rules.decks)), game.homes, strict=False):
            height = (
                KING - chance.randint(1, 3)
                if game.rules.decks == 1
                else KING - copy - (home.suit in "SH")
            )
            cards[home] = tuple(Card(rank, home.suit, copy) for rank in range(1, height + 1))
            left += [(Card(rank, home.suit, copy),) for rank in range(height + 1, KING + 1)]
    chance.shuffle(left)
    for run in left:
        in_stock = game.stock and len(run) == 1 and chance.random() < 0.3
        cards[game.stock if in_stock else chance.choice(game.columns)] += run
    hides = (
        game.rules.lifts in (Lifts.RUN, Lifts.ANYTHING) and game.rules.homes is not Homes.TAKE_RUNS
    )
    return Position(cards, {c: len(cards[c]) - 1 for c in game.columns if cards[c] and hides})


def last_aces_up(game, seed):
    chance = random.Random(seed)
    others = chance.sample(game.deck[4:], 44)
    left = [card for card in game.deck if card not in others]
    chance.shuffle(left)
    columns = dict(zip(game.columns, zip(left), strict=False))
    return Position({game.stock: tuple(left[4:]), **columns, game.homes[0]: tuple(others)}, {})


def last_gaps(game, seed):
    """Each row is in order but for its last few places."""
    chance, cards = random.Random(seed), {}
    loose = [Card(rank, suit) for suit in SUITS for rank in (1, 12, 13)]
    chance.shuffle(loose)
    for row, suit in zip(game.tableau, SUITS, strict=True):
        laid = [*(Card(rank, suit) for rank in range(2, 12)), *(loose.pop() for _ in range(3))]
        cards |= {
            place: (card,) if card.rank > 1 else () for place, card in zip(row, laid, strict=True)
        }
    return Position(cards, {})


def can_be_won(game, start, most):
    """Try every legal move, and return None if it takes more than `most` positions to tell."""

    def key(position):
        # Columns that are alike may change places, unless the stock deals onto them.
        if isinstance(game.stock, DealingStock) and position[game.stock]:
            return game.situation(position)
        piles = Counter(
            (p.swap_key if p.token else p, cards, position.face_down.get(p, 0))
            for p, cards in position.cards.items()
        )
        return frozenset(piles.items()), game.situation(position)[2]

    met, waiting = {key(start)}, [start]
    while waiting and len(met) <= most:
        if game.is_won(position := waiting.pop()):
            return True
        following = (game.play(position, move) for move in game.legal_moves(position))
        for after in sorted(following, key=lambda p: (game.cards_home(p), len(p.empty(Column)))):
            if key(after) not in met:
                met.add(key(after))
                waiting.append(after)
    return None if waiting else False


def wins(game, position, moves):
    return game.is_won(reduce(game.play, moves, position))


def thinned(game, seed):
    """Return a deal with only its deepest few cards left, and a short stock."""
    chance, start = random.Random(seed), game.start(game.deal(seed + 1))
    kept = {pile: start[pile][:1] for group in game.tableau for pile in group}
    kept |= dict.fromkeys(list(kept)[chance.randint(1, 3) :], ())
    stock = {game.stock: start[game.stock][: chance.randint(3, 9)]} if game.stock else {}
    position = start.with_cards(kept | stock)
    return replace(position, face_down={})
