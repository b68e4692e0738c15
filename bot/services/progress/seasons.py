"""Starting, ending and cancelling a server's season, and its hall of fame."""

from typing import NamedTuple

from bot.boards.periods import Clock, day_name, day_of, start_of
from bot.boards.seasons import Season, State
from bot.engine.moves import Refusal
from bot.storage.database import Connection, Database
from bot.storage.ids import Actor
from bot.storage.locks import WHOLE_DATABASE
from bot.storage.manager_log import Action, log_action
from bot.storage.progress import champions, podium_posts, podiums, seasons
from bot.storage.progress.champions import Competition, Title
from bot.storage.progress.podiums import Medallist
from bot.storage.progress.season_ladders import Moment, keep_ladder
from bot.storage.servers import zone_of
from bot.text import Text

LONGEST_NAME = 40
_MOST_DAYS = 366
_ENTRIES_PER_PAGE = 5


class HallEntry(NamedTuple):
    competition: Competition
    # These are the champions' names, by id.
    champions: dict[int, str]
    # Only a season has one.
    podium: list[Medallist]


class HallPage(NamedTuple):
    title: Title
    entries: list[HallEntry]
    number: int
    pages: int


class Seasons:
    """A season starts or ends with the whole database locked, so no result is counted halfway."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def latest(self, guild_id: int) -> Season | None:
        """Return the season that the boards show. It stays there until the next one starts."""
        return await seasons.shown_season(self._database.read, guild_id)

    async def start(
        self, manager: Actor, name: str, last_day: int, channel_id: int | None = None
    ) -> Season:
        """Start a season that lasts to the end of that date. Its podium goes in that channel."""
        assert manager.guild_id
        guild_id, name = manager.guild_id, " ".join(name.split())
        async with self._database.transaction(WHOLE_DATABASE) as connection:
            now, zone = self._clock(), await zone_of(connection.run, guild_id)
            _check(name, last_day, day_of(now, zone))
            last = await seasons.latest_season(connection.run, guild_id)
            if last and last.state is State.RUNNING:
                raise Refusal(Text("A season is already running. End it or cancel it first."))
            started_at = max(now, last.ends_at) if last else now
            season = Season(guild_id, started_at, start_of(last_day + 1, zone), name)
            await seasons.insert_season(connection, season)
            await keep_ladder(connection, guild_id, Moment.START)
            await podium_posts.plan_post(connection, guild_id, started_at, channel_id)
            await log_action(connection, manager, Action.START_SEASON, now, name)
        return season

    async def end(self, manager: Actor, season_id: int, state: State = State.FINISHED) -> None:
        """End a season now. A cancelled one gets no podium and no champion."""
        async with self._database.transaction(WHOLE_DATABASE) as connection:
            season = await seasons.find_season(connection.run, manager.guild_id or 0, season_id)
            if not season or season.state is not State.RUNNING:
                raise Refusal(Text("That season is already over."))
            now = self._clock()
            # The present millisecond still counts, since a result may have been saved in it.
            ends_at = min(season.ends_at, max(now, season.started_at) + 1)
            await _close(connection, season._replace(ends_at=ends_at, state=state))
            action = Action.END_SEASON if state is State.FINISHED else Action.CANCEL_SEASON
            await log_action(connection, manager, action, now, season.name)

    async def finish_due(self, now: int) -> bool:
        """Finish one season whose time is up, and say whether there was one."""
        if not (season := await seasons.next_to_finish(self._database, now)):
            return False
        async with self._database.transaction(WHOLE_DATABASE) as connection:
            # Another process, or a manager, may have been first.
            if await seasons.find_season(connection.run, season.guild_id, season.id) == season:
                await _close(connection, season._replace(state=State.FINISHED))
        return True

    async def hall_of_fame(self, guild_id: int, title: Title | None, number: int) -> HallPage:
        """Return a page of a title's champions. With no title, it is the first that has any."""
        database = self._database
        counts = {one: await champions.count_competitions(database, guild_id, one) for one in Title}
        title = title or next(filter(counts.get, Title), Title.SEASON)
        pages = max(1, -(-counts[title] // _ENTRIES_PER_PAGE))
        number = max(1, min(number, pages))
        found = await champions.latest_champions(
            database, guild_id, title, (number - 1) * _ENTRIES_PER_PAGE, _ENTRIES_PER_PAGE
        )
        entries = [HallEntry(one, names, await self._podium(one)) for one, names in found.items()]
        return HallPage(title, entries, number, pages)

    async def _podium(self, competition: Competition) -> list[Medallist]:
        if competition.title is not Title.SEASON:
            return []
        report = self._database.report
        return await podiums.read_podium(report, competition.guild_id, competition.contest)


def _check(name: str, last_day: int, today: int) -> None:
    if not any(char.isprintable() and not char.isspace() for char in name):
        raise Refusal(Text("A season needs a name."))
    if len(name) > LONGEST_NAME:
        raise Refusal(
            Text("That name is too long. The limit is {most} characters.", most=LONGEST_NAME)
        )
    date = day_name(last_day)
    if last_day < today:
        raise Refusal(Text("{date} is in the past, so the season cannot end then.", date=date))
    if last_day - today > _MOST_DAYS:
        raise Refusal(Text("A season can last a year at most, and {date} is later.", date=date))


async def _close(connection: Connection, season: Season) -> None:
    await seasons.save_end(connection, season)
    await keep_ladder(connection, season.guild_id, Moment.END)
    if season.state is State.FINISHED:
        await podiums.place_podium(connection, season)
        # An empty podium is announced too.
        await podium_posts.note_podium_changed(connection, season.guild_id, season.id)
