"""Converting between a deal's cards and a record's `layout`."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from bot.engine.cards import Card, Cards, number_copies
from bot.engine.game import Game
from bot.engine.moves import Refusal, quote
from bot.engine.position import Pile
from bot.notation.typed_move import parse_card


def to_layout(game: Game, cards: Cards) -> dict[str, object]:
    codes = (card.code for card in cards)
    tableau = [list(islice(codes, _size(group))) for group in game.tableau]
    extras = {key: list(islice(codes, _size(group))) for key, group in game.extra_groups.items()}
    return {"tableau": tableau, **extras}


def from_layout(game: Game, layout: object) -> Cards:
    if not isinstance(layout, dict):
        raise Refusal("“layout” must be an object.")
    tableau = layout.get("tableau")
    if not isinstance(tableau, list) or len(tableau) != len(game.tableau):
        raise Refusal(f"The layout's “tableau” must hold {len(game.tableau)} lists of cards.")
    cards: list[Card] = []
    for number, (codes, group) in enumerate(zip(tableau, game.tableau, strict=True), 1):
        cards += _read_cards(codes, _size(group), f"List {number} of the tableau")
    for key, group in game.extra_groups.items():
        cards += _read_cards(layout.get(key), _size(group), f"The layout's “{key}”")

    given, wanted = Counter(c.code for c in cards), Counter(c.code for c in game.deck)
    if given != wanted:
        extra, missing = ", ".join(given - wanted), ", ".join(wanted - given)
        raise Refusal(f"The layout has too many of {extra} and too few of {missing}.")
    return number_copies(cards)


def _size(group: Sequence[Pile]) -> int:
    return sum(pile.dealt for pile in group)


def _read_cards(codes: object, count: int, where: str) -> list[Card]:
    if not isinstance(codes, list) or len(codes) != count:
        found = f", not {len(codes)}" if isinstance(codes, list) else ""
        wanted = "1 card" if count == 1 else f"{count} cards"
        raise Refusal(f"{where} must list {wanted}{found}.")
    cards = []
    for code in codes:
        card = parse_card(code) if isinstance(code, str) else None
        if card is None:
            raise Refusal(f"{where} holds {quote(str(code))}, which is not a card.")
        cards.append(card)
    return cards
