"""Reads themes from another project, or from a file of rules."""

from dataclasses import replace
from pathlib import Path

from core.errors import UserError
from core.progress import Progress
from core.saving.project import SUFFIX, open_project
from core.search.word_lists import read_lists
from core.views.themes.codebook import Codebook
from core.views.themes.editing import with_rules
from core.views.themes.starting import brought_from


def themes_from(path: Path, empty: Codebook, progress: Progress) -> Codebook:
    """`empty` has no themes, and says where they are to apply."""
    if path.suffix.lower() != SUFFIX:
        lists = read_lists(path)
        return with_rules(empty, lists, lists)
    other = open_project(path, progress).work
    try:
        brought = brought_from(other.corpus, other.settings, other.themes, other.lists, progress)
    except UserError as error:
        raise UserError(f"{path.name}: {error}") from error
    return replace(empty, themes=brought.themes, next_key=brought.next_key, lessons=brought.lessons)
