"""Keeps an export from replacing a file that it was made from."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from core.corpus import Corpus, Source
from core.errors import UserError
from core.language import tr
from core.reading import read
from core.saving.tables import files_written


def check_not_an_input(path: Path, inputs: Iterable[Path | None]) -> None:
    existing = [file for file in files_written(path) if file.exists()]
    for source in filter(None, inputs):
        for file in existing:
            if _is_same_file(source, file):
                raise _refusal(file)


def check_not_a_source(path: Path, corpus: Corpus) -> None:
    """A project does not record where its sources lie, so there a source is known by its name and its content."""
    check_not_an_input(path, [source.path for source in corpus.sources])
    for file in filter(Path.is_file, files_written(path)):
        name = file.name.casefold()
        if any(sheet.name.casefold() == name for sheet in corpus.sheets):
            raise _refusal(file)
        for source in corpus.sources:
            if source.path is None and source.name.casefold().startswith(name) and _may_hold(file, source):
                raise _refusal(file)


def _is_same_file(first: Path, second: Path) -> bool:
    """Some network drives give every file the inode 0, so there only the paths can tell."""
    try:
        return first.samefile(second) if first.stat().st_ino else first.resolve() == second.resolve()
    except OSError:
        return False


def _may_hold(file: Path, source: Source) -> bool:
    """Whether the file has most of a table's texts. Where that cannot be told, the name is reason enough."""
    try:
        found = read([file]).sources if source.is_table else ()
    except UserError:
        found = ()
    cells = set(chain.from_iterable(cells for other in found for cells in (other.pages, *other.columns.values())))
    texts = set(source.pages)
    return not found or source.is_edited or 2 * len(texts & cells) >= len(texts)


def _refusal(file: Path) -> UserError:
    return UserError(tr("“{name}” is one of the inputs. Choose another name for the result.", name=file.name))
