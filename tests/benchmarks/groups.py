"""Times the Groups and Trends views, and checks their tests against chance, on a text dealt into six periods.

python -m tests.benchmarks.groups TEXT [--runs N] [--swaps N] [--window]
"""

import argparse
import os
import time
from functools import partial
from pathlib import Path

import numpy as np
import polars as pl

from core.columns.partition import Grouping
from core.corpus import Corpus, Source
from core.model.pipeline import build
from core.search.queries import find
from core.settings import Settings
from core.statistics.context_change import find_changes
from core.statistics.group_usage import find_usage, with_neighbours
from core.statistics.grouped_text import count_words, group_text
from core.usage.content_words import content_words
from core.views.comparison import change_table
from core.views.groups.group_map import group_map
from core.views.groups.typical import Keywords
from core.views.trends.lines import Lines
from core.views.trends.movers import Movers
from tests.benchmarks.processes import SCRATCH

PERIODS = 6
BY_PERIOD = Grouping("values", "period")


def dealt(count, seed):
    return np.random.default_rng(seed).integers(1, PERIODS + 1, count)


def built(paragraphs, columns):
    cells = {name: tuple(map(str, values)) for name, values in columns.items()}
    return build(Corpus((Source("t.csv", tuple(paragraphs), text_column="text", columns=cells),)), Settings())


def timed(name, work):
    wall, cpu = time.perf_counter(), time.process_time()
    result = work()
    print(f"  {name}: {time.perf_counter() - wall:.2f} s, {time.process_time() - cpu:.2f} s of CPU")
    return result


def costs(model):
    index = model.index
    timed("content words, shared with the map", lambda: content_words(index))
    counts = timed("counts", lambda: count_words(group_text(index, BY_PERIOD)))
    keywords = timed("typical words", lambda: Keywords.of(counts))
    timed("group map", lambda: group_map(keywords))
    movers = timed("rose and fell", lambda: Movers.of(counts))
    timed("three lines", lambda: Lines.of(counts.text, ["war", "the", "govern*"]))
    eras = [era.groups for era in movers.timeline.eras]
    for query in ("war", "the"):
        near = timed(f"collocates of “{query}”", lambda q=query: find_usage(counts.text, find(index, q), eras))
        timed(f"neighbours of “{query}”", lambda near=near: with_neighbours(near, counts, model))
    timed("test of typical words", keywords.tested)
    timed("test of rose and fell", movers.tested)
    timed("test of changes", lambda: find_changes(model, counts))


def false_alarms(model, runs):
    marked = []
    for run in range(runs):
        counts = count_words(group_text(model.index, Grouping("values", f"run {run}")))
        tables = Keywords.of(counts).tested().cells, Movers.of(counts).tested().trends, find_changes(model, counts)
        marked.append([table["significant"].sum() for table in tables])
    clean = (np.array(marked) == 0).sum(axis=0)
    print(f"Of {runs} runs, {sum(not any(run) for run in marked)} mark nothing: typical, trend, changed {clean}")


def swaps(model, paragraphs, seed):
    """Two pairs from among the 200 most frequent content words are swapped from the fourth period on."""
    rows = np.random.default_rng(seed).choice(np.flatnonzero(content_words(model).is_content)[:200], 4, replace=False)
    words, periods = model.words.gather(rows).to_list(), dealt(len(paragraphs), seed)
    changed = paragraphs
    for word, other in zip(words, words[::-1], strict=True):
        changed = changed.str.replace_all(rf"(?i)\b{pl.escape_regex(word)}\b", f"ʭʭ{other}ʭʭ")
    made = built(changed.str.replace_all("ʭʭ", "").zip_with(pl.Series(periods >= 4), paragraphs), {"period": periods})
    counts = count_words(group_text(made.index, BY_PERIOD))
    top = change_table(find_changes(made, counts), counts).head(10).filter("significant")["word"].to_list()
    print("Swapped:", *(f"{word} (rank {top.index(word) + 1 if word in top else 'over 10'})" for word in words))


def in_the_window(paragraphs, patience):
    """How long each view takes to its first figure. Its tests against chance are cancelled after `patience` seconds."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from tests.benchmarks.window import benched

    with benched(periods_file(paragraphs)) as bench:
        panes = bench.window.panes
        for key in ("groups", "trends"):
            first = partial(panes.show_view, key)
            bench.show(f"{key}, to the first figure", first, until=lambda: panes.view.canvas.spots, patience=patience)
            for mode in range(1, panes.view.modes.count()):
                turn = partial(panes.view.modes.setCurrentIndex, mode)
                bench.show(f"  {panes.view.modes.tabText(mode)}", turn, patience=patience)


def periods_file(paragraphs):
    pl.DataFrame({"period": dealt(len(paragraphs), 0), "text": paragraphs}).write_csv(path := SCRATCH / "periods.csv")
    return path


def paragraphs_of(text):
    return pl.Series([line for line in text.read_text("utf-8").splitlines() if line.strip()])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="one paragraph a line")
    parser.add_argument("--runs", type=int, default=0, help="how many random deals to test")
    parser.add_argument("--swaps", type=int, default=0, help="how many times to swap words")
    parser.add_argument("--window", action="store_true", help="time the real window instead")
    parser.add_argument("--patience", type=float, default=10, help="seconds that a view may go on after its figure")
    options = parser.parse_args()
    paragraphs = paragraphs_of(options.text)
    if options.window:
        in_the_window(paragraphs, options.patience)
        return
    deals = {f"run {run}": dealt(len(paragraphs), 100 + run) for run in range(options.runs)}
    model = built(paragraphs, {"period": dealt(len(paragraphs), 0), **deals})
    costs(model)
    for seed in range(options.swaps):
        swaps(model, paragraphs, seed)
    if options.runs:
        false_alarms(model, options.runs)


if __name__ == "__main__":
    main()
