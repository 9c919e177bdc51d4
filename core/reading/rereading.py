"""Changes how the files of an open corpus are read."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from core.corpus import Corpus, Source
from core.file_layout import Choices
from core.progress import Progress, as_share, silent
from core.reading.column_names import column_names, same_columns, text_columns, with_text_columns
from core.reading.opening import first_guess, reread

Replacements = dict[Source, tuple[Source, ...]]
"""What takes the place of each source. A source that is to go has nothing."""


def of_same_file(corpus: Corpus, source: Source) -> list[Source]:
    """A workbook has a source for each sheet that is read."""
    if not source.layout.sheet or source.path is None:
        return [source]
    return [other for other in corpus.sources if _origin(other) == _origin(source)]


def similar_files(corpus: Corpus, source: Source) -> dict[Source, Choices]:
    """A source of each other file with this one's ending that its choices would change, and the choices for it."""
    similar = {_origin(other): other for other in corpus.sources if other.path and _ending(other) == _ending(source)}
    others = [other for origin, other in similar.items() if source.path and origin != _origin(source)]
    if source.layout.choices.encoding:  # Where some files are in doubt, the rest read well.
        others = [other for other in others if other.layout.doubt == "encoding"] or others
    return {other: choices for other in others if (choices := _choices_like(source, other)) != other.layout.choices}


def _choices_like(model: Source, other: Source) -> Choices:
    """A correction is for the files that were guessed as the model was. Others, and all in Unicode, read well."""
    wrong, guess, chosen, own = first_guess(model), first_guess(other), model.layout.choices, other.layout.choices
    corrections = {
        name: getattr(chosen if getattr(guess, name) == getattr(wrong, name) else own, name)
        for name in ("encoding", "separator", "header_rows")
    }
    if not chosen.encoding or (guess.encoding or "utf-8").startswith("utf-"):
        corrections["encoding"] = own.encoding
    return replace(chosen, **corrections)


def read_again(corpus: Corpus, files: Mapping[Source, Choices], step: str, progress: Progress = silent) -> Replacements:
    """Unless the choices name the text columns, a table keeps those that it had, whatever they are called now."""
    replacements: Replacements = {}
    for number, (file, choices) in enumerate(files.items()):
        old = of_same_file(corpus, file)
        by_sheet = {source.layout.sheet: source for source in old}
        read = reread(file, choices, as_share(progress, step, number / len(files), (number + 1) / len(files)))
        new = read if choices.columns else tuple(_with_text_of(by_sheet.get(own.layout.sheet), own) for own in read)
        replacements |= {**dict.fromkeys(old, ()), old[0]: new}
    return replacements


def with_other_text(corpus: Corpus, source: Source, names: Sequence[str]) -> Replacements:
    """Other text columns for each of the file's sheets that has them. The file itself is not needed."""
    sheets = [sheet for sheet in of_same_file(corpus, source) if set(column_names(sheet)) >= set(names)]
    return {sheet: (with_text_columns(sheet, names),) for sheet in sheets}


def replaced(corpus: Corpus, replacements: Replacements) -> Corpus:
    return replace(corpus, sources=tuple(new for old in corpus.sources for new in replacements.get(old, (old,))))


def _with_text_of(old: Source | None, new: Source) -> Source:
    if old is None or not (old.is_table and new.is_table) or old.layout.doubt == "text column":
        return new
    names = same_columns(old, new)
    kept = tuple(names[name] for name in text_columns(old) if name in names)
    return with_text_columns(new, kept) if kept and kept != text_columns(new) else new


def _origin(source: Source) -> tuple[object, str]:
    return source.path, source.layout.member


def _ending(source: Source) -> str:
    return PurePath(source.layout.member or source.path or "").suffix.lower()
