"""The map's choices: two beside its tab, the toggles under it, and a row above it for what a choice needs."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from core.columns.columns import column_names
from core.headings import column_title
from core.language import tr
from core.views.map.drawing import USUAL_WORDS
from core.views.map.scene import MOST_WORDS, MapChoice, Scene
from ui.state.workspace import Workspace
from ui.widgets import TermsEdit, column, combo, fill, holding, label, link, named, row, silenced


class MapControls(QWidget):
    changed = Signal()
    """Other controls are to be shown, although no choice has changed."""
    ranking_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._choose = partial(workspace.choices.choose, MapChoice)
        self._shown_choice: MapChoice | None = None
        help = tr("How many of the most telling words the map shows before you zoom in.")
        self._words = named(QSpinBox(minimum=2, maximum=MOST_WORDS, singleStep=50), "mapWordsSpin", tr("Words"), help)
        self._words.setKeyboardTracking(False)
        self._words.valueChanged.connect(lambda count: self._choose(words=count))
        self._count = holding(row(label(tr("Words"), quiet=True), self._words))
        help = tr(
            "By likeness: close points are words that are used alike; long distances mean little.\n"
            "Two dimensions: two of the SVD's dimensions, as they are.\n"
            "My own axes: place words between opposites that you name."
        )
        self._layout = combo("layoutBox", tr("Layout"), help)
        self._layout.currentIndexChanged.connect(self._choose_layout)
        self._axes = [
            named(QSpinBox(prefix=prefix), name, help, help)
            for name, prefix, help in (
                ("xAxisSpin", "x: ", tr("The dimension from left to right")),
                ("yAxisSpin", "y: ", tr("The dimension from bottom to top")),
            )
        ]
        for spin in self._axes:
            spin.valueChanged.connect(self._choose_axes)
        self._show = combo("showBox", tr("What the map shows"), tr("What the map shows"))
        self._show.currentIndexChanged.connect(lambda: self._choose(show=self._show.currentData()))
        self._colour = combo("colourBox", tr("Colour"), tr("What the colours stand for"), 9)
        self._colour.currentIndexChanged.connect(lambda: self._choose(column=self._colour.currentData()))
        help = tr("Show only the selected word and its neighbourhood, laid out afresh.")
        self.focus = link("focusButton", tr("Focus"), self._toggle_focus, help)
        self._list = link("listButton", tr("My words"), self._toggle_list, tr("Show only the words that you type."))
        help = tr("Colour and name the clusters of words that are used alike.")
        self._clusters = link("clustersButton", tr("Clusters"), self._toggle_clusters, help)
        self.toggles = self._clusters, self.focus, self._list
        for toggle in self.toggles:
            toggle.setCheckable(True)

        hint = tr("Type the words to show, with commas between them, and press Enter")
        self._only = TermsEdit("onlyWords", tr("Words to show"), hint)
        self._only.entered.connect(self._choose_words)
        ends = (tr("left: cheap"), tr("right: expensive"), tr("bottom: bad"), tr("top: good"))
        self._poles = [named(QLineEdit(placeholderText=end), f"pole{n}", end) for n, end in enumerate(ends)]
        for pole in self._poles:
            pole.editingFinished.connect(self._choose_poles)
        left, right, bottom, top = self._poles
        help = tr("Export the words in their order from one end to the other.")
        self._ranking = link("exportRanking", tr("Ranked table…"), self.ranking_wanted.emit, help)
        self._pole_row = holding(row(left, label("↔"), right, label("   "), bottom, label("↕"), top, self._ranking))
        self.setLayout(row(None, self._count, self._layout))
        self._box_row = holding(row(None, *self._axes, self._show, self._colour))
        self.options = holding(column(self._box_row, self._pole_row, self._only))
        workspace.loaded.connect(lambda: self._list.setChecked(False))
        workspace.selector.picked.connect(self._follow_focus)

    @property
    def _focus_offered(self) -> str:
        """The selection, if a map can be made of its neighbourhood."""
        found = self._workspace.selector.found
        return found.title if len(found.words.rows) and found.document is None else ""

    def _follow_focus(self) -> None:
        if self._workspace.choices.get(MapChoice).focus and self._focus_offered:
            self._choose(focus=self._focus_offered)

    def _show_typed(self, choice: MapChoice) -> None:
        for pole, word in zip(self._poles, choice.poles, strict=False):
            pole.setText(word)
        self._only.show_terms(choice.only)
        self._list.setChecked(bool(choice.only) or (self._list.isChecked() and self._only.hasFocus()))

    def show_state(self, scene: Scene | None) -> None:
        choice, model = self._workspace.choices.get(MapChoice), self._workspace.analysis.model
        if choice is not self._shown_choice:  # Otherwise what the user is typing stays.
            self._shown_choice = choice
            self._show_typed(choice)
        layout = scene.layout_kind if choice.layout == "auto" and scene else choice.layout
        layouts = {"neighbours": tr("By likeness"), "svd": tr("Two dimensions"), "own": tr("My own axes")}
        fill(self._layout, layouts.items(), layout)
        self._pole_row.setVisible(layout == "own")
        self._ranking.setEnabled(scene is not None and scene.layout_kind == "own")
        self._only.setVisible(self._list.isChecked())
        self.focus.setChecked(bool(choice.focus))
        self.focus.setVisible(bool(choice.focus) or bool(self._focus_offered))
        self._clusters.setChecked(choice.clusters)
        has_documents = model is not None and model.space.documents is not None
        fill(
            self._show,
            {"words": tr("Words"), "documents": tr("Documents"), "both": tr("Words and documents")}.items(),
            choice.show,
        )
        self._show.setVisible(has_documents)
        self._colour.setVisible(has_documents and choice.show != "words")
        names = column_names(model.documents) if model and has_documents else []
        fill(
            self._colour,
            [("", tr("By cluster")), *((name, tr("By {column}", column=column_title(name))) for name in names)],
            choice.column,
        )
        self._count.setVisible(not (choice.focus or choice.only or (has_documents and choice.show == "documents")))
        with silenced(self._words):
            self._words.setValue(
                choice.words or (int((~scene.is_document[: scene.first]).sum()) if scene else USUAL_WORDS)
            )
        has_axes = layout == "svd" and model is not None and model.space.dimensions > 2
        self._box_row.setVisible(has_documents or has_axes)
        self.options.setVisible(has_documents or has_axes or layout == "own" or self._list.isChecked())
        for spin, axis, default in zip(self._axes, choice.axes, MapChoice().axes, strict=False):
            spin.setVisible(has_axes)
            if model:
                with silenced(spin):
                    spin.setRange(model.space.used.start + 1, model.space.used.stop)
                    spin.setValue(spin.minimum() + (axis if max(choice.axes) < model.space.dimensions else default))

    def _choose_layout(self) -> None:
        self._choose(layout=self._layout.currentData())
        if self._layout.currentData() == "own":
            self._poles[0].setFocus()

    def _choose_axes(self) -> None:
        self._choose(axes=tuple(spin.value() - spin.minimum() for spin in self._axes))

    def _choose_poles(self) -> None:
        self._choose(poles=tuple(pole.text().strip() for pole in self._poles))

    def _toggle_clusters(self) -> None:
        self._choose(clusters=self._clusters.isChecked())

    def _toggle_focus(self) -> None:
        self._choose(focus=self._focus_offered if self.focus.isChecked() else "")

    def _toggle_list(self) -> None:
        self.changed.emit()
        if self._list.isChecked():
            self._only.setFocus()
        else:
            self._choose(only=())

    def _choose_words(self, words: tuple[str, ...]) -> None:
        if self._list.isChecked():
            self._choose(only=words, focus="")
