"""Reading files and folders into a corpus."""

import re
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path, PurePath

from core.corpus import Corpus, Skipped, Source
from core.errors import UserError
from core.file_layout import Choices
from core.language import listed, tr
from core.progress import Progress, silent
from core.reading import limits
from core.reading.archive import unpacked
from core.reading.column_names import column_names, file_columns, with_text_columns
from core.reading.decoding import UnclearEncodingError, codec_named, encoding_of, text_of
from core.reading.finding import FoundFile, find_files, printable_name
from core.reading.job import Job
from core.reading.refusals import damage_reported, why_not_read
from core.reading.suffixes import PARSED_WHOLE

Encodings = Mapping[str, str | None]
"""The answer to an `UnclearFilesError`: a codec for each of its files, or None to skip it."""
_GUESSED = Choices()
_REASONS_LISTED = 3
_ABOUT_THE_FOLDER = re.compile(
    r"(?i)[\W_0]*(?:read ?_?me|licen[cs]e|copying|lisez-?moi|liesmich|l[eé][eé]me|说明|自述)\d?"
)


class UnclearFilesError(UserError):
    """`files` has, by label, the odd lines of each file under each encoding that it may have."""

    def __init__(self, errors: Mapping[str, UnclearEncodingError]) -> None:
        super().__init__("\n".join(str(_unreadable(*pair)) for pair in list(errors.items())[:_REASONS_LISTED]))
        self.files = {label: error.readings for label, error in errors.items()}


def read(
    paths: Sequence[Path],
    progress: Progress = silent,
    choices: Choices = _GUESSED,
    encodings: Encodings | None = None,
) -> Corpus:
    """Read files and folders. What cannot be read is listed in `skipped`, unless that is everything."""
    files, skipped = find_files(paths, progress)
    corpus = _read_all(files, skipped, _names(paths), choices, progress, encodings or {})
    notes = [source for source in corpus.sources if is_about_folder(source) and source.path not in paths]
    if 2 * len(notes) >= len(corpus.sources):
        return corpus
    sources = (replace(source, left_out=frozenset([0])) if source in notes else source for source in corpus.sources)
    return replace(corpus, sources=tuple(sources))


def is_about_folder(source: Source) -> bool:
    return not source.is_table and bool(_ABOUT_THE_FOLDER.fullmatch(source.stem))


def reread(source: Source, choices: Choices, progress: Progress = silent) -> tuple[Source, ...]:
    """Read a source's file again with other choices. A workbook gives a source for each sheet."""
    if source.path is None:
        raise UserError(tr("{name} cannot be read again from here. Open its file once more.", name=source.label))
    found, _ = find_files([source.path] if source.path.exists() else [], progress)
    files = [file for file in found if file.member == source.layout.member]
    if not files:
        raise _unreadable(source.label, why_not_read(FileNotFoundError()))
    again = _read_all([files[0]._replace(folder=source.folder)], [], source.label, choices, progress, {}).sources
    return tuple(replace(own, layout=replace(own.layout, guessed=first_guess(source))) for own in again)


def first_guess(source: Source) -> Choices:
    layout = source.layout
    return layout.guessed or Choices(source.encoding, separator=layout.separator, header_rows=layout.header_rows)


def _read_all(
    files: list[FoundFile],
    skipped: list[Skipped],
    name: str,
    choices: Choices,
    progress: Progress,
    encodings: Encodings,
    needs_text: bool = True,
) -> Corpus:
    from core.reading.formats import read_file  # The window opens without the readers.

    if choices.encoding is not None:
        try:
            choices = replace(choices, encoding=codec_named(choices.encoding))
        except UserError as error:
            raise _unreadable(name, error) from None
    step, total = tr("Reading files"), sum(file.size for file in files) or 1
    sources: list[Source] = []
    unclear: dict[str, UnclearEncodingError] = {}
    done = characters = 0

    def report(share: float) -> None:
        progress(step, (done + share * file.size) / total)

    with _Opener() as opener:
        for file in files:
            report(0)
            try:
                if file.label in encodings and not encodings[file.label]:
                    raise UserError(tr("Its encoding is unclear."))
                own = replace(choices, encoding=encodings[file.label]) if file.label in encodings else choices
                data = opener.bytes_of(file)
                if own.encoding and len(files) > 1 and _is_unicode(data):
                    own = replace(own, encoding=None)
                new = read_file(Job(file, data, own, report, needs_text))
            except UnclearEncodingError as error:
                unclear[file.label] = error
            except (UserError, OSError, MemoryError) as error:
                skipped.append(Skipped(file.label, why_not_read(error)))
            else:
                sources += new
                characters += sum(sum(map(len, source.pages)) for source in new)
            if characters > limits.MOST_BYTES:
                limit = f"{limits.MOST_BYTES / limits.GB:g}"
                raise UserError(
                    tr(
                        "There is more than {limit} GB of text in {name}. Open fewer files at a time.",
                        limit=limit,
                        name=name,
                    )
                )
            done += file.size
    if unclear:
        raise UnclearFilesError(unclear)
    if not sources:
        raise _nothing_read(name, skipped)
    if choices.sheets and not any(source.layout.sheet for source in sources):
        raise UserError(tr("{file} is not a workbook, so it has no sheet “{name}”.", file=name, name=choices.sheets[0]))
    if choices.split_at and not any(source.layout.kind == "articles" for source in sources):
        raise UserError(tr("No line of {file} begins with “{line}”.", file=name, line=choices.split_at))
    corpus = Corpus(tuple(sources), tuple(skipped))
    return with_columns_chosen(corpus, choices.columns) if choices.columns else corpus


