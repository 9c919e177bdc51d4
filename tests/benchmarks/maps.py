"""How faithful, steady and quick the map and the network are: `python -m tests.benchmarks.maps TEXT...`."""

import sys
import time
from pathlib import Path

import numpy as np
from scipy.special import comb

from core.corpus import Corpus
from core.model import pipeline
from core.settings import Settings
from core.views.map.drawing import draw_map
from core.views.map.scene import MapChoice

CUTS = 3


def adjusted_rand_index(one, other):
    table = np.zeros((one.max() + 1, other.max() + 1))
    np.add.at(table, (one, other), 1)
    both, rows, columns = (comb(counts, 2).sum() for counts in (table, table.sum(axis=1), table.sum(axis=0)))
    by_chance = rows * columns / comb(len(one), 2)
    return (both - by_chance) / ((rows + columns) / 2 - by_chance)


def timed(work, *arguments):
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def steadiness(paragraphs, first, choice, seed):
    """Against a map that is made afresh without 1% of the paragraphs: agreement, words that stay, and orientation."""
    is_kept = np.random.default_rng(seed).permutation(len(paragraphs)) >= len(paragraphs) / 100
    model = pipeline.build(Corpus.of_text("\n".join(np.array(paragraphs, object)[is_kept])), Settings())
    both = first.join(draw_map(model, choice).table(), on="word")
    agreement = adjusted_rand_index(both["cluster"].to_numpy(), both["cluster_right"].to_numpy())
    orientation = np.mean([np.corrcoef(both[axis], both[f"{axis}_right"])[0, 1] for axis in "xy"])
    return agreement, len(both) / len(first), orientation


def main(paths):
    figures = []
    for path in paths:
        paragraphs = [line for line in path.read_text(encoding="utf-8").split("\n") if line]
        model, choice = pipeline.build(Corpus.of_text("\n".join(paragraphs)), Settings()), MapChoice(words=300)
        _, seconds = timed(draw_map, model, MapChoice())
        scene = draw_map(model, choice)
        cuts = [steadiness(paragraphs, scene.table(), choice, seed) for seed in range(CUTS)]
        figures.append([scene.share_kept, *np.mean(cuts, axis=0)])
        print(f"{path.stem}: kept, Rand index, stay, orientation {np.round(figures[-1], 3)}; map {seconds:.2f} s")
    print("mean", np.round(np.mean(figures, axis=0), 3))


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
