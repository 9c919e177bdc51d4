"""What the user should know about how the files were read."""

from collections.abc import Iterator, Sequence

from core.corpus import Source
from core.language import listed, phrase, tr, tr_count
from core.reading.column_names import SPEAKER, quoted, text_columns
from core.reading.decoding import encoding_label
from core.reading.opening import is_about_folder

_DOUBTS = {
    "encoding": phrase("Some letters of {file} may be garbled. If so, choose another encoding."),
    "header": phrase("It is not clear which rows of {file} are its header."),
    "text column": phrase("No column of {file} looks like text. Check that the right one is read."),
}
_LISTED, _ROWS_LISTED = 3, 6


def reading_notices(sources: Sequence[Source]) -> Iterator[str]:
    yield from _encodings(sources)
    yield from _omissions(sources)
    yield from doubts(sources)


def guesses(sources: Sequence[Source]) -> set[str]:
    """The reading notices that only report a guess, as opposed to text that was left out."""
    return {*_encodings(sources), *doubts(sources)}


def dropped_parts(sources: Sequence[Source]) -> Iterator[str]:
    """Names the rows and the lists that are no part of the documents."""
    if having := [source for source in sources if source.layout.dropped]:
        starts = dict.fromkeys(row for source in having for row in source.layout.dropped)
        yield tr_count(
            sum(len(source.layout.dropped) for source in having),
            "{n} row of {files} is not a document: {rows}.",
            "{n} rows of {files} are not documents: {rows}.",
            files=listed([source.label for source in having], _LISTED),
            rows=quoted([start or tr("(empty)") for start in starts], _ROWS_LISTED),
        )
    if having := [source for source in sources if source.layout.unread]:
        parts = quoted(list(dict.fromkeys(name for source in having for name in source.layout.unread)), _ROWS_LISTED)
        files = listed([source.label for source in having], _LISTED)
        yield tr("These parts of {files} were not read: {parts}.", files=files, parts=parts)


def _encodings(sources: Sequence[Source]) -> Iterator[str]:
    by_encoding: dict[str, list[str]] = {}
    for source in sources:
        if source.encoding and not source.encoding.startswith("utf-"):
            by_encoding.setdefault(source.encoding, []).append(source.label)
    for codec, names in by_encoding.items():
        yield tr_count(
            len(names),
            "{files} was read as {encoding}.",
            "{n} files were read as {encoding}: {files}.",
            files=listed(names, _LISTED),
            encoding=encoding_label(codec),
        )


def _omissions(sources: Sequence[Source]) -> Iterator[str]:
    if names := [source.label for source in sources if source.layout.kind == "turns"]:
        yield tr("Each turn in {files} is a document. Speakers' names are not counted.", files=listed(names, _LISTED))
    if names := [source.label for source in sources if _has_uncounted_title(source)]:
        yield tr("The lines above the first turn in {files} are not counted.", files=listed(names, _LISTED))
    if names := [source.label for source in sources if source.layout.kind == "articles"]:
        yield tr("Split into documents, without the lines between them: {files}.", files=listed(names, _LISTED))
    if names := [source.label for source in sources if source.left_out and is_about_folder(source)]:
        yield tr("Left out as notes about the folder: {files}.", files=listed(names, _LISTED))
    yield from dropped_parts(sources)
    sheets = {(source.layout.sheets, source.layout.sheet) for source in sources}
    unread = (name for source in sources for name in source.layout.sheets if (source.layout.sheets, name) not in sheets)
    if names := list(dict.fromkeys(unread)):
        yield tr("These sheets are not counted: {names}.", names=listed(names, _LISTED))
    if names := list(dict.fromkeys(name for source in sources for name in _uncounted_columns(source))):
        yield tr("These columns also hold text, which is not counted: {names}.", names=quoted(names, _LISTED))


def doubts(sources: Sequence[Source]) -> Iterator[str]:
    for doubt, sentence in _DOUBTS.items():
        if names := [source.label for source in sources if source.layout.doubt == doubt]:
            yield tr(sentence, file=listed(names, _LISTED))


def _has_uncounted_title(source: Source) -> bool:
    return source.layout.kind == "turns" and 0 in source.left_out and not source.columns.get(SPEAKER, "?")[0]


def _uncounted_columns(source: Source) -> list[str]:
    layout = source.layout
    return [] if layout.choices.columns else [name for name in layout.prose_columns if name not in text_columns(source)]
