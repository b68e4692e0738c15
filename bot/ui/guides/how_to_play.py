"""Builds the short pages that explain a table, and which games count."""

from bot.text import Text, framed, lines
from bot.ui.kit.controls import HELP_PREFIX
from bot.ui.kit.flow import flowed
from bot.ui.kit.message import Button, Message, play_button

_MOVING = (
    Text(
        "Each pile has a button with the number or letter that the picture shows. A tap plays the "
        "first of these that it can: home; onto a card (its own suit first, then the longest "
        "run); a run to a space; a cell; one card to a space. Moves that rarely help come last."
    ),
    Text(
        "For a different move, open **Other moves…**, where **Instead** replaces your last tap "
        "for free. **List my moves**, in `/settings`, gives each move a button."
    ),
)
_CONTROLS = (
    Text(
        "**Draw** turns over cards from the stock, skipping those that cannot be played. The bot "
        "also draws for you when you have no useful move."
    ),
    Text(
        "**Undo** takes back one click. **Hint** suggests a move, from only the cards that you "
        "have seen."
    ),
    Text("**More** has redo, typing, rules, new deal, give up, **Ask for help** and the solver."),
    Text(
        "Yellow cards have just moved. Cards that are no longer needed go home (to the "
        "foundations) automatically. In a long column, the middle of a run is shortened to "
        "suits or dots. If two cards are side by side, the left one is under the right one."
    ),
)
_COUNTING = (
    Text(
        "Outside Vegas, every deal that the bot picks can be won, unless it says “random "
        "deal”. Most games are **ranked**, so giving up counts as a loss. You get one free "
        "change of deal before your first move. A game is **clean** until you take a hint, ask "
        "the solver, or undo a move that showed a new card. Easy, medium, numbered and "
        "restarted deals are **practice**, and do not count."
    ),
)
_PAGES = {
    "moving": (Text("Moving cards"), _MOVING),
    "controls": (Text("The table"), _CONTROLS),
    "counting": (Text("Which games count"), _COUNTING),
}
PAGE_KEYS = list(_PAGES)


def how_to_play_message(key: str) -> Message:
    heading, paragraphs = _PAGES[key]
    others = [
        Button(title, HELP_PREFIX + other) for other, (title, _) in _PAGES.items() if other != key
    ]
    return Message(lines(framed("### {}", heading), *paragraphs), flowed([*others, play_button()]))
