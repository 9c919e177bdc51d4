"""Asks where a table or a figure should go, and writes it in the worker."""

import os
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

import polars as pl
from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from core.language import paragraph, tr
from core.model.model import Model
from core.progress import Progress
from core.report.items import Report
from core.saving import atomic
from core.saving.all_results import Results, write_results
from core.saving.tables import clipboard_text, files_written, write_table
from ui import figures, preferences
from ui.jobs import Task
from ui.notices import Notice
from ui.state.workspace import Workspace
from ui.state.writing import write_file
from ui.widgets import agrees, tooltip

T = TypeVar("T")

TableMaker = Callable[[Progress], pl.DataFrame]
TableSource = Callable[[], TableMaker | None]
"""Takes what is shown now, if there is anything, so that the worker can make a table of it."""


def last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    # `Path.is_dir` raises for a folder that may not be read, such as one on a drive that is gone.
    return next((Path(p) for p in (preferences.text("folder"), documents) if p and os.path.isdir(p)), Path.home())  # noqa: PTH112


def remember_folder(path: Path) -> None:
    preferences.stored().setValue("folder", str(path.absolute().parent))


def ask_path(parent: QWidget, title: str, name: str, kinds: dict[str, str]) -> tuple[Path, str] | None:
    """`kinds` maps each kind of file to its ending. Returns the path, and the kind that was chosen."""
    filters = {f"{kind} (*{ending})": kind for kind, ending in kinds.items()}
    suggested = last_folder() / re.sub(r'[\\/:*?"<>|\s]+', "-", name)[:60]
    typed, chosen = QFileDialog.getSaveFileName(parent, title, str(suggested), ";;".join(filters))
    if not typed:
        return None
    path, kind = Path(typed), filters.get(chosen, next(iter(kinds)))
    if path.suffix.lower() not in kinds.values():
        path = Path(typed + kinds[kind])
    # The dialog checked only the name as it was typed.
    for file in files_written(path):
        question = tooltip(tr("“{name}” exists already. Replace it?", name=file.name))
        if file != Path(typed) and file.exists() and not agrees(parent, title, question):
            return None
    remember_folder(path)
    return path, kind


def ask_file(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    """A file to read. `kinds` is a filter as Qt writes it."""
    name, _ = QFileDialog.getOpenFileName(parent, title, str(last_folder()), kinds)
    if name:
        remember_folder(Path(name))
    return Path(name) if name else None


def export_table(
    parent: QWidget, workspace: Workspace, name: str, source: TableSource, *, vectors: bool = False
) -> None:
    with_commas = tr("CSV with semicolons and decimal commas")
    kinds = {tr("CSV"): ".csv", tr("Excel workbook"): ".xlsx", with_commas: ".csv"}
    if vectors:
        kinds |= {tr("word2vec text"): ".vec", tr("Embedding Projector, two files"): ".tsv"}
    if not (chosen := ask_path(parent, tr("Export a table"), name, kinds)):
        return
    path, commas = chosen[0], chosen[1] == with_commas

    def write(make: TableMaker, progress: Progress) -> None:
        write_table(make(progress), path, progress, decimal_comma=commas)

    _write_when_ready(workspace, path, source, write)


def export_file(
    parent: QWidget,
    workspace: Workspace,
    name: str,
    kinds: dict[str, str],
    source: Callable[[], Callable[[], bytes] | None],
) -> None:
    """Saves a result in a format of its own. `source` is asked when the work is done, and its answer runs in a job."""
    if chosen := ask_path(parent, tr("Export"), name, kinds):
        _write_when_ready(workspace, chosen[0], source, partial(_write_bytes, chosen[0]))


def export_lines(parent: QWidget, workspace: Workspace, title: str, name: str, lines: Iterable[str]) -> None:
    """Writes a plain text file that does not depend on any result."""
    if chosen := ask_path(parent, title, name, {tr("Text"): ".txt"}):
        write = partial(_write_bytes, chosen[0], lambda: "".join(line + "\n" for line in lines).encode())
        _write(workspace, chosen[0], write)


def import_file(
    parent: QWidget, workspace: Workspace, title: str, read: Callable[[Path], T], done: Callable[[T], None]
) -> None:
    """Asks for a small file, such as one that `export_lines` wrote, and reads it in the worker."""
    if path := ask_file(parent, title):
        workspace.notices.clear("import")
        Task(workspace.jobs, "import", queues=True, holds_exports=True).start(lambda _: read(path), done)


def export_figure(
    parent: QWidget,
    workspace: Workspace,
    name: str,
    source: Callable[[], figures.Figure | None],
    style: figures.FigureStyle,
) -> bool:
    """Returns whether the user chose a file."""
    kinds = {tr("PNG picture for print"): ".png", tr("PDF"): ".pdf", tr("SVG drawing"): ".svg"}
    if not (chosen := ask_path(parent, tr("Export a figure"), style.title or name, kinds)):
        return False
    path = chosen[0]

    def painted() -> Callable[[], bytes] | None:
        return None if (figure := source()) is None else figures.render(figure, style, path.suffix.lower())

    _write_when_ready(workspace, path, painted, partial(_write_bytes, path))
    return True


def export_report(parent: QWidget, workspace: Workspace) -> None:
    name = workspace.work.report.title or tr("report")
    if not (chosen := ask_path(parent, tr("Export the report"), name, {tr("Word document"): ".docx"})):
        return
    path = chosen[0]
    on_letter_paper = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)

    def write(report: Report, progress: Progress) -> None:
        from core.saving.word_document import write_report  # Importing its library would slow the start.

        write_report(report, path, progress, on_letter_paper=on_letter_paper)

    workspace.waiting.add(path.name, lambda: _write(workspace, path, partial(write, workspace.work.report)))


