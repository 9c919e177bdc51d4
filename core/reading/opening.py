"""Reading files and folders into a corpus."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from core.corpus import Corpus, Skipped, Source
from core.errors import UserError
from core.language import listed, tr
from core.progress import Progress, silent
from core.reading import limits
from core.reading.columns import with_text_column
from core.reading.decoding import codec_named, decoded, encoding_of
from core.reading.finding import Found, find_files, shown, why_not_opened
from core.reading.formats import read_file
from core.reading.job import Job

_REASONS_LISTED = 3


def read(
    paths: Sequence[Path], progress: Progress = silent, *, encoding: str | None = None, column: str | None = None
) -> Corpus:
    """Read files and folders. What cannot be read is listed in `skipped`, unless that is everything."""
    files, skipped = find_files(paths, progress)
    if encoding is not None:
        try:
            encoding = codec_named(encoding)
        except UserError as error:
            raise _unreadable(_names(paths), error) from None
    step, total = tr("Reading files"), sum(file.size for file in files) or 1
    sources: list[Source] = []
    done = characters = 0

    def report(share: float) -> None:
        progress(step, (done + share * file.size) / total)

    for file in files:
        report(0)
        try:
            new = _read_one(file, encoding, column, report)
        except UserError as error:
            skipped.append(Skipped(file.label, str(error)))
        else:
            sources += new
            characters += sum(sum(map(len, source.pages)) for source in new)
        if characters > limits.MOST_BYTES:
            raise UserError(
                tr(
                    "There is more than {limit} GB of text in {name}. Open fewer files at a time.",
                    limit=f"{limits.MOST_BYTES / limits.GB:g}",
                    name=_names(paths),
                )
            )
        done += file.size
    if not sources:
        raise _nothing_read(paths, skipped)
    if column is not None:
        sources = _with_column(sources, column, skipped)
    return Corpus(tuple(sources), tuple(skipped))


def reread(source: Source, encoding: str, progress: Progress = silent) -> Source:
    """Read a source's file again with another encoding."""
    if source.path is None:
        raise UserError(tr("{name} cannot be read again from here. Open its file once more.", name=source.label))
    step = tr("Reading files")
    try:
        file = Found(source.path, source.name, source.folder, source.path.stat().st_size)
        sources = _read_one(file, codec_named(encoding), source.text_column, lambda share: progress(step, share))
    except OSError as error:
        raise _unreadable(source.label, why_not_opened(error)) from None
    except UserError as error:
        raise _unreadable(source.label, error) from None
    if source.encoding is None:  # Its format carries its own encoding, so nothing changes.
        return source
    new = sources[0]
    if source.text_column is not None and source.text_column in new.columns:
        new = with_text_column(new, source.text_column)
    return replace(new, left_out=source.left_out) if new.entries == source.entries else new


def read_lines(path: Path) -> list[str]:
    """The lines of a small text file, stripped, without the blank ones."""
    try:
        limits.check_size(path.stat().st_size, limits.MOST_MARKUP_BYTES)
        with path.open("rb") as file:
            text = "".join(decoded(file, encoding_of(file), lambda share: None))
    except FileNotFoundError:
        raise UserError(tr("{name} was not found.", name=shown(path.name))) from None
    except OSError as error:
        raise _unreadable(shown(path.name), why_not_opened(error)) from None
    except UserError as error:
        raise _unreadable(shown(path.name), error) from None
    return [stripped for line in text.split("\n") if (stripped := line.strip())]


def _read_one(found: Found, encoding: str | None, column: str | None, report: Callable[[float], None]) -> list[Source]:
    if not found.size:
        raise UserError(tr("It is empty."))
    try:
        with found.path.open("rb") as file:
            limits.check_size(found.size, limits.MOST_BYTES)
            return read_file(Job(file, found.path, found.size, found.name, found.folder, encoding, column, report))
    except OSError as error:
        raise UserError(why_not_opened(error)) from None
    except MemoryError:
        raise UserError(tr("There is not enough memory to read it.")) from None


def _with_column(sources: list[Source], column: str, skipped: list[Skipped]) -> list[Source]:
    """Tables that lack the column move to `skipped`. It is an error if none has it."""
    kept, errors = [], []
    for source in sources:
        try:
            kept.append(with_text_column(source, column) if source.is_table else source)
        except UserError as error:
            errors.append(error)
            skipped.append(Skipped(source.label, str(error)))
    if not any(source.is_table for source in kept):
        if errors:
            raise errors[0]
        with_text_column(sources[0], column)  # Raises, saying that this is not a table.
    return kept


def _names(paths: Sequence[Path]) -> str:
    return listed([shown(path.name or str(path)) for path in paths], _REASONS_LISTED)


def _unreadable(name: str, reason: object) -> UserError:
    return UserError(tr("{name} could not be read. {reason}", name=name, reason=reason))


def _nothing_read(paths: Sequence[Path], skipped: list[Skipped]) -> UserError:
    if not skipped:
        return UserError(tr("There are no files to read in {name}.", name=_names(paths)))
    lines = [str(_unreadable(file.name, file.reason)) for file in skipped[:_REASONS_LISTED]]
    if len(skipped) > _REASONS_LISTED:
        lines.append(tr("None of the {n} files could be read.", n=f"{len(skipped):,}"))
    return UserError("\n".join(lines))
