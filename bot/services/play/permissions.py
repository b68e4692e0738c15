"""Who may give a command, and which commands have to be confirmed."""

from bot.services.games.table import Table
from bot.services.play import turns
from bot.services.play.commands import Action, Command
from bot.storage.ids import Actor

# Anyone who can see a finished game may use these, unless its deal is still a secret.
_FOR_ANYONE = (
    Action.REPLAY_DEAL,
    Action.DETAILS,
    Action.ANIMATION,
    Action.RECORD,
    Action.REVIEW,
    Action.PLAY_ON,
    Action.WATCH_WIN,
)


def may_use(table: Table, actor: Actor, command: Command) -> bool:
    if actor.player_id == table.saved.player_id:
        return True
    if _is_for_anyone(table, command):
        # The others refuse a secret deal by themselves, even to its player.
        return command.action is not Action.DETAILS or table.may_be_shown
    return command.action in turns.GUEST_ACTIONS and turns.is_welcome(table, actor)


def works_at_any_revision(table: Table, command: Command) -> bool:
    """Say whether the command does the same however old the button that sent it is."""
    if command.action is Action.SHARE or _is_for_anyone(table, command):
        return True
    return not table.is_open and command.action in (Action.SHOW, Action.PLAY_AGAIN)


def needs_confirming(table: Table, action: Action) -> bool:
    """Say whether the action would cost the player a game, its cleanness or its privacy."""
    allows = table.mode.allows
    match action:
        case Action.UNDO:
            return table.undo_ends_clean_game and not table.undo_refusal
        case Action.HINT:
            return table.saved.clean and allows.hints
        case Action.ASK_SOLVER:
            return table.saved.clean and allows.solver
        case Action.ASK_FOR_HELP:
            return allows.help
        case Action.RESTART | Action.NEW_DEAL | Action.GIVE_UP:
            return table.asks_before_ending
        case Action.REVIEW:
            # Its label does not say that it ends the game, which Undo might still save.
            return True
        case _:
            return False


def _is_for_anyone(table: Table, command: Command) -> bool:
    # With an argument, Play again starts some other variant, which has nothing to do with this one.
    is_another_game = command.action is Action.PLAY_AGAIN and bool(command.argument)
    return not table.is_open and (command.action in _FOR_ANYONE or is_another_game)
