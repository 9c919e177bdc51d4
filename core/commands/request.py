"""What one export asks for. Each stage is computed only if the table needs it."""

from argparse import Namespace
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import polars as pl

from core.caching import StageCache, cached
from core.columns.column_types import misfits_in_use
from core.errors import UserError
from core.language import tr
from core.model import pipeline
from core.model.model import Model
from core.progress import Progress
from core.saving.project import SUFFIX, Project
from core.text.index import Index, Indexer, make_index
from core.usage.word_classes import ClassChoice, class_problem

if TYPE_CHECKING:
    from core.views.themes.coding import Coding


class Request:
    def __init__(self, options: Namespace, project: Project, progress: Progress) -> None:
        self.options, self.work, self.view, self.progress = options, project.work, project.view, progress
        self.saved, self._stages = project.model, StageCache()
        self.notices: list[str] = []

    @property
    def numbers_themes(self) -> bool:
        """With `--themes`, a table has the themes' numbers in the column `theme`. A project always has their names."""
        return bool(self.options.themes) and not self.options.output.lower().endswith(SUFFIX)

    @cached
    def coding(self) -> "Coding | None":
        """How the user's own themes apply to the documents, if there are any."""
        work = self.work
        if not work.themes.is_kept:
            return None
        from core.views.themes.column import derive_columns  # Most exports never need it.

        indexer = Indexer(work.corpus, work.settings, self.progress, self._stages)
        return derive_columns(indexer, work.themes, work.lists, StageCache(), numbered=self.numbers_themes)

    @property
    def _cache(self) -> StageCache:
        """Whatever is made with it has the column of themes."""
        _ = self.coding
        return self._stages

    def notify(self, *sentences: str) -> None:
        self.notices += [sentence for sentence in sentences if sentence not in self.notices]

    @cached
    def index(self) -> Index:
        index = make_index(self.work.corpus, self.work.settings, self.progress, self._cache)
        self.notify(*index.notices(), *misfits_in_use(index.documents, self.options.group_by))
        return index

    @cached
    def classes(self) -> ClassChoice:
        """The word classes that are asked for, or else those that a project shows."""
        if self.options.classes is None:
            return self.view.get(ClassChoice)
        choice = ClassChoice.typed(self.options.classes)
        if not choice.applies_to(self.index):
            raise UserError(class_problem(self.index.lexicon))
        self.notify(*choice.remarks(self.index))
        return choice

    @cached
    def counted(self) -> Model:
        """A model with matrices and no vectors."""
        return self._noted(pipeline.count(self.work.corpus, self.work.settings, self.progress, self._cache))

    @cached
    def vectors(self) -> Model:
        """A model with vectors, which takes the least time and memory because it may have no matrices."""
        corpus, settings = self.work.corpus, self.work.settings
        model = self.saved or pipeline.build(corpus, settings, self.progress, self._cache.copy(), with_matrices=False)
        return self._noted(model)

    @cached
    def model(self) -> Model:
        """A model with both vectors and matrices."""
        model = pipeline.recount(self.saved, self.progress, self._cache) if self.saved else None
        if model and not model.matrices:
            self.notify(tr("This version splits the project's text into other words, so it was counted again."))
        if not (model and model.matrices):
            model = pipeline.build(self.work.corpus, self.work.settings, self.progress, self._cache)
        return self._noted(model)

    @cached
    def shown(self) -> Model:
        """The model that the window would show: a project's own, even if this version splits its text differently."""
        return self._noted(pipeline.recount(self.saved, self.progress, self._cache)) if self.saved else self.model

    def _noted(self, model: Model) -> Model:
        self.notify(*(model.index.notices() if model.matrices else model.documents.notices()), *model.notices())
        self.notify(*misfits_in_use(model.documents, self.options.group_by))
        return model


@dataclass(frozen=True)
class TableSpec:
    """One choice of `--what`. Options are named as argparse stores them, such as `group_by`."""

    make: Callable[[Request], pl.DataFrame]
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    """Further options that belong with this table, and are refused with one that neither needs nor takes them."""
    files: Mapping[str, Callable[[Request], bytes]] = field(default_factory=dict)
    """Formats of its own, by their endings."""


def names_themes(options: Namespace) -> bool:
    return any(given is not None for given in (options.themes, options.examples, options.checked, options.themes_from))


def missing_option(options: Namespace, name: str) -> UserError:
    return UserError(tr("--what {table} needs {option}.", table=options.what, option=flag(name)))


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")
