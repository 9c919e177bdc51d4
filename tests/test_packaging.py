import random
import re
import struct
import subprocess
import sys
import tarfile
import zlib
from importlib import metadata
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from resources import launch
from resources.packaging import build, contents, licences
from resources.packaging.cabinet import write_cabinet
from resources.packaging.icon import write_icon


@pytest.fixture(scope="module")
def dependencies():
    return licences.dependency_tree(licences.project_requirements())


def install(folder, name, requires=(), licence=True):
    info = folder / f"{name}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n" + "".join(f"Requires-Dist: {r}\n" for r in requires))
    if licence:
        (info / "COPYING").write_text(f"terms of {name}")
    (info / "RECORD").write_text("".join(f"{info.name}/{file.name},,\n" for file in info.iterdir()))
    return metadata.PathDistribution(info)


def test_tree_follows_requirements_through_cycles_and_only_the_extras_asked_for(tmp_path, monkeypatch):
    install(tmp_path, "trunk", ["branch[fruit]", "absent; extra == 'test'", "absent; python_version < '3'"])
    install(tmp_path, "branch", ["trunk", "plum; extra == 'fruit'"])
    install(tmp_path, "plum")
    monkeypatch.syspath_prepend(tmp_path)
    assert [library.name for library in licences.dependency_tree(["trunk"])] == ["branch", "plum", "trunk"]


def test_library_without_a_licence_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match="unlicensed comes with no licence"):
        licences.write_licences(tmp_path / "out", [install(tmp_path, "unlicensed", licence=False)], [])


def test_every_dependency_has_its_licence_in_the_listed_folder(tmp_path, dependencies):
    licences.write_licences(tmp_path, dependencies, [])
    folders = [line.rpartition(": ")[2] for line in (tmp_path / "README.txt").read_text().splitlines()[2:]]
    assert {"python", "numpy", "shiboken6", "rjieba"} <= set(folders)
    assert all(any((tmp_path / folder).iterdir()) for folder in folders)
    assert "LESSER GENERAL PUBLIC" in (tmp_path / "pyside6-essentials" / "LGPL-3.0.txt").read_text()
    inside = {
        "selectolax": ["Lexbor", "Apache License"],
        "python-lucide": ["Lucide Icons", "Feather"],
        "suitesparse-graphblas": ["Zstandard", "LZ4 Library", "GCC RUNTIME LIBRARY EXCEPTION"],
        "sudachidict-small": ["UniDic Consortium"],
        "simplemma": ["Open Database License"],
    }
    for folder, names in inside.items():
        texts = "".join(path.read_text(encoding="utf-8") for path in (tmp_path / folder).glob("*.txt"))
        assert [name for name in names if name not in texts] == []


def test_system_library_of_unknown_origin_is_named(tmp_path, capsys):
    licences.write_licences(tmp_path, [], [tmp_path / "libhomemade.so.1"])
    assert "libhomemade.so.1" in (tmp_path / "README.txt").read_text()
    assert "libhomemade.so.1" in capsys.readouterr().err


def test_test_tools_are_left_out_and_dependencies_are_not(dependencies):
    excluded = set(contents.excluded_modules(dependencies))
    assert {"pytest", "hypothesis", "openpyxl", "readline"} <= excluded
    assert excluded.isdisjoint({"core", "ui", "resources", "PySide6", "polars", "_polars_runtime_32", "sqlite3"})


def test_resources_keep_their_folders():
    shipped = {Path(folder, Path(source).name).as_posix() for source, folder in contents.resource_files()}
    assert {"resources/icon.svg", "resources/samples/lecture.txt", "resources/languages/zh.txt"} <= shipped
    assert not any("packaging" in name or name.endswith(".py") for name in shipped)


@pytest.mark.parametrize(
    ("destination", "used"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/translations/qtbase_zh_CN.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6/Qt6Svg.dll", True),
        ("PySide6/opengl32sw.dll", False),
        ("simplemma/strategies/dictionaries/data/hbs.plzma", True),
        ("simplemma/strategies/dictionaries/data/enm.plzma", False),
        ("HanTa/morphmodel_ger.pgz", True),
        ("HanTa/morphmodel_dutch.pgz", False),
        ("PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork", False),
    ],
)
def test_only_what_the_app_uses_is_kept(destination, used):
    assert contents.is_used(destination) == used


