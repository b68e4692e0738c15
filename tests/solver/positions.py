"""Small positions of any game, and two searches of them that prune nothing."""

import random
from collections import Counter
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import reduce
from itertools import pairwise

from bot.engine.cards import KING, SUITS, Card
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules, StartsHome
from bot.engine.draws import Draws
from bot.engine.moves import DRAW
from bot.engine.piles.cells import Cell
from bot.engine.piles.columns import Column
from bot.engine.piles.redeal import Redeal
from bot.engine.piles.stock import DealingStock
from bot.engine.position import Position
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import RemovalRules, Shape, Takes, WasteStarts
from bot.solver.arrays import array_of
from bot.solver.encodings import Aim, encoding_of, rules_of
from bot.solver.kernel.cards import FACE_DOWN
from bot.solver.kernel.search import EXHAUSTED, WON
from bot.solver.searcher import Searcher

NO_PRUNING = {
    "safe_heights": array_of([[[KING + 1] * len(SUITS)] * 2] * FACE_DOWN),
    **dict.fromkeys(("skips_draws", "has_free_stock", "runs_hop", "has_one_parent"), False),
    **dict.fromkeys(("builds_for_good", "is_pyramid"), False),
}


def wins(game, position, moves):
    return game.is_won(reduce(game.play, moves, position))


def wandered(game, position, chance, moves):
    for _ in range(moves):
        if legal := game.legal_moves(position):
            position = game.play(position, chance.choice(legal))
    return position


def can_be_won(game, start, most):
    """Try every legal move, and return None if it takes more than `most` positions to tell."""

    def key(position):
        # Columns that are alike may change places, unless they are still to be dealt on.
        is_dealt = isinstance(game.stock, DealingStock) and position[game.stock]
        if is_dealt or isinstance(game.stock, Redeal):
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
            if (seen_as := key(after)) not in met:
                met.add(seen_as)
                waiting.append(after)
    return None if waiting else False


def plain_kernel_wins(game, position, most):
    """Answer as `can_be_won` does, but with the kernel's moves and no two piles taken as alike."""
    rules = rules_of(game, Aim.QUICK_WIN)
    chance = random.Random(0)
    salts = [chance.getrandbits(60) * 2 + 1 for _ in range(rules.talon + 1)]
    rules = rules._replace(**NO_PRUNING, salts=array_of([salts, salts]))
    searcher = Searcher(rules, encoding_of(game).encode(position), most, thorough=True)
    return {WON: True, EXHAUSTED: False}.get(searcher.advance(most))


def game_with(rules):
    kind = ColumnGame if isinstance(rules, Rules) else RemovalGame
    return type("Trial", (kind,), {"key": "trial", "title": "Trial", "tips": (), "rules": rules})()


