"""Brings the members of an older project to the present format, as they are read."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.documents import NO_CHAPTER, Outline

_RESAMPLES_OF_VERSION_1 = 20


@dataclass(frozen=True)
class Migration:
    version: int
    """The format version of the file."""

    def settings(self, stored: dict[str, Any]) -> dict[str, Any]:
        """Version 1 split addresses and abbreviations, and its results belong to those words."""
        return stored | {"split": "marks"} if self.version == 1 and stored.get("split") == "auto" else stored

    def source(self, stored: dict[str, Any]) -> dict[str, Any]:
        if self.version > 1:
            return stored
        # A typed text had no encoding, and no file's ending in its name.
        is_typed = stored["encoding"] is None and stored["text_column"] is None and not PurePath(stored["name"]).suffix
        return stored | {"pages": stored["parts"], "is_typed": is_typed}

    def decisions(self, manifest: dict[str, Any], view: dict[str, Any]) -> Any:
        """The fields of `Work` other than the corpus and the settings. Version 1 kept them in the view."""
        if self.version > 1:
            return manifest["decisions"]
        grouping = view.get("grouping")
        if grouping and grouping["kind"] != "picked":
            grouping = grouping | {"groups": [grouping["first"], grouping["second"]]}
        return {"preset": view.get("preset", "best"), "grouping": grouping}

    def view(self, stored: dict[str, Any]) -> dict[str, Any]:
        if self.version > 1:
            return stored
        listing = {new: stored[old] for old, new in (("listed", "count"), ("hide_rare", "hide_rare")) if old in stored}
        return {
            "Selection": stored.get("selection", {}),
            "Listing": listing,
            "MapChoice": stored.get("map", {}),
            "MapZoom": {"edges": stored.get("zoom", [])},
        }

    def results(self, arrays: dict[str, NDArray[Any]], view: dict[str, Any]) -> dict[str, NDArray[Any]]:
        """Version 1 kept stability tallies in the view, where they outlived a change of settings on the command line.

        Such a change dropped the arrays, so tallies without arrays may belong to other vectors and are not taken.
        """
        if self.version > 1 or not arrays:
            return arrays
        tallies = view.get("stability", {}).items()
        complete = {key: tally for key, tally in tallies if tally[0] == _RESAMPLES_OF_VERSION_1}
        return arrays | {f"stability {key}": np.array(tally) for key, tally in complete.items()}

    def build(self, stored: dict[str, Any], saved_by: str) -> dict[str, Any]:
        """Version 1 stored neither who computed the vectors nor how many uses each rule touched."""
        return {"computed_by": saved_by, "rule_uses": []} | stored

    def outline(self, build: dict[str, Any], documents: dict[str, Any]) -> Outline | None:
        """A stand-in for the outline that version 1 did not store, until the text is counted again."""
        if "chapter_headings" in build:
            return None
        rows = documents["entries"]
        return Outline(rows, rows + 1, np.full(len(rows), NO_CHAPTER), documents["numbers"])
