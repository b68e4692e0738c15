"""What a game declares, and the rules that follow from it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from bot.engine.about import About
from bot.engine.cards import SUITS, UNSEEN, Cards, deck_of, shuffled
from bot.engine.guide import Guide
from bot.engine.moves import DRAW, UNSEEN_CARD, Move, Refusal, Transfer
from bot.engine.piles.homes import Home
from bot.engine.piles.spots import Spot
from bot.engine.piles.stock import Stock
from bot.engine.position import Pile, Position
from bot.engine.scoring import Award, Dollars, Points
from bot.text import Text

# A situation is each pile's cards, the face-down counts, and the number of recycles left.
Situation = tuple[tuple[Cards, ...], tuple[int, ...], int | None]


class Game:
    """One variant's rules. It holds no state: its methods take positions and return new ones."""

    key: str
    title: str
    guide: Guide
    # These facts help a player to choose among the games.
    about = About()
    # Raise this when a change would alter a saved game's moves or score, and keep the old rules in
    # `EARLIER_RULES`.
    rules_version = 1
    deck = deck_of(SUITS)
    highest_deal = 2**53 - 1

    # This lists every pile in reading order.
    piles: Sequence[Pile]
    # Each list of cards in a record's `tableau` fills one of these groups of piles.
    tableau: Sequence[Sequence[Pile]]
    # This maps each other key of a record's layout to the first pile that it fills. The other piles
    # of that kind take their share of its cards in turn.
    extras: Mapping[str, Pile] = {}
    stock: Stock | None = None

    opening: Sequence[Award] = ()
    # If true, the score is in dollars, and ranked games follow bot/modes/vegas.py.
    for_stakes = False
    # A game has a leaderboard of best scores only if this is true.
    wins_differ_in_score = False
    # If there are any, the game is won by emptying these instead of by sending every card home.
    to_clear: Sequence[Pile] = ()
    # If true, simple play wins enough deals that a player can ask for an easy or a medium one.
    has_easy_deals = False
    # The search for a lesson starts at this deal. Raise it if the earlier deals are slow to solve.
    first_lesson_deal = 1
    # A new player is told this about the pad.
    how_to_tap: str = Text("Tap a number to play from there.")
    # The move buttons take at most this many rows, so that they fit on a phone's screen.
    button_rows = 3
    # This is the picture's width divided by its height. Discord copes with 11 / 7 at most.
    aspect = 5 / 4
    # This is a card's height divided by its width. Narrow cards are easier to read if they are
    # tall.
    card_shape = 1.32

    # A game overrides the methods below.

    def deal(self, number: int) -> Cards:
        """Return the cards of a numbered deal, in the order of `dealt_piles`."""
        return shuffled(self.deck, number)

    def settle(self, position: Position, move: Move) -> Position:
        """Apply what the rules make happen after a move, apart from turning cards up."""
        return position

    def awards(self, before: Position, move: Move, after: Position) -> Iterable[Award]:
        raise NotImplementedError

    def is_safe(self, position: Position, move: Transfer) -> bool:
        """Say whether a move home can never cost the player the game."""
        return False

    def remark(self, before: Position, after: Position) -> str:
        """Return a sentence about what the rules did after a move, or an empty string."""
        return ""

    # The rest is derived from the members above.

    @cached_property
    def dealt_piles(self) -> list[Pile]:
        return [pile for group in (*self.tableau, *self.extra_groups.values()) for pile in group]

    @cached_property
    def extra_groups(self) -> dict[str, list[Pile]]:
        """The piles that each key of `extras` fills."""
        return {
            key: [pile for pile in self.piles if pile.kind == first.kind]
            for key, first in self.extras.items()
        }

    @cached_property
    def homes(self) -> list[Home]:
        return [pile for pile in self.piles if isinstance(pile, Home)]

    @cached_property
    def talon(self) -> tuple[Pile, ...]:
        """The stock and the waste, or as many of the two as the game has."""
        return tuple(filter(None, (self.stock, self.stock and self.stock.waste)))

    @cached_property
    def signs(self) -> list[str]:
        """The labels of the pad's buttons, which stay the same through a whole game."""
        return list(dict.fromkeys(pile.sign for pile in self.piles if pile.sign))

    def signed_piles(self, position: Position) -> dict[str, Pile]:
        """Return the pile that each sign stands for now. Overlapping cards may leave it none."""
        return {
            pile.sign: pile
            for pile in self.piles
            if pile.sign and not pile.is_covered(position)
            if position[pile] or not isinstance(pile, Spot)
        }

    def tapped_piles(self, position: Position) -> dict[str, list[Pile]]:
        """Return the piles that each of the pad's buttons plays from."""
        return {sign: [pile] for sign, pile in self.signed_piles(position).items()}

    @property
    def won_by_clearing(self) -> bool:
        return bool(self.to_clear)

    @cached_property
    def repeats_cards(self) -> bool:
        return any(card.copy for card in self.deck)

    @property
    def scoring(self) -> Points:
        return Dollars() if self.for_stakes else Points()

    def cards_home(self, position: Position) -> int:
        return sum(map(len, map(position.cards.__getitem__, self.homes)))

    def is_won(self, position: Position) -> bool:
        if self.to_clear:
            return not any(position[pile] for pile in self.to_clear)
        return self.cards_home(position) == len(self.deck)

    def progress(self, start: Position, position: Position) -> int:
        """Return the progress towards a win as a percentage.

        Turning a card up counts as much as removing one.
        """

        def to_do(at: Position) -> int:
            uncleared = sum(len(at[pile]) for pile in self.to_clear)
            left = uncleared if self.to_clear else len(self.deck) - self.cards_home(at)
            return left + sum(at.face_down.values())

        return 100 * (to_do(start) - to_do(position)) // to_do(start)

    def situation(self, position: Position) -> Situation:
        """Return the parts of a position that decide what can happen next."""
        left = self.stock.recycles_left(position) if self.stock else None
        return tuple(position.cards.values()), tuple(position.face_down.values()), left

    def start(self, cards: Cards) -> Position:
        piles: dict[Pile, Cards] = dict.fromkeys(self.piles, ())
        for pile in self.dealt_piles:
            taken, cards = cards[: pile.dealt], cards[pile.dealt :]
            # A stock is listed in turning order, so its first card lies on top.
            piles[pile] = taken[::-1] if pile is self.stock else taken
        face_down = {pile: pile.dealt_face_down for pile in self.piles if pile.dealt_face_down}
        return Position(piles, face_down).awarded(self.opening)

    def refusal(self, position: Position, move: Move) -> str | None:
        """Return why the move is illegal, or None if it is legal."""
        if self.is_won(position):
            return Text("The game is already won.")
        if move is DRAW:
            return (
                self.stock.refuse_draw(position) if self.stock else Text("This game has no stock.")
            )
        showing = move.source.face_up(position)
        if move.card not in showing or move.onto != position.top(move.target):
            return Text("That move is not possible in this position.")
        cards = showing[showing.index(move.card) :]
        if UNSEEN in showing or UNSEEN in move.target.face_up(position):
            return UNSEEN_CARD
        if move.source is move.target:
            if cards[1:]:
                return Text("{card} is already there, under {top}.", card=move.card, top=move.onto)
            return Text("{card} is already there.", card=move.card)
        return move.source.refuse_take(position, cards) or move.target.refuse_put(
            position, cards, move.source
        )

    def transfers(
        self,
        position: Position,
        sources: Iterable[Pile] | None = None,
        targets: Iterable[Pile] | None = None,
    ) -> Iterator[Transfer]:
        """Yield the legal card moves in table order, optionally only between the given piles."""
        # When several moves are typed at once, a pile that shows an unseen card cannot be used.
        tops = [
            (pile, position.top(pile))
            for pile in (self.piles if targets is None else targets)
            if pile.takes_cards and UNSEEN not in pile.face_up(position)
        ]
        if not tops or self.is_won(position):
            return
        for source in self.piles if sources is None else sources:
            showing = source.face_up(position)
            if UNSEEN in showing:
                continue
            movable: list[Cards] = []
            for depth in range(1, len(showing) + 1):
                # If these cards cannot be picked up, no longer run can be either.
                if source.refuse_take(position, showing[-depth:]):
                    break
                movable.append(showing[-depth:])
            for cards in reversed(movable):
                for target, onto in tops:
                    if (
                        target.might_take(cards[0], onto)
                        and target is not source
                        and not target.refuse_put(position, cards, source)
                    ):
                        yield Transfer(cards[0], source, target, onto)

    def talon_transfers(self, position: Position) -> Iterator[Transfer]:
        """Yield the legal moves to or from the stock and waste, which a draw could take away."""
        yield from self.transfers(position, sources=self.talon)
        others = [pile for pile in self.piles if pile not in self.talon]
        yield from self.transfers(position, sources=others, targets=self.talon)

    def can_draw(self, position: Position) -> bool:
        return self.refusal(position, DRAW) is None

    def legal_moves(self, position: Position) -> list[Move]:
        draw: list[Move] = [DRAW] if self.can_draw(position) else []
        return [*draw, *self.transfers(position)]

    def play(self, position: Position, move: Move) -> Position:
        if reason := self.refusal(position, move):
            raise Refusal(reason)
        if move is DRAW:
            assert self.stock
            after = self.stock.draw(position).with_streak(0)
        else:
            after = position.shift(move.card, move.source, move.target)
            after = after.with_streak(position.streak + 1)
        after = _turn_up(self.settle(after, move))
        return after.awarded(self.awards(position, move, after))

    def score_text(self, points: int, *, signed: bool = False) -> str:
        return self.scoring.amount(points, signed=signed)


def _turn_up(position: Position) -> Position:
    turned = {
        pile: count - 1
        for pile, count in position.face_down.items()
        if count and count == len(position[pile]) and not pile.is_covered(position)
    }
    return replace(position, face_down={**position.face_down, **turned}) if turned else position


def turned_up(before: Position, after: Position) -> Cards:
    """Return the face-down cards that were turned up between two positions."""
    return tuple(
        card
        for pile, count in before.face_down.items()
        for card in reversed(before[pile][after.face_down[pile] : count])
    )


def stock_cycle(game: Game, position: Position) -> Iterator[Position]:
    """Yield the position after each draw, whatever it costs, until the stock repeats."""
    assert game.stock
    sizes = {len(position[game.stock])}
    while game.can_draw(position):
        position = game.play(position, DRAW)
        if len(position[game.stock]) in sizes:
            return
        sizes.add(len(position[game.stock]))
        yield position
