import pytest


@pytest.fixture
def unsynced_disk():
    """These tests keep SQLite's real settings."""
