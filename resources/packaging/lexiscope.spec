# PyInstaller's recipe, run by build.py.

import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.depend.bindepend import get_imports

from core.version import VERSION
from resources.packaging import contents, licences
from resources.packaging.build import LICENCES, ROOT, WORK
from resources.packaging.icon import write_icon

dependencies = licences.dependency_tree(licences.project_requirements())
found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=contents.resource_files() + contents.library_files(),
    hiddenimports=contents.HIDDEN_IMPORTS,
    excludes=contents.excluded_modules(dependencies),
    # HanTa is under the LGPL, so it has to be replaceable. docx finds its templates by way of its own folders.
    module_collection_mode={"HanTa": "py", "docx": "pyz+py"},
)
files = [entry for entry in found.binaries + found.datas if contents.is_used(entry[0])]

wheels = Path(sysconfig.get_path("platlib")).resolve()
outside = {
    name: Path(source)
    for name, source, kind in files
    if kind in ("BINARY", "EXTENSION") and not Path(source).resolve().is_relative_to(wheels)
}
python = {name for name, _, kind in files if name in outside and (kind == "EXTENSION" or "python" in name.lower())}
system = {name: path for name, path in outside.items() if name not in python}
if sys.platform == "linux":
    # PyInstaller loads QtCore before main.py runs, so before a missing library could be named.
    first = [source for name, source, _ in files if name in python or name.startswith("PySide6/QtCore.")]
    needed = {library for source in first for library, _ in get_imports(source)}
    left_out = {name for name, path in system.items() if not contents.is_worth_copying(path, needed)}
    files = [entry for entry in files if entry[0] not in left_out]
    system = {name: path for name, path in system.items() if name not in left_out}

# PyInstaller's own code starts the app.
licences.write_licences(LICENCES, [*dependencies, metadata.distribution("pyinstaller")], system.values())

icon = str(write_icon(WORK, sys.platform))
modules = PYZ(found.pure)
# A Windows program either always has a console or never has one, so there the command line gets its own.
consoles = {"lexiscope": False, "lexiscope-cli": True} if sys.platform == "win32" else {"lexiscope": False}
programs = [
    EXE(
        modules,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else icon,
    )
    for name, console in consoles.items()
]
folder = COLLECT(*programs, files, name="Lexiscope")
if sys.platform == "darwin":
    # So that the Finder hands projects and texts to the app.
    kinds = [
        {"CFBundleTypeExtensions": ["lexiscope"], "CFBundleTypeRole": "Editor"},
        {"LSItemContentTypes": ["public.data", "public.folder"], "CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate"},
    ]
    BUNDLE(folder, name="Lexiscope.app", icon=icon, version=VERSION, info_plist={"CFBundleDocumentTypes": kinds})
