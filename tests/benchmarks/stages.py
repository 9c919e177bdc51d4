"""Where the time goes, and the longest wait between two chances to cancel."""

import time
from collections import Counter
from itertools import pairwise

from core.model.pipeline import build
from core.reading import read
from core.saving import results
from core.saving.tables import write_table
from core.settings import Settings
from tests.benchmarks.processes import SCRATCH


def report(options):
    calls = [("Reading files", time.perf_counter())]

    def progress(step, share):
        calls.append((step or calls[-1][0], time.perf_counter()))

    settings = Settings(dimensions=options.dimensions, min_count=5)
    built = build(read([options.text], progress), settings, progress, with_matrices=False)
    write_table(results.vectors(built), SCRATCH / "stages.csv", progress)
    progress("", 1)
    totals, longest = Counter(), Counter()
    for (step, start), (_, end) in pairwise(calls):
        totals[step] += end - start
        longest[step] = max(longest[step], end - start)
    for step, seconds in totals.items():
        print(f"{step:26} {seconds:6.2f} s; longest stretch {longest[step]:.2f} s")
    print(f"{built.lexicon.total:,} running words, {len(built.words):,} in the matrix")
