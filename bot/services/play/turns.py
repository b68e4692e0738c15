"""Taking turns at a shared table, so that one person can neither hog it nor wreck it."""

import math

from bot.boards.periods import DAY
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.storage.ids import Actor
from bot.storage.participants import Participants
from bot.text import Plural, Text

TURN_PAUSE_MS, _ACTIVE_FOR_MS = 4_000, 45_000
_MOVES = (
    Action.MOVE,
    Action.TAP,
    Action.DRAW,
    Action.NEXT_PLAYABLE,
    Action.ALL_HOME,
    Action.TYPED_MOVES,
)
_ENDINGS = (Action.GIVE_UP, Action.REVIEW)
_LOOKS = (Action.MORE, Action.BACK, Action.PICK_PILE, Action.HINT, Action.OPEN_FORM)
# Every other action is for the table's owner alone.
GUEST_ACTIONS = (*_MOVES, *_ENDINGS, *_LOOKS, Action.UNDO, Action.INSTEAD)


def is_welcome(table: Table, actor: Actor) -> bool:
    return table.is_shared and table.saved.shared_in == actor.channel_id


def stays_shared(table: Table, actor: Actor) -> bool:
    """Whether the table is still its channel's once its owner has it posted again here."""
    return is_welcome(table, actor) and not actor.is_in_quiet_channel


def refusal(table: Table, actor: Actor, action: Action) -> str | None:
    """Return why a guest may not do that just now, or None if they may."""
    participants = table.participants
    assert participants
    if action in _MOVES:
        return _refuse_move(participants, actor, table.now)
    if action in _ENDINGS:
        return _refuse_end(table, participants, actor)
    if action is Action.UNDO:
        return _refuse_undo(table, participants, actor)
    if action is Action.INSTEAD:
        # It waits like any move, or one player could flip between two and keep the others out.
        not_theirs = _refuse_undo(table, participants, actor)
        return not_theirs or _refuse_move(participants, actor, table.now)
    return None


def _refuse_undo(table: Table, participants: Participants, actor: Actor) -> str | None:
    for mover in participants.movers:
        if mover.player_id == actor.player_id and mover.last_step == table.history.cursor:
            return None
    return Text("You can undo only your own last move.")


def _refuse_move(participants: Participants, actor: Actor, now: int) -> str | None:
    latest = participants.latest
    if not latest or latest.player_id != actor.player_id:
        return None
    others_are_active = any(
        now - one.active_at < _ACTIVE_FOR_MS for one in participants.everyone if one != latest
    )
    if (
        not others_are_active
        or (seconds := math.ceil((latest.moved_at + TURN_PAUSE_MS - now) / 1000)) <= 0
    ):
        return None
    return Plural(
        "You have just moved. Wait {count} second to give the others a turn.",
        "You have just moved. Wait {count} seconds to give the others a turn.",
        seconds,
    )


def _refuse_end(table: Table, participants: Participants, actor: Actor) -> str | None:
    if not table.saved.belongs_to_channel:
        return Text("Only its owner can end this game.")
    silence = table.now - max(
        table.saved.started_at, *(one.moved_at for one in participants.everyone)
    )
    if actor.manages or actor.player_id == participants.host.player_id or silence >= DAY:
        return None
    return Text(
        "Only a manager or the player who started this game can end it. After a day with no "
        "moves, anyone can."
    )
