"""The small builds behind the tour, and the figures that it quotes from them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from core.arrays import best_first
from core.caching import StageCache
from core.corpus import Corpus
from core.language import tr
from core.model import pipeline
from core.model.model import Model
from core.progress import Progress, silent
from core.settings import PRESETS
from core.similarity.contexts import context_names
from core.similarity.evidence import cell, row_cells, shared_contexts
from core.similarity.neighbours import neighbours
from core.similarity.query_vectors import row_of

_LISTED = 5
_TEXTBOOK, _BEST = PRESETS["textbook"].settings, PRESETS["best"].settings
_ON_SHORT = {
    "textbook": _TEXTBOOK,
    "documents": _TEXTBOOK.changed(matrix="documents", boundary="document"),
    "first kept": _TEXTBOOK.changed(skip=0),
}
_ONE_BLOCK = _BEST.changed(weighting="balanced", dimensions=20, power=0.4)
"""With one block of columns, the window alone decides what counts as company."""
_ON_LONG = {
    **{f"window {size}": _ONE_BLOCK.changed(window=size) for size in (1, 2, 3)},
    "counts": _ONE_BLOCK.changed(window=2, weighting="counts"),
}


@dataclass(frozen=True)
class Example:
    """A word, in a model that has it."""

    model: Model
    word: str

    @property
    def row(self) -> int:
        return row_of(self.model, self.word)

    @property
    def neighbours(self) -> dict[str, float]:
        found = neighbours(self.model, self.row, _LISTED)
        return dict(zip(self.model.words.gather(found.rows), found.scores.tolist(), strict=True))

    @property
    def company(self) -> list[str]:
        """The two contexts that weigh most."""
        columns, weights = row_cells(self.model.weights.matrix, self.row)
        return (
            context_names(self.model, columns[best_first(weights, len(weights))])
            .unique(maintain_order=True)[:2]
            .to_list()
        )


@dataclass(frozen=True)
class Lessons:
    examples: Mapping[str, Example]
    """By the name of their settings. `window 2` is `counts` with weights."""
    figures: Mapping[str, object]


def work_out(short: str, short_word: str, long: str, long_word: str, progress: Progress = silent) -> Lessons:
    """`short` has a few words on each line; `long` has sentences long enough for the window to matter."""
    examples = {}
    for text, word, variants in ((short, short_word, _ON_SHORT), (long, long_word, _ON_LONG)):
        corpus, cache = Corpus.of_text(text, tr("Text")), StageCache()
        for name, settings in variants.items():
            examples[name] = Example(pipeline.build(corpus, settings, progress, cache), word)
    first = examples["textbook"]
    model, row = first.model, first.row
    twin, cosine = next(iter(first.neighbours.items()))
    twin_row = row_of(model, twin)
    shared = shared_contexts(model, row, twin_row, 2).rows
    one_hot = np.eye(len(model.words), dtype=int)
    replaced, sentence = _most_telling_line(short, first, progress)
    figures = {
        "word": short_word,
        "twin": twin,
        "cosine": cosine,
        "size": len(model.words),
        "sentences": len(model.index.sentence_starts),
        "uses": int(model.uses[row]),
        "word_one_hot": one_hot[row].tolist(),
        "twin_one_hot": one_hot[twin_row].tolist(),
        "one_hot_cosine": int(one_hot[row] @ one_hot[twin_row]),
        "shared": model.words.gather(shared).to_list(),
        "context": model.words[int(shared[0])],
        "times": int(cell(model.counts, row, int(shared[0]))),
        "window": model.resolved.window,
        "dimensions": model.space.dimensions,
        "word_vector": model.space.words.values[row].tolist(),
        "twin_vector": model.space.words.values[twin_row].tolist(),
        "documents": len(examples["documents"].model.document_vectors),
        "first_share": float(model.factors.shares[0]),
        "same_sign": int(max((model.factors.u[:, 0] > 0).sum(), (model.factors.u[:, 0] < 0).sum())),
        "sentence": sentence,
        "replaced": replaced,
        "listed": _LISTED,
        "mean_skipped": _mean_cosine(model),
        "mean_kept": _mean_cosine(examples["first kept"].model),
        "long_word": long_word,
        "counted_company": examples["counts"].company,
        "weighted_company": examples["window 2"].company,
    }
    return Lessons(examples, figures)


def _mean_cosine(model: Model) -> float:
    unit = model.space.words.unit(slice(None))
    return float((unit @ unit.T)[np.triu_indices(len(unit), 1)].mean())


def _most_telling_line(text: str, whole: Example, progress: Progress) -> tuple[int, str]:
    """The most neighbours that are lost by leaving out one line, and that line."""
    lines, found = text.splitlines(), []
    for index, line in enumerate(lines):
        rest = Corpus.of_text("\n".join(lines[:index] + lines[index + 1 :]))
        without = Example(pipeline.build(rest, _TEXTBOOK, progress, with_matrices=False), whole.word)
        found.append((len(whole.neighbours.keys() - without.neighbours.keys()), line))
    return max(found)
