"""What a way of playing decides."""

from typing import NamedTuple

from bot.boards.standing import Credit, Result
from bot.engine.history import History, Step
from bot.games import VARIANTS
from bot.solver.lesson import Guidance
from bot.storage.database import Connection, Database
from bot.storage.games import Origin, SavedGame


class Rival(NamedTuple):
    """Someone else on the same deal. Progress is in per cent."""

    name: str
    progress: int
    own_progress: int


class Mode:
    """It holds no state. By default a game is its player's own, and anything is allowed."""

    key: str

    # What is dealt, unless the player asks for something else.

    usual_deal = Origin.WINNABLE

    def ranks(self, deal: Origin) -> bool:
        """Whether that kind of deal gives a ranked game. A numbered one never does."""
        return deal not in (Origin.EASY, Origin.MEDIUM)

    # What a player may do.

    allows_hints = True
    allows_solver = True
    # Safe cards go home and the table draws, if the player's settings say so.
    plays_by_itself = True
    # Each of these is the reason that the player reads, or None if it is allowed.
    refuses_batches: str | None = None
    # Restart and New deal.
    refuses_another_deal: str | None = None

    def may_move(self, saved: SavedGame, player_id: int) -> bool:
        """Anything more, such as giving up, is only ever for the game's own player."""
        return player_id == saved.player_id

    def refuse_undo(self, step: Step) -> str | None:
        return None

    # What may be shown.

    def title(self, saved: SavedGame) -> str:
        return VARIANTS[saved.variant].title

    def is_secret(self, saved: SavedGame, now: int) -> bool:
        """Whether its number and its unseen cards must be kept from everyone."""
        return saved.put_back or (saved.ranked and saved.outcome is None)

    def may_be_shown(self, saved: SavedGame, now: int) -> bool:
        """Whether the cards that its player has seen may be shown to others."""
        return True

    async def rival(self, database: Database, saved: SavedGame, now: int) -> Rival | None:
        """Whom the table compares its player with."""
        return None

    async def guidance(
        self, database: Database, saved: SavedGame, history: History
    ) -> Guidance | None:
        """What an open table tells its player to do, unasked."""
        return None

    async def streak(self, database: Database, saved: SavedGame) -> int:
        """For the result card of a game that has ended."""
        return 0

    # What it counts for. Only a game that is `ranked` when it ends reaches any board.

    # Leaving it before the first move gives a result too.
    counts_from_the_deal = False
    # Its score is in the standings from the deal on.
    counts_while_open = False

    def as_of(self, saved: SavedGame, now: int) -> SavedGame:
        """The game as it is to be saved at that moment."""
        return saved

    def credit(self, result: Result) -> Credit:
        return Credit(is_rated=False, at=result.finished_at)

    # What else it stores. These run in the transaction that saves the game.

    # Its moves write what other games' moves do, so they must take turns.
    moves_affect_others = False

    async def on_deal(self, connection: Connection, saved: SavedGame) -> None:
        pass

    async def on_save(self, connection: Connection, saved: SavedGame, progress: int) -> SavedGame:
        """Returns the game, with any change that this made to its row."""
        return saved

    async def place(self, connection: Connection, player_id: int) -> None:
        """Put a player on this mode's own boards, after a result and in a rebuild."""
