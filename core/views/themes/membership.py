"""Which themes each passage and each document holds."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Floats, Ints, containing
from core.language import tr
from core.parallel import run_all, slices
from core.progress import Progress, as_share
from core.views.themes.mixture import Classifier
from core.views.themes.scheme import NO_THEME, Scheme
from core.views.themes.terms import Terms

LEAST_PART = 0.2
"""A further theme must fill this share of a passage, and passages that hold it this share of a document."""
_LEAST_CORE = 0.12
"""A passage fits no theme unless this share of its terms, and at least one, are core terms of its cluster."""
_LEAST_CERTAINTY = 0.7
_LEAST_EVIDENCE = 0.8


@dataclass(frozen=True, eq=False)
class Membership:
    """Themes are given by their keys."""

    of_passages: Ints
    main: Ints
    """For each document, the theme whose passages have most of its terms, or `NO_THEME`."""
    holds: Flags
    """Documents by keys: the main theme and any others."""
    typicality: Floats
    """For each document, the evidence for its main theme in its most telling passage, allowing for length."""


def find_membership(terms: Terms, scheme: Scheme, progress: Progress) -> Membership:
    classifier, keys = Classifier(scheme, terms.stems), scheme.next_key
    lengths, documents = np.diff(terms.first_uses), terms.passage_documents
    themes, evidence = np.empty(len(lengths), np.int64), np.empty(len(lengths))
    holds = np.zeros((len(lengths), keys), bool)
    counts, clause_starts = terms.counts, terms.clause_starts

    def classify_block(block: slice) -> None:
        whole = classifier.assign(counts[block])
        fits = whole.core_uses > _LEAST_CORE * lengths[block]
        themes[block], evidence[block] = np.where(fits, whole.themes, NO_THEME), whole.evidence
        firsts = terms.first_uses[block.start : block.stop + 1]
        first, last = np.searchsorted(clause_starts, firsts[[0, -1]])
        edges = clause_starts[first : last + 1]
        clauses = classifier.assign(terms.counted(edges))
        is_clear = (clauses.certainty >= _LEAST_CERTAINTY) & (clauses.evidence >= _LEAST_EVIDENCE)
        is_clear &= clauses.core_uses > 0
        filled = _sums(containing(firsts, edges[:-1]), clauses.themes, np.diff(edges) * is_clear, len(firsts) - 1, keys)
        holds[block] = filled >= np.maximum(LEAST_PART * lengths[block], 1)[:, None]
        # A passage about several things may fit no theme as a whole, and still have a clause that clearly does.
        is_mixed = (themes[block] == NO_THEME) & holds[block].any(axis=1)
        themes[block][is_mixed] = filled[is_mixed].argmax(axis=1)

    run_all(classify_block, slices(len(lengths), 4000), as_share(progress, tr("Finding themes"), 0.9, 1))
    size, fitting = len(terms.index.documents), np.flatnonzero(themes != NO_THEME)
    holds[fitting, themes[fitting]] = True
    votes = _sums(documents[fitting], themes[fitting], lengths[fitting], size, keys)
    main = np.where(votes.any(axis=1), votes.argmax(axis=1), NO_THEME)
    passages, held = np.nonzero(holds)
    least = np.maximum(LEAST_PART * np.bincount(documents, lengths, size), 1)
    in_documents = _sums(documents[passages], held, lengths[passages], size, keys) >= least[:, None]
    typicality = np.zeros(size)
    variety = np.diff(counts.indptr) / np.maximum(lengths, 1) ** 1.5  # Saying one thing ten times is not typical.
    np.maximum.at(typicality, documents, (themes == main[documents]) * evidence * variety)
    return Membership(themes, main, in_documents | (main[:, None] == np.arange(keys)), typicality)


def _sums(rows: Ints, columns: Ints, values: Ints, height: int, width: int) -> Floats:
    return np.bincount(rows * width + columns, values, height * width).reshape(height, width).astype(np.float32)
