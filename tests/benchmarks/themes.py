"""Themes against known topics, and their speed: `python -m tests.benchmarks.themes TOPICS.csv ...`.

Each file has the columns `topic` and `text`.
"""

import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import polars as pl
from scipy.special import comb
from scipy.stats import entropy
from scipy.stats.contingency import crosstab

from tests.benchmarks.processes import SCRATCH, export

REMOVALS = 3


def normalised_mutual_information(first, second):
    table = crosstab(first, second).count
    apart = entropy(table.sum(axis=0)) + entropy(table.sum(axis=1))
    return 2 * (apart - entropy(table.ravel())) / apart


def adjusted_rand(first, second):
    table = crosstab(first, second).count
    both, rows, columns = (comb(counts, 2).sum() for counts in (table, table.sum(axis=1), table.sum(axis=0)))
    by_chance = rows * columns / comb(table.sum(), 2)
    return (both - by_chance) / ((rows + columns) / 2 - by_chance)


def themes_of(rows, count):
    """Each row's theme, and the seconds of the whole process."""
    rows.write_csv(SCRATCH / "topics.csv")
    options = SimpleNamespace(text=SCRATCH / "topics.csv")
    seconds, _ = export(options, "themes.csv", "--column", "text", "--what", "documents", "--themes", count)
    return pl.read_csv(SCRATCH / "themes.csv")["theme"].fill_null(0).to_numpy(), seconds


def main(path):
    rows = pl.read_csv(path)
    count = rows["topic"].n_unique()
    (themes, seconds), agreements = themes_of(rows, count), []
    for seed in range(REMOVALS):
        kept = np.sort(np.random.default_rng(seed).permutation(len(rows))[len(rows) // 100 :])
        agreements.append(f"{adjusted_rand(themes[kept], themes_of(rows[kept], count)[0]):.3f}")
    score = normalised_mutual_information(rows["topic"].to_list(), themes)
    print(f"{path.stem}: NMI {score:.3f} in {seconds:.2f} s; without 1%, adjusted Rand {', '.join(agreements)}")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        main(Path(name))
