"""Builds the message that explains a table's buttons, and which games count."""

from bot.text import Text, framed, lines
from bot.ui.kit.message import Message, Row, play_button

_DETAILS = lines(
    framed("### {}", Text("The buttons")),
    Text(
        "**7♥ → 8♠** moves 7♥ onto 8♠. A button with **· 3 draws** or **↻** first draws until "
        "its card comes up. **[6♠]** puts 6♠ in a cell. Less useful moves are in the menu."
    ),
    Text(
        "**Draw** turns over cards from the stock. **Next playable** draws until a card can be "
        "played. The bot also does that for you when you have no useful move."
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


def details_message() -> Message:
    return Message(_DETAILS, Row(play_button()))
