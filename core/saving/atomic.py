"""All-or-nothing writing: a file is made beside its target and takes the target's place only once it is whole."""

import errno
import os
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from core.errors import UserError
from core.language import tr

_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)
"""Seconds between attempts at a renaming that is refused."""


def check_writable(path: Path) -> None:
    """Raises now the errors that writing can be known to raise. Changes nothing."""
    with _explained(path), _Draft(path):
        pass


@contextmanager
def writing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """A file that becomes `path` if the block ends without an error. Only its owner can read a `private` one."""
    with _explained(path), _Draft(path, private) as draft:
        yield draft.file
        draft.finish()
        draft.publish()


@contextmanager
def writing_pair(path: Path, companion: Path) -> Iterator[tuple[BinaryIO, BinaryIO]]:
    """Like `writing`, for both files or neither. The companion is the small one: its old content is copied."""
    with _explained(path), ExitStack() as stack:
        main = stack.enter_context(_Draft(path))
        with _explained(companion):
            side, undo = stack.enter_context(_Draft(companion)), stack.enter_context(_Draft(companion))
            if existed := side.target.exists():
                undo.file.write(side.target.read_bytes())
        yield main.file, side.file
        for draft in (main, side, undo):
            draft.finish()
        side.publish()
        try:
            main.publish()
        except BaseException:
            if existed:
                undo.publish()
            else:
                side.target.unlink()
            raise


class _Draft:
    def __init__(self, path: Path, private: bool = False) -> None:
        self.path, self.target = path, Path(os.path.realpath(path))
        mode = self._existing_mode()
        # With a leading dot, Samba would mark the file as hidden, and the mark would outlive the renaming.
        self.temporary = self.target.with_name(f"lexiscope-{os.urandom(6).hex()}.tmp")
        first_mode = 0o600 if private or mode is not None else 0o666
        self.file = open(self.temporary, "xb", opener=lambda name, flags: os.open(name, flags, first_mode))  # noqa: SIM115
        if mode is not None and not private:
            # Memory sticks and some network drives have no permissions to set.
            with suppress(OSError):
                self.temporary.chmod(mode)

    def _existing_mode(self) -> int | None:
        try:
            mode = self.target.stat().st_mode
        except FileNotFoundError:
            return None
        if not stat.S_ISREG(mode):
            raise UserError(tr("“{name}” is a folder or a device. Choose another name.", name=self.path.name))
        if not mode & 0o222 or not os.access(self.target, os.W_OK):
            raise UserError(tr("“{name}” is read-only. Choose another name.", name=self.path.name))
        # Windows refuses this while Excel has the file, which is better learnt before the work than after it.
        with self._unless_in_use():
            self.target.open("r+b").close()
        return stat.S_IMODE(mode)

    def finish(self) -> None:
        self.file.flush()
        os.fsync(self.file.fileno())
        self.file.close()

    def publish(self) -> None:
        with self._unless_in_use():
            for pause in _PAUSES:  # A virus scanner holds a new file for a moment.
                with suppress(PermissionError):
                    self.temporary.replace(self.target)
                    return
                time.sleep(pause)
            self.temporary.replace(self.target)

    @contextmanager
    def _unless_in_use(self) -> Iterator[None]:
        try:
            yield
        except PermissionError as error:
            raise UserError(
                tr(
                    "“{name}” cannot be replaced. If it is open in Excel or another program, close it and try again.",
                    name=self.path.name,
                )
            ) from error

    def __enter__(self) -> "_Draft":
        return self

    def __exit__(self, *_: object) -> None:
        # On a full disk, closing fails once more.
        with suppress(OSError):
            self.file.close()
        with suppress(OSError):
            self.temporary.unlink()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise write_error(path, error) from error


def write_error(path: Path, error: OSError) -> UserError:
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        sentence = tr("“{name}” was not saved: there is no folder “{folder}”.", name=path.name, folder=path.parent)
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        sentence = tr("“{name}” was not saved: you cannot write in “{folder}”.", name=path.name, folder=path.parent)
    elif error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        sentence = tr("“{name}” was not saved: the disk has no room for it.", name=path.name)
    else:
        sentence = tr("“{name}” was not saved: {cause}.", name=path.name, cause=error.strerror or error)
    return UserError(sentence)
