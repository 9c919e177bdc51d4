"""What the user does to the themes, from their view or from wherever a document is shown."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from core.anchors import Anchors
from core.arrays import Ints, ascending
from core.columns.anchoring import anchored
from core.documents import Documents
from core.errors import UserError
from core.language import tr
from core.progress import Progress
from core.search.word_lists import WordList
from core.views.themes import deciding
from core.views.themes.codebook import Codebook
from core.views.themes.coding import Coding
from core.views.themes.column import free_column, refiltered, without_themes
from core.views.themes.editing import Edited, with_rules
from ui.jobs import Jobs, Task
from ui.notices import Notices
from ui.state.analysis import Analysis
from ui.state.history import WorkHistory

_TOPIC = "edit themes"


class ThemeEdits:
    """Each edit is one step of the history. The first one keeps the draft."""

    def __init__(self, jobs: Jobs, notices: Notices, history: WorkHistory, analysis: Analysis) -> None:
        self._task = Task(jobs, _TOPIC, holds_exports=True)
        self._notices, self._history, self._analysis = notices, history, analysis
        self.draft: Coding | None = None
        """The draft that the view shows."""
        history.changed.connect(self._task.drop)

    @property
    def coding(self) -> Coding | None:
        """The latest coding of the present text. It may be a few decisions behind."""
        work = self._history.work
        coding = self._analysis.coding if work.themes.is_kept else self.draft
        if work.themes.is_kept and coding is None and self.draft and self.draft.kept.machine == work.themes.machine:
            coding = self.draft  # It has only just been kept.
        if coding is None or not coding.corpus.has_text_of(work.corpus):
            return None
        is_other = (coding.corpus.filter, coding.codebook.count) != (work.corpus.filter, work.themes.count)
        return None if is_other and not work.themes.is_kept else coding

    @property
    def codebook(self) -> Codebook:
        """What an edit starts from: the kept themes, or else the draft that was shown, or else no themes."""
        themes, coding = self._history.work.themes, self.coding
        return themes if themes.is_kept else coding.kept if coding else self.without_themes()

    @property
    def shown(self) -> Codebook:
        """The same for display, which is quicker: a draft has no documents in it."""
        themes, coding = self._history.work.themes, self.coding
        return coding.codebook if coding and not themes.is_kept else themes

    def forget_draft(self) -> None:
        self.draft = None

    def without_themes(self) -> Codebook:
        work, index = self._history.work, self._analysis.index
        empty = Codebook(is_kept=True, unit=work.themes.unit, scope=without_themes(work.corpus.filter, work.themes))
        return replace(empty, column=free_column(index.documents)) if index else empty

    def change(self, step: str, make: Callable[[Codebook], Codebook | Edited]) -> bool:
        report = self._notices.reporter(_TOPIC)
        try:
            made = make(self.codebook)
        except UserError as error:
            report(str(error))
            return False
        edited, work = made if isinstance(made, Edited) else Edited(made), self._history.work
        corpus = refiltered(work.corpus, work.themes, edited.codebook, edited.heirs)
        self._history.decide(step, themes=edited.codebook, corpus=corpus)
        return True

    def change_slowly(self, step: str, make: Callable[[Progress], Codebook | Edited]) -> None:
        """`make` runs in a worker. Its result is dropped if the work changes meanwhile."""

        def done(made: Codebook | Edited) -> None:
            self.change(step, lambda _: made)

        self._task.start(make, done)

    def decide(self, step: str, make: Callable[[Codebook, Coding], Codebook]) -> bool:
        """A decision about units. From now on the themes are at home among the documents that it was made among."""
        if (coding := self.coding) is None:
            self._notices.flash(tr("The text is still being counted. Try again when that is done."))
            return False
        return self.change(step, lambda codebook: replace(make(codebook, coding), scope=coding.corpus.filter))

    def units_under(self, anchors: Anchors) -> Ints:
        coding = self.coding
        return ascending(coding.units.overlaps(anchors).units) if coding else np.zeros(0, int)

    def set_cells(self, documents: Documents, chosen: Ints, column: str, name: str) -> None:
        """A corrected cell of the column of themes is a decision."""
        rows = self.units_under(anchored(documents, chosen, "", "derived"))
        if column != self.codebook.column or not len(rows):
            self._notices.flash(tr("“{column}” follows from the themes, and cannot be set here.", column=column))
        else:
            step = tr("Correct a theme")
            self.decide(step, lambda codebook, coding: deciding.with_main_theme(codebook, coding.units, rows, name))

    def add_lists(self, lists: Sequence[WordList]) -> None:
        """Word lists become themes. They replace a draft, and join themes that the user has kept."""
        is_kept = self._history.work.themes.is_kept
        start = self.codebook if is_kept else self.without_themes()
        self.change(tr("Make themes of word lists"), lambda _: with_rules(start, lists, self._history.work.lists))
