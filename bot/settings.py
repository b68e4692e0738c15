"""The operator's settings, from the environment or a .env file."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream
from yarl import URL

from bot.engine.moves import quote
from bot.errors import CannotStart
from bot.files import decode_text
from bot.services.workers import DEFAULT_WORKERS

_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_AROUND_A_VALUE = " \t\r\n\u00a0\u200b\"'“”\u2018\u2019"


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    api_url: URL | None
    gateway_url: URL | None
    policy_url: str | None
    log_level: str
    workers: int


def load_settings(environment: Mapping[str, str], env_file: Path) -> Settings:
    """The environment wins over the file. An empty value is the same as none."""
    values = {
        key: trimmed
        for source in (_read_env_file(env_file), environment)
        for key, value in source.items()
        if (trimmed := value.strip(_AROUND_A_VALUE))
    }
    log_level = values.get("LOG_LEVEL", "INFO").upper()
    if log_level not in _LOG_LEVELS:
        raise CannotStart(f"LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}, not {log_level!r}.")
    return Settings(
        token=_token(values.get("DISCORD_TOKEN", "")),
        database=_database(values.get("DATABASE_URL", "solitaire.db")),
        api_url=_url(values, "DISCORD_API_URL", "http"),
        gateway_url=_url(values, "DISCORD_GATEWAY_URL", "ws"),
        policy_url=str(policy) if (policy := _url(values, "PRIVACY_POLICY_URL", "http")) else None,
        log_level=log_level,
        workers=_count(values, "SOLVER_WORKERS") or DEFAULT_WORKERS,
    )


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        text = decode_text(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise CannotStart(f"{path} cannot be read: {error.strerror}.") from None
    # Inside quotes, the backslashes of a Windows path would be read as escapes.
    text = re.sub(r"""=\s*["'].*""", lambda quoted: quoted[0].replace("\\", "\\\\"), text)
    values = {}
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and binding.value is None):
            source, line = binding.original
            line += source[: len(source) - len(source.lstrip())].count("\n")
            # The line itself is not repeated, since it may hold the token.
            raise CannotStart(f"Line {line} of {path} is not in the form NAME=value.")
        if binding.key and binding.value:
            values[binding.key.upper()] = binding.value
    return values


def _token(text: str) -> str:
    token = text.removeprefix("Bot ").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise CannotStart("DISCORD_TOKEN holds a space or a stray character: copy it again.")
    return token


def _database(text: str) -> Path:
    if "://" in text or text == ":memory:" or not text.isprintable():
        raise CannotStart("DATABASE_URL must be the path of an SQLite file, such as solitaire.db.")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise CannotStart("DATABASE_URL names a home folder that does not exist.") from None


def _count(values: Mapping[str, str], name: str) -> int | None:
    if name not in values:
        return None
    if not re.fullmatch("[1-9][0-9]{0,3}", values[name]):
        raise CannotStart(
            f"{name} must be a whole number from 1 to 9999, not {quote(values[name])}."
        )
    return int(values[name])


def _url(values: Mapping[str, str], name: str, scheme: str) -> URL | None:
    if name not in values:
        return None
    try:
        url = URL(values[name])
    except ValueError:
        url = URL()
    if url.scheme not in (scheme, f"{scheme}s") or not url.host:
        raise CannotStart(f"{name} must be an address that starts {scheme}:// or {scheme}s://.")
    return url
