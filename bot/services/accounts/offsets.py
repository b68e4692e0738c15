"""Time zones that are typed as a fixed offset, such as UTC+2."""

import re

_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])([0-9]{1,2})(?::?([0-9]{2}))?")
# Each offset's zone has no summer time. Under Etc, the signs are the opposite of what people mean.
_ZONES = {
    **{f"UTC{hours:+}": f"Etc/GMT{-hours:+}" for hours in range(-12, 15) if hours},
    "UTC+0": "UTC",
    "UTC-0": "UTC",
    "UTC-9:30": "Pacific/Marquesas",
    "UTC+3:30": "Asia/Tehran",
    "UTC+4:30": "Asia/Kabul",
    "UTC+5:30": "Asia/Kolkata",
    "UTC+5:45": "Asia/Kathmandu",
    "UTC+6:30": "Asia/Yangon",
    "UTC+8:45": "Australia/Eucla",
    "UTC+9:30": "Australia/Darwin",
}
# The zones of whole hours have no city, so they go by their offsets.
OFFSET_NAMES = {zone: offset for offset, zone in _ZONES.items() if zone.startswith("Etc/")}


def read_offset(typed: str) -> str | None:
    """Return “UTC+2” for “gmt +02:00” and the like, or None if it is not an offset."""
    if not (match := _OFFSET.fullmatch("".join(typed.upper().replace("−", "-").split()))):
        return None
    sign, hours, minutes = match.groups("00")
    return f"UTC{sign}{int(hours)}:{minutes}".removesuffix(":00")


def zone_at(offset: str) -> str | None:
    return _ZONES.get(offset)


def offsets_like(offset: str) -> list[str]:
    return [known for known in _ZONES if known.startswith(offset)]
