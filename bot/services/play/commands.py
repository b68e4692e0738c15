"""What a player can ask of a table."""

from enum import StrEnum
from typing import NamedTuple

from bot.text import ENGLISH, Language


class Action(StrEnum):
    """Control ids hold these values, so they never change."""

    MOVE = "move"
    # These belong to the pad. A tap's argument is a pile's sign.
    TAP = "tap"
    INSTEAD = "instead"
    DRAW = "draw"
    TYPED_MOVES = "typed"
    PLAY_BATCH = "batch"
    NEXT_PLAYABLE = "next"
    ALL_HOME = "home"
    SKIP = "skip"
    UNDO = "undo"
    REDO = "redo"
    REWIND = "rewind"
    HINT = "hint"
    ASK_SOLVER = "solve"
    # It gives up a game that is still open.
    REVIEW = "review"
    RESTART = "restart"
    NEW_DEAL = "new"
    GIVE_UP = "quit"
    ASK_FOR_HELP = "help"
    TAKE_BACK = "mine"
    # These change only what is shown.
    BACK = "back"
    SHOW = "show"
    MORE = "more"
    PICK_PILE = "pile"
    OPEN_FORM = "type"
    SHARE = "share"
    # A menu's own id has this. Its options hold the real commands.
    MENU = "menu"
    # These follow a finished game with a new deal, the same deal, or one of its positions.
    PLAY_AGAIN = "again"
    REPLAY_DEAL = "replay"
    PLAY_ON = "on"
    # These show a finished game.
    DETAILS = "details"
    ANIMATION = "gif"
    RECORD = "record"
    WATCH_WIN = "win"


class Command(NamedTuple):
    action: Action
    # It is the moves for a move, the kind of deal for a new deal, and so on.
    argument: str = ""
    # The player has said yes to the question that this action asks.
    confirmed: bool = False
    # Typed moves are read in this language, as well as in English.
    language: Language = ENGLISH


class GameRequest(NamedTuple):
    """What a player asks /solitaire for. Each None leaves the choice to the bot."""

    variant: str | None = None
    # Giving this asks for a new game, even if one is unfinished.
    deal: str | None = None
    private: bool | None = None
    # This kind of deal is dealt if there is no unfinished game.
    default_deal: str = ""
    mode: str = ""
