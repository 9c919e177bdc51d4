"""The long tour: a lesson in what is computed, with experiments and questions."""

from functools import partial

from core.language import tr
from core.saving.project import Project
from core.saving.recovery import Origin
from core.views.lessons import Example, Lessons
from core.work import Work
from ui import translation
from ui.jobs import Task
from ui.tour.bar import Bar
from ui.tour.stage import point_at
from ui.tour.steps import STEPS, filled, lessons_in
from ui.window import Window


class HowItWorks(Bar):
    def __init__(self, window: Window, position: int = 0) -> None:
        super().__init__(self._turn, self._act, lines=3)
        self._window, self.position = window, position
        self._lessons: Lessons | None = None
        self._awaited: Example | None = None
        self._is_tried = self._keeps_matrix = False
        workspace = window.workspace
        workspace.analysis.built.connect(self._set_scene)
        workspace.selector.passages_changed.connect(self._keep_matrix_in_view)
        window.setWindowTitle(f"{tr('How it works')} — Lexiscope")
        self.show_step(tr("How it works"), tr("Counting the words of the example…"))
        work = partial(lessons_in, translation.current())
        Task(workspace.jobs, "tour", is_shown=False).start(work, self._begin, failed=self.show_reply)

    def _begin(self, lessons: Lessons) -> None:
        self._lessons = lessons
        self._turn(0)

    def _turn(self, by: int) -> None:
        self.position += by
        self._is_tried = False
        self._show()
        if by >= 0 or not self.position:
            self.take_focus()

    def _act(self, choice: int) -> None:
        assert self._lessons
        step = STEPS[self.position]
        if step.answers:
            self.show_reply(filled(list(step.answers.values())[choice], self._lessons))
        else:
            self._is_tried = not self._is_tried
            self._show()

    def _show(self) -> None:
        assert self._lessons
        step, lessons = STEPS[self.position], self._lessons
        self.show_step(tr(step.title), filled(step.text, lessons), len(STEPS))
        self.show_reply(filled(step.outcome, lessons) if self._is_tried else "")
        tried = list(step.trials) if self._is_tried else list(step.trials)[:1]
        table = {tr(step.trials[name]): _listed(lessons.examples[name]) for name in tried}
        self.show_table(table or _vectors(step.vectors, lessons))
        experiment = tr("Undo the experiment") if self._is_tried else tr("Try it")
        self.show_choices([experiment] if tried else [tr(answer) for answer in step.answers])
        self._load(lessons.examples[tried[-1] if tried else step.example])

    def _load(self, example: Example) -> None:
        """Loads the step's text and settings afresh, whatever the user has changed."""
        point_at(self._window, [])
        self._awaited, self._keeps_matrix = example, False
        self._window.panes.reset_arrangement()
        model = example.model
        preset = "textbook" if model.settings.document == "line" else "best"
        self._window.files.show(Project(Work(model.corpus, model.settings, preset)), Origin(tr("How it works")))

    def _set_scene(self) -> None:
        example, model = self._awaited, self._window.workspace.analysis.model
        if example and model and model.is_of(example.model.corpus, example.model.settings):
            self._awaited = None
            stage = STEPS[self.position].stage
            stage.set_up(self._window, example.word)
            self._keeps_matrix = "matrixTable" in stage.targets

    def _keep_matrix_in_view(self) -> None:
        """Listing a cell's passages turns to their tab, but the step speaks of the cell."""
        if self._keeps_matrix and self._window.workspace.selector.passages_asked_for:
            self._window.panes.show_table("matrix")
            self._window.panes.enlarge_tables()


def _listed(example: Example) -> list[str]:
    return [f"{word} {cosine:.2f}" for word, cosine in example.neighbours.items()]


def _vectors(kind: str, lessons: Lessons) -> dict[str, list[str]]:
    rows = {}
    for name in ("word", "twin") if kind else ():
        values = lessons.figures[f"{name}_{kind}"]
        assert isinstance(values, list)
        cells = [" ".join(map(str, values))] if kind == "one_hot" else [f"{value:.3f}" for value in values]
        rows[str(lessons.figures[name])] = cells
    return rows
