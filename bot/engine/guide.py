"""How a game teaches itself, in /rules and in the docs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.engine.position import Award


class Guide(NamedTuple):
    # Variants of one game share a name.
    name: str
    goal: str
    rules: Sequence[str]
    scores: Sequence[Award]
    tips: Sequence[str]
    # Further paragraphs, by heading.
    asides: Mapping[str, str] = {}
