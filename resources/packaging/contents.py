"""Decides what the standalone app holds, where PyInstaller's own choice is too little or too much."""

import re
from collections.abc import Container, Iterable
from importlib import metadata
from pathlib import Path, PurePath

import resources
from core.text.grammar import LANGUAGES

# PyInstaller cannot see these: compiled code imports the first, and pyqtgraph builds the names of the others.
HIDDEN_IMPORTS = ["_cffi_backend", "icu4py.locale", "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"]

# The readline library is under the GPL, and the app never uses the network.
_UNUSED_MODULES = ["readline", "curses", "tkinter", "ssl", "_ssl", "PySide6.QtNetwork", "PySide6.QtTest"]
UNUSED_SCIPY = [
    f"scipy.{name}" for name in ("integrate", "interpolate", "io", "ndimage", "optimize", "signal", "stats")
]
"""Libraries import these only inside functions that the app never calls."""
# Nothing is drawn with OpenGL, Windows 10 has its own C runtime, and Dutch words get no classes.
_UNUSED_FILE = re.compile(r"opengl32sw\.dll|ucrtbase\.dll|api-ms-win-.*\.dll|morphmodel_dutch\.pgz", re.IGNORECASE)
_UNUSED_QT_LIBRARY = re.compile(r"Qt6?(Egl|Network|Pdf|Qml|Quick|Test|VirtualKeyboard|WlShell)")
_USED_QT_PLUGIN = re.compile(
    r"(lib)?(q(windows|cocoa|xcb|wayland(-generic)?|offscreen|svg|svgicon|xdgdesktopportal)"
    r"|(compose|ibus)platforminputcontextplugin|xdg-shell|adwaita|bradient)"
)
# Every Linux has these, and an older copy would break the machine's own libraries.
_COMPILER_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1")


def library_files() -> list[tuple[str, str]]:
    """Data that a library opens by itself, with its folder in the app: icons, HanTa's models, GraphBLAS's version."""
    files = [
        file for file in metadata.files("python-lucide") or [] if file.suffix == ".db" and "search" not in file.name
    ]
    files += [file for file in metadata.files("HanTa") or [] if file.suffix == ".pgz"]
    files += [file for file in metadata.files("suitesparse-graphblas") or [] if file.name == "METADATA"]
    return [(str(file.locate()), str(file.parent)) for file in files]


def resource_files() -> list[tuple[str, str]]:
    """Each shipped file, with its folder in the app."""
    root = resources.path()
    return [
        (str(path), str(path.parent.relative_to(root.parent)))
        for path in sorted(root.rglob("*.*"))
        if path.suffix not in (".py", ".pyc", ".ts") and not path.is_relative_to(root / "packaging")
    ]


def excluded_modules(dependencies: Iterable[metadata.Distribution]) -> list[str]:
    """Whatever else is installed stays out, so that an optional import cannot bring in code with no licence listed."""
    wanted = {"lexiscope", *(dependency.name for dependency in dependencies)}
    others = [module for module, owners in metadata.packages_distributions().items() if wanted.isdisjoint(owners)]
    return [*_UNUSED_MODULES, *UNUSED_SCIPY, *filter(str.isidentifier, others)]


def is_used(destination: str) -> bool:
    """Whether the app needs a file that PyInstaller would put at `destination`."""
    path = PurePath(destination)
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return bool(_USED_QT_PLUGIN.fullmatch(path.stem))
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return resources.path("translations", path.stem.removeprefix("qtbase_") + ".ts").exists()
    if path.parts[0] == "simplemma" and path.suffix == ".plzma":
        return any(language.dictionary == path.stem for language in LANGUAGES.values())
    return not (_UNUSED_QT_LIBRARY.search(destination) or _UNUSED_FILE.fullmatch(path.name))


def is_worth_copying(system_library: Path, needed_to_start: Container[str]) -> bool:
    """On Linux, fonts, graphics and keyboards are left to the machine's libraries, which match its drivers and set-up.

    Qt's small xcb helpers are copied, because desktops often lack them.
    """
    name = system_library.name
    return name.startswith("libxcb-") or (name in needed_to_start and name not in _COMPILER_LIBRARIES)
