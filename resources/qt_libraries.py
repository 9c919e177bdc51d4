"""Finds the system libraries that Qt needs on Linux and its wheel does not bring.

A missing one makes Qt abort with a message that names no package, so this runs before Qt is imported.
The tables map each library that `readelf -d` lists for the wheel's modules and plugins to its Debian package.
"""

import ctypes
import os
import sys
from collections.abc import Mapping

EVERY_PLATFORM = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
BY_PLATFORM = {
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb.so.1": "libxcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
}


def missing_packages() -> list[str]:
    """The Debian packages to install before Qt can start here; empty on Windows and macOS."""
    if sys.platform != "linux":
        return []
    first_choice: list[str] = []
    for platform in platforms(os.environ):
        missing = unloadable(EVERY_PLATFORM | BY_PLATFORM.get(platform, {}))
        if not missing:
            return []
        first_choice = first_choice or missing
    return first_choice


def platforms(environment: Mapping[str, str]) -> list[str]:
    """The platform plugins Qt will try, in order. One that loads is enough."""
    if chosen := environment.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0].lower().removesuffix("-egl") for entry in chosen.split(";") if entry]
    if environment.get("WAYLAND_DISPLAY") or environment.get("XDG_SESSION_TYPE") == "wayland":
        return ["wayland", "xcb"]
    return ["xcb"]


def unloadable(packages_by_library: Mapping[str, str]) -> list[str]:
    """The packages of the libraries that fail to load. Loading wastes no time: Qt is about to load them too."""
    missing = set()
    for library, package in packages_by_library.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.add(package)
    return sorted(missing)
