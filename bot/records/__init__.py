"""Games as text."""

from bot.records.json_records import (
    MAX_RECORD_BYTES,
    deal_record,
    game_record,
    parse_deal_number,
    replay_record,
    split_records,
)

__all__ = [
    "MAX_RECORD_BYTES",
    "deal_record",
    "game_record",
    "parse_deal_number",
    "replay_record",
    "split_records",
]