def random_column_rules(chance):
    """Return any rules that are accepted. The rules that most pruning needs are the likeliest."""
    pick = chance.choice
    while True:
        with suppress(ValueError):
            rules = Rules(
                pick([*Builds, Builds.SAME_SUIT, Builds.OTHER_COLOUR]),
                pick([*Lifts, Lifts.RUN, Lifts.RUN]),
                pick([*Fills]),
                pick([*Draws, Draws.NEVER, Draws.FOR_EVER]),
                pick([*Homes]),
                both_ways=chance.random() < 0.15,
                decks=pick([1, 1, 2]),
                suits=pick([SUITS, SUITS, "S", "SH"]),
                turn=pick([1, 1, 2, 3]),
                cells=pick([0, 0, 1]),
                reserve=pick([0, 2]),
                reserve_piles=pick([1, 1, 2]),
                starts_home=pick([*StartsHome, *[StartsHome.NOTHING] * 8]),
            )
            has_stock = rules.draws is not Draws.NEVER and not rules.draws.redeals
            cards, columns = rules.left_over - has_stock * pick([2, 20]), pick([8, 13])
            dealt = [(cards + column) // columns for column in range(columns)]
            return replace(rules, dealt=dealt, face_down=pick([(), (1,) * columns]))


def random_removal_rules(chance):
    pick = chance.choice
    while True:
        with suppress(ValueError):
            return RemovalRules(
                pick([*Shape]),
                pick([*Takes]),
                pick([*Draws]),
                pick([*WasteStarts]),
                dealt=pick([(), (), (5,) * 7, (4,) * 13, (3,) * 17, (6,) * 8]),
                wraps=pick([False, True]),
                turn=pick([1, 1, 2, 3]),
                open_stock=pick([False, True]),
                cells=pick([0, 0, 1, 2]),
                **pick(
                    [{}, {"reserve": 3, "reserve_piles": 8}, {"reserve": 1, "reserve_piles": 4}]
                ),
            )


def cramped(game, columns):
    """Return a game of columns with so little room that a few cards can lose it.

    `Rules` would refuse to deal so few columns, but this game is never dealt.
    """
    rules = copy(game.rules)
    # A redeal needs all its columns, and empty ones give it no room.
    if not rules.draws.redeals:
        dealt = (sum(rules.dealt) - columns + 1, *[1] * (columns - 1))
        vars(rules).update(dealt=dealt)
    if rules.cells > 1:
        in_cells = 0 if game.stock else rules.left_over
        vars(rules).update(cells=1, dealt=(rules.dealt[0] + in_cells, *rules.dealt[1:]))
    members = {"key": game.key, "title": game.key, "tips": (), "_whole_rules": lambda _: rules}
    return type("Cramped", (ColumnGame,), members)()


def endgame(game, chance, cards):
    """Return a position with about that many cards left to play."""
    if isinstance(game, ColumnGame):
        return _last_of_columns(game, chance, cards)
    if isinstance(game, RemovalGame):
        return _last_to_clear(game, chance, cards)
    return {"aces-up": _last_of_aces_up, "montana": _last_gaps}[game.key](game, chance)


def _last_of_columns(game, chance, count):
    cards = dict.fromkeys(game.piles, ())
    take_runs = game.rules.homes is Homes.TAKE_RUNS
    homes, pieces = (_last_runs if take_runs else _last_ranks)(game, chance, count)
    columns = game.columns[: chance.randint(2, 4)] if game.rules.draws.redeals else game.columns
    talon = [] if game.rules.draws.redeals else game.talon
    room = {pile: 1 for pile in game.piles if isinstance(pile, Cell)}
    room |= {pile: chance.randint(0, 3) for pile in game.reserves[:2]}
    room |= {pile: min(game.stock.dealt, chance.randint(0, 6)) for pile in talon}
    for piece in chance.sample(pieces, len(pieces)):
        others = [pile for pile in room if len(cards[pile]) + len(piece) <= room[pile]]
        cards[chance.choice(others if others and chance.random() < 0.45 else columns)] += piece
    position = Position(cards | homes, {}, recycles=_recycles(game, chance))
    for _ in game.columns:
        position = game.settle(position, DRAW)
    hidden = {
        pile: chance.randrange(len(position[pile])) if pile in columns else len(position[pile]) - 1
        for pile in game.piles
        if position[pile]
        and (any(game.rules.face_down) if pile in columns else pile.dealt_face_down)
    }
    return replace(position, face_down=hidden)


def _last_ranks(game, chance, count):
    """Return the foundations without their last cards, and each of those cards."""
    base = game.rules.base or chance.randint(1, KING)
    deck, homes = chance.sample(game.deck, len(game.deck)), dict.fromkeys(game.homes, ())
    shares = [chance.random() ** 2 for _ in homes]
    missing = Counter(chance.choices(game.homes, shares, k=count))
    for home in homes:
        for height in range(max(1, KING - missing[home])):
            rank = (base + height - 1) % KING + 1
            card = next(c for c in deck if c.rank == rank and home.suit in ("", c.suit))
            deck.remove(card)
            homes[home] += (card,)
    return homes, [(card,) for card in deck]


def _last_runs(game, chance, count):
    """Return all but one or two of the finished runs, and those cut into pieces."""
    suits = sorted({(card.suit, card.copy) for card in game.deck})
    left = [
        Card(rank, *suit)
        for suit in chance.sample(suits, chance.choice([1, 1, 2]))
        for rank in range(KING, 0, -1)
    ]
    cuts = sorted({*chance.sample(range(len(left)), min(count, KING) - 2), 0, KING, len(left)})
    home = tuple(card for card in game.deck if card not in left)
    return {game.homes[0]: home}, [tuple(left[a:b]) for a, b in pairwise(cuts)]


def _recycles(game, chance):
    return chance.randrange(game.stock.passes or 1) if game.stock else 0


def _last_to_clear(game, chance, count):
    """Fill the deepest places, from cards that could all pair off or follow one another."""
    rules, deck = game.rules, chance.sample(game.deck, len(game.deck))
    left = []
    while len(left) < count:
        # A chain goes on from its last card, and a pair starts afresh.
        if rules.pairs or not left:
            left.append(next(card for card in deck if card not in left))
        unused = [card for card in deck if card not in left]
        partners = [card for card in unused if rules.matches(left[-1], card)]
        left += partners[:1] if rules.pairs else (partners or unused)[:1]
    chance.shuffle(left)
    cards = dict.fromkeys(game.piles, ())
    talon = list(game.talon if rules.pairs else dict.fromkeys([*game.talon, game.waste]))
    if not rules.pairs:
        cards[game.waste] = (left.pop(),)
    for _ in range(chance.randrange(len(left) * 2 // 3) if game.stock else 0):
        cards[chance.choice(talon) if rules.pairs else game.stock] += (left.pop(),)
    places = [pile for group in game.tableau for pile in group]
    reserve = game.extra_groups.get("reserve", [])
    for pile in reserve[: chance.randint(0, 2)]:
        cards[pile] = (left.pop(),)
    for index, card in enumerate(left):
        cards[chance.choice(places[:4]) if rules.dealt else places[index]] += (card,)
    position = Position(cards, {}, recycles=_recycles(game, chance))
    hidden = {p: 1 for p in places if p.dealt_face_down and cards[p] and p.is_covered(position)}
    return replace(position, face_down=hidden)


def _last_of_aces_up(game, chance):
    others = chance.sample(game.deck[4:], chance.choice([40, 44]))
    left = [card for card in game.deck if card not in others]
    chance.shuffle(left)
    columns = dict(zip(game.columns, zip(left), strict=False))
    return Position({game.stock: tuple(left[4:]), **columns, game.homes[0]: tuple(others)}, {})


def _last_gaps(game, chance):
    """Each row is in order but for its last few places."""
    cards, loose = {}, [Card(rank, suit) for suit in SUITS for rank in (1, 12, 13)]
    chance.shuffle(loose)
    for row, suit in zip(game.tableau, SUITS, strict=True):
        laid = [*(Card(rank, suit) for rank in range(2, 12)), *(loose.pop() for _ in range(3))]
        cards |= {
            place: (card,) if card.rank > 1 else () for place, card in zip(row, laid, strict=True)
        }
    return Position(cards, {})
