"""The folder that holds the compiled kernel. Nothing here imports Numba."""

import hashlib
import os
import platform
import re
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_SOLVER = Path(__file__).parent
_UNUSED_SECONDS = 30 * 86_400


class NoCacheFolder(OSError):
    pass


@cache
def folder() -> Path:
    """Return this version's folder, in the first place where only this user can write."""
    name = f"solitaire-{_version()}"
    for place in _places():
        with suppress(OSError):
            return _make_private(place.resolve() / name)
    raise NoCacheFolder("there is no private folder to write in, so name one in NUMBA_CACHE_DIR")


def code_folder() -> Path:
    return folder() / "code"


def is_ready() -> bool:
    try:
        return (folder() / "ready").exists()
    except OSError:
        return False


def is_intact() -> bool:
    """Say whether the code is as it was compiled. Damaged machine code could do anything."""
    try:
        return (folder() / "ready").read_bytes() == _checksum()
    except OSError:
        return False


def mark_ready() -> None:
    (folder() / "ready.new").write_bytes(_checksum())
    (folder() / "ready.new").replace(folder() / "ready")


def mark_not_ready() -> None:
    with suppress(OSError):
        (folder() / "ready").unlink()


def mark_used() -> None:
    with suppress(OSError):
        os.utime(folder())


def start_afresh() -> None:
    """Empty this version's code, and delete the versions that nothing has used for a month."""
    mark_not_ready()
    shutil.rmtree(code_folder(), ignore_errors=True)
    code_folder().mkdir()
    now = code_folder().stat().st_mtime
    for other in folder().parent.glob("solitaire-" + "[0-9a-f]" * 16):
        with suppress(OSError):
            if now - other.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(other)


def _places() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    with suppress(RuntimeError):  # The user may have no home.
        if (in_home := user_cache_path("solitaire-bot")).is_absolute():
            yield in_home
    name = "solitaire-bot"
    if sys.platform != "win32":
        name += f"-{os.getuid()}"
    with suppress(FileNotFoundError):
        yield Path(tempfile.gettempdir(), name)
    if sys.platform == "linux":
        # Even a read-only container can write here.
        yield Path("/dev/shm", name)


def _make_private(path: Path) -> Path:
    """Loading the cache runs what is in it, so no other user may be able to change or swap it."""
    for part in (*reversed(path.parents), path):
        part.mkdir(mode=0o700, exist_ok=True)
        if sys.platform != "win32":
            status = part.lstat()
            # In a sticky folder, such as /tmp, others can add entries but cannot replace ours.
            is_guarded = part != path and status.st_mode & stat.S_ISVTX
            is_open = status.st_mode & (stat.S_IWGRP | stat.S_IWOTH) and not is_guarded
            if is_open or status.st_uid not in (0, os.getuid()):
                raise PermissionError(part)
    # Numba ignores a cache in which it cannot write.
    tempfile.TemporaryFile(dir=path).close()
    return path


def _version() -> str:
    """Numba checks only a function's own file for changes, so the folder's name covers them all."""
    sources = [*sorted(_SOLVER.glob("kernel/*.py")), _SOLVER / "compiler.py"]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources)))
    digest.update(f"{version('numba')} {sys.version} {_SOLVER} {_processor()}".encode())
    return digest.hexdigest()[:16]


def _processor() -> str:
    if chosen := os.environ.get("NUMBA_CPU_NAME"):
        return chosen
    try:
        first = Path("/proc/cpuinfo").read_text().partition("\n\n")[0]
    except OSError:
        return platform.processor()
    return str(re.findall(r"^(?:model|flags|Features|CPU part).*", first, re.MULTILINE))


def _checksum() -> bytes:
    files = sorted(path for path in code_folder().rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).digest()
