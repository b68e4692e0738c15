"""Shows the posted results that came too soon after the last edit of their message."""

import asyncio

from cogs.support.feature import Feature


class PostedResultUpdates(Feature):
    tick_seconds = 2

    async def tick(self, now: int) -> bool:
        claimed = await self.services.posted_results.claim_due(now)
        await asyncio.gather(*map(self.presenter.result_messages.show, claimed))
        return bool(claimed)
