"""The ways to play. Everything that differs between them is asked of a Mode."""

from bot.boards.standing import Result
from bot.engine.game import Game
from bot.games import game_for
from bot.games.house_games import HouseGame
from bot.modes.challenge import CHALLENGE
from bot.modes.coop import COOP
from bot.modes.daily import DAILY
from bot.modes.event import EVENT
from bot.modes.house import HOUSE
from bot.modes.mode import Mode
from bot.modes.practice import LESSON, PLAY_ON, PRACTICE
from bot.modes.puzzle import DAILY_PUZZLE, PAST_PUZZLE, RATED_PUZZLE
from bot.modes.race import RACE
from bot.modes.ranked import RANKED
from bot.modes.results import Results
from bot.modes.tournament import TOURNAMENT
from bot.modes.vegas import VEGAS
from bot.storage.games import SavedGame

# These are the modes that a player asks for. Any other game is in its variant's usual mode, or is
# practice. A new mode is listed here, and nowhere else.
MODES: dict[str, Mode] = {
    mode.key: mode
    for mode in (
        DAILY,
        DAILY_PUZZLE,
        RATED_PUZZLE,
        PAST_PUZZLE,
        RACE,
        CHALLENGE,
        TOURNAMENT,
        EVENT,
        COOP,
        LESSON,
        PLAY_ON,
    )
}


def mode_of(saved: SavedGame) -> Mode:
    return mode_for(saved.mode, saved.variant, ranked=saved.ranked)


def mode_for(key: str, variant: str, *, ranked: bool) -> Mode:
    if key:
        return MODES[key]
    usual = usual_mode(game_for(variant))
    return usual if ranked or usual is HOUSE else PRACTICE


def results_for(result: Result) -> Results:
    """Return the rules by which a ranked result counts."""
    return mode_for(result.mode, result.variant, ranked=True).results


def dealing_mode(key: str, game: Game) -> Mode:
    """Return the mode that decides what is dealt next, and whether it is ranked."""
    return MODES[key] if key else usual_mode(game)


def usual_mode(game: Game) -> Mode:
    """Return the mode that a game is played in when the player asks for no other."""
    if isinstance(game, HouseGame):
        return HOUSE
    return VEGAS if game.for_stakes else RANKED
