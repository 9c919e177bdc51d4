"""The small builds behind the tour, and the figures that it quotes from them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from core.arrays import best_first
from core.corpus import Corpus
from core.explore.evidence import cell, row_cells, shared_contexts
from core.explore.neighbours import neighbours, row_of
from core.model import pipeline
from core.model.build import Build
from core.progress import Progress, silent
from core.settings import PRESETS

_LISTED = 5
_TEXTBOOK, _BEST = PRESETS["textbook"].settings, PRESETS["best"].settings
_ON_SHORT = {
    "textbook": _TEXTBOOK,
    "documents": _TEXTBOOK.changed(matrix="documents"),
    "first kept": _TEXTBOOK.changed(skip=0),
}
_ON_LONG = {
    **{f"window {size}": _BEST.changed(window=size) for size in (1, 2, 3)},
    "counts": _BEST.changed(window=2, weighting="counts"),
}


@dataclass(frozen=True)
class Example:
    """A word, in a build that has it."""

    build: Build
    word: str

    @property
    def row(self) -> int:
        return row_of(self.build, self.word)

    @property
    def neighbours(self) -> dict[str, float]:
        found = neighbours(self.build, self.row, _LISTED)
        return dict(zip(self.build.words.gather(found.rows), found.scores.tolist(), strict=True))

    @property
    def company(self) -> list[str]:
        """The two contexts that weigh most."""
        columns, weights = row_cells(self.build.details.weights.matrix, self.row)
        return self.build.words.gather(columns[best_first(weights, 2)]).to_list()


@dataclass(frozen=True)
class Lessons:
    examples: Mapping[str, Example]
    """By the name of their settings. `window 2` is `counts` with weights."""
    figures: Mapping[str, object]


def work_out(short: str, short_word: str, long: str, long_word: str, progress: Progress = silent) -> Lessons:
    """`short` has a few words on each line; `long` has sentences long enough for the window to matter."""
    examples = {}
    for text, word, variants in ((short, short_word, _ON_SHORT), (long, long_word, _ON_LONG)):
        corpus, cache = Corpus.of_text(text), pipeline.Cache()
        for name, settings in variants.items():
            examples[name] = Example(pipeline.build(corpus, settings, progress, cache), word)
    first = examples["textbook"]
    build, row = first.build, first.row
    twin, cosine = next(iter(first.neighbours.items()))
    twin_row = row_of(build, twin)
    shared = shared_contexts(build, row, twin_row, 2).rows
    one_hot = np.eye(len(build.words), dtype=int)
    replaced, sentence = _most_telling_line(short, first, progress)
    figures = {
        "word": short_word,
        "twin": twin,
        "cosine": cosine,
        "size": len(build.words),
        "sentences": build.details.sentences,
        "uses": int(build.uses[row]),
        "word_one_hot": one_hot[row].tolist(),
        "twin_one_hot": one_hot[twin_row].tolist(),
        "one_hot_cosine": int(one_hot[row] @ one_hot[twin_row]),
        "shared": build.words.gather(shared).to_list(),
        "context": build.words[int(shared[0])],
        "times": int(cell(build.details.counts, row, int(shared[0]))),
        "window": build.resolved.window,
        "dimensions": build.space.dimensions,
        "word_vector": build.space.words.values[row].tolist(),
        "twin_vector": build.space.words.values[twin_row].tolist(),
        "documents": len(examples["documents"].build.document_vectors),
        "first_share": float(build.factors.shares[0]),
        "same_sign": int(max((build.factors.u[:, 0] > 0).sum(), (build.factors.u[:, 0] < 0).sum())),
        "sentence": sentence,
        "replaced": replaced,
        "listed": _LISTED,
        "mean_skipped": _mean_cosine(build),
        "mean_kept": _mean_cosine(examples["first kept"].build),
        "long_word": long_word,
        "counted_company": examples["counts"].company,
        "weighted_company": examples["window 2"].company,
    }
    return Lessons(examples, figures)


def _mean_cosine(build: Build) -> float:
    unit = build.space.words.unit(slice(None))
    return float((unit @ unit.T)[np.triu_indices(len(unit), 1)].mean())


def _most_telling_line(text: str, whole: Example, progress: Progress) -> tuple[int, str]:
    """The most neighbours that are lost by leaving out one line, and that line."""
    lines, found = text.splitlines(), []
    for index, line in enumerate(lines):
        rest = Corpus.of_text("\n".join(lines[:index] + lines[index + 1 :]))
        without = Example(pipeline.build(rest, _TEXTBOOK, progress, details=False), whole.word)
        found.append((len(whole.neighbours.keys() - without.neighbours.keys()), line))
    return max(found)
