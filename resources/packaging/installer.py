"""Makes the Windows installer: an MSI package for the present user, which needs no administrator.

Windows Installer removes only the files and keys that it has written, so projects and settings outlast an uninstall.
"""

import sys
from itertools import count
from pathlib import Path

from core.version import VERSION
from resources.packaging.cabinet import write_cabinet

assert sys.platform == "win32"

import msilib  # noqa: E402 (the line above tells the type checker to pass over this file elsewhere)
from msilib import schema, sequence  # noqa: E402

_UPGRADE_CODE = "{6B0F3C52-8E0B-4C7A-9D35-2F41A7C9E1D8}"
"""It never changes: this is how a package finds the version that it replaces."""
_PROGRAM = "[INSTALLDIR]lexiscope.exe"
_PROJECT = "Lexiscope.Project"
# Values from the Windows Installer reference.
_COMPRESSED, _WITHOUT_ELEVATION = 2, 8
_CLASSES = {0: "", 1: "Software\\Classes\\"}
"""Registry roots and paths. For a user's own install, Windows takes both for one place; Wine keeps them apart."""
_LOWEST_VERSION_INCLUDED = 256
_RUN_IN_FOLDER_WITHOUT_WAITING = 34 + 192


def write_installer(app: Path, icon: Path, path: Path) -> None:
    database = msilib.init_database(str(path), schema, "Lexiscope", msilib.gen_uuid(), VERSION, "Lexiscope")
    summary = database.GetSummaryInformation(1)
    summary.SetProperty(msilib.PID_WORDCOUNT, _COMPRESSED | _WITHOUT_ELEVATION)
    summary.Persist()

    cabinet = msilib.CAB("files")
    root = msilib.Directory(database, cabinet, None, "", "TARGETDIR", "SourceDir")
    msilib.Directory(database, cabinet, root, "", "ProgramMenuFolder", ".")
    local = msilib.Directory(database, cabinet, root, "", "LocalAppDataFolder", ".")
    programs = msilib.Directory(database, cabinet, local, "", "UserPrograms", "Programs")
    home = msilib.Directory(database, cabinet, programs, str(app), "INSTALLDIR", "LEXISC~1|Lexiscope")
    msilib.Feature(database, "App", "Lexiscope", "Lexiscope", 1, directory="INSTALLDIR").set_current()
    waiting, numbers = [home], count()
    while waiting:
        folder = waiting.pop()
        for child in sorted(Path(folder.absolute).iterdir()):
            if child.is_dir():
                names = f"{folder.make_short(child.name)}|{child.name}"
                waiting.append(msilib.Directory(database, cabinet, folder, child.name, f"Folder{next(numbers)}", names))
            else:
                folder.add_file(child.name)

    for table, rows in _tables(icon).items():
        msilib.add_data(database, table, rows)
    packed = icon.with_name("files.cab")
    write_cabinet(packed, [(Path(file), name) for file, name in cabinet.files])
    msilib.add_data(database, "Media", [(1, cabinet.index, None, f"#{cabinet.name}", None, None)])
    msilib.add_stream(database, cabinet.name, str(packed))
    database.Commit()
    database.Close()


def _tables(icon: Path) -> dict[str, list[tuple[object, ...]]]:
    """All but the files. The Start menu entry and the keys belong to the component of the app's own folder."""
    steps = list(sequence.InstallExecuteSequence)
    msilib.change_sequence(steps, "RemoveExistingProducts", 1450)  # Before the new files, which take the same places.
    classes = {
        ".lexiscope": _PROJECT,
        _PROJECT: "Lexiscope project",
        rf"{_PROJECT}\DefaultIcon": f"{_PROGRAM},0",
        rf"{_PROJECT}\shell\open\command": f'"{_PROGRAM}" "%1"',
    }
    return {
        # It asks nothing, shows a progress bar, and then opens the app.
        "Property": [
            ("UpgradeCode", _UPGRADE_CODE),
            ("SecureCustomProperties", "REPLACED"),
            ("LIMITUI", "1"),
            ("ARPNOMODIFY", "1"),
            ("ARPPRODUCTICON", icon.name),
        ],
        "Icon": [(icon.name, msilib.Binary(str(icon)))],
        "Upgrade": [(_UPGRADE_CODE, "0.0.0", None, None, _LOWEST_VERSION_INCLUDED, None, "REPLACED")],
        "Shortcut": [("Start", "ProgramMenuFolder", "LEXISC~1|Lexiscope", "INSTALLDIR", _PROGRAM, *[None] * 7)],
        "Registry": [
            (f"Class{root}{number}", root, place + key, None, value, "INSTALLDIR")
            for root, place in _CLASSES.items()
            for number, (key, value) in enumerate(classes.items())
        ],
        "CustomAction": [("OpenApp", _RUN_IN_FOLDER_WITHOUT_WAITING, "INSTALLDIR", f'"{_PROGRAM}"')],
        "InstallExecuteSequence": [*steps, ("OpenApp", "NOT Installed AND UILevel > 2", 6650)],
    }
