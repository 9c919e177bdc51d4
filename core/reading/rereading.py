"""Changes how the files of an open corpus are read."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from core.corpus import Corpus, Source
from core.file_layout import Choices
from core.progress import Progress, as_share, silent
from core.reading.column_names import column_names, with_text_columns
from core.reading.opening import reread

Replacements = dict[Source, tuple[Source, ...]]
"""What takes the place of each source. A source that is to go has nothing."""


def of_same_file(corpus: Corpus, source: Source) -> list[Source]:
    """A workbook has a source for each sheet that is read."""
    if not source.layout.sheet or source.path is None:
        return [source]
    return [other for other in corpus.sources if _origin(other) == _origin(source)]


def similar_files(corpus: Corpus, source: Source) -> list[Source]:
    """A source of each other file that has this one's ending."""
    similar = {_origin(other): other for other in corpus.sources if other.path and _ending(other) == _ending(source)}
    return [other for origin, other in similar.items() if source.path and origin != _origin(source)]


def read_again(
    corpus: Corpus, files: Sequence[Source], choices: Choices, step: str, progress: Progress = silent
) -> Replacements:
    """Where a source keeps its length, it also keeps what the user has left out or entered about it."""
    replacements: Replacements = {}
    for number, file in enumerate(files):
        old = of_same_file(corpus, file)
        by_sheet = {source.layout.sheet: source for source in old}
        read = reread(file, choices, as_share(progress, step, number / len(files), (number + 1) / len(files)))
        new = tuple(_inheriting(source, by_sheet.get(source.layout.sheet)) for source in read)
        replacements |= {**dict.fromkeys(old, ()), old[0]: new}
    return replacements


def with_other_text(corpus: Corpus, source: Source, names: Sequence[str]) -> Replacements:
    """Other text columns for each of the file's sheets that has them. The file itself is not needed."""
    sheets = [sheet for sheet in of_same_file(corpus, source) if set(column_names(sheet)) >= set(names)]
    return {sheet: (with_text_columns(sheet, names),) for sheet in sheets}


def replaced(corpus: Corpus, replacements: Replacements) -> Corpus:
    return replace(corpus, sources=tuple(new for old in corpus.sources for new in replacements.get(old, (old,))))


def _inheriting(new: Source, old: Source | None) -> Source:
    if old is None or old.is_table != new.is_table:
        return new
    if old.entries == new.entries:
        new = replace(new, left_out=old.left_out)
    return replace(new, cells=old.cells) if old.extent == new.extent else new


def _origin(source: Source) -> tuple[object, str]:
    return source.path, source.layout.member


def _ending(source: Source) -> str:
    return PurePath(source.layout.member or source.path or "").suffix.lower()
