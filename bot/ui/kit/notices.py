"""Defines short notices, and the form for typed moves."""

from collections.abc import Sequence

from bot.engine.game import Game
from bot.services.games.moves import MAX_TYPED
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.text import Text, joined, lines, small
from bot.ui.kit import markup
from bot.ui.kit.controls import PUZZLE_PREFIX, control
from bot.ui.kit.form import Form, TextField
from bot.ui.kit.message import Button, Message, Picture, Row, play_button

FAILED = Text("Something went wrong on our side. Your game is safe. Try again in a moment.")
NO_DATABASE = Text("I cannot save games just now. Your earlier moves are safe. Try again later.")
BLOCKED = Text("This server's AutoMod blocked my answer.")
THREAD_CLOSED = Text("This thread is archived or locked.")
NOT_ALLOWED = Text("Discord does not let me post here.")
BUSY = Text("I am too busy just now, so nothing was done. Try again in a moment.")
TOO_FAST = Text("I am still busy with your last clicks, so that one did nothing.")
FINDING_A_DEAL = Text("Finding a deal…")
MATCH_MOVED_ON = small(Text("This match has moved to a newer message."))
SEE_THE_TABLE = small(Text("The game continues on the shared table in this channel."))
NEEDS_OTHERS = Text("That needs other players, so start it in a server or a group chat.")
SEE_BELOW = small(Text("The answer is in a newer message."))
_MOST_CHANNELS = 3


def moved_on(command: str) -> str:
    return small(
        Text(
            "This table has moved to a newer message. `{command}` brings it back.", command=command
        )
    )


def start_elsewhere(public_channels: Sequence[int]) -> str:
    why = Text("That needs a public channel, where others can join.")
    return joined(" ", [why, _where_to_go(public_channels)])


def share_elsewhere(public_channels: Sequence[int]) -> str:
    why = Text("Nothing was posted, because here only you can see my answers.")
    return joined(" ", [why, _where_to_go(public_channels)])


def _where_to_go(public_channels: Sequence[int]) -> str:
    if not public_channels:
        return Text("A manager can choose a public channel in /server.")
    mentions = " ".join(f"<#{channel_id}>" for channel_id in public_channels[:_MOST_CHANNELS])
    return Text("Try it in {channels}.", channels=mentions)


def kept_private(content: Message, why: str) -> Message:
    """Add a note that explains why an answer meant for the channel is private."""
    note = small(joined(" ", [why, Text("That is why only you can see this.")]))
    return Message(note, *content.parts, spelled=content.spelled)


def unanswerable(why: str) -> Message:
    return Message(
        joined(" ", [why, Text("You can go on in another channel or a direct message.")])
    )


def without_pictures(content: Message) -> Message:
    why = small(Text("Discord did not allow the picture here, so it is shown as text."))
    parts = (
        lines(p.beside, p.in_words(), why) if isinstance(p, Picture) else p for p in content.parts
    )
    return Message(*parts, spelled=content.spelled, pings=content.pings).of_server(content.server)


def refused(reason: str, typed: str = "", *, spelled: bool = False) -> Message:
    """Repeat what the player typed, because a form does not keep it for correcting."""
    reason = markup.escaped(reason)
    if not typed.strip():
        return Message(reason, spelled=spelled)
    echo = markup.suited(typed)[:MAX_TYPED].replace("`", "'").replace("@", "")
    return Message(
        lines(reason, Text("Nothing was played. You typed:"), f"```\n{echo}\n```"), spelled=spelled
    )


def already_tried(reason: str) -> Message:
    more_puzzles = Button(Text("More puzzles"), f"{PUZZLE_PREFIX}rated")
    return Message(reason, Row(play_button(), more_puzzles))


def challenge_in_progress(going: Game, wanted: Game) -> str:
    return Text(
        "You two already have a {going} challenge in progress. You can start one in {wanted} "
        "when it ends.",
        going=going.title,
        wanted=wanted.title,
    )


def own_game_offer(reason: str, game: Game) -> Message:
    return Message(reason, Row(play_button(game, named=True)))


def moves_form(table: Table) -> Form:
    moves = TextField(
        name="moves",
        label=Text("Moves"),
        description=Text(
            "Separate moves with commas or new lines. If one is illegal, none is played."
        ),
        placeholder=Text("7h 8s, as home, draw"),
        most_characters=MAX_TYPED,
    )
    return Form(Text("Type moves"), control(table, Action.TYPED_MOVES), [moves])
