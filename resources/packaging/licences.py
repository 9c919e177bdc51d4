"""Gathers the licences of everything in the standalone app. A library without one stops the build."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import resources

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NOTICES = resources.path("packaging", "notices")
"""Texts that a library's wheel leaves out are in the folder of its name here. Those below serve several libraries."""
_SHARED_NOTICES = {
    "hanta": ["common/GPL-3.0.txt"],
    "pyside6-essentials": ["qt/*", "common/GPL-3.0.txt"],
    "selectolax": ["common/Apache-2.0.txt"],
    "shiboken6": ["qt/*", "common/GPL-3.0.txt"],
    "suitesparse-graphblas": ["common/*"],
}


def project_requirements() -> list[str]:
    pyproject = tomllib.loads((resources.path().parent / "pyproject.toml").read_text(encoding="utf-8"))
    return list(pyproject["project"]["dependencies"])


def dependency_tree(requirements: Iterable[str]) -> list[metadata.Distribution]:
    """The installed libraries that `requirements` bring in on this system."""
    found: dict[str, metadata.Distribution] = {}
    seen = set()
    waiting = [(line, "") for line in requirements]
    while waiting:
        line, extra = entry = waiting.pop()
        requirement = Requirement(line)
        if entry in seen or (requirement.marker and not requirement.marker.evaluate({"extra": extra})):
            continue
        seen.add(entry)
        library = found[canonicalize_name(requirement.name)] = metadata.distribution(requirement.name)
        waiting += [(line, extra) for line in library.requires or [] for extra in ("", *requirement.extras)]
    return [found[name] for name in sorted(found)]


def write_licences(folder: Path, libraries: Iterable[metadata.Distribution], system_libraries: Iterable[Path]) -> None:
    lines = [_copy_python(folder), *(_copy_library(folder, library) for library in libraries)]
    lines += [_copy_system_library(folder, path) for path in sorted(system_libraries)]
    heading = "Lexiscope includes the following. Each licence is in the folder named after the colon.\n"
    (folder / "README.txt").write_text("\n".join([heading, *lines, ""]), encoding="utf-8")


def _copy_python(folder: Path) -> str:
    places = [Path(place, "LICENSE.txt") for place in (sysconfig.get_path("stdlib"), sys.base_prefix)]
    if not (licence := next(filter(Path.exists, places), None)):
        sys.exit(f"Python's licence is not at {places[0]}.")
    _copy(licence, folder / "python" / licence.name)
    return f"Python {platform.python_version()}: python"


def _copy_library(folder: Path, library: metadata.Distribution) -> str:
    name = canonicalize_name(library.name)
    files = [file for file in library.files or [] if file.parts[0].endswith(".dist-info")]
    texts = [file for file in files if _LICENCE_FILE.search("/".join(file.parts[1:]))]
    notices = [path for pattern in (f"{name}/*", *_SHARED_NOTICES.get(name, ())) for path in _NOTICES.glob(pattern)]
    if not texts and not notices:
        sys.exit(f"{library.name} comes with no licence text. Add one to resources/packaging/notices/{name}.")
    # A bill of materials names the code compiled into a wheel, and its licences.
    for file in texts + [file for file in files if "sboms" in file.parts and file.suffix == ".json"]:
        _copy(Path(file.locate()), folder.joinpath(name, *file.parts[1:]))
    for path in notices:
        _copy(path, folder / name / path.name)
    return f"{library.name} {library.version}: {name}"


def _copy_system_library(folder: Path, path: Path) -> str:
    if not (package := _debian_package(path)):
        line = f"{path.name}: copied from the system that built the app, which does not record its licence"
        print("Warning:", line, file=sys.stderr)
        return line
    _copy(Path("/usr/share/doc", package, "copyright"), folder / "system" / package / "copyright")
    # Debian's copyright files refer to these instead of quoting them.
    shutil.copytree("/usr/share/common-licenses", folder / "system" / "common-licenses", dirs_exist_ok=True)
    source = _dpkg_query("--show", "--showformat=${source:Package} ${source:Version}\n", package).splitlines()[0]
    return f"{path.name} (source package {source}): system/{package}"


def _debian_package(path: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # By folder and name only: dpkg may know /usr/lib as /lib.
    return _dpkg_query("--search", f"*/{path.resolve().parent.name}/{path.resolve().name}").partition(":")[0]


def _dpkg_query(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True, check=False).stdout


def _copy(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)
