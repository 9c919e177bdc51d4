"""Asks where a table or a figure should go, and writes it in the worker."""

import re
from collections.abc import Callable
from pathlib import Path

import polars as pl
from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from core.errors import UserError
from core.language import tr
from core.progress import Progress
from core.saving import atomic
from core.saving.tables import clipboard_text, write_table
from ui import figures, preferences
from ui.state.notices import Notice
from ui.state.workspace import Workspace

TableMaker = Callable[[Progress], pl.DataFrame]


def last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return next((Path(p) for p in (preferences.text("folder"), documents) if p and Path(p).is_dir()), Path.home())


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
        question = tr("A file of this name exists. Replace it?")
        if path.exists() and QMessageBox.question(parent, title, question) != QMessageBox.StandardButton.Yes:
            return None
    remember_folder(path)
    return path, kind


def export_table(parent: QWidget, workspace: Workspace, name: str, make: TableMaker, *, vectors: bool = False) -> None:
    with_commas = tr("CSV with semicolons and decimal commas")
    kinds = {tr("CSV"): ".csv", tr("Excel workbook"): ".xlsx", with_commas: ".csv"}
    if vectors:
        kinds |= {tr("word2vec text"): ".vec", tr("Embedding Projector, two files"): ".tsv"}
    is_current = workspace.model.is_current
    if chosen := ask_path(parent, tr("Export a table"), name, kinds):
        path, commas = chosen[0], chosen[1] == with_commas
        _write(
            workspace, path, lambda report: write_table(make(report), path, report, decimal_comma=commas), is_current
        )


def export_figure(parent: QWidget, workspace: Workspace, name: str, figure: figures.Figure) -> None:
    kinds = {tr("PNG picture for print"): ".png", tr("PDF"): ".pdf", tr("SVG drawing"): ".svg"}
    if chosen := ask_path(parent, tr("Export a figure"), name, kinds):
        path = chosen[0]
        encode = figures.render(figure, path.suffix.lower())

        def write(progress: Progress) -> None:
            progress(tr("Saving"), 0.3)
            with atomic.writing(path) as file:
                file.write(encode())
                progress(tr("Saving"), 1)

        _write(workspace, path, write, workspace.model.is_current)


def copy_table(workspace: Workspace, make: TableMaker) -> None:
    commas = QLocale.system().decimalPoint() == ","

    def copy(text: str) -> None:
        QApplication.clipboard().setText(text)
        workspace.notices.flash(tr("Copied. You can paste it into a spreadsheet."))

    failed = workspace.notices.reporter("export")
    workspace.jobs.start("copy", lambda progress: clipboard_text(make(progress), commas), copy, failed)


def _write(workspace: Workspace, path: Path, write: Callable[[Progress], None], is_current: bool) -> None:
    sources = [source.path for source in workspace.model.corpus.sources if source.path]

    def work(progress: Progress) -> None:
        if path.exists() and any(source.exists() and source.samefile(path) for source in sources):
            raise UserError(tr("“{name}” is one of the inputs. Choose another name for the result.", name=path.name))
        write(progress)

    def done(_: None) -> None:
        workspace.notices.flash(tr("Saved “{name}”.", name=path.name))
        if not is_current:
            text = tr("“{name}” holds the last finished result, from before your latest change.", name=path.name)
            workspace.notices.post("export", Notice(text, is_problem=True))

    workspace.jobs.start(f"write {path}", work, done, workspace.notices.reporter("export"))
