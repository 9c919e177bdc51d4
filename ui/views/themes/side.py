"""What stands beside the figure: teaching, checking and reading, and the selected theme's rule."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QLineEdit, QStackedWidget, QWidget

from core.arrays import Ints
from core.language import tr
from core.views.themes.codebook import NO_THEME, Theme
from core.views.themes.editing import with_rule
from core.views.themes.themes import Themes
from ui.state.workspace import Workspace
from ui.views.themes.coder import Checker, Teacher
from ui.views.themes.reading import ThemeReader
from ui.widgets import column, heading, holding, literal, mode_bar, named, row, shortened, silenced, yielding

_TEACH, _CHECK, _READ = range(3)


class ThemesSide(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: tuple[Themes | None, int, tuple[str, Ints] | None] = None, NO_THEME, None
        self._theme: Theme | None = None
        self.teacher, self.checker, self.reader = Teacher(workspace), Checker(workspace), ThemeReader(workspace)
        titles = {"teach": tr("Teach"), "check": tr("Check at random"), "read": tr("Read")}
        self._tabs, self._pages = mode_bar("themesSide", tr("What to do"), titles), QStackedWidget()
        for page, help in (
            (self.teacher, tr("Code the documents from which the themes learn most.")),
            (self.checker, tr("Code a random sample, to learn how right the shares are.")),
            (self.reader, tr("Read a theme's documents.")),
        ):
            self._tabs.setTabToolTip(self._pages.addWidget(page), help)
        self._rule_title = yielding(named(heading(""), "themeRuleTitle", tr("Rule")))
        help = tr("A query, such as: mould* | rotten | (fresh NEAR not). Your own decisions come before it.")
        self._rule = named(
            QLineEdit(placeholderText=tr("Optional: words that mean this theme")), "themeRule", tr("Rule"), help
        )
        self._rule.editingFinished.connect(self._change_rule)
        help = tr("Without learning, only the rule and your own decisions give this theme.")
        self._learns = named(QCheckBox(tr("Learns")), "themeLearns", tr("Learns"), help)
        self._learns.clicked.connect(self._change_learning)
        self._rule_box = holding(column(row(self._rule_title, self._learns), self._rule))
        self.setLayout(column(row(self._tabs, None), self._pages, self._rule_box, margin=4, stretch={1: 1}))
        self._tabs.setCurrentIndex(_READ)
        self._pages.setCurrentIndex(_READ)
        self._tabs.currentChanged.connect(self._turn)

    def present(self, found: Themes | None, key: int, among: tuple[str, Ints] | None = None) -> None:
        """Only the open page does any work."""
        self._shown = found, key, among
        codebook, place = self._workspace.themes.shown, self._tabs.currentIndex()
        name = shortened(found.rows[found.place_of(key)].name, 16) if found else ""
        self._tabs.setTabText(_READ, literal(tr("Read “{name}”", name=name)) if name else tr("Read"))
        for page in (self.teacher, self.checker):
            if found is None or page is self._pages.currentWidget():
                page.present(found)
        if found is None or place == _READ:
            self.reader.present(found, key, among)
        self._show_rule(codebook.theme(key) if found and key in codebook.keys and place != _CHECK else None)

    def read(self, *, even_while_teaching: bool) -> None:
        if even_while_teaching or self._tabs.currentIndex() != _TEACH:
            self._tabs.setCurrentIndex(_READ)

    def teach(self) -> None:
        self._tabs.setCurrentIndex(_TEACH)

    def _turn(self, place: int) -> None:
        self._pages.setCurrentIndex(place)
        for page in (self.teacher, self.checker, self.reader):
            page.start_over()
        self.present(*self._shown)
        if not self._tabs.hasFocus():
            (self.teacher, self.checker, self.reader)[place].setFocus()

    def _show_rule(self, theme: Theme | None) -> None:
        self._rule_box.setVisible(theme is not None)
        if theme and theme != self._theme:
            with silenced(self._rule):
                self._rule.setText(theme.rule)
            self._learns.setChecked(theme.learns)
        self._theme = theme
        if theme and (found := self._shown[0]):
            name, is_counted = shortened(theme.name, 20), theme in found.coding.codebook.themes
            matched = found.count_units(found.matched(theme.key)) if theme.rule and is_counted else ""
            title = tr("Rule for “{name}”", name=name)
            self._rule_title.setText(
                tr("{rule} matches {documents}", rule=title, documents=matched) if matched else title
            )

    def _change_rule(self) -> None:
        theme, rule, found = self._theme, self._rule.text().strip(), self._shown[0]
        if theme and found and rule != theme.rule:
            lists = self._workspace.work.lists
            self._workspace.themes.change(
                tr("Change a rule"), lambda old: with_rule(old, theme.key, rule, found.index.lexicon, lists)
            )

    def _change_learning(self, learns: bool) -> None:
        if theme := self._theme:
            step = tr("Switch learning on") if learns else tr("Switch learning off")
            self._workspace.themes.change(
                step, lambda old: old.with_theme(replace(old.theme(theme.key), learns=learns))
            )
