"""Builds the message that explains a table's buttons, and which games count."""

from bot.text import Text, framed, lines
from bot.ui.kit.message import Message, Row, play_button

_DETAILS = lines(
    framed("### {}", Text("The buttons")),
    Text(
        "Each pile has a button with the number or letter that the picture shows. A tap plays the "
        "first of these that it can: home; onto a card (its own suit first, then the longest "
        "run); a run to a space; a cell; one card to a space. Moves that rarely help come last."
    ),
    Text(
        "For a different move, open **Other moves…**, where **Instead** replaces your last tap "
        "for free. **List my moves**, in `/settings`, gives each move a button."
    ),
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
    framed("### {}", Text("Which games count")),
    Text(
        "Outside Vegas, every deal that the bot picks can be won, unless it says “random "
        "deal”. Most games are **ranked**, so giving up counts as a loss. You get one free "
        "change of deal before your first move. A game is **clean** until you take a hint, ask "
        "the solver, or undo a move that showed a new card. Easy, medium, numbered and "
        "restarted deals are **practice**, and do not count."
    ),
)


def how_to_play_message() -> Message:
    return Message(_DETAILS, Row(play_button()))
