"""Decides which values are the same, and finds the row of a sheet that describes each document."""

from collections.abc import Sequence

import polars as pl

from core.columns.series import text_series
from core.corpus import ENDING, Corpus


def value_keys(values: pl.Series | Sequence[str]) -> pl.Series:
    """Keys that are equal for values which differ only in case, blanks, letter width or a trailing ".0"."""
    keys = (
        (values if isinstance(values, pl.Series) else text_series(values))
        .alias("key")
        .str.normalize("NFKC")
        .str.to_lowercase()
    )
    return keys.str.replace_all(r"\s+", " ").str.strip_chars().str.replace(r"^(-?\d+)\.0{1,2}$", "$1")


def file_keys(corpus: Corpus, keys: pl.Series) -> pl.Series:
    """The key that names each source, or an empty one. Its folder and its ending may be there or not."""
    sources = corpus.sources
    ways = zip(*((s.label, f"{s.folder}/{s.stem}", s.name, s.stem) for s in sources), strict=True)
    names = [value_keys(own) for own in ways]
    plain = keys.str.replace_all("\\", "/", literal=True).str.strip_prefix("./")
    bare, folders = plain.str.replace(r".*/", ""), plain.str.replace(r"/?[^/]*$", "")
    known: dict[str, list[tuple[str, str]]] = {}
    # A key that fits as it stands comes before one that fits only without its folder or its ending.
    for spellings in (plain, bare, bare.str.replace(ENDING, "")):
        rows = spellings.is_in(pl.concat(names).implode()).arg_true()
        for row in sorted(rows, key=lambda row: len(folders[row])):
            known.setdefault(spellings[row], []).append((keys[row], folders[row]))
    found = []
    for own, folder in zip(zip(*names, strict=True), value_keys([s.folder for s in sources]), strict=True):
        # Where files of two folders share a name, a key with a folder describes only its own.
        named = (pair for name in own for pair in known.get(name, ()))
        fitting = (key for key, place in named if not (place and folder) or f"/{place}".endswith(f"/{folder}"))
        found.append(next(fitting, ""))
    return pl.Series("key", found, dtype=pl.String)


def looked_up(wanted: pl.Series, keys: pl.Series, cells: Sequence[str]) -> pl.Series:
    """The cell of each wanted key. It is empty where no row has the key, or rows with that key disagree."""
    rows = pl.DataFrame({"key": keys, "cell": text_series(cells)})
    rows = rows.filter(pl.col("key") != "", pl.col("cell") != "")
    if not rows["key"].is_unique().all():
        rows = rows.filter(pl.struct("key", value_keys(rows["cell"]).alias("same")).is_first_distinct())
        rows = rows.unique("key", keep="none")
    return wanted.to_frame("key").join(rows, on="key", how="left", maintain_order="left")["cell"].fill_null("")
