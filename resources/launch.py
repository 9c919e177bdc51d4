"""Sets up a checkout on a machine that has only Python and pip, then runs, tests or packages the app.

python3 resources/launch.py [ARGS...]
python3 resources/launch.py --test [PYTEST ARGS...]
python3 resources/launch.py --package
"""

from __future__ import annotations  # An old Python must get as far as the message below.

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

if not (3, 11) <= sys.version_info < (3, 15):  # Some libraries have no wheels for a newer one yet.
    sys.exit(
        f"Lexiscope needs Python 3.11 to 3.14, and this is Python {sys.version.split()[0]}. "
        "Install one of those from python.org and run the same command with it."
    )

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LATIN_FONT = "fonts-dejavu-core"
CHINESE_FONT = "fonts-wqy-microhei"


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["--test"]
    packaging = arguments[:1] == ["--package"]
    if testing:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if packaging and sys.platform == "linux":  # The build copies libraries that only this platform needs.
        os.environ["QT_QPA_PLATFORM"] = "xcb"
    try:
        install_project(testing, packaging)
    except (OSError, subprocess.CalledProcessError) as error:
        say(f"Lexiscope could not be installed in {VENV}: {error}")
        say("pip's own message is above. If it found no matching distribution of one library, that library has no")
        say("build for this system or this Python: docs/install.md lists those that are supported.")
        say("Otherwise check that there is an internet connection and that this folder can be written to.")
        return 1
    if sys.platform == "linux" and shutil.which("apt-get"):
        tools = ["binutils"] if packaging and not shutil.which("objdump") else []
        install_system_packages(needed_system_packages(testing) + tools)
    if testing:
        os.chdir(ROOT)
        return hand_over([str(PYTHON), "-m", "pytest", *arguments[1:]])
    if packaging:
        os.chdir(ROOT)
        return hand_over([str(PYTHON), "-m", "resources.packaging.build"])
    return hand_over([str(PYTHON), str(ROOT / "main.py"), *arguments])


def has_own_environment() -> bool:
    """Whether .venv was made by this Python. One that another made may lack wheels, or may no longer start."""
    try:
        lines = (VENV / "pyvenv.cfg").read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return False
    settings = {key.strip(): value.strip() for key, _, value in (line.partition("=") for line in lines)}
    is_same_version = settings.get("version", "").split(".")[:2] == [str(number) for number in sys.version_info[:2]]
    home = Path(settings.get("home", ""))
    return is_same_version and PYTHON.exists() and home.is_dir() and (os.name != "nt" or home == Path(sys.base_prefix))


def install_project(testing: bool, packaging: bool) -> None:
    if not has_own_environment():
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    stamp = VENV / "lexiscope-installed.txt"
    installed = stamp.read_text(encoding="utf-8").split() if stamp.exists() else []
    wanted = fingerprints((ROOT / "pyproject.toml").read_bytes(), testing, packaging)
    if set(wanted) <= set(installed):
        return
    say(f"Installing Lexiscope and its libraries in {VENV}. The first time takes a few minutes.")
    # pip prints this folder's name, and on Windows would stop at letters that the system's code page lacks.
    os.environ.setdefault("PYTHONIOENCODING", ":backslashreplace")
    provide_pip()
    wanted_project = ".[test]" if testing else ".[package]" if packaging else "."
    # Wheels only: compiling a library would fail later and less clearly than finding none.
    run([str(PYTHON), "-m", "pip", "install", "--only-binary", ":all:", "-e", wanted_project])
    # pip compiles the libraries, but not a project that it installs in place.
    succeeds([str(PYTHON), "-m", "compileall", *(str(ROOT / name) for name in ("core", "ui", "resources"))])
    stamp.write_text("\n".join(wanted), encoding="utf-8")


def fingerprints(pyproject: bytes, testing: bool, packaging: bool = False) -> list[str]:
    """What an installation provides. One made for the tests or for packaging serves the app too."""
    app = f"{sys.version_info.major}.{sys.version_info.minor}-{hashlib.sha256(pyproject).hexdigest()}"
    return [app, f"{app}-test"] if testing else [app, f"{app}-package"] if packaging else [app]


def provide_pip() -> None:
    if succeeds([str(PYTHON), "-m", "pip", "--version"]) or succeeds([str(PYTHON), "-m", "ensurepip"]):
        return
    # Debian ships ensurepip apart, in python3-venv; the machine's own pip can stand in for it.
    run([sys.executable, "-m", "pip", "--python", str(PYTHON), "install", "pip"])


def needed_system_packages(testing: bool) -> list[str]:
    sys.path.insert(0, str(ROOT))
    from resources.qt_libraries import missing_packages

    packages = missing_packages()
    if not shutil.which("fc-list"):
        return [*packages, "fontconfig", LATIN_FONT, CHINESE_FONT]
    if not has_font("en"):
        packages.append(LATIN_FONT)
    # The app runs without a Chinese font, so that alone is no reason to ask for a password.
    if (testing or packages) and not has_font("zh-cn"):
        packages.append(CHINESE_FONT)
    return packages


def has_font(language: str) -> bool:
    return succeeds(["fc-list", "--quiet", f":lang={language}"])


def install_system_packages(packages: list[str]) -> None:
    """A failure is reported but not fatal: exporting from the command line needs none of these."""
    if not packages:
        return
    names = " ".join(packages)
    sudo = [] if hasattr(os, "geteuid") and os.geteuid() == 0 else ["sudo"]
    say(f"Lexiscope's window needs system packages. Running: {' '.join([*sudo, 'apt-get install', names])}")
    apt = [*sudo, "apt-get", "-o", "DPkg::Lock::Timeout=60"]
    try:
        # One unreachable package source fails the update, yet the others may well have what is needed.
        subprocess.run([*apt, "update"], stdout=sys.stderr, check=False)
        run([*apt, "install", "--yes", "--no-install-recommends", *packages])
    except (OSError, subprocess.CalledProcessError):
        say(f"They could not be installed. Ask an administrator to run: sudo apt install {names}")


def hand_over(command: list[str]) -> int:
    if os.name != "nt":  # On Windows, exec returns to the prompt at once and loses the exit code.
        os.execv(command[0], command)
    return subprocess.call(command)


def run(command: list[str]) -> None:
    """Set-up talks on stderr, so that the app's own output can be piped."""
    subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=True)


def succeeds(command: list[str]) -> bool:
    return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
