"""Finishes each season on time."""

from cogs.support.feature import Feature


class SeasonEnds(Feature):
    tick_seconds = 5

    async def tick(self, now: int) -> bool:
        return await self.services.seasons.finish_due(now)
