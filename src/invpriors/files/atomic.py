"""Writing that leaves whole files or none."""

import fcntl
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import escape
from pathlib import Path

STEM_BYTES = 200  # of a temporary name, so that it fits wherever the final one does


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary name beside `path`, which takes its place and permissions if the block succeeds.

    Where `path` is a link, its target is replaced.
    """
    target = path.resolve() if path.is_symlink() else path
    stem = os.fsencode(target.stem)[:STEM_BYTES].decode(errors="ignore")
    _remove_abandoned(target.parent, stem)
    temporary = target.with_name(f".{stem}.{os.getpid()}.partial{path.suffix}")
    try:
        with temporary.open("wb") as held:
            with suppress(OSError):  # some network file systems have no locks
                fcntl.flock(held, fcntl.LOCK_SH)
            if target.exists():  # a private file's successor is private from the start
                os.fchmod(held.fileno(), target.stat().st_mode & 0o777 | 0o600)
            yield temporary
            if target.exists():
                with suppress(PermissionError):
                    os.chown(temporary, -1, target.stat().st_gid)
                shutil.copymode(target, temporary)
            temporary.replace(target)
    except OSError as error:
        if error.errno and error.filename in (None, str(temporary)):  # a full disk names no file
            error.filename = str(path)
        raise
    finally:
        temporary.unlink(missing_ok=True)


def _remove_abandoned(folder: Path, stem: str) -> None:
    """Delete the temporary files of killed writers. A writer that lives holds a lock on its own."""
    for path in folder.glob(f".*{escape(stem)}.*.partial*"):
        if re.fullmatch(rf"\.+{re.escape(stem)}(\.\w+)?(\.\d+\.partial)+(\.\w+)?", path.name):
            with suppress(OSError), path.open("rb+") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                path.unlink()