def read_sheet(path: Path, progress: Progress = silent) -> dict[str, tuple[str, ...]]:
    """All the columns of a file's main table, in their order. It has a header, and need not have any text."""
    files, skipped = find_files([path], progress)
    choices = Choices(read_as="table" if path.suffix.lower() == ".txt" else None)
    source = _read_all(files[:1], skipped, _names([path]), choices, progress, {}, needs_text=False).sources[0]
    if not source.is_table:
        raise _unreadable(source.label, tr("It is not a table."))
    columns = file_columns(source)
    return {name: columns[name] for name in column_names(source)}


def read_lines(path: Path) -> list[str]:
    """The lines of a small text file, stripped, without the blank ones."""
    try:
        limits.check_size(path.stat().st_size, limits.MOST_MARKUP_BYTES)
        text = text_of(path.read_bytes())
    except FileNotFoundError:
        raise UserError(tr("{name} was not found.", name=printable_name(path.name))) from None
    except (UserError, OSError) as error:
        raise _unreadable(printable_name(path.name), why_not_read(error)) from None
    return [stripped for line in text.split("\n") if (stripped := line.strip())]


def with_columns_chosen(corpus: Corpus, columns: Sequence[str]) -> Corpus:
    """Tables that lack one of these text columns are skipped. It is an error if none has them."""
    kept, skipped, errors = [], [], []
    for source in corpus.sources:
        try:
            kept.append(with_text_columns(source, columns))
        except UserError as error:
            errors.append(str(error))
            if source.is_table and source.layout.kind not in ("turns", "articles"):
                skipped.append(Skipped(source.label, str(error)))
            else:
                kept.append(source)
    if len(errors) == len(corpus.sources):
        raise UserError(skipped[0].reason if skipped else errors[0])  # A table's error says more than a text's.
    return replace(corpus, sources=tuple(kept), skipped=(*corpus.skipped, *skipped))


class _Opener(ExitStack):
    """Keeps a zip file open while its members are read, because opening it lists them all."""

    _archive: zipfile.ZipFile | None = None

    def bytes_of(self, file: FoundFile) -> bytes:
        if not file.size:
            raise UserError(tr("It is empty."))
        is_whole = PurePath(file.name).suffix.lower() in PARSED_WHOLE
        limits.check_size(file.size, limits.MOST_MARKUP_BYTES if is_whole else limits.MOST_BYTES)
        if not file.member:
            return file.path.read_bytes()
        with damage_reported():
            if self._archive is None or self._archive.filename != str(file.path):
                self.close()
                self._archive = self.enter_context(zipfile.ZipFile(file.path))
            return unpacked(self._archive, file.member)


def _is_unicode(data: bytes) -> bool:
    """An encoding that is named for several files is not meant for those that read well."""
    with suppress(UserError):
        return encoding_of(data).startswith("utf-")
    return False


def _names(paths: Sequence[Path]) -> str:
    return listed([printable_name(path.name or str(path)) for path in paths], _REASONS_LISTED)


def _unreadable(name: str, reason: object) -> UserError:
    return UserError(tr("{name} could not be read. {reason}", name=name, reason=reason))


def _nothing_read(name: str, skipped: list[Skipped]) -> UserError:
    if not skipped:
        return UserError(tr("There are no files to read in {name}.", name=name))
    lines = [str(_unreadable(file.name, file.reason)) for file in skipped[:_REASONS_LISTED]]
    if len(skipped) > _REASONS_LISTED:
        lines.append(tr("None of the {n} files could be read.", n=f"{len(skipped):,}"))
    return UserError("\n".join(lines))
