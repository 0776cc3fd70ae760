"""The folder that holds `rooms.sqlite3`: its lock, and the words for what can go wrong in it."""

import errno
import sqlite3
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bafuda.errors import Refusal

ROOMS_FILE = "rooms.sqlite3"
LOCK_FILE = "rooms.lock"

# A killed server's lock can outlive it: a worker that it was starting holds a copy for a moment,
# and Windows frees a dead process's locks when it has time.
_LOCK_WAIT_SECONDS = 2

# Some file systems report a full disk or quota only as a file that would not grow.
_FULL = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


@contextmanager
def locked(folder: Path) -> Generator[None]:
    """Make the folder, and keep other servers out until the block or the process ends.

    Each server holds its rooms in memory, so two on one file would split a table between them.
    """
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    held = FileLock(folder / LOCK_FILE, timeout=_LOCK_WAIT_SECONDS)
    try:
        held.acquire()
    except Timeout:
        advice = "stop it first (matches in progress are kept), or name another folder with --data"
        raise Refusal("folder_in_use", f"another Bafuda is using {folder}; {advice}") from None
    try:
        yield
    finally:
        held.release()


def is_full(error: Exception) -> bool:
    """Whether the error comes of a full disk or a spent quota."""
    is_out_of_space = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    return is_out_of_space or _sqlite_name(error) in _FULL


def is_damage(error: Exception) -> bool:
    """Whether SQLite found that its file is not as it wrote it."""
    return _sqlite_name(error).startswith(_DAMAGED)


def damage_report(path: Path, cause: object) -> str:
    """What to tell the server's owner of a damaged file."""
    return (
        f"{path} is damaged ({cause}). To keep it, and go on with the rooms in it that are sound, "
        f'run: bafuda salvage --data "{path.parent}"'
    )


@contextmanager
def errors_as_refusals(path: Path) -> Generator[None]:
    """Turns a failure to open or write `path` into a `Refusal` that names its cause."""
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        if is_damage(error):
            raise Refusal("storage_damaged", damage_report(path, error)) from error
        if is_full(error):
            advice = "free some space, or name a folder on another disk with --data"
            message = f"the disk that holds {path} is full; {advice}"
            raise Refusal("storage_full", message) from error
        advice = "name another folder with --data, on this computer and not on a network drive"
        raise Refusal("bad_store", f"{path} cannot be opened ({error}); {advice}") from error


def _sqlite_name(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")
