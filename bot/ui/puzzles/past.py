"""Builds the list of past days' puzzles."""

from discord import ButtonStyle

from bot.boards.periods import day_name
from bot.games import VARIANTS
from bot.services.contests.past_puzzles import PastPage
from bot.storage.contests.puzzles import PastPuzzle
from bot.text import Text, framed, joined, lines
from bot.ui.kit.controls import PUZZLE_PREFIX
from bot.ui.kit.message import Button, Menu, Message, Option, Row
from bot.ui.puzzles.task import counted

_PAST = f"{PUZZLE_PREFIX}past"


def past_button(style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return Button(Text("Past puzzles"), _PAST, style)


def practice_control(day: int | None) -> str:
    return f"{PUZZLE_PREFIX}practise:{day}"


def past_message(page: PastPage) -> Message:
    heading = framed("## {}", Text("Past puzzles"))
    if not page.puzzles:
        rated = Button(Text("More puzzles"), f"{PUZZLE_PREFIX}rated", ButtonStyle.primary)
        none = Text("There are none yet. Each day's puzzle comes here once its day is over.")
        return Message(lines(heading, none), Row(rated))
    about = Text("These are for practice. Try one as often as you like: it counts for nothing.")
    paging = Row(
        Button(Text("Newest"), f"{PUZZLE_PREFIX}page:", enabled=not page.is_newest),
        Button(Text("Older"), f"{PUZZLE_PREFIX}page:{page.older or 0}", enabled=bool(page.older)),
    )
    return Message(
        lines(heading, about),
        Menu(Text("Choose a day…"), _PAST, list(map(_option, page.puzzles))),
        paging if page.older or not page.is_newest else None,
    )


def _option(puzzle: PastPuzzle) -> Option:
    game = VARIANTS[puzzle.variant]
    label = joined(" ", [day_name(puzzle.day), "✅" if puzzle.is_solved else ""])
    about = joined(" · ", [game.title, counted(game, puzzle.par)])
    return Option(label, practice_control(puzzle.day), about)
