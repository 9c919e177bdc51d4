"""How many of the documents that pass the filter have each theme, and how sure that is."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Ints
from core.caching import StageCache, cached
from core.coding.estimates import Estimate, estimate_share
from core.columns.filtering import describe_conditions, passing
from core.corpus import Corpus
from core.errors import UserError
from core.language import tr, tr_count
from core.progress import Progress, silent
from core.search.word_lists import WordList
from core.settings import Settings
from core.text.index import Index, Indexer
from core.usage.uses import count_documents
from core.views.themes.codebook import NO_THEME, Codebook, no_theme
from core.views.themes.coding import Coding
from core.views.themes.column import derive_columns, is_about_themes
from core.views.themes.drafting import draft_themes
from core.views.themes.typical_words import Typical

FEW_PASSAGES = 100
_VALUES_NAMED = 3
LEAST_SAMPLE = 30
"""The window corrects no share by a smaller sample, which would add more error than it removes."""


@dataclass(frozen=True)
class Tally:
    key: int
    name: str
    count: int
    """How many units have the theme, alone or among others."""
    share: float
    """Of the base. With a `check`, it is corrected by the sample."""
    check: Estimate | None = None


@dataclass(frozen=True, eq=False)
class Themes:
    coding: Coding
    index: Index
    """Its documents pass the whole filter. They can be fewer than those that were coded."""
    least_sample: int = LEAST_SAMPLE

    @cached
    def document_of(self) -> Ints:
        """For each unit, its document in `index`, or -1 if the filter leaves it out."""
        documents = self.index.documents
        places = np.full(len(documents.everything), -1)
        places[documents.among_everything] = np.arange(len(documents))
        return places[self.coding.text.index.documents.among_everything[self.coding.units.documents]]

    @property
    def counted_units(self) -> tuple[object, ...]:
        """It compares equal as long as the same units are on screen, whatever their themes."""
        return self.coding.units, self.index.corpus.filter

    @cached
    def in_base(self) -> Flags:
        return np.asarray((self.document_of >= 0) & self.coding.is_counted)

    @cached
    def base(self) -> Ints:
        """The units that shares are of."""
        return np.flatnonzero(self.in_base)

    @cached
    def has(self) -> Flags:
        """The base by `rows`."""
        return _with_no_theme(self.coding.has[self.base])

    @cached
    def rows(self) -> tuple[Tally, ...]:
        """The themes in the codebook's order, and then the units that have none."""
        codebook, counts = self.coding.codebook, self.has.sum(axis=0).tolist()
        rows = zip((*codebook.keys, NO_THEME), (*codebook.names, no_theme()), counts, self._checks(), strict=True)
        return tuple(
            Tally(key, name, count, check.share if check else count / max(len(self.base), 1), check)
            for key, name, count, check in rows
        )

    @property
    def is_checked(self) -> bool:
        return any(row.check for row in self.rows)

    def counted(self) -> "Themes":
        """Itself, once all that a figure needs has been worked out. That is too slow for the window's thread."""
        _ = self.rows, self.misfit, self.coding.labels
        return self

    def members(self, key: int) -> Ints:
        """The units of the base that have a theme."""
        return self.base[self.has[:, self.place_of(key)]]

    def place_of(self, key: int) -> int:
        return [*self.coding.codebook.keys, NO_THEME].index(key)

    def typical(self, key: int, progress: Progress) -> Typical:
        return self.coding.text.typical(self.passages_of(key, progress), progress)

    def passages_of(self, key: int, progress: Progress) -> Flags:
        """A flag for each passage that speaks for a theme. A draft knows these even inside a long document."""
        coding, place = self.coding, self.place_of(key)
        if coding.draft:
            return np.asarray(coding.draft.main == place)
        return coding.units.for_passages(coding.has[:, place] & self.in_base, coding.text.terms(progress))

    @cached
    def in_population(self) -> Flags:
        """Whether each unit could have been drawn for the sample."""
        pairs = self.coding.units.overlaps(self.coding.codebook.population)
        flags = np.zeros(len(self.coding.units), bool)
        flags[pairs.units[pairs.fills_unit & pairs.fills_anchor]] = True
        return flags

    @cached
    def sampled(self) -> Ints:
        """The sample's places in `base`. A part of a random sample is one too, so a narrower filter does no harm."""
        return np.flatnonzero((self.coding.checked.is_known & self.in_population)[self.base])

    @property
    def is_filtered_by_theme(self) -> bool:
        return any(is_about_themes(condition.column, self.coding.codebook) for condition in self.index.corpus.filter)

    @cached
    def why_unchecked(self) -> str:
        """Why the sample does not hold for the documents that are counted now, if there is one and it does not."""
        coding = self.coding
        if not len(coding.codebook.sample):
            return ""
        if self.is_filtered_by_theme:
            return tr("The random check does not hold under a filter by theme.")
        if others := int(np.count_nonzero(~(self.in_population | coding.decided.is_known)[self.base])):
            return tr(
                "The random check is out of date: {documents} were not among those that it was drawn from.",
                documents=self.count_units(others),
            )
        return ""

    def _checks(self) -> list[Estimate | None]:
        """For each of the rows, if the whole sample was asked about it. Having no theme takes all the themes."""
        coding, sample = self.coding, self.sampled
        if self.why_unchecked or len(sample) < self.least_sample:
            return [None] * self.has.shape[1]
        predicted, is_judged = _with_no_theme(coding.predicted[self.base]), coding.decided.is_judged[self.base]
        is_decided = np.column_stack([is_judged, is_judged.all(axis=1) | coding.decided.has[self.base].any(axis=1)])
        was_asked = coding.checked.is_judged[self.base[sample]].all(axis=0)
        columns = zip(predicted.T, self.has[sample].T, is_decided.T, np.append(was_asked, was_asked.all()), strict=True)
        return [estimate_share(own, sample, truth, sure) if asked else None for own, truth, sure, asked in columns]

    def count_units(self, count: int) -> str:
        """Such as “1,812 rows” or “340 passages”."""
        if self.coding.units.are_passages:
            return tr_count(count, "{n} passage", "{n} passages")
        return count_documents(self.index, count)

    def matched(self, key: int) -> int:
        """In how many units a theme's rule matches."""
        return int(np.count_nonzero(self.coding.matches[self.base, self.place_of(key)]))

    def left_out(self) -> str:
        """A sentence on the blanks and non-answers, if there are any."""
        count = int(np.count_nonzero((self.document_of >= 0) & ~self.in_base))
        said = tr_count(count, "{n} blank or non-answer is left out.", "{n} blanks and non-answers are left out.")
        return said if count else ""

    @cached
    def misfit(self) -> str:
        """A warning, if the themes meet another kind of text, or documents outside the filter of their making."""
        coding = self.coding
        if unlike := int(np.count_nonzero(coding.is_foreign[self.base])):
            return tr(
                "These themes were learnt from another kind of text, and may not fit. No theme was guessed for "
                "{documents} whose words are too unlike it.",
                documents=self.count_units(unlike),
            )
        try:
            if not coding.guessed.any() or passing(self.index.documents, coding.codebook.scope).all():
                return ""
        except UserError:  # The column has been renamed or removed since.
            return ""
        return tr(
            "These themes were made where {filter}. Other documents are given the nearest one, which may not fit.",
            filter=describe_conditions(coding.codebook.scope, _VALUES_NAMED),
        )

    def notices(self) -> list[str]:
        coding, found = self.coding, list(self.coding.problems)
        count, drafted = coding.codebook.count, len(coding.codebook.themes)
        if coding.draft and count and drafted < count:
            found.append(tr("The text has fewer distinct themes than {n}: it has {found}.", found=drafted, n=count))
        if coding.draft and len(coding.draft.main) < FEW_PASSAGES:
            found.append(tr("With so little text, themes are only a rough guide."))
        if coding.units.are_passages:
            found.append(tr("The documents are long, so passages of them are counted."))
        return [*found, *filter(None, [self.left_out(), self.why_unchecked])]


def _with_no_theme(has: Flags) -> Flags:
    return np.column_stack([has, ~has.any(axis=1)])


def find_themes(
    corpus: Corpus,
    settings: Settings,
    codebook: Codebook,
    lists: tuple[WordList, ...] = (),
    progress: Progress = silent,
) -> Themes:
    """Indexes a text, and applies the kept themes or else finds a draft."""
    indexer = Indexer(corpus, settings, progress, StageCache())
    coding = derive_columns(indexer, codebook, lists, StageCache())
    return Themes(coding or draft_themes(indexer.index, settings, codebook, progress), indexer.index)
