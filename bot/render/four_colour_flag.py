"""Release 0.1.0 took a flag, `four_colour`, wherever a `theme` stands now. It still works."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

from bot.render.theme import CLASSIC, FOUR_COLOUR, Theme

Target = TypeVar("Target", bound=Callable[..., Any])


def takes_four_colour(target: Target) -> Target:
    """For a function, a dataclass or a named tuple with a `theme`."""
    if not isinstance(target, type):
        return cast(Target, _adapted(target))
    cast(Any, target).four_colour = property(lambda self: self.theme == FOUR_COLOUR)
    for method in ("__new__", "_replace") if issubclass(target, tuple) else ("__init__",):
        setattr(target, method, _adapted(getattr(target, method)))
    return cast(Target, target)


def _adapted(function: Callable[..., Any]) -> Callable[..., Any]:
    names = list(inspect.signature(function).parameters)

    @functools.wraps(function)
    def adapted(*values: Any, **named: Any) -> Any:
        if "four_colour" in named:
            named["theme"] = _theme(named.pop("four_colour"))
        if "theme" in names[: len(values)]:
            place = names.index("theme")
            values = (*values[:place], _theme(values[place]), *values[place + 1 :])
        return function(*values, **named)

    return adapted


def _theme(given: object) -> Theme:
    if isinstance(given, Theme):
        return given
    return FOUR_COLOUR if given else CLASSIC
