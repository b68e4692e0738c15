"""A server's boards, a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.boards.boards import (
    BANKROLL,
    DAILY_BOARDS,
    EXPERIENCE,
    LADDER,
    NO_GAME,
    PUZZLE,
    SEASON_POINTS,
    SERVERS,
    TODAY,
    WINS,
    Board,
    default_board,
)
from bot.boards.periods import Clock, LocalTime, Span
from bot.boards.places import earns_a_place
from bot.boards.season_boards import in_a_season
from bot.boards.standing import EVERYWHERE
from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.storage.bans import banned_players
from bot.storage.database import Database
from bot.storage.progress import places
from bot.storage.progress.places import Entrant, Listing, Placed
from bot.storage.progress.seasons import shown_season
from bot.storage.servers import zone_of
from bot.text import Text

PAGE_LENGTH = 10
# A board that is for no single game ignores the game that it is asked for with.
ANY_GAME = VARIANTS[DEFAULT_VARIANT]


class Line(NamedTuple):
    # It is None for an entrant who has not earned a place.
    place: int | None
    entrant: Entrant


class Page(NamedTuple):
    lines: list[Line]
    number: int
    pages: int
    own: Line | None
    # The caller has been taken off this server's boards.
    is_banned: bool


class Lead(NamedTuple):
    game: Game
    board: Board
    leader: Line
    # This many others share the first place.
    tied: int
    own: Line | None


class _When(NamedTuple):
    """The period that is asked for. A board with a period of its own heeds only a season."""

    span: Span
    day: int
    season_period: str = ""


class Leaderboards:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def local_time(self, guild_id: int) -> LocalTime:
        return LocalTime(self._clock(), await zone_of(self._database.read, guild_id))

    async def played_games(self, guild_id: int, board: Board | None = None) -> list[Game]:
        """Return the games played here. The board of servers adds those of its other servers."""
        # An unfinished hand of Vegas is on the bankroll board before it is on the board of wins.
        boards = [(guild_id, WINS.key), (guild_id, BANKROLL.key)]
        if board is SERVERS:
            boards.append((EVERYWHERE, SERVERS.key))
        keys = await places.variants_on(self._database, boards)
        games = (game for key, game in VARIANTS.items() if key in keys)
        return sorted(games, key=lambda game: not game.about.is_well_known)

    async def page(
        self, guild_id: int, player_id: int, game: Game, board: Board, span: Span, number: int
    ) -> Page:
        listing = _listing(guild_id, game, board, await self._when(guild_id, span))
        pages = max(1, -(-await places.count(self._database, listing) // PAGE_LENGTH))
        number = max(1, min(number, pages))
        lines = await self._lines(board, listing, (number - 1) * PAGE_LENGTH)
        own = await self._own(board, listing, guild_id, player_id)
        is_banned = not own and player_id in await banned_players(self._database, guild_id)
        return Page(lines, number, pages, own, is_banned)

    async def overview(
        self, guild_id: int, player_id: int, games: Sequence[Game], chosen: Board | None, span: Span
    ) -> list[Lead]:
        """Return the leader of each board.

        Each of the games is on the chosen board, or else its usual one.
        """
        general = [*DAILY_BOARDS.values(), PUZZLE, EXPERIENCE, LADDER]
        if span is Span.SEASON:
            general = [SEASON_POINTS, *map(in_a_season, general)]
        boards = [(ANY_GAME, board) for board in general if chosen is None]
        boards += [(game, chosen or default_board(game)) for game in games]
        when = await self._when(guild_id, span)
        listings = {_listing(guild_id, *pair, when): pair for pair in boards}
        own_ids = {listing: _own_id(listing, guild_id, player_id) for listing in listings}
        found = await places.leaders_and_own(self._database, own_ids)
        leads = [
            lead
            for listing, (game, board) in listings.items()
            if (lead := _lead(game, board, found.get(listing, []), own_ids[listing]))
        ]
        # One line stands for all the daily deal's boards.
        extra_dailies = [lead for lead in leads if lead.board.key in DAILY_BOARDS][1:]
        return [lead for lead in leads if lead not in extra_dailies]

    async def has_players(
        self, guild_id: int, games: Sequence[Game], board: Board | None, span: Span
    ) -> bool:
        """Say whether anybody has a result that an empty board could have counted."""
        when = await self._when(guild_id, span)
        if board and board.period:
            fullest = TODAY if board.key in DAILY_BOARDS else board
            listings = [_listing(guild_id, ANY_GAME, fullest, when)]
        else:
            listings = [_listing(guild_id, game, WINS, when) for game in games]
        return bool(await places.leaders_and_own(self._database, dict.fromkeys(listings, 0)))

    async def podium(self, guild_id: int, board: Board, day: int, last_place: int) -> list[Line]:
        """Return the winners on a daily board, in the period that holds that day."""
        lines = await self._lines(board, _general_listing(guild_id, board, day), 0)
        return [line for line in lines if line.place and line.place <= last_place]

    async def _when(self, guild_id: int, span: Span) -> _When:
        if span is not Span.SEASON:
            return _When(span, (await self.local_time(guild_id)).day)
        if not (season := await shown_season(self._database.read, guild_id)):
            raise Refusal(Text("This server has no season. A manager can start one in /server."))
        return _When(span, 0, season.period)

    async def _lines(self, board: Board, listing: Listing, offset: int) -> list[Line]:
        lines: list[Line] = []
        for entrant in await places.page(self._database, listing, offset, PAGE_LENGTH):
            if not lines or not earns_a_place(board, entrant.board_score):
                lines.append(await self._line(board, listing, entrant))
            elif entrant.board_score == lines[-1].entrant.board_score:
                lines.append(Line(lines[-1].place, entrant))
            else:
                lines.append(Line(offset + len(lines) + 1, entrant))
        return lines

    async def _own(
        self, board: Board, listing: Listing, guild_id: int, player_id: int
    ) -> Line | None:
        entrant = await places.find(self._database, listing, _own_id(listing, guild_id, player_id))
        return entrant and await self._line(board, listing, entrant)

    async def _line(self, board: Board, listing: Listing, entrant: Entrant) -> Line:
        if not earns_a_place(board, entrant.board_score):
            return Line(None, entrant)
        return Line(
            await places.count(self._database, listing, above=entrant.board_score) + 1, entrant
        )


def _own_id(listing: Listing, guild_id: int, player_id: int) -> int:
    """Return the caller's entrant. On the board of servers, that is their server."""
    return guild_id if listing.guild_id == EVERYWHERE else player_id


def _lead(game: Game, board: Board, placed: list[Placed], own_id: int) -> Lead | None:
    """Return None if nobody has a place on the board."""
    lines = [
        Line(ahead + 1 if earns_a_place(board, entrant.board_score) else None, entrant)
        for entrant, ahead, _ in placed
    ]
    if not lines or lines[0].place is None:
        return None
    own = next((line for line in lines if line.entrant.id == own_id), None)
    return Lead(game, board, lines[0], placed[0].tied, own)


def _listing(guild_id: int, game: Game, board: Board, when: _When) -> Listing:
    if board.period and when.season_period:
        return Listing(guild_id, in_a_season(board).key, NO_GAME, when.season_period)
    if board.period:
        return _general_listing(guild_id, board, when.day)
    scope = EVERYWHERE if board is SERVERS else guild_id
    return Listing(scope, board.key, game.key, when.season_period or when.span.period(when.day))


def _general_listing(guild_id: int, board: Board, day: int) -> Listing:
    return Listing(guild_id, board.key, NO_GAME, board.period_on(day))
