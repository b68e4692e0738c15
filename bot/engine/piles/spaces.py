"""Empty columns that fill themselves, from the first of some piles that has a card."""

from collections.abc import Sequence

from bot.engine.piles.columns import Column
from bot.engine.position import Pile, Position
from bot.text import Text, joined


def fill_space(position: Position, sources: Sequence[Pile]) -> Position:
    """Move a top card to the empty column. No move can empty more than one."""
    for source in sources:
        if (card := position.top(source)) and (empty := position.empty(Column)):
            return position.shift(card, source, empty[0])
    return position


def describe_filled(before: Position, after: Position, sources: Sequence[Pile]) -> str:
    starts = [(column, after[column][0]) for column in after.piles(Column) if after[column]]
    return joined(
        " ",
        (
            Text("{card} filled {pile}.", card=card, pile=column.name)
            for column, card in starts
            if any(card in before[source] for source in sources)
        ),
    )
