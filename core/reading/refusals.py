"""Reasons why a file cannot be read, where several readers share them."""

from collections.abc import Iterator
from contextlib import contextmanager

from core.errors import CancelledError, UserError
from core.language import tr
from core.reading import limits


class NoTextError(UserError):
    pass


def no_text() -> UserError:
    return NoTextError(tr("It holds no text."))


def not_text() -> UserError:
    return UserError(tr("It is not a text file."))


def damaged() -> UserError:
    return UserError(tr("It is damaged, or is not the kind of file that its name says."))


def locked() -> UserError:
    return UserError(tr("It is protected by a password. Save a copy without one."))


def why_not_read(error: Exception) -> str:
    match error:
        case PermissionError():
            return tr("It is open in another program, or you do not have permission to read it.")
        case FileNotFoundError():
            return tr("It has been moved or deleted.")
        case OSError():
            return tr("The system could not read it: {cause}.", cause=error.strerror or error)
        case MemoryError():
            return tr("There is not enough memory to read it.")
    return str(error)


@contextmanager
def damage_reported() -> Iterator[None]:
    """Turns any failure of a parser into a `UserError`, even a Rust panic, which is not an Exception."""
    try:
        yield
    except (UserError, CancelledError, MemoryError, ImportError):
        raise
    except RecursionError:
        raise limits.too_deep() from None
    except BaseException as error:
        if isinstance(error, Exception) or type(error).__name__ == "PanicException":
            raise damaged() from error
        raise
