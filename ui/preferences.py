"""What is remembered between runs."""

from pathlib import Path

from PySide6.QtCore import QSettings

_RECENT = 8


def stored() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Lexiscope", "Lexiscope")


def text(key: str) -> str:
    return str(stored().value(key, ""))


def recovery_folder() -> Path:
    return Path(stored().fileName()).parent / "recovery"


def recent_projects() -> list[Path]:
    return [Path(line) for line in text("recent").splitlines()]


def remember_project(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_projects()])
    stored().setValue("recent", "\n".join(map(str, list(paths)[:_RECENT])))
