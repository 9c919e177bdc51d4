"""Default settings against the peers: Spearman's rho with people's similarity ratings, and analogies."""

import csv

import numpy as np
from scipy.stats import spearmanr

from core.arrays import unit_rows
from tests.benchmarks.processes import SCRATCH, export, peer

ANALOGY_WORDS = 30_000


def read_vectors(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        _, *rows = csv.reader(file)
    return {row[0]: index for index, row in enumerate(rows)}, unit_rows(np.array([row[1:] for row in rows], np.float32))


def read_ratings(path):
    lines = path.read_text(encoding="utf-8-sig").lower().splitlines()
    rows = (line.split() for line in lines if line.strip() and not line.startswith("#"))
    return [(a, b, float(rating)) for a, b, rating, *_ in rows]


def analogies(index, unit):
    """Every third of gensim's questions, within the most frequent words. None if the text has too few of them."""
    from gensim.test.utils import datapath

    with open(datapath("questions-words.txt"), encoding="utf-8") as file:  # noqa: PTH123
        questions = [line.lower().split() for line in file if not line.startswith(":")][::3]
    rows = np.array([[index.get(word, ANALOGY_WORDS) for word in question] for question in questions])
    rows = rows[rows.max(axis=1) < ANALOGY_WORDS]
    if len(rows) < 100:
        return None
    cosines = (unit[rows[:, 1]] - unit[rows[:, 0]] + unit[rows[:, 2]]) @ unit[:ANALOGY_WORDS].T
    np.put_along_axis(cosines, rows[:, :3], -np.inf, axis=1)
    return float(np.mean(cosines.argmax(axis=1) == rows[:, 3]))


def report(options):
    seconds, gigabytes = export(options, "lexiscope.csv")
    print(f"With default settings, lexiscope takes {seconds:.2f} s and {gigabytes:.2f} GB")
    for name in options.peers:
        if not (SCRATCH / f"{name}.csv").exists():
            peer(options, name)
    spaces = {name: read_vectors(SCRATCH / f"{name}.csv") for name in ("lexiscope", *options.peers)}
    sets = [read_ratings(path) for path in sorted(options.ratings.glob("*.txt"))] if options.ratings else []
    shared = [[r for r in ratings if all({*r[:2]} <= index.keys() for index, _ in spaces.values())] for ratings in sets]
    for name, (index, unit) in spaces.items():
        figures = [f"{len(index):,} words", f"{unit.shape[1]} dimensions"]
        if sets:
            rhos = [spearmanr([unit[index[a]] @ unit[index[b]] for a, b, _ in s], [r[2] for r in s])[0] for s in shared]
            covered = np.mean([a in index and b in index for ratings in sets for a, b, _ in ratings])
            figures.append(f"rho {np.mean(rhos):.3f}, covers {covered:.0%} of the pairs")
        if (solved := analogies(index, unit)) is not None:
            figures.append(f"analogies {solved:.3f}")
        print(f"{name:10} {', '.join(figures)}", flush=True)
