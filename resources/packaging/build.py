"""Builds the standalone app, its archive and on Windows its installer, in dist/. Run by `launch.py --package`."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from core.version import VERSION

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "standalone"
LICENCES = WORK / "licences"
APP = ROOT / "dist" / "Lexiscope"


def main() -> int:
    for folder in (WORK, APP):
        if folder.exists():
            shutil.rmtree(folder)
        folder.parent.mkdir(exist_ok=True)
    WORK.mkdir()
    spec = Path(__file__).with_name("lexiscope.spec")
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={WORK}/out"]
    print("Building the standalone app. This takes a few minutes.", flush=True)
    if failure := subprocess.call([*command, str(spec)], cwd=ROOT):
        return failure
    if sys.platform == "darwin":
        APP.mkdir()
        shutil.move(WORK / "out" / "Lexiscope.app", APP)
    else:
        shutil.move(WORK / "out" / "Lexiscope", APP)
    if sys.platform == "linux":  # Its programs hold no icon; a menu entry can name this one.
        shutil.copy(WORK / "lexiscope.png", APP)
    shutil.move(LICENCES, APP)
    downloads = [archive(APP)]
    if sys.platform == "win32":
        from resources.packaging.installer import write_installer

        downloads.append(downloads[0].with_suffix(".msi"))
        write_installer(APP, WORK / "lexiscope.ico", downloads[-1])
    names = " and ".join(f"{path.name} ({path.stat().st_size / 1e6:.0f} MB)" for path in downloads)
    print(f"Built {APP.name}, {names} in the folder {APP.parent.name}.")
    return 0


def archive(folder: Path) -> Path:
    system = "macos" if sys.platform == "darwin" else platform.system()
    stem = folder.with_name(f"lexiscope-{VERSION}-{system}-{platform.machine()}".lower())
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
    # A zip file made by Python would lose the links between the libraries, and gzip would be 30% larger.
    path = Path(f"{stem}.tar.xz")
    with tarfile.open(path, "w:xz", preset=1) as packed:
        packed.add(folder, folder.name)
    return path


if __name__ == "__main__":
    sys.exit(main())
