"""Short messages, and the form for typed moves."""

from discord import TextStyle, ui

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.services.play import MAX_TYPED
from bot.services.table import Table
from bot.ui.controls import Action
from bot.ui.markup import plain, suited
from bot.ui.message import Message, Row, message, play_button
from bot.ui.move_rows import control

FAILED = "Something went wrong on our side. Your game is safe: `/solitaire` brings it back."
NOT_UNDERSTOOD = "That control no longer works. `/solitaire` brings your game back, or deals one."
BUSY = "I am too busy just now, so nothing was done. Try again in a moment."
TOO_FAST = "I am still busy with your last clicks, so that one did nothing."
MOVED_ON = "-# This table has moved to a newer message. `/solitaire` brings it back."


def refused(refusal: Refusal, typed: str = "") -> Message:
    """A form forgets what was typed in it, so that comes back to be corrected."""
    if not typed.strip():
        return message(plain(str(refusal)))
    echo = suited(typed)[:MAX_TYPED].replace("`", "'").replace("@", "")
    return message(f"{plain(str(refusal))}\nNothing was played. You typed:\n```\n{echo}\n```")


def own_game_offer(game: Game) -> Message:
    play = play_button(game, named=True)
    return message("That table is someone else's. Would you like one of your own?", Row(play))


def moves_form(table: Table) -> ui.Modal:
    form = ui.Modal(title="Type moves", custom_id=str(control(table, Action.SUBMIT_FORM)))
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="moves",
        style=TextStyle.paragraph,
        placeholder="7h 8s, as home, draw",
        max_length=MAX_TYPED,
    )
    hint = "Separate moves with commas or new lines. If one is illegal, none is played."
    form.add_item(ui.Label(text="Moves", description=hint, component=field))
    form.stop()
    return form
