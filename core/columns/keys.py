"""Decides which values are the same, and finds the row of a sheet that describes each document."""

from collections.abc import Sequence

import polars as pl

from core.corpus import ENDING, Corpus


def value_keys(values: pl.Series | Sequence[str]) -> pl.Series:
    """Equal for values that a person would call the same."""
    keys = pl.Series("key", values, dtype=pl.String).str.normalize("NFKC").str.to_lowercase()
    return keys.str.replace_all(r"\s+", " ").str.strip_chars().str.replace(r"^(-?\d+)\.0{1,2}$", "$1")


def file_keys(corpus: Corpus, keys: pl.Series) -> pl.Series:
    """The key that names each source, or an empty one. Its folder and its ending may be there or not."""
    plain = keys.str.replace_all("\\", "/", literal=True).str.strip_prefix("./")
    bare = plain.str.replace(r".*/", "")
    known: dict[str, str] = {}
    # A key that fits as it stands comes before one that fits only without its folder or its ending.
    for spellings in (plain, bare, bare.str.replace(ENDING, "")):
        known = dict(zip(spellings, keys, strict=True)) | known
    sources = corpus.sources
    ways = zip(*((s.label, f"{s.folder}/{s.stem}", s.name, s.stem) for s in sources), strict=True)
    own = zip(*(value_keys(names) for names in ways), strict=True)
    # Where files of two folders share a name, a key with a folder describes only its own.
    folders = {key: name.rpartition("/")[0] for key, name in zip(keys, plain, strict=True)}
    found = []
    for names, folder in zip(own, value_keys([source.folder for source in sources]), strict=True):
        fitting = (known[name] for name in names if name in known)
        found.append(next((key for key in fitting if not folders[key] or folders[key].endswith(folder)), ""))
    return pl.Series("key", found, dtype=pl.String)


def looked_up(wanted: pl.Series, keys: pl.Series, cells: Sequence[str]) -> pl.Series:
    """The cell of each wanted key. It is empty where no row has the key, or rows with that key disagree."""
    rows = pl.DataFrame({"key": keys, "cell": pl.Series(cells, dtype=pl.String)})
    rows = rows.filter(pl.col("key") != "", pl.col("cell") != "")
    rows = rows.filter(pl.struct("key", value_keys(rows["cell"]).alias("same")).is_first_distinct())
    rows = rows.unique("key", keep="none")
    return wanted.to_frame("key").join(rows, on="key", how="left", maintain_order="left")["cell"].fill_null("")
