"""Brings the members of an older project to the present format, as they are read."""

from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.anchors import WHOLE, Anchors
from core.arrays import ranges
from core.corpus import INCLUDED, LEFT_OUT, Corpus
from core.documents import NO_CHAPTER, Outline
from core.names import folded
from core.typed_json import to_json

_RESAMPLES_OF_VERSION_1 = 20
LANGUAGES_OF_VERSION_2 = ("en", "de", "fr", "es", "it", "pt", "nl", "ru", "ar")
"""Of the scripts that have several now. Rare words borrowed by these languages' stems, and must do so again."""


@dataclass(frozen=True)
class Migration:
    version: int
    """The format version of the file."""

    def settings(self, stored: dict[str, Any]) -> dict[str, Any]:
        """Version 1 split addresses and abbreviations. Before there was a choice, roles decided, and notes counted."""
        stored = {"alike": "role", "notes": True} | stored
        return stored | {"split": "marks"} if self.version == 1 and stored.get("split") == "auto" else stored

    def source(self, stored: dict[str, Any]) -> dict[str, Any]:
        if self.version > 1:
            layout = stored.get("layout", {})  # Version 2 counted a file whose encoding was in doubt.
            return stored | {"layout": layout | {"doubt": ""}} if layout.get("doubt") == "encoding" else stored
        # A typed text had no encoding, and no file's ending in its name.
        is_typed = stored["encoding"] is None and stored["text_column"] is None and not PurePath(stored["name"]).suffix
        return stored | {"pages": stored["parts"], "is_typed": is_typed}

    def corpus(self, corpus: Corpus, stored: dict[str, Any]) -> Corpus:
        """Before version 3, each source had its own exclusions and layers of cells, of which later ones counted.

        The column without a name marked the chapters and paragraphs that were left out.
        """
        if self.version > 2:
            return corpus
        columns: dict[str, list[Anchors]] = {"": [Anchors("left out")]}
        for index, (source, entry) in enumerate(zip(corpus.sources, stored["sources"], strict=True)):
            own: dict[str, Anchors] = {}
            for layer in entry.get("cells", ()):
                new = _anchors_of_layer(layer, index, source.is_table, source.extent)
                columns.setdefault(key := folded(new.name), [Anchors("cell", new.name)])
                own[key] = own[key].overwritten(new) if key in own else new
            for key, anchors in own.items():
                columns[key].append(anchors)
        parts, *cells = (first.plus(*others) for first, *others in columns.values())
        whole = [(index, entry) for index, source in enumerate(corpus.sources) for entry in sorted(source.left_out)]
        # What stands before a transcript's first turn was left out by the reader, and not by the user.
        sources = tuple(
            replace(source, left_out=source.left_out & ({0} if source.layout.kind == "turns" else set()))
            for source in corpus.sources
        )
        corpus = replace(corpus, sources=sources, cells=tuple(cells))
        corpus = corpus.with_exclusions(parts.relabelled({"": INCLUDED}))
        return corpus.with_exclusions(_anchors_on_entries(corpus.left_out, whole, LEFT_OUT))

    def decisions(self, manifest: dict[str, Any], view: dict[str, Any], corpus: Corpus) -> Any:
        """The fields of `Work` other than the corpus and the settings. Version 1 kept them in the view."""
        if self.version > 2:
            return manifest["decisions"]
        stored = manifest["decisions"] if self.version > 1 else {"preset": view.get("preset", "best")}
        if grouping := (stored if self.version > 1 else view).get("grouping"):
            if self.version == 1 and grouping["kind"] != "picked":
                grouping = grouping | {"groups": [grouping["first"], grouping["second"]]}
            picked = _anchors_on_entries(Anchors("picked"), grouping.get("picked", []), "")
            grouping = grouping | {"picked": to_json(picked.only(corpus.holds(picked)))}
        return stored | {"grouping": grouping}

    def themes(self, decisions: dict[str, Any]) -> dict[str, Any]:
        """Themes were once kept as word profiles. Turning those into a coding needs the text: see `old_themes`."""
        themes = decisions.get("themes", {})
        return decisions | {"themes": {"count": themes["count"]}} if "profiles" in themes else decisions

    def view(self, stored: dict[str, Any]) -> dict[str, Any]:
        if self.version > 1:
            return stored
        listing = {new: stored[old] for old, new in (("listed", "count"), ("hide_rare", "hide_rare")) if old in stored}
        # The zoom is not taken, because a map of version 1 is laid out again.
        return {"Selection": stored.get("selection", {}), "Listing": listing, "MapChoice": stored.get("map", {})}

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
        return {"computed_by": saved_by, "rule_uses": [1] * len(stored["resolved"].get("rules", ()))} | stored

    def outline(self, build: dict[str, Any], documents: dict[str, Any]) -> Outline | None:
        """A stand-in for the outline that version 1 did not store, until the text is counted again."""
        if "chapter_headings" in build:
            return None
        rows = documents["entries"]
        return Outline(rows, rows + 1, np.full(len(rows), NO_CHAPTER), documents["numbers"])


def _anchors_on_entries(like: Anchors, pairs: list[Any], value: str) -> Anchors:
    sources, entries = np.array(pairs, np.int64).reshape(-1, 2).T
    return like.holding(sources, entries, 0, WHOLE, value)


def _anchors_of_layer(layer: dict[str, Any], source: int, is_table: bool, extent: int) -> Anchors:
    """A layer has a value for each of some stretches of a table's rows or a text's characters."""
    like, values = Anchors("cell", layer["column"]), layer["values"]
    starts, ends = (np.clip(np.array(layer[edge], np.int64), 0, extent) for edge in ("starts", "ends"))
    if is_table:
        rows, runs = ranges(starts, ends - starts), np.repeat(np.arange(len(starts)), ends - starts)
        return like.holding(np.full(len(rows), source), rows, 0, WHOLE, [values[run] for run in runs.tolist()])
    ends = np.where((starts == 0) & (ends == extent), WHOLE, ends)
    return like.holding(np.full(len(starts), source), np.zeros_like(starts), starts, ends, values).only(starts < ends)
