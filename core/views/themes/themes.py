"""The themes of a text, each with its documents, words and quotations."""

from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Ints
from core.columns.filtering import describe_conditions, passing
from core.errors import UserError
from core.language import tr
from core.names import folded, free_name
from core.progress import Progress, silent
from core.search.passages import Passages
from core.text.index import Index
from core.views.themes.membership import Membership, find_membership
from core.views.themes.mixture import MOST_PASSAGES, learn_profiles
from core.views.themes.quotations import Quotable, Quotation
from core.views.themes.scheme import NO_THEME, Scheme
from core.views.themes.terms import Terms, find_terms
from core.views.themes.typical_words import Describer, name_of

FEW_PASSAGES = 100
_VALUES_NAMED = 3


@dataclass(frozen=True)
class Theme:
    key: int
    name: str
    documents: int
    """How many have it as their main theme."""
    mentions: int
    """How many hold it at all."""
    words: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    quotations: tuple[Quotation, ...] = ()


@dataclass(frozen=True, eq=False)
class Themes:
    terms: Terms
    asked: Scheme
    scheme: Scheme
    """What was asked, with the profiles and names that were found. Given this, the same themes come back."""
    membership: Membership
    themes: tuple[Theme, ...]
    """The largest first."""
    has_other_documents: bool = False
    """Whether some documents lie outside the filter under which the themes were found."""

    @property
    def index(self) -> Index:
        return self.terms.index

    @property
    def rows(self) -> tuple[Theme, ...]:
        """The themes, and then the documents that fit none, if there are any."""
        rest = int(np.count_nonzero(self.membership.main == NO_THEME))
        return (*self.themes, Theme(NO_THEME, tr("No theme"), rest, rest)) if rest else self.themes

    @property
    def main_rows(self) -> Ints:
        """For each document, the place of its main theme in `rows`."""
        places = np.full(self.scheme.next_key + 1, len(self.themes))
        places[[theme.key for theme in self.themes]] = np.arange(len(self.themes))
        return places[self.membership.main]

    def share(self, theme: Theme) -> float:
        return theme.documents / len(self.index.documents)

    def passages(self, key: int, among: Ints | None = None) -> Passages:
        """The documents with this main theme, the most typical first. A long one starts where the theme first does."""
        documents = np.flatnonzero(self.membership.main == key)
        documents = documents if among is None else np.intersect1d(documents, among)
        documents = documents[np.argsort(-self.membership.typicality[documents], kind="stable")]
        own = np.flatnonzero(self.membership.of_passages == key)
        first = own[np.searchsorted(self.terms.passage_documents[own], documents)]
        return Passages.of_stretches(self.index, self.terms.passage_starts[first], self.terms.passage_ends[first])

    def misfit(self) -> str:
        """A warning, if kept themes are applied to documents outside those that they were found in."""
        if not self.has_other_documents:
            return ""
        return tr(
            "These themes were found where {filter}. Other documents are put in the nearest one, which may not fit.",
            filter=describe_conditions(self.scheme.found_in, _VALUES_NAMED),
        )

    def notices(self) -> list[str]:
        found, count = [], self.asked.count
        if count and len(self.themes) < count and not self.asked.is_kept:
            found.append(
                tr("The text has fewer distinct themes than {n}: it has {found}.", found=len(self.themes), n=count)
            )
        if len(self.terms.passage_starts) < FEW_PASSAGES:
            found.append(tr("With so little text, themes are only a rough guide."))
        return found


def find_themes(index: Index, asked: Scheme, progress: Progress = silent, terms: Terms | None = None) -> Themes:
    """Learns the themes, unless `asked` keeps them, and describes each. `terms` may come from an earlier result."""
    terms = terms if terms and terms.index is index else find_terms(index, progress)
    everything = np.arange(len(terms.passage_starts))
    scheme = asked
    if not asked.is_kept:
        profiles = learn_profiles(terms, everything, asked.count, progress)
        scheme = replace(asked, profiles=profiles, found_in=index.corpus.filter)
    if not scheme.profiles:
        raise UserError(tr("Themes need several documents that have words in common. Add more text."))
    membership = find_membership(terms, scheme, progress)
    describer = Describer(terms, terms.sample(everything, 2 * MOST_PASSAGES))
    progress(tr("Finding themes"), 1)
    quotable = Quotable(terms)
    names, themes = dict(scheme.names), []
    for key in scheme.keys:
        progress(tr("Finding themes"), 1)
        members = membership.of_passages == key
        if not (members.any() or asked.is_kept):
            continue
        typical = describer.describe(members)
        if key not in names:
            names[key] = free_name(name_of(typical) or tr("Theme"), set(map(folded, names.values())), "{} ({})")
        sizes = int(np.count_nonzero(membership.main == key)), int(membership.holds[:, key].sum())
        quotations = quotable.choose(np.flatnonzero(members), typical)
        themes.append(Theme(key, names[key], *sizes, tuple(typical.words), tuple(typical.phrases), quotations))
    themes.sort(key=lambda theme: (-theme.documents, -theme.mentions, theme.key))
    return Themes(terms, asked, scheme.with_names(names), membership, tuple(themes), _has_others(index, scheme))


def _has_others(index: Index, scheme: Scheme) -> bool:
    try:
        return not passing(index.documents, scheme.found_in).all()
    except UserError:  # The column has been renamed or removed since.
        return False
