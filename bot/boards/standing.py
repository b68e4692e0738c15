"""A player's running totals and records."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.boards.periods import CALENDAR_SPANS, Span, day_of
from bot.boards.seasons import Season, season_at
from bot.games import VARIANTS

# This stands in place of a server's id, for what a player has done anywhere.
EVERYWHERE = 0
RECENT_RESULTS = 30


class Ending(StrEnum):
    CLEAN = "clean"
    ASSISTED = "assisted"
    LOST = "lost"


class Result(NamedTuple):
    """The result of a ranked game. A game that counts while it is still open has no sequence."""

    sequence: int | None
    player_id: int
    guild_id: int | None
    variant: str
    rules_version: int
    origin: str
    clean: bool
    typed: bool
    won: bool
    score: int
    moves: int
    started_at: int
    finished_at: int
    mode: str
    # This was its server's time zone.
    zone: str = "UTC"
    # Others had the same deal, and could have scouted it.
    shared: bool = False
    # Its game usually took this long. It is stored, so that a new measure changes no season.
    usual_minutes: int = 0

    @property
    def ending(self) -> Ending:
        return Ending.LOST if not self.won else Ending.CLEAN if self.clean else Ending.ASSISTED


class Credit(NamedTuple):
    """What a result counts for. Its mode decides."""

    # It counts in rates and streaks, as well as in wins.
    is_rated: bool
    # The result belongs to the week, the month and the season of this moment.
    at: int
    sets_records: bool = True


class Recent(NamedTuple):
    sequence: int
    ending: Ending
    score: int


class Standing(NamedTuple):
    """A player's totals in one variant and one server, for their latest period of one span."""

    player_id: int
    guild_id: int
    variant: str
    span: str
    period: str
    played: int = 0
    wins: int = 0
    clean_wins: int = 0
    rated: int = 0
    rated_wins: int = 0
    rated_clean_wins: int = 0
    streak: int = 0
    best_streak: int = 0
    fewest_moves: int | None = None
    fastest: int | None = None
    best_score: int | None = None
    total_score: int = 0
    open_hand: int | None = None
    # The all-time standing lists the latest results here, each as “sequence:ending:score”.
    recent: str = ""

    @property
    def key(self) -> tuple[int, str, str]:
        return self.guild_id, self.variant, self.span

    @property
    def hands(self) -> int:
        return self.played + (self.open_hand is not None)

    @property
    def bankroll(self) -> int:
        return self.total_score + (self.open_hand or 0)

    def recent_results(self) -> list[Recent]:
        entries = (entry.split(":") for entry in self.recent.split())
        return [Recent(int(number), Ending(end), int(score)) for number, end, score in entries]

    def after(self, result: Result, credit: Credit) -> Standing:
        if result.sequence is None:
            return self._replace(open_hand=result.score)
        clean = result.ending is Ending.CLEAN
        recent = [*self.recent.split(), f"{result.sequence}:{result.ending}:{result.score}"]
        counted = self._replace(
            played=self.played + 1,
            wins=self.wins + result.won,
            clean_wins=self.clean_wins + clean,
            total_score=self.total_score + result.score,
            open_hand=None,
            recent=" ".join(recent[-RECENT_RESULTS:]) if self.span == Span.ALL else "",
        )
        if credit.is_rated:
            streak = self.streak + 1 if clean else 0
            counted = counted._replace(
                rated=self.rated + 1,
                rated_wins=self.rated_wins + result.won,
                rated_clean_wins=self.rated_clean_wins + clean,
                streak=streak,
                best_streak=max(self.best_streak, streak),
            )
        # A record set under other rules might never be beaten.
        if (
            not clean
            or result.shared
            or not credit.sets_records
            or result.rules_version != VARIANTS[self.variant].rules_version
        ):
            return counted
        # The time is cut to whole seconds, as it is shown, so that equal times share a place.
        duration = max(0, result.finished_at - result.started_at) // 1000 * 1000
        return counted._replace(
            fewest_moves=min(_known(self.fewest_moves, result.moves)),
            fastest=self.fastest if result.typed else min(_known(self.fastest, duration)),
            best_score=max(_known(self.best_score, result.score)),
        )


Standings = Mapping[tuple[int, str, str], Standing]


def changed_by(
    result: Result, credit: Credit, standings: Standings, season: Season | None
) -> Iterator[Standing]:
    """Yield each of a player's standings that a result changes, with the result counted."""
    if result.shared and not result.won:
        return  # Walking away from a shared deal is no loss, so giving up is none either.
    scopes: list[tuple[int, Span, str]] = [(EVERYWHERE, Span.ALL, Span.ALL)]
    if result.guild_id:
        day = day_of(credit.at, result.zone)
        scopes += [(result.guild_id, span, span.period(day)) for span in CALENDAR_SPANS]
    if season:
        scopes.append((season.guild_id, Span.SEASON, season.period))
    for guild_id, span, period in scopes:
        standing = standings.get((guild_id, result.variant, span))
        if standing is None or standing.period < period:
            standing = Standing(result.player_id, guild_id, result.variant, span, period)
        if standing.period == period:
            yield standing.after(result, credit)


def recount(results: Iterable[tuple[Result, Credit]], seasons: Sequence[Season]) -> list[Standing]:
    standings: dict[tuple[int, str, str], Standing] = {}
    for result, credit in results:
        season = season_at(seasons, result.guild_id, credit.at)
        standings |= {one.key: one for one in changed_by(result, credit, standings, season)}
    return list(standings.values())


def _known(*values: int | None) -> list[int]:
    return [value for value in values if value is not None]
