"""The automatic draft: which of the clusters each passage and each document holds."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Floats, Ints, Sparse, containing
from core.language import tr
from core.parallel import run_all, slices
from core.progress import Progress, as_share
from core.views.themes.codebook import NO_THEME
from core.views.themes.labels import Labels
from core.views.themes.mixture import Assignments, fit_mixture
from core.views.themes.terms import Terms
from core.views.themes.units import Units

LEAST_PART = 0.2
"""A further theme must fill this share of a passage, and passages that hold it this share of a document."""
_LEAST_CORE = 0.12
"""A passage fits no theme unless this share of its terms, and at least one, are core terms of its cluster."""
_LEAST_CERTAINTY = 0.7
_LEAST_EVIDENCE = 0.8


@dataclass(frozen=True, eq=False)
class Draft:
    """Each array has one value, or one row, a passage."""

    terms: Terms
    main: Ints
    """The cluster that fits best, or `NO_THEME`."""
    holds: Flags
    """Passages by clusters: the main one, and any that some clauses clearly belong to."""

    def labels(self, units: Units) -> Labels:
        """A document's main theme is the one whose passages have most of its terms."""
        if units.are_passages:
            return Labels.of_flags(self.holds, self.main)
        lengths, documents, count = np.diff(self.terms.first_uses), self.terms.passage_documents, self.holds.shape[1]
        fitting = np.flatnonzero(self.main != NO_THEME)
        votes = _sums(documents[fitting], self.main[fitting], lengths[fitting], len(units), count)
        main = np.where(votes.any(axis=1), votes.argmax(axis=1), NO_THEME)
        passages, held = np.nonzero(self.holds)
        least = np.maximum(LEAST_PART * np.bincount(documents, lengths, len(units)), 1)
        holds = _sums(documents[passages], held, lengths[passages], len(units), count) >= least[:, None]
        return Labels.of_flags(holds | (main[:, None] == np.arange(count)), main)

    def only(self, clusters: Ints) -> "Draft":
        """These clusters, in this order. No passage may have another as its main one."""
        places = np.full(self.holds.shape[1] + 1, NO_THEME)
        places[clusters] = np.arange(len(clusters))
        return Draft(self.terms, places[self.main], self.holds[:, clusters])

    def largest_first(self, units: Units) -> "Draft":
        return self.only(np.argsort(-self.labels(units).has.sum(axis=0), kind="stable"))

    def carried_to(self, terms: Terms) -> Ints:
        """For each passage of the same documents under other word rules, the cluster at the same place."""
        old, new = self.terms.passage_documents, terms.passage_documents
        ranks = np.arange(len(new)) - np.searchsorted(new, new)
        offsets = (ranks + 0.5) * np.bincount(old)[new] / np.bincount(new)[new]
        return np.asarray(self.main[np.searchsorted(old, new) + offsets.astype(int)])


def find_draft(
    terms: Terms, among: Flags, count: int | None, progress: Progress, start: Draft | None = None
) -> Draft | None:
    """Clusters the flagged passages, or refines the clusters of `start`. None if no two of them share a term."""
    passages = np.flatnonzero(among)
    mixture = fit_mixture(terms, passages, count, progress, start.carried_to(terms)[passages] if start else None)
    if not mixture:
        return None
    found = classify(terms, mixture.assign, len(mixture.log_shares), progress)
    main = np.where(among, found.main, NO_THEME)
    used = np.unique(main[main != NO_THEME])
    return Draft(terms, main, found.holds & among[:, None]).only(used) if len(used) else None


def classify(terms: Terms, assign: Callable[[Sparse], Assignments], count: int, progress: Progress) -> Draft:
    lengths = np.diff(terms.first_uses)
    main, holds = np.empty(len(lengths), np.int64), np.zeros((len(lengths), count), bool)
    counts, clause_starts = terms.counts, terms.clause_starts

    def classify_block(block: slice) -> None:
        whole = assign(counts[block])
        main[block] = np.where(whole.core_uses > _LEAST_CORE * lengths[block], whole.themes, NO_THEME)
        firsts = terms.first_uses[block.start : block.stop + 1]
        first, last = np.searchsorted(clause_starts, firsts[[0, -1]])
        edges = clause_starts[first : last + 1]
        clauses = assign(terms.counted(edges))
        is_clear = (clauses.certainty >= _LEAST_CERTAINTY) & (clauses.evidence >= _LEAST_EVIDENCE)
        is_clear &= clauses.core_uses > 0
        owners = containing(firsts, edges[:-1])
        filled = _sums(owners, clauses.themes, np.diff(edges) * is_clear, len(firsts) - 1, count)
        holds[block] = filled >= np.maximum(LEAST_PART * lengths[block], 1)[:, None]
        # A passage about several things may fit no theme as a whole, and still have a clause that clearly does.
        is_mixed = (main[block] == NO_THEME) & holds[block].any(axis=1)
        main[block][is_mixed] = filled[is_mixed].argmax(axis=1)

    run_all(classify_block, slices(len(lengths), 4000), as_share(progress, tr("Finding themes"), 0.9, 1))
    return Draft(terms, main, holds | (main[:, None] == np.arange(count)))


def _sums(rows: Ints, columns: Ints, values: Ints, height: int, width: int) -> Floats:
    return np.bincount(rows * width + columns, values, height * width).reshape(height, width).astype(np.float32)
