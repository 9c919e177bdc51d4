"""The text's phrases, with the uses that a search for each finds."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, ranges, without_repeats
from core.language import tr
from core.parallel import in_background
from core.progress import Progress, silent, unseen
from core.scripts import UNSPACED
from core.search.finding import find_phrases
from core.search.matches import Matches
from core.search.walking import past_tails
from core.text import scanning
from core.text.grammar import Role
from core.text.index import Index, cached_for_words
from core.text.lexicon import Status
from core.text.n_grams import NGrams, find_n_grams
from core.text.phrases import named_phrases

_MOST_TERMS = 150


@dataclass(frozen=True, eq=False)
class PhraseList:
    table: pl.DataFrame
    """`phrase, uses, documents, score`, the most telling first. A row's number is that of its phrase."""
    terms: pl.DataFrame
    """`term, pieces, uses` of the phrases that could count as one word, with the uses that such a rule would touch."""
    matches: Matches
    """Every use, by phrase and then in text order."""
    owners: Ints
    """The phrase of each use."""

    def matches_of(self, phrase: int) -> Matches:
        return self.matches[slice(*np.searchsorted(self.owners, [phrase, phrase + 1]))]


@cached_for_words
def phrase_list(index: Index, progress: Progress = silent) -> PhraseList:
    wording = index.wording
    is_ignored = np.append(index.lexicon.statuses == Status.IGNORED, False)[wording.word_of_form]
    forms = wording.forms.with_columns(role=np.where(is_ignored, Role.FUNCTION, wording.forms["role"]))
    found = find_n_grams(wording.ids, forms, wording.tail, wording.word_of_form, progress)
    table = in_background(lambda: named_phrases(found, wording.ids, forms), progress)
    # Without its blanks, a Chinese phrase can be a word of the text, and would then find only that word.
    is_word, is_unspaced = index.lexicon.find_all(table["phrase"]) >= 0, table["phrase"].str.contains(UNSPACED)
    spaced = table["pieces"].list.join(" ").zip_with(pl.Series(is_word) & is_unspaced, table["phrase"])
    table = table.with_columns(term="phrase", phrase=spaced)
    matches = Matches.of_tokens(found.starts, past_tails(index, found.lasts + 1, 1))
    # Only a few phrases need the search itself, which would take too long for all.
    is_repeat = ~table["phrase"].is_first_distinct().to_numpy()
    is_searched = (_may_differ(index, found, matches, progress) | is_word | is_unspaced.to_numpy()) & ~is_repeat
    occurrences = find_phrases(index, table["phrase"].filter(is_searched).to_list(), len(wording.ids), unseen(progress))
    searched = [own.matches.without_overlaps() for own in occurrences.values()]
    stays = ~(is_searched | is_repeat)[found.owners]
    owners = np.append(found.owners[stays], np.repeat(np.flatnonzero(is_searched), list(map(len, searched))))
    order = np.argsort(owners, kind="stable")
    matches, owners = Matches.joined([matches[stays], *searched])[order], owners[order]

    uses = np.bincount(owners, minlength=len(table))
    in_documents = without_repeats(owners << 32 | matches.documents(index.documents)) >> 32
    table = table.with_columns(uses=uses, documents=np.bincount(in_documents, minlength=len(table))).filter(uses > 0)
    terms = table.filter("is_term").select("term", "pieces", uses="tight").sort(-pl.col("uses"), "term")
    numbers = np.cumsum(uses > 0) - 1
    return PhraseList(
        table.select("phrase", "uses", "documents", "score"), terms.head(_MOST_TERMS), matches, numbers[owners]
    )


def phrases_method() -> str:
    return tr(
        "Phrases are recurring rows of two to six words, without a function word at either end, that are not mostly "
        "part of a longer one. They were ranked by their uses times the pointwise mutual information (Church and Hanks "
        "1990) of their weakest link."
    )


def _may_differ(index: Index, found: NGrams, matches: Matches, progress: Progress) -> Flags:
    """Whether a search could count each phrase otherwise.

    It could if the uses overlap, or if one of the words shares a spelling with another or is part of a joined phrase.
    """
    wording, differs = index.wording, np.zeros(len(found.table), bool)
    differs[found.owners[1:][(matches.starts[1:] < matches.ends[:-1]) & (np.diff(found.owners) == 0)]] = True
    words = pl.DataFrame({"spelling": index.lexicon.words, "word": np.arange(len(index.lexicon.words), dtype=np.int32)})
    forms = wording.forms.select("spelling", word=wording.word_of_form).filter(pl.col("word") >= 0).vstack(words)
    shared = forms.filter(pl.col("word").min().over("spelling") < pl.col("word").max().over("spelling"))
    is_unsure = np.zeros(len(index.lexicon.words) + 1, bool)
    is_unsure[shared["word"].to_numpy()] = True
    if wording.forms["count"][wording.tail]:
        tails = scanning.positions(wording.ids, np.arange(len(wording.forms)) == wording.tail, unseen(progress))
        is_unsure[wording.word_of_form[index.tokens.ids[np.append(tails, tails - 1)]]] = True
    is_unsure[-1] = False
    firsts = np.flatnonzero(np.diff(found.owners, prepend=-1))
    lengths = matches.ends[firsts] - matches.starts[firsts]
    is_found = is_unsure[wording.words_at(ranges(matches.starts[firsts], lengths))]
    differs[np.repeat(np.arange(len(firsts)), lengths)[is_found]] = True
    return differs
