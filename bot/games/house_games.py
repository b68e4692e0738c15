"""Games under house rules. Such a game's key is its code, as in `freecell-c5b2`.

A code is a variant's key, and then a letter and a number for each rule that differs from the
variant's. It says everything, so nothing else has to be stored.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from threading import Lock
from weakref import WeakValueDictionary

from cachetools import cached

from bot.engine.about import About
from bot.engine.column_game import ColumnGame
from bot.engine.described_game import DescribedGame
from bot.engine.differences import differences
from bot.engine.game import Game
from bot.engine.moves import Refusal, quote
from bot.engine.removal_game import RemovalGame
from bot.games.house_rules import HOUSE_RULES, AnyRules, with_values
from bot.text import Text

ONLY_PRACTICE = Text(
    "House rules are only for practice, with /solitaire. They earn nothing, and are on no "
    "leaderboard."
)
_RULE = re.compile(f"([{''.join(HOUSE_RULES)}])([0-9]+)")
_CODE = re.compile(f"(?P<key>.+?)(?P<rules>(?:{_RULE.pattern})+)")
_RECENT_GAMES_KEPT = 64
# This gives the number that is chosen for each rule's letter.
Numbers = Mapping[str, int]


class HouseGame(DescribedGame):
    """A listed game with changed rules. It drops the tips and figures, which may not hold."""

    tips = ()

    def __init__(self, base: DescribedGame, numbers: Numbers) -> None:
        self.base, self.numbers = base, numbers
        values = {HOUSE_RULES[r].field: HOUSE_RULES[r].values[n] for r, n in numbers.items()}
        try:
            self.rules = with_values(base.rules, values)
        except ValueError as clash:
            raise Refusal(
                Text("Those rules cannot be dealt. {reason}", reason=clash.args[0])
            ) from None
        self.changes = differences(self.rules, base.rules)
        ending = "".join(f"{letter}{number}" for letter, number in numbers.items())
        self.key = f"{base.key}-{ending}"
        self.title = Text("{game} · House rules {code}", game=base.guide.name, code=ending)
        self.about = About(base.about.family)
        self.aspect, self.card_shape = base.aspect, base.card_shape
        super().__init__()


class _HouseColumnGame(HouseGame, ColumnGame):
    pass


class _HouseRemovalGame(HouseGame, RemovalGame):
    pass


def letters_and_digits(typed: str) -> str:
    """Leave out what a phone or a chat may add or alter: capitals, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed).casefold())


def split_code(typed: str) -> tuple[str, Numbers]:
    """Return a code's key, without its hyphens, and its numbers. For other text, both are empty."""
    if not (match := _CODE.fullmatch(letters_and_digits(typed))):
        return "", {}
    rules = _RULE.findall(match["rules"])
    numbers = {letter: int(number) for letter, number in rules}
    # The rules may come in any order, but none may come twice.
    return (match["key"], numbers) if len(numbers) == len(rules) else ("", {})


def choices_for(game: Game) -> dict[str, dict[int, AnyRules]]:
    """Return the choices that a player has, by the letter of each rule that can be changed."""
    if not isinstance(game, DescribedGame):
        return {}
    choices = {letter: rule.choices(game.rules) for letter, rule in HOUSE_RULES.items()}
    return {letter: its for letter, its in choices.items() if its}


def with_house_rules(base: Game, numbers: Numbers) -> Game:
    """Return the game with those choices made. If they change nothing, that is `base` itself."""
    in_order = tuple((letter, numbers[letter]) for letter in HOUSE_RULES if letter in numbers)
    return _game(base, in_order)


# Games and piles are compared by identity, so a code must give the same game for as long as
# anything holds it. The outer cache only saves making the latest ones again.
@lru_cache(maxsize=_RECENT_GAMES_KEPT)
@cached(WeakValueDictionary(), lock=Lock())
def _game(base: Game, numbers: tuple[tuple[str, int], ...]) -> Game:
    if not (isinstance(base, DescribedGame) and (offered := choices_for(base))):
        raise Refusal(Text("{game} has no house rules.", game=base.title))
    for letter, number in numbers:
        rule = HOUSE_RULES[letter]
        if letter not in offered:
            raise Refusal(
                Text("“{rule}” cannot be changed in {game}.", rule=rule.label, game=base.title)
            )
        if number not in rule.values:
            raise Refusal(Text("There is no house rule {typed}.", typed=quote(f"{letter}{number}")))
    changed = {letter: n for letter, n in numbers if n != HOUSE_RULES[letter].number_in(base.rules)}
    if not changed:
        return base
    if len(changed) < len(numbers):
        return with_house_rules(base, changed)
    return (_HouseColumnGame if isinstance(base, ColumnGame) else _HouseRemovalGame)(base, changed)
