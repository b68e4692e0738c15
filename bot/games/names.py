"""Finding a game by whatever people call it."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from bot.engine.game import Game
from bot.text import ENGLISH, Language

LONGEST_NAME = 60
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4"}
# A name that is less similar than this does not count as a misspelling.
_MIN_SIMILARITY = 0.65


def simplified(name: str) -> str:
    """Return the name without case, accents, spaces or punctuation, and with numbers as digits."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name[:LONGEST_NAME]))
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain).casefold())
    return "".join(_NUMBERS.get(word, word) for word in words)


@lru_cache(maxsize=1024)
def names_of(game: Game, language: Language = ENGLISH) -> tuple[str, ...]:
    names = (game.key, game.title, *game.about.names)
    return tuple(dict.fromkeys(map(simplified, [*names, *map(language.say, names)])))


def nearest(
    games: Iterable[Game], typed: str, language: Language = ENGLISH, *, forgives: bool = True
) -> list[Game]:
    """Return the games with a name like `typed`, best match first. Ties keep their order.

    If no name holds `typed` and `forgives` is true, it looks for a misspelling.
    """
    wanted, names = simplified(typed), {game: names_of(game, language) for game in games}
    scores = {game: max(_match(wanted, name) for name in names[game]) for game in names}
    if forgives and not any(scores.values()):
        matcher = SequenceMatcher(b=wanted)
        scores = {
            game: max(_likeness(matcher, name, len(wanted)) for name in names[game])
            for game in names
        }
    return sorted(filter(scores.get, scores), key=lambda game: -scores[game])


def _match(typed: str, name: str) -> float:
    """Score a match: 3 for the whole name, 2 for its start, 1 for another part, or else 0."""
    return (typed == name) + name.startswith(typed) + (typed in name)


def _likeness(matcher: "SequenceMatcher[str]", name: str, length: int) -> float:
    """Say how like the name, or its start, the matcher's text is. It is 0 if it is too unlike."""
    ratios = [0.0]
    for part in {name, name[:length]}:
        matcher.set_seq1(part)
        # The first ratio is an upper bound that is much quicker to find.
        if matcher.quick_ratio() >= _MIN_SIMILARITY and matcher.ratio() >= _MIN_SIMILARITY:
            ratios.append(matcher.ratio())
    return max(ratios)
