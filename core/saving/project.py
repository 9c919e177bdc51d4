"""Saves and opens projects. docs/formats.md describes the file."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from core.carrying.carry import anchors_in
from core.corpus import Corpus
from core.errors import CancelledError, UserError
from core.language import tr
from core.model.model import Model
from core.progress import Progress, silent
from core.saving import atomic
from core.saving.container import ArchiveReader, ArchiveWriter, require
from core.saving.migrations import Migration
from core.saving.stored_corpus import corpus_bytes, read_corpus, write_corpus
from core.saving.stored_model import model_bytes, read_model, write_model
from core.settings import PRESETS, Settings
from core.typed_json import from_json, to_json
from core.version import VERSION
from core.view_state import ViewState
from core.work import Work

SUFFIX = ".lexiscope"
FORMAT_VERSION = 3
_FORMAT = "lexiscope-project"
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Project:
    work: Work
    model: Model | None = None
    """It is saved only if it was made from the work's corpus and settings."""
    view: ViewState = field(default_factory=ViewState)
    damage: tuple[str, ...] = ()
    """A sentence for each part of the file that could not be read and that the project can do without."""


class _RefusedError(UserError):
    """A refusal that already names the file."""


def save_project(
    project: Project, path: Path, progress: Progress = silent, *, private: bool = False, earlier: Corpus | None = None
) -> None:
    """Writes the whole project or nothing.

    Only its owner can read a `private` file. Text that is in an `earlier` corpus is not stored.
    """
    import zipfile

    work = project.work
    model = project.model if project.model and project.model.is_of(work.corpus, work.settings) else None
    results = dict(model.results) if model else {}
    size = corpus_bytes(work.corpus) + sum(array.nbytes for array in results.values())
    with atomic.writing(path, private=private) as file, zipfile.ZipFile(file, "w") as archive:
        writer = ArchiveWriter(archive, progress, tr("Saving"), size + (model_bytes(model) if model else 0))
        manifest = {
            "format": _FORMAT,
            "version": FORMAT_VERSION,
            "saved_by": VERSION,
            "settings": to_json(work.settings),
            "decisions": to_json(work, without=("corpus", "settings")),
            "has_build": model is not None,
            "arrays": list(results),
        }
        writer.value("project", manifest)
        writer.value("view", dict(project.view.stored))
        write_corpus(writer, work.corpus, earlier)
        if model:
            write_model(writer, model)
        for number, array in enumerate(results.values()):
            writer.array(f"arrays/{number}", array)


def project_among(paths: Sequence[Path]) -> Path | None:
    """The project to open, if that is what these paths are."""
    projects = [path for path in paths if path.suffix.lower() == SUFFIX]
    if projects and len(paths) > 1:
        raise UserError(tr("“{name}” is a project. Open it by itself, without other files.", name=projects[0].name))
    return projects[0] if projects else None


def fingerprint(path: Path) -> str | None:
    """A text that changes whenever the project's content does, or None if there is no file.

    It is made from the checksums in the zip file's directory, because times of change are coarse on some drives.
    """
    import hashlib
    import zipfile

    try:
        with zipfile.ZipFile(path) as archive:
            members = [(member.filename, member.CRC, member.file_size) for member in archive.infolist()]
    except FileNotFoundError:
        return None
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        members = []
    return hashlib.sha256(repr(members).encode()).hexdigest()


def open_project(path: Path, progress: Progress = silent, *, earlier: Corpus | None = None) -> Project:
    """Reads a project. Its model has no matrices until `pipeline.recount` adds them."""
    try:
        if not path.is_file():
            raise UserError(tr("There is no project “{name}” in “{folder}”.", name=path.name, folder=path.parent))
        file = path.open("rb")
    except OSError as error:
        raise UserError(tr("“{name}” cannot be read: {cause}.", name=path.name, cause=error.strerror)) from error
    with file:
        try:
            project = _unless_damaged(lambda: _read(file, path.name, progress, earlier))
        except MemoryError as error:
            raise UserError(tr("There is not enough memory to open “{name}”.", name=path.name)) from error
    if project is None:
        raise UserError(tr("“{name}” is damaged, or is not a Lexiscope project.", name=path.name))
    return project


def _unless_damaged(read: Callable[[], T]) -> T | None:
    try:
        return read()
    except (CancelledError, MemoryError, _RefusedError):
        raise
    except Exception:  # Damage shows as almost any error of zipfile, zlib, json or NumPy.
        return None


def _read(file: BinaryIO, name: str, progress: Progress, earlier: Corpus | None) -> Project:
    """Only the user's own work must be whole. What was computed from it can be computed again."""
    import zipfile

    with zipfile.ZipFile(file) as archive:
        reader = ArchiveReader(archive, os.fstat(file.fileno()).st_size, progress, tr("Opening the project"))
        if reader.is_padded:
            raise _RefusedError(tr("“{name}” would unpack to far more than a project of its size holds.", name=name))
        manifest = reader.value("project")
        require(manifest["format"] == _FORMAT and manifest["version"] >= 1)
        if manifest["version"] > FORMAT_VERSION:
            raise _RefusedError(tr("“{name}” was saved by a newer Lexiscope. Update Lexiscope to open it.", name=name))
        migration, damage = Migration(manifest["version"]), []
        view = _unless_damaged(lambda: dict(reader.value("view")))
        if view is None:
            damage.append(tr("The saved view in “{name}” is damaged, so it opens with the first view.", name=name))
        work = _work(read_corpus(reader, migration, earlier), manifest, view or {}, migration)
        if (themes := manifest.get("decisions", {}).get("themes", {})).get("profiles"):
            from core.saving.old_themes import with_old_themes  # It needs the mathematics, which slows a launch.

            work = with_old_themes(work, themes, progress)
        model = None
        if manifest["has_build"]:
            model = _unless_damaged(lambda: _model(reader, manifest, view or {}, work, migration))
            if model is None:
                damage.append(
                    tr(
                        "The saved results in “{name}” are damaged, so they are computed again. "
                        "Your text, settings and rules are whole.",
                        name=name,
                    )
                )
    work = replace(work, settings=model.settings) if model else work
    return Project(work, model, ViewState(migration.view(view or {})), tuple(damage))


def _work(corpus: Corpus, manifest: dict[str, Any], view: dict[str, Any], migration: Migration) -> Work:
    settings = from_json(Settings, migration.settings(manifest["settings"]))
    decisions = migration.themes(migration.decisions(manifest, view, corpus))
    work = from_json(Work, decisions, corpus=corpus, settings=settings)
    require(work.preset in PRESETS and all(corpus.holds(own).all() for own in anchors_in(work)))
    return work


def _model(
    reader: ArchiveReader, manifest: dict[str, Any], view: dict[str, Any], work: Work, migration: Migration
) -> Model:
    require(all(type(key) is str for key in manifest["arrays"]))
    model = read_model(reader, work.corpus, work.settings, manifest["saved_by"], migration)
    arrays = {key: reader.array(f"arrays/{number}") for number, key in enumerate(manifest["arrays"])}
    return replace(model, results=migration.results(arrays, view))
