"""Takes the cells of any table as they are written on the screen."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QTextDocumentFragment

from core.language import paragraph, tr
from core.report.items import ShownTable
from ui import theme
from ui.tables.table import Role, Table

USUAL_ROWS, MOST_ROWS = 15, 200
_MOST_COLUMNS = 10


def chosen_rows(table: Table) -> list[int]:
    """The selected rows if there are several, and else the first ones. One row is selected by any click."""
    rows = table.selected_rows()
    return rows[:MOST_ROWS].tolist() if len(rows) > 1 else list(range(min(table.model().rowCount(), USUAL_ROWS)))


def shown_table(table: Table) -> tuple[ShownTable, str]:
    """The cells, and the sentences that say what part of the table they are."""
    model, rows, across = table.model(), chosen_rows(table), Qt.Orientation.Horizontal
    first = max(table.columnAt(0), 0) if model.columnCount() > _MOST_COLUMNS else 0
    near = range(first, min(first + _MOST_COLUMNS, model.columnCount()))
    columns = [column for column in near if not table.isColumnHidden(column)]
    headings = [_text(model.headerData(column, across)) for column in columns]
    cells = [[_text(model.index(row, column).data()) for column in columns] for row in rows]
    alignments = [model.index(rows[0], column).data(Role.TextAlignmentRole) for column in columns]
    are_numbers = [bool(own and Qt.AlignmentFlag(own) & Qt.AlignmentFlag.AlignRight) for own in alignments]
    if not table.verticalHeader().isHidden():
        headings, are_numbers = ["", *headings], [False, *are_numbers]
        cells = [
            [_text(model.headerData(row, Qt.Orientation.Vertical)), *own] for row, own in zip(rows, cells, strict=True)
        ]
    used = [place for place in range(len(headings)) if any(row[place] for row in cells)] or [0]
    grey, firsts = theme.colour(theme.Role.PlaceholderText), [model.index(row, columns[0]) for row in rows]
    faint = tuple(place for place, index in enumerate(firsts) if index.data(Role.ForegroundRole) == grey)
    meaning = _meaning_of_grey(table, [firsts[place] for place in faint])
    shown = ShownTable(
        tuple(headings[place] for place in used),
        tuple(tuple(row[place] for place in used) for row in cells),
        tuple(are_numbers[place] for place in used),
        faint if meaning else (),
    )
    said = []
    if len(rows) < model.rowCount():
        sizes = {"shown": len(rows), "all": model.rowCount()}
        is_top = rows[-1] == len(rows) - 1
        said.append(
            tr("The first {shown:,} of {all:,} rows.", **sizes) if is_top else tr("{shown:,} of {all:,} rows.", **sizes)
        )
    if len(near) < model.columnCount():
        said.append(tr("{shown:,} of {all:,} columns.", shown=len(near), all=model.columnCount()))
    if meaning:
        said.append(tr("In grey: {meaning}", meaning=meaning))
    return shown, paragraph(said)


def _meaning_of_grey(table: Table, cells: list[QModelIndex]) -> str:
    """A reader has no tooltips, so a row stays grey only if the caption can say why."""
    if cells and table.uses_vectors:
        return tr("Too rare or too little alike to rely on.")
    tips = {QTextDocumentFragment.fromHtml(cell.data(Role.ToolTipRole) or "").toPlainText() for cell in cells}
    return tips.pop() if len(tips) == 1 else ""


def _text(value: object) -> str:
    return "" if value is None else " ".join(str(value).split())