def export_results(
    parent: QWidget,
    workspace: Workspace,
    results: Callable[[Model], Results],
    prepare: Callable[[], None] = lambda: None,
) -> None:
    def gathered() -> Callable[[Path, Progress], list[str]] | None:
        model = workspace.analysis.model
        return partial(write_results, model.index, results(model)) if model else None

    if chosen := ask_path(parent, tr("Export all results"), tr("results"), {tr("Excel workbook"): ".xlsx"}):
        path = chosen[0]
        _write_when_ready(workspace, path, gathered, lambda write, progress: write(path, progress), prepare)


def report_empty(workspace: Workspace) -> None:
    workspace.notices.post("export", Notice(tr("Nothing was exported: there is no result to export."), is_problem=True))


def copy_table(workspace: Workspace, make: TableMaker) -> None:
    commas = QLocale.system().decimalPoint() == ","

    def copy(text: str) -> None:
        QApplication.clipboard().setText(text)
        workspace.notices.flash(tr("Copied. You can paste it into a spreadsheet."))

    Task(workspace.jobs, "copy").start(lambda progress: clipboard_text(make(progress), commas), copy)


def _write_bytes(path: Path, make: Callable[[], bytes], progress: Progress) -> None:
    progress(tr("Saving"), 0.3)
    with atomic.writing(path) as file:
        file.write(make())
        progress(tr("Saving"), 1)


def _write_when_ready(
    workspace: Workspace,
    path: Path,
    source: Callable[[], T | None],
    write: Callable[[T, Progress], list[str] | None],
    prepare: Callable[[], None] = lambda: None,
) -> None:
    """`source` is asked once the running work is done, and `write` then gets its answer in a job."""

    def export() -> None:
        if result := source():
            _write(workspace, path, partial(write, result), is_stale=not workspace.analysis.is_current)
        else:
            report_empty(workspace)

    workspace.waiting.add(path.name, export, prepare)


def _write(
    workspace: Workspace, path: Path, write: Callable[[Progress], list[str] | None], *, is_stale: bool = False
) -> None:
    """`write` may return sentences about what the file lacks."""

    def done(lacks: list[str] | None) -> None:
        workspace.notices.flash(tr("Saved “{name}”.", name=path.name))
        stale = tr("“{name}” holds the last finished result, from before your latest change.", name=path.name)
        workspace.notices.post("export", Notice(paragraph([*(lacks or []), stale if is_stale else ""]), True))

    workspace.notices.clear("export")
    write_file(workspace, path, write, done)
