"""Released migrations are never edited, and the forms and pickers that were sent still arrive."""

from pathlib import Path

import pytest

from benchmarks.driver import simulated
from bot.storage import schema
from tests.compatibility.digests import digest
from tests.compatibility.keep import is_handled_by, routes_of
from tests.tables import recorded_wins


def every_release(name):
    files = sorted(Path(__file__).parent.glob(f"*/{name}.jsonl"))
    return pytest.mark.parametrize("kept", files, ids=lambda file: file.parent.name)


@every_release("migrations")
def test_no_released_migration_has_changed(kept):
    released = recorded_wins(kept)
    assert list(map(digest, schema.migrations()[: len(released)])) == released


@every_release("forms_and_pickers")
async def test_every_form_and_picker_still_has_a_handler(kept, migrated_address):
    async with simulated(migrated_address) as env:
        routes = routes_of(env.bot)
    for custom_id in recorded_wins(kept):
        assert any(is_handled_by(route, custom_id) for route in routes), custom_id
