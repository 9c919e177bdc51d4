import csv
import os
import shutil
import subprocess
import sys
import venv

import pytest
from PySide6.QtSvg import QSvgRenderer

import resources
from resources import launch, qt_libraries

posix_only = pytest.mark.skipif(os.name == "nt", reason="uses shell scripts as stand-ins")


def test_sample_reviews_cover_both_places_and_all_ratings():
    with resources.path("samples", "reviews-en.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["place", "stars", "review"]
    assert {(place, stars) for place, stars, _ in rows} == {(p, s) for p in ("hotel", "cafe") for s in "12345"}


def test_qt_can_read_the_icon(qapp):
    assert QSvgRenderer(str(resources.path("icon.svg"))).isValid()


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({}, ["xcb"]),
        ({"QT_QPA_PLATFORM": "", "WAYLAND_DISPLAY": "wayland-0"}, ["wayland", "xcb"]),
        ({"QT_QPA_PLATFORM": "offscreen:configfile=a.json", "WAYLAND_DISPLAY": "wayland-0"}, ["offscreen"]),
        ({"QT_QPA_PLATFORM": "wayland-egl;XCB"}, ["wayland", "xcb"]),
    ],
)
def test_platform_follows_the_environment(environment, expected):
    assert qt_libraries.platforms(environment) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")
@pytest.mark.parametrize(("platform", "expected"), [("xcb", ["absent"]), ("offscreen", []), ("xcb;offscreen", [])])
def test_only_libraries_of_the_platform_in_use_are_missed(monkeypatch, platform, expected):
    monkeypatch.setitem(qt_libraries.BY_PLATFORM, "xcb", {"libabsent.so.1": "absent", "libabsent.so.2": "absent"})
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    assert qt_libraries.missing_packages() == expected


def test_installation_is_repeated_only_for_a_changed_project_or_the_test_extra():
    app = set(launch.fingerprints(b"old", testing=False))
    assert app < set(launch.fingerprints(b"old", testing=True))
    assert app.isdisjoint(launch.fingerprints(b"new", testing=True))


@posix_only
def test_installed_checkout_passes_on_arguments_folder_and_exit_code(tmp_path):
    checkout = tmp_path / "my checkout"
    (checkout / "resources").mkdir(parents=True)
    shutil.copy(resources.path("launch.py"), checkout / "resources")
    (checkout / "pyproject.toml").write_bytes(b"")
    (checkout / "main.py").write_text("import os, sys; print(os.listdir(), sys.argv[1:]); sys.exit(3)")
    venv.create(checkout / ".venv", symlinks=True)
    (checkout / ".venv" / "lexiscope-installed.txt").write_text("\n".join(launch.fingerprints(b"", testing=False)))

    command = [sys.executable, checkout / "resources" / "launch.py", "export", "a b.txt"]
    without_apt = {**os.environ, "PATH": str(tmp_path)}
    result = subprocess.run(command, cwd=tmp_path, env=without_apt, capture_output=True, text=True, check=False)

    assert (result.returncode, result.stdout, result.stderr) == (3, "['my checkout'] ['export', 'a b.txt']\n", "")


@posix_only
def test_failed_system_installation_names_the_packages(tmp_path, monkeypatch, capfd):
    for name in ("sudo", "apt-get"):
        (tmp_path / name).write_text("#!/bin/sh\nexit 100\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    launch.install_system_packages(["libegl1", "libgl1"])
    assert capfd.readouterr().err.endswith("sudo apt install libegl1 libgl1\n")


def test_an_environment_of_another_python_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "PYTHON", tmp_path / launch.PYTHON.relative_to(launch.VENV))
    monkeypatch.setattr(launch, "VENV", tmp_path)
    assert not launch.has_own_environment()
    venv.create(tmp_path, symlinks=os.name != "nt")
    assert launch.has_own_environment()
    settings = tmp_path / "pyvenv.cfg"
    settings.write_text(settings.read_text("utf-8").replace("version = 3.", "version = 4."), "utf-8")
    assert not launch.has_own_environment()
