"""Checks stability and comparison on a real text, by planting known differences in it.

python -m tests.benchmarks.studies TEXT [--seeds N] [--join N] [--group-by COLUMN]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from core.columns.partition import Grouping
from core.corpus import Corpus, Source
from core.model.pipeline import build
from core.reading import read
from core.settings import PRESETS
from core.similarity.neighbours import neighbours
from core.statistics.context_change import find_changes
from core.statistics.grouped_text import count_words, group_text
from core.statistics.stability import resamples, stayed
from core.views.comparison import change_table
from core.views.groups.typical import Keywords

HALVES = Grouping("values", "part", (("False",), ("True",)))
MAIN = Path(__file__).parents[2] / "main.py"


class Text:
    """A build's words, which can be altered and built again as a table with one row a document."""

    def __init__(self, made, join):
        stream = made.stream
        self.ids, self.uses = stream.ids, made.uses
        self.starts = stream.document_starts[::join]
        self.owners = np.repeat(np.arange(len(self.starts)), np.diff(self.starts, append=len(self.ids)))
        self.words = np.array([*made.words, "zzyzx"], object)
        self.settings = replace(made.settings, split="spaces", function_words=True)

    def random_part(self, random, share):
        return random.permutation(len(self.starts)) < share * len(self.starts)

    def build(self, ids, subset):
        rows = tuple(" ".join(words) for words in np.split(self.words[ids], self.starts[1:]))
        table = Source("table", rows, text_column="text", columns={"part": tuple(map(str, subset))})
        return build(Corpus((table,)), self.settings)


def compare(model, grouping):
    """The changed words and the typical words."""
    counts = count_words(group_text(model.index, grouping))
    return change_table(find_changes(model, counts), counts), Keywords.of(counts).tested().table()


def swaps(text, random, share, ranks):
    """How many of ten swapped words are significant and in the top 20."""
    subset, rows = text.random_part(random, share), random.choice(np.arange(*ranks), 10, replace=False)
    swapped = np.arange(len(text.words))
    swapped[rows] = rows[::-1]
    changes, _ = compare(text.build(np.where(subset[text.owners], swapped[text.ids], text.ids), subset), HALVES)
    top = changes.head(20)
    return len(set(top.filter("significant")["word"]) & set(text.words[rows]))


def false_alarms(text, random, share):
    found = compare(text.build(text.ids, text.random_part(random, share)), HALVES)
    return " and ".join(f"{table['significant'].sum()}/{len(table)}" for table in found)


def stability(made, samples, row):
    rows = neighbours(made, row).rows
    return rows, np.mean([stayed(made, sample, row, rows) for sample in samples], axis=0)


def twin(text, random):
    row = random.integers(30, 300)
    ids = np.where((text.ids == row) & (random.random(len(text.ids)) < 0.5), len(text.words) - 1, text.ids)
    made = text.build(ids, text.random_part(random, 0.5))
    rows, shares = stability(made, list(resamples(made)), made.lexicon.find(text.words[row]))
    return f"{text.words[row]} ({text.uses[row]} uses) {shares[rows == made.lexicon.find('zzyzx')].sum():.2f}"


def stability_by_uses(made, samples):
    for low, high in ((6, 6), (9, 11), (18, 22), (27, 33), (45, 55), (90, 110), (180, 220), (400, 600), (1000, 9999)):
        rows = np.flatnonzero((made.uses >= low) & (made.uses <= high) & made.space.words.present)
        if len(rows):
            shares = np.array([stability(made, samples, row)[1] for row in rows[:: 1 + len(rows) // 60]])
            steady = (shares >= 0.5).sum(axis=1).mean()
            print(f"  {low} to {high} uses: mean {shares.mean():.2f}; {steady:.1f} of ten stay at least half the time")


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def costs(path, corpus, settings, column):
    made, seconds = sorted((timed(lambda: build(corpus, settings)) for _ in range(3)), key=lambda run: run[1])[1]
    samples, resampling = timed(lambda: list(resamples(made)))
    print(f"A build: {seconds:.2f} s. Twenty resamples: {resampling:.2f} s, {resampling / seconds:.1f} builds.")
    if MAIN.exists():
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, MAIN, "export", path, "--what", "singular-values", "-o", f"{folder}/out.csv"]
            _, export = timed(lambda: subprocess.run(command, check=True, capture_output=True))
        print(f"An export: {export:.2f} s. Twenty resamples: {resampling / export:.1f} exports.")
    if column:
        (changes, _), comparing = timed(lambda: compare(made, Grouping("values", column)))
        print(f"A comparison: {comparing:.2f} s, {comparing / seconds:.1f} builds.", *changes["word"].head(10))
    return made, samples


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--preset", default="best", choices=PRESETS)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--join", type=int, default=1, help="join this many documents into one, to make them bursty")
    parser.add_argument("--group-by", help="a column, to time a real comparison")
    options = parser.parse_args()
    made, samples = costs(options.text, read([options.text]), PRESETS[options.preset].settings, options.group_by)
    print("Stability of the top ten:")
    stability_by_uses(made, samples)
    text, randoms = Text(made, options.join), [np.random.default_rng(seed) for seed in range(options.seeds)]
    print("Stability of a twin:", *(twin(text, random) for random in randoms), sep="  ")
    for share in (0.5, 0.2):
        print(f"Parts of {1 - share:.0%} and {share:.0%}, {len(text.starts)} documents:")
        for ranks in ((0, 50), (50, 300)):
            print(f"  swaps found among ranks {ranks}:", *(swaps(text, random, share, ranks) for random in randoms))
        print("  false changes and frequencies:", ", ".join(false_alarms(text, random, share) for random in randoms))


if __name__ == "__main__":
    main()
