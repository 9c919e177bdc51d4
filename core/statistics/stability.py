"""How often a word's neighbours stay when the vectors are made again from a random part of the text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

import numpy as np

from core.arrays import Flags, Floats, Ints, containing, without_repeats
from core.caching import cached_for
from core.columns.partition import NO_GROUP
from core.errors import UserError
from core.language import listed, tr
from core.model.model import Model
from core.model.space import Vectors, make_space
from core.model.steps import weights_of
from core.model.svd import factorise
from core.parallel import slices
from core.progress import Progress, as_share, silent
from core.similarity.neighbours import nearest
from core.statistics.sampling_units import SamplingUnits, are_copies, as_passages, unit_levels
from core.text.scanning import tally
from core.text.stream import Stream

RESAMPLES = 20
TOP = 10
_SHARE = 0.632
"""What a bootstrap sample holds of the units. Counting each once moves neighbours about as much, and is faster."""
_DRAWN = "resampled "
_RARE = 5
_FEWEST_UNITS = 6
"""Fewer units allow too few different resamples, so the next smaller kind is drawn."""
_TOLERANCE = 0.1
"""The solver's error is then far smaller than the difference between two resamples."""


@dataclass(frozen=True, eq=False)
class NeighbourTally:
    resamples: int
    stays: Ints
    """For each neighbour, in how many of the resamples it stayed among the ten nearest."""


@cached_for
def resampling_units(model: Model) -> tuple[Ints, SamplingUnits]:
    """Where each piece starts in the stream, and the largest kind of unit of which there are enough."""
    stream = model.stream
    starts = stream.document_starts
    lengths = np.diff(starts, append=len(stream.ids)) * ~are_copies(model.index)
    group_of = np.where(lengths > 0, 0, NO_GROUP)
    for kinds, keys in unit_levels(model.index):
        # A few long books among many notes are still few units.
        sizes = np.bincount(keys, lengths)
        if sizes.sum() ** 2 >= _FEWEST_UNITS * (sizes @ sizes):
            return starts, SamplingUnits.of(kinds, keys, group_of, 1)
    return as_passages(stream, starts, group_of, 1)


def note_units(model: Model) -> None:
    """Keeps among the model's results what its resamples drew, so that a saved project can still name it."""
    units = resampling_units(model)[1]
    model.results[_DRAWN + " ".join(units.kinds)] = np.array([len(units)])


def resampling_method(model: Model) -> str:
    """What the resamples of this model drew. It is empty if there were none."""
    for key in model.results:
        if key.startswith(_DRAWN):
            return tr(
                "The stability of neighbours was checked in resamples that each drew 63% of the {n:,} {units}.",
                n=model.results[key][0],
                units=listed([tr(kind) for kind in key.removeprefix(_DRAWN).split()]),
            )
    return ""


def subset_of(stream: Stream, starts: Ints, chosen: Flags) -> Stream:
    """A stream of the chosen pieces alone, with the same word ids. It has no way back to the text."""
    lengths = np.diff(starts, append=len(stream.ids))
    starts, chosen, lengths = starts[lengths > 0], chosen[lengths > 0], lengths[lengths > 0]
    new_starts = np.cumsum(lengths * chosen) - lengths * chosen
    owners = containing(starts, stream.boundaries)
    inside = chosen[owners] & (stream.boundaries < len(stream.ids))
    moved = (stream.boundaries + (new_starts - starts)[owners])[inside]
    follows = np.append(False, chosen[:-1])
    boundaries = without_repeats(np.sort(np.concatenate([moved, new_starts[chosen & ~follows]])))
    opens_document = np.diff(containing(stream.document_starts, starts[chosen]), prepend=-1) > 0
    ids, document_starts = stream.ids[np.repeat(chosen, lengths)], new_starts[chosen][opens_document]
    no_way_back = np.zeros(1, int)
    return Stream(ids, stream.size, stream.most_uses, boundaries, document_starts, no_way_back, no_way_back)


def resamples(model: Model, count: int = RESAMPLES, progress: Progress = silent) -> Iterator[Vectors]:
    """Word vectors with the model's rows, good only for cosines. The n-th is the same whatever `count` is."""
    starts, units = resampling_units(model)
    if len(units) < 2:
        raise UserError(tr("The text is too short to check: it cannot be split into parts. Add more text."))
    step = tr("Checking neighbours")
    for number in range(count):
        progress(step, number / count)
        is_drawn = np.random.default_rng(number).permutation(len(units)) < round(_SHARE * len(units))
        subset = subset_of(model.stream, starts, np.append(is_drawn, False)[units.unit_of])
        yield _rebuild(model, subset, as_share(progress, step, number / count, (number + 1) / count))


def _rebuild(model: Model, subset: Stream, progress: Progress) -> Vectors:
    uses = tally(subset.ids, subset.size)
    weights = weights_of(subset, uses, model.resolved, as_share(progress, "", 0, 0.2)).matrix
    used, by_word = model.space.used, model.settings.matrix == "words"
    factors = factorise(weights, used.stop, by_word, as_share(progress, "", 0.2, 1), _TOLERANCE)
    progress("", 1)
    # Nothing is borrowed: spelling is the same in every resample, and would make chance neighbours look firm.
    words = make_space(factors, used.start, model.space.dimensions, model.space.power).words
    # The minimum count applies as in any build, but a high one shrinks with the text: such words are not rare.
    least = model.resolved.min_count or 1
    return _packed(words, uses >= max(min(least, _RARE), _SHARE * least))


def _packed(vectors: Vectors, kept: Flags) -> Vectors:
    """One byte a number, which moves a cosine by about 0.001, as all resamples stay in memory."""
    values, lengths = np.empty(vectors.values.shape, np.int8), np.empty(len(vectors), np.float32)
    for span in slices(len(vectors), 4096):
        largest = np.abs(vectors.values[span]).max(axis=1, keepdims=True, initial=0)
        rounded = np.rint(127 * vectors.values[span] / np.where(largest > 0, largest, 1))
        values[span], lengths[span] = rounded, np.linalg.norm(rounded, axis=1)
    return Vectors(cast(Floats, values), lengths * kept)


def stayed(model: Model, resample: Vectors, row: int, neighbour_rows: Ints, least_uses: int = 1) -> Flags:
    """Which neighbours are in the word's top ten in this resample. None is, if the resample lacks the word."""
    among = model.words_used(least_uses)
    return np.isin(neighbour_rows, nearest(resample, resample.unit([row])[0], TOP, [row], among).rows)


def dominant_document(model: Model, row: int) -> tuple[int, float] | None:
    """The document with most of the word's uses, and its share, unless it has about that share of all words."""
    stream = model.stream
    places = np.flatnonzero(stream.ids == row)
    if len(places) < 2:
        return None
    # A document with most of the uses has the middle one.
    document = int(containing(stream.document_starts, places[len(places) // 2]))
    start, end = np.append(stream.document_starts[document : document + 2], len(stream.ids))[:2]
    share = float(np.searchsorted(places, end) - np.searchsorted(places, start)) / len(places)
    # It must be more than half way from its share of the text to everything.
    return (document, share) if share > (1 + (end - start) / len(stream.ids)) / 2 else None
