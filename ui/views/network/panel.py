"""The Network view: the strongest links among the main words, among listed ones, or around the selection."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QSpinBox

from core.language import tr
from core.matrix.matrix_view import MatrixView
from core.text.index import Index
from core.views.network.choice import NetworkChoice
from core.views.network.cooccurrence import Nearness
from core.views.network.graph import MOST_LINKS, Network, make_network
from core.views.network.nodes import MOST_NODES, Nodes, count_nodes
from ui.drawing.surface import Drawing
from ui.exporting import TableMaker, export_file
from ui.framework.drawn_view import DrawnView
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.views.network.canvas import NetworkCanvas
from ui.views.network.drawing import NetworkDrawing
from ui.widgets import TermsEdit, column, combo, fill, holding, label, link, named, row, silenced


@dataclass(frozen=True)
class Move:
    word: str = ""
    x: float = 0
    y: float = 0


@dataclass(frozen=True)
class NetworkMoves:
    moves: tuple[Move, ...] = ()
    """Where the user has dragged words. They go back when the network's options change."""


class NetworkPanel(DrawnView):
    def __init__(self, workspace: Workspace) -> None:
        modes = {"main": tr("Main words"), "listed": tr("My words"), "around": tr("Around a word")}
        super().__init__(workspace, "network", NetworkChoice, modes, NetworkCanvas)
        self._nodes: Task[Nodes] = self.task("words")
        self._network: Task[Network] = self.task("links")
        self._together = combo("togetherBox", tr("What counts as together"), tr("What counts as together"))
        self._together.currentIndexChanged.connect(lambda: self._change(together=self._together.currentData()))
        self.controls.setLayout(row(None, label(tr("Together"), quiet=True), self._together))
        self._words = self._spin("words", tr("Words"), 2, MOST_NODES)
        self._links = self._spin("links", tr("Links"), 1, MOST_LINKS)
        self._count = holding(row(label(tr("Words"), quiet=True), self._words))
        example = tr("Words with commas between them, such as: Darcy, Elizabeth | Lizzy, Mr Bennet")
        self._typed = TermsEdit("networkList", tr("Words to show"), example)
        self._typed.entered.connect(self._list)
        self._tidy = link("networkTidy", tr("Put back"), self._change, tr("Puts the words that you dragged back."))
        self._gephi = link("exportGraph", tr("For Gephi…"), self._export_graph, tr("Saves the network as GraphML."))
        options = row(self.modes, None, self._count, label(tr("Links"), quiet=True), self._links)
        foot = row(self.caption, self.resume, self.fit_button(), self._tidy, self._gephi)
        self.setLayout(column(options, self._typed, row(self.canvas, self.invitation), foot, margin=2, stretch={2: 1}))
        assert isinstance(self.canvas, NetworkCanvas)
        self.canvas.moved.connect(self._keep_move)
        self.modes.currentChanged.connect(self._follow_mode)
        self.follow(workspace.selector.changed)
        self._show_choice(Nearness("document", 1))

    def present(self, index: Index) -> None:
        work, choice = self.workspace.work, self.workspace.choices.get(NetworkChoice)
        scope = choice.scope(self.workspace.selector.selection.text)
        nearness = Nearness.of(choice.together, index, work.settings)
        self._show_choice(Nearness.of("window", index, work.settings), _document_is_paragraph(index))
        if scope.mode != "main" and not any(scope.queries):
            self._nodes.drop()
            typing = tr("Type the words to link, such as a novel's characters, or the name of a word list.")
            self.invite(typing if scope.mode == "listed" else tr("Search for a word to see what it occurs with."))
            return
        inputs = index, scope, nearness, work.lists
        nodes = self.needed(self._nodes, (*inputs, self.classes), partial(count_nodes, *inputs, classes=self.classes))
        linked = nodes, choice.links
        if nodes and (found := self.needed(self._network, linked, partial(make_network, nodes, choice.links))):
            self._draw(found)

    def matrices(self) -> Sequence[MatrixView]:
        return self._shown.nodes.matrices if self._shown else []

    def tables(self) -> dict[str, TableMaker]:
        if (network := self._shown) is None:
            return {}
        names = {"word": tr("Word"), "other": tr("Other word"), "together": tr("Together")}
        return {tr("Network"): lambda _: network.table().rename(names | {"strength": tr("Strength (logDice)")})}

    def subject(self) -> str:
        return tr("Words that occur together")

    def methods(self) -> list[str]:
        return self._shown.methods() if self._shown else []

    def show_figure(self, drawing: Drawing | None, *sentences: str) -> None:
        super().show_figure(drawing, *sentences)
        self._gephi.setVisible(drawing is not None)
        self._tidy.setVisible(drawing is not None and bool(self.workspace.choices.get(NetworkMoves).moves))

    @property
    def _shown(self) -> Network | None:
        """The network with its words where the user has dragged them."""
        drawing = self.canvas.drawing
        return replace(drawing.network, points=drawing.points) if isinstance(drawing, NetworkDrawing) else None

    def _draw(self, network: Network) -> None:
        nodes, points, selector = network.nodes, network.points.copy(), self.workspace.selector
        for move in self.workspace.choices.get(NetworkMoves).moves:
            if move.word in nodes.names:
                points[nodes.names.index(move.word)] = move.x, move.y
        with silenced(self._words, self._links):
            self._words.setValue(nodes.scope.size)
            self._links.setValue(self.workspace.choices.get(NetworkChoice).links or len(network.links))
        if not len(network.shown):
            self.invite(tr("These words are never together more often than chance would have it."))
            return

        def pick_node(node: int) -> None:
            selector.select_word(nodes.names[node])

        def pick_link(one: int, other: int) -> None:
            selector.list_passages(
                f"{nodes.labels[one]} — {nodes.labels[other]}", lambda: nodes.uses.passages(one, other)
            )

        wanted = selector.selection.text.lower()
        matching = (node for node in network.shown.tolist() if nodes.names[node].lower() == wanted)
        drawing = NetworkDrawing(network, points, next(matching, None), pick_node, pick_link, self.canvas.zoom)
        hint = tr("Thicker lines are stronger links; colours group linked words. Click a line for its passages.")
        self.show_figure(drawing, *nodes.remarks, hint, tr("Scroll to zoom."))

    def _spin(self, field: str, title: str, least: int, most: int) -> QSpinBox:
        spin = named(QSpinBox(minimum=least, maximum=most, singleStep=10), f"network{field.title()}", title)
        spin.setKeyboardTracking(False)
        spin.valueChanged.connect(lambda count: self._change(**{field: count}))
        return spin

    def _show_choice(self, window: Nearness, document_is_paragraph: bool = False) -> None:
        choice = self.workspace.choices.get(NetworkChoice)
        kinds = {
            "window": tr("within {n} words", n=window.window),
            "sentence": tr("in a sentence"),
            "document": tr("in a paragraph") if document_is_paragraph else tr("in a document"),
        }
        fill(self._together, kinds.items(), choice.together)
        self._count.setVisible(choice.mode != "listed")
        self._typed.setVisible(choice.mode == "listed")
        self._typed.show_terms(choice.listed)

    def _list(self, words: tuple[str, ...]) -> None:
        if words != self.workspace.choices.get(NetworkChoice).listed:
            self._change(listed=words)

    def _follow_mode(self) -> None:
        self._change(words=0, links=0)
        if self.mode == "listed" and not self._typed.text() and not self.modes.hasFocus():
            self._typed.setFocus()

    def _change(self, **changes: object) -> None:
        self.workspace.choices.choose(NetworkMoves, moves=())
        self.choose(**changes)

    def _keep_move(self, node: int) -> None:
        if network := self._shown:
            word, (x, y) = network.nodes.names[node], network.points[node].tolist()
            others = (move for move in self.workspace.choices.get(NetworkMoves).moves if move.word != word)
            self.workspace.choices.choose(NetworkMoves, moves=(*others, Move(word, x, y)))
            self._tidy.show()

    def _export_graph(self) -> None:
        kinds = {"GraphML": ".graphml"}
        export_file(self, self.workspace, tr("Network"), kinds, lambda: self._shown.graphml if self._shown else None)


def _document_is_paragraph(index: Index) -> bool:
    """Beside a list of a novel's chapters, "in a document" would be taken to mean a chapter."""
    return index.documents.unit == "paragraph" and not any(source.is_table for source in index.corpus.sources)