@pytest.mark.parametrize(("platform", "start"), [("win32", b"\0\0\1\0"), ("darwin", b"icns"), ("linux", b"\x89PNG")])
def test_icon_is_drawn_in_the_format_of_each_system(qapp, tmp_path, platform, start):
    path = write_icon(tmp_path, platform)
    image = QImage(str(path))
    assert path.read_bytes().startswith(start)
    assert image.width() >= 256
    assert image.pixelColor(image.rect().center()).alpha() == 255


@pytest.mark.skipif(sys.platform == "win32", reason="Windows gets a zip file")
def test_archive_keeps_links(tmp_path):
    (tmp_path / "Lexiscope").mkdir()
    (tmp_path / "Lexiscope" / "link").symlink_to("library")
    with tarfile.open(build.archive(tmp_path / "Lexiscope")) as packed:
        assert packed.getmember("Lexiscope/link").linkname == "library"


def test_the_app_needs_no_part_of_scipy_that_is_left_out():
    sources = [path for folder in ("core", "ui") for path in (build.ROOT / folder).rglob("*.py")]
    code = "\n".join(path.read_text(encoding="utf-8") for path in sources)
    used = set(re.findall(r"\bscipy\.([a-z]\w*(?:\.(?:hierarchy|csgraph|linalg))?)", code))
    used |= {name for names in re.findall(r"from scipy import (.+)", code) for name in names.split(", ")}
    imports = "; ".join(f"import scipy.{name}" for name in sorted(used))
    script = f"import sys; sys.modules.update(dict.fromkeys({contents.UNUSED_SCIPY})); {imports}"
    subprocess.run([sys.executable, "-c", script], check=True)


def made_files(folder):
    chance = random.Random(0)
    contents = {"a.txt": b"word " * 30_000, "empty": b"", "b.bin": chance.randbytes(70_001)}
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    return contents


def test_a_cabinet_unpacks_to_its_files(tmp_path):
    files = made_files(tmp_path)
    write_cabinet(tmp_path / "files.cab", [(tmp_path / name, name) for name in files])
    data, blocks = (tmp_path / "files.cab").read_bytes(), [b""]
    at, count, _ = struct.unpack_from("<IHH", data, 36)
    for _ in range(count):
        (size,) = struct.unpack_from("<H", data, at + 4)
        blocks.append(zlib.decompressobj(-15, blocks[-1]).decompress(data[at + 10 : (at := at + 8 + size)]))
    assert b"".join(blocks) == b"".join(files.values())
    assert at == len(data) == struct.unpack_from("<I", data, 8)[0] < 75_000


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has an installer")
@pytest.mark.filterwarnings("ignore:'msilib' is deprecated")
def test_the_installer_is_for_the_user_and_needs_no_administrator(qapp, tmp_path):
    msilib = pytest.importorskip("msilib")
    from resources.packaging.installer import write_installer

    (app := tmp_path / "Lexiscope" / "inner").mkdir(parents=True)
    files = made_files(app)
    (app.parent / "lexiscope.exe").write_bytes(b"program")
    write_installer(app.parent, write_icon(tmp_path, "win32"), tmp_path / "a.msi")
    database = msilib.OpenDatabase(str(tmp_path / "a.msi"), msilib.MSIDBOPEN_READONLY)

    def column(name, table):
        view = database.OpenView(f"SELECT `{name}` FROM `{table}`")
        view.Execute(None)
        return {record.GetString(1) for record in iter(view.Fetch, None)}

    assert {name.partition("|")[2] for name in column("FileName", "File")} == {"lexiscope.exe", *files}
    assert (column("Root", "Registry"), column("Directory_", "Shortcut")) == ({"0", "1"}, {"ProgramMenuFolder"})
    assert database.GetSummaryInformation(0).GetProperty(msilib.PID_WORDCOUNT) & 8


def test_installation_for_the_tests_does_not_serve_packaging():
    packaging = set(launch.fingerprints(b"", testing=False, packaging=True))
    assert set(launch.fingerprints(b"", testing=False)) < packaging
    assert not packaging <= set(launch.fingerprints(b"", testing=True))
