"""Small positions, and a search of them that prunes nothing."""

import random
from collections import Counter
from dataclasses import replace
from functools import reduce

from benchmarks.frames import greedy_game
from bot.engine.cards import KING, Card
from bot.engine.piles import Column
from bot.engine.position import Position
from bot.records import replay_record
from tests.tables import WINS


def wandered(game, position, chance, moves):
    for _ in range(moves):
        if legal := game.legal_moves(position):
            position = game.play(position, chance.choice(legal))
    return position


def near_a_win(game, seed, farthest=24):
    """The end of a recorded win, after a few moves at random that may have spoiled it."""
    chance = random.Random(seed)
    [record] = [line for line in WINS.read_text().splitlines() if f'"{game.key}"' in line]
    history = replay_record(record)
    position = history.position_at(history.cursor - chance.randint(4, farthest))
    return wandered(game, position, chance, chance.randint(0, 4))


def nearly_stuck(game, seed):
    chance = random.Random(seed)
    return wandered(game, game.start(game.deal(seed + 1)), chance, chance.randint(15, 60))


def played_out(game, seed):
    """Just before a greedy player gives up."""
    history = greedy_game(game, seed + 1)
    return history.position_at(max(0, history.cursor - 2))


def scrambled_endgame(game, seed):
    """The top few ranks of each suit, hidden in a few columns and the stock."""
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


def can_be_won(game, start, most):
    """By every legal move in the engine. None if it takes more than `most` positions to tell."""

    def key(position):
        # Columns that are alike may change places, unless the stock deals onto them.
        if game.repeats_cards and position[game.stock]:
            return game.situation(position)
        piles = Counter(
            (type(p) if p.token else p, cards, position.face_down.get(p, 0))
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
    """A deal with only its deepest few cards left, and a short stock."""
    chance, start = random.Random(seed), game.start(game.deal(seed + 1))
    kept = {pile: start[pile][:1] for group in game.tableau for pile in group}
    kept |= dict.fromkeys(list(kept)[chance.randint(1, 3) :], ())
    position = start.with_cards(kept | {game.stock: start[game.stock][: chance.randint(3, 9)]})
    return replace(position, face_down={})
