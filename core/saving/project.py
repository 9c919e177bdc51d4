"""Saves and opens projects. docs/formats.md describes the file."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

from numpy.typing import NDArray

from core.corpus import Corpus
from core.errors import CancelledError, UserError
from core.language import tr
from core.model.build import Build
from core.progress import Progress, silent
from core.saving import atomic
from core.saving.container import Reader, Writer, require
from core.saving.stored_build import build_bytes, read_build, write_build
from core.saving.stored_corpus import corpus_bytes, read_corpus, write_corpus
from core.saving.stored_settings import settings_from_json, settings_to_json
from core.settings import Settings
from core.version import VERSION

SUFFIX = ".lexiscope"
FORMAT_VERSION = 1
_FORMAT = "lexiscope-project"


@dataclass(frozen=True, eq=False)
class Project:
    corpus: Corpus
    settings: Settings
    build: Build | None = None
    """Saved only if it was made from this corpus and these settings."""
    view: Mapping[str, Any] = field(default_factory=dict)
    """The window's own state, as JSON can hold it."""
    arrays: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    """The window's own arrays, of any type but `object`."""


class _RefusedError(UserError):
    """A refusal that already names the file."""


def save_project(project: Project, path: Path, progress: Progress = silent, *, private: bool = False) -> None:
    """All or nothing. Only its owner can read a `private` file."""
    import zipfile

    build = project.build
    if build and (build.corpus.sources, build.settings) != (project.corpus.sources, project.settings):
        build = None
    size = corpus_bytes(project.corpus) + sum(array.nbytes for array in project.arrays.values())
    with atomic.writing(path, private=private) as file, zipfile.ZipFile(file, "w") as archive:
        writer = Writer(archive, progress, tr("Saving"), size + (build_bytes(build) if build else 0))
        manifest = {
            "format": _FORMAT,
            "version": FORMAT_VERSION,
            "saved_by": VERSION,
            "settings": settings_to_json(project.settings),
            "has_build": build is not None,
            "arrays": list(project.arrays),
        }
        writer.value("project", manifest)
        writer.value("view", dict(project.view))
        write_corpus(writer, project.corpus)
        if build:
            write_build(writer, build)
        for index, array in enumerate(project.arrays.values()):
            writer.array(f"arrays/{index}", array)


def project_among(paths: Sequence[Path]) -> Path | None:
    """The project to open, if that is what these paths are."""
    projects = [path for path in paths if path.suffix.lower() == SUFFIX]
    if projects and len(paths) > 1:
        raise UserError(tr("“{name}” is a project. Open it by itself, without other files.", name=projects[0].name))
    return projects[0] if projects else None


def open_project(path: Path, progress: Progress = silent) -> Project:
    """The build has no `counted` yet: `pipeline.recount` adds it."""
    try:
        if not path.is_file():
            raise UserError(tr("There is no project “{name}” in “{folder}”.", name=path.name, folder=path.parent))
        file = path.open("rb")
    except OSError as error:
        raise UserError(tr("“{name}” cannot be read: {cause}.", name=path.name, cause=error.strerror)) from error
    with file:
        try:
            return _read(file, path.name, progress)
        except (CancelledError, _RefusedError):
            raise
        except MemoryError as error:
            raise UserError(tr("There is not enough memory to open “{name}”.", name=path.name)) from error
        # Damage shows as almost any error of zipfile, zlib, json or NumPy.
        except Exception as error:
            raise UserError(tr("“{name}” is damaged, or is not a Lexiscope project.", name=path.name)) from error


def _read(file: BinaryIO, name: str, progress: Progress) -> Project:
    import zipfile

    with zipfile.ZipFile(file) as archive:
        reader = Reader(archive, os.fstat(file.fileno()).st_size, progress, tr("Opening the project"))
        if reader.is_padded:
            raise _RefusedError(tr("“{name}” would unpack to far more than a project of its size holds.", name=name))
        manifest = reader.value("project")
        require(manifest["format"] == _FORMAT and manifest["version"] >= 1)
        if manifest["version"] > FORMAT_VERSION:
            raise _RefusedError(tr("“{name}” was saved by a newer Lexiscope. Update Lexiscope to open it.", name=name))
        settings, view = settings_from_json(manifest["settings"]), reader.value("view")
        require(type(view) is dict and all(type(key) is str for key in manifest["arrays"]))
        corpus = read_corpus(reader)
        build = read_build(reader, corpus, settings, manifest["saved_by"]) if manifest["has_build"] else None
        arrays = {key: reader.array(f"arrays/{index}") for index, key in enumerate(manifest["arrays"])}
    return Project(corpus, build.settings if build else settings, build, view, arrays)
