"""How faithful, steady and quick the map and the network are: `python -m tests.benchmarks.maps TEXT...`."""

import sys
import time
from pathlib import Path

import numpy as np
from scipy.special import comb

from core.corpus import Corpus
from core.model import pipeline
from core.settings import Settings
from core.usage.content_words import content_words
from core.views.map.drawing import draw_map
from core.views.map.scene import MapChoice
from core.views.network.cooccurrence import TOGETHER, Nearness
from core.views.network.graph import make_network
from core.views.network.nodes import Scope, count_nodes

CUTS, MOST_WORDS_CUT = 3, 500_000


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


def time_networks(model):
    word = model.words[int(content_words(model).most_telling(1)[0])]
    for together in TOGETHER:
        nearness = Nearness.of(together, model.index, model.settings)
        for scope in (Scope(), Scope("around", (word,))):
            nodes, counting = timed(count_nodes, model.index, scope, nearness)
            print(f"  network, {scope.mode}, {together}: {counting + timed(make_network, nodes)[1]:.2f} s")


def main(paths):
    figures = []
    for path in paths:
        paragraphs = [line for line in path.read_text(encoding="utf-8").split("\n") if line]
        model, choice = pipeline.build(Corpus.of_text("\n".join(paragraphs)), Settings()), MapChoice(words=300)
        _, seconds = timed(draw_map, model, MapChoice())
        scene = draw_map(model, choice)
        print(f"{path.stem}: map {seconds:.2f} s")
        time_networks(model)
        if model.lexicon.total > MOST_WORDS_CUT:
            continue
        cuts = [steadiness(paragraphs, scene.table(), choice, seed) for seed in range(CUTS)]
        figures.append([scene.share_kept, *np.mean(cuts, axis=0)])
        print(f"  neighbours kept, Rand index, words that stay, orientation: {np.round(figures[-1], 3)}")
    if figures:
        print("mean", np.round(np.mean(figures, axis=0), 3))


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
