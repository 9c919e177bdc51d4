"""Puts the editor together with its heading, its pager and the way to the preview of its file."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from core.language import tr
from ui.dialogs.preview import Preview
from ui.panels.text.editor import Editor
from ui.state.workspace import Workspace
from ui.widgets import column, heading, holding, icon_button, label, link, named, row, shortened, yielding


class TextPanel(QWidget):
    enlarged = Signal(bool)
    """The user wants the text to take the figure's place, or to give it back."""
    place_shown = Signal(int, int)
    """It carries a source, and the row or the character at which the cursor is."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.is_enlarged = workspace, False
        self.editor = editor = Editor(workspace)
        editor.setMinimumHeight(40)
        self._title = yielding(named(heading(""), "textTitle", tr("Which text is shown")))
        help = tr("Shade each word as it was split from the text, and strike through those that were left out.")
        self._words = named(QCheckBox(tr("Show words")), "showWords", tr("Show words"), help)
        self._words.toggled.connect(editor.show_words)
        help = tr("Change the text here. Your file stays as it is, and Undo takes a change back.")
        self._edit = link("editText", tr("Edit"), self._toggle_editing, help)
        self._edit.setCheckable(True)
        help = tr("Read the text in the middle of the window, or go back to the figure (Esc).")
        self._enlarge = link("enlargeText", tr("Enlarge"), lambda: self.enlarged.emit(not self.is_enlarged), help)
        help = tr("See and change how the file was understood, or remove it.")
        self._preview_link = link("showPreview", tr("Preview"), self.show_preview, help)
        self._earlier = icon_button("previousPage", "chevron-left", lambda: self._turn(-1), tr("Previous page"))
        self._later = icon_button("nextPage", "chevron-right", lambda: self._turn(1), tr("Next page"))
        help = tr("A long text is shown a page at a time. All pages are counted.")
        self._page = yielding(named(label(quiet=True), "pageLabel", tr("Which page is shown"), help))
        self._page.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pager = holding(row(self._earlier, self._page, self._later))
        top = row(self._title, self._preview_link, self._edit, self._enlarge)
        self.setLayout(column(top, editor, row(self._words, yielding(self._pager)), stretch={1: 1}))
        editor.moved.connect(self._refresh)
        self._preview: Preview | None = None
        self._doubted: set[tuple[object, str]] = set()
        """The files whose doubtful guess has been shown."""
        # The preview opens once the window has taken in the new files, and is on the screen.
        doubting = QTimer(self, singleShot=True)
        doubting.timeout.connect(self._show_doubt)
        workspace.analysis.corpus_changed.connect(doubting.start)
        workspace.analysis.settings_changed.connect(self._refresh)
        workspace.loaded.connect(self._doubted.clear)
        doubting.start()
        editor.cursorPositionChanged.connect(self._tell_place)
        self._refresh()

    def show_from(self, source: int, place: int) -> None:
        """`place` is a table's row or a text's character."""
        if source < len(sources := self._workspace.work.corpus.sources):
            self.editor.show_from(source, *sources[source].page_at(place))
            self._tell_place()

    def show_preview(self) -> None:
        if self._preview is None:
            self._preview = Preview(self, self._workspace, lambda: self.editor.source)
            self._preview.joined_by_hand.connect(lambda: self.editor.joined_by_hand.add(self.editor.source_index))
        self._preview.present()

    def _show_doubt(self) -> None:
        sources = self._workspace.work.corpus.sources
        doubtful = {n: (s.path, s.layout.member) for n, s in enumerate(sources) if s.layout.doubt and s.path}
        if new := [index for index, file in doubtful.items() if file not in self._doubted]:
            self._doubted.update(doubtful.values())
            self.editor.show_page(new[0], 0)
            self.show_preview()

    def set_enlarged(self, is_enlarged: bool) -> None:
        self.is_enlarged = is_enlarged
        self._enlarge.setText(tr("Back to the figure") if is_enlarged else tr("Enlarge"))
        self.editor.set_wide(is_enlarged)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.is_enlarged:
            self.enlarged.emit(False)
        else:
            super().keyPressEvent(event)

    def _toggle_editing(self) -> None:
        self.editor.unlock(self._edit.isChecked())
        self.editor.setFocus()

    def _turn(self, step: int) -> None:
        editor = self.editor
        if editor.listed is None:
            editor.show_page(editor.source_index, editor.page + step)
        elif (row := editor.listed.next_row(step)) is not None:
            editor.show_from(editor.source_index, row, 0)

    def _tell_place(self) -> None:
        self.place_shown.emit(self.editor.source_index, self.editor.place)

    def _refresh(self) -> None:
        source, page = self.editor.source, self.editor.page
        entry = page if source.is_table else 0
        self._tell_place()
        title = shortened(source.label, 60) if self.is_enlarged and not source.is_typed else tr("Text")
        is_marked = entry in source.edited and not source.is_typed
        self._title.setText(tr("{name} (edited)", name=title) if is_marked else title)
        self._preview_link.setVisible(source.pages != ("",))
        if self._preview:
            self._preview.refresh()
        self._edit.setVisible(not source.is_typed or (self.is_enlarged and source.is_table))
        self._edit.setChecked(self.editor.is_unlocked)
        if listed := self.editor.listed:
            first, last, count = listed.first + 1, listed.first + len(listed.rows), len(listed.offered)
        else:
            first, last, count = page + 1, page + 1, 1 if source.is_table else len(source.pages)
        self._pager.setVisible(last - first + 1 < count)
        self._page.setText(f"{first:,} / {count:,}" if first == last else f"{first:,}–{last:,} / {count:,}")
        self._earlier.setEnabled(first > 1)
        self._later.setEnabled(last < count)
