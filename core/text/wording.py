"""Applies the word settings and the user's rules: which word, if any, each token is."""

from dataclasses import dataclass, replace
from itertools import compress

import numpy as np
import polars as pl

from core.arrays import Flags, Ints
from core.documents import Documents
from core.language import listed, tr
from core.parallel import in_background
from core.progress import Progress, silent
from core.rules import Rule
from core.settings import Settings
from core.text.answers import with_answer_uses
from core.text.forms import Forms
from core.text.grammar import UNLISTED, Role
from core.text.grouping import group_forms
from core.text.languages import find_languages
from core.text.lemmas import find_lemmas, merged_languages
from core.text.lexicon import Lexicon
from core.text.look_alikes import keep_acronyms_apart, keep_nouns_apart
from core.text.merging import keys_of, separate
from core.text.n_grams import find_n_grams
from core.text.notes import leave_out_notes
from core.text.phrases import join_phrases, named_phrases
from core.text.rule_terms import cut_terms, written_ways
from core.text.scanning import positions
from core.text.spelling import look_keys
from core.text.splitting import Kind
from core.text.tokens import Tokens
from core.text.unlisted import guess_function_words

SETTINGS_USED = (
    *("lower_case", "numbers", "punctuation", "notes", "function_words"),
    *("merge_inflections", "join_phrases", "languages", "rules"),
)
_EXAMPLES, _NOTABLE_SHARE = 3, 0.05


@dataclass(frozen=True, eq=False)
class Wording:
    """The mapping from tokens to the words of the lexicon, by way of their forms."""

    lexicon: Lexicon
    ids: Ints
    """The form of each token."""
    forms: pl.DataFrame
    """The table that `Forms` describes."""
    word_of_form: Ints
    """Each form's index in the lexicon, or -1 if it is no word."""
    dropped: int
    """The form of a token that lies outside the documents that are counted."""
    tail: int
    """The form of every token of a phrase but the first."""
    rules: tuple[Rule, ...]
    notes: dict[str, int]
    """The notes in brackets that are not counted, with their uses."""

    def notices(self) -> list[str]:
        found = []
        if self.notes:
            notes = listed([f"{note} {uses:,}×" for note, uses in self.notes.items()], _EXAMPLES)
            found.append(tr("Notes in brackets are not counted: {notes}.", notes=notes))
        if self.lexicon.language_shares.get(UNLISTED, 0) >= _NOTABLE_SHARE:
            is_guessed = (self.lexicon.word_languages == UNLISTED) & pl.Series(self.lexicon.roles == Role.FUNCTION)
            said = tr(
                "There is no list of function words for this language, "
                "so its very common, evenly spread words are taken for them: {words}.",
                words=listed(self.lexicon.words.filter(is_guessed).to_list(), 2 * _EXAMPLES),
            )
            found.append(said if is_guessed.any() else tr("There is no list of function words for this language."))
        return found

    def words_at(self, at: Ints) -> Ints:
        """The word that starts at each position, or -1. A position beyond either end is read as that end."""
        return self.word_of_form.take(self.ids.take(at, mode="clip"))

    def uses_of(self, words: Ints, progress: Progress = silent, step: str = "") -> tuple[Ints, Ints]:
        """The position of every use of these distinct words, and for each the index of its word in `words`."""
        owner_of_form = self.owner_of_form(words)
        found = positions(self.ids, owner_of_form >= 0, progress, step)
        return found, owner_of_form[self.ids[found]]

    def owner_of_form(self, words: Ints) -> Ints:
        """For each form, the index of its word in `words`, or -1."""
        owner_of_word = np.full(len(self.lexicon.words) + 1, -1, np.int32)
        owner_of_word[words] = np.arange(len(words))
        return owner_of_word[self.word_of_form]

    def limited_to(self, size: int) -> "Wording":
        """A wording in which only the first words of the lexicon are words."""
        return replace(self, word_of_form=np.where(self.word_of_form < size, self.word_of_form, -1))

    def form_flags(self, of_tokens: Flags, of_phrases: bool = False) -> Flags:
        """Extends one flag for each of the tokens' own forms to all the forms here."""
        flags: Flags = np.append(of_tokens, of_phrases)[self.forms["origin"].to_numpy()]
        flags[[self.dropped, self.tail]] = False
        return flags


def choose_words(tokens: Tokens, documents: Documents, settings: Settings, progress: Progress = silent) -> Wording:
    step = tr("Listing words")
    progress(step, 0)
    forms = Forms(tokens, settings.split, settings.lower_case, _counted_tokens(documents, len(tokens.ids)))
    progress(step, 0.1)
    notes = {} if settings.notes else leave_out_notes(forms)
    progress(step, 0.2)
    find_languages(forms, documents, settings.languages)
    progress(step, 0.3)

    merged, may_merge = merged_languages(forms, settings.merge_inflections), settings.merge_inflections is not False
    find_lemmas(forms, merged, may_merge, progress)
    for language in merged:
        keep_nouns_apart(forms, language)
    if settings.lower_case and (may_merge or not settings.function_words):
        keep_acronyms_apart(forms)
    guess_function_words(forms, documents.starts)
    separate(forms, settings)
    _join(forms, cut_terms(settings, pl.concat([forms["spelling"], forms["lemma"]])), merged, settings, progress)
    if settings.join_phrases:
        _join(forms, _frequent_terms(forms, progress), merged, settings, progress)

    progress(step, 0.6)
    lexicon, word_of_form = in_background(lambda: group_forms(forms.table, merged, settings), progress)
    lexicon = replace(lexicon, rule_uses=with_answer_uses(lexicon.rule_uses, tokens, documents, settings.rules))
    return Wording(lexicon, forms.ids, forms.table, word_of_form, forms.dropped, forms.tail, settings.rules, notes)


def _counted_tokens(documents: Documents, size: int) -> Flags | None:
    """Whether each token lies in one of the documents. None if all do."""
    if not documents.chosen_from:
        return None
    edges = np.column_stack([documents.starts, documents.ends]).ravel()
    return np.repeat(np.arange(len(edges) + 1) % 2 == 1, np.diff(edges, prepend=0, append=size))


def _frequent_terms(forms: Forms, progress: Progress) -> dict[tuple[str, ...], str]:
    """What `cut_terms` would give if a rule kept each of the text's terms together. Longer terms come first."""
    found = find_n_grams(forms.ids, forms.table, forms.tail, _numbered(forms)[1], progress)
    terms = named_phrases(found, forms.ids, forms.table).filter("is_term")
    terms = terms.sort("length", "attraction", descending=True, maintain_order=True)
    terms = terms.select("phrase", "pieces", words=pl.col("pieces").list.filter(pl.element() != "-"))
    return {way: term for term, pieces, words in terms.rows() for way in (tuple(pieces), *written_ways(words))}


def _numbered(forms: Forms) -> tuple[pl.Series, Ints]:
    """The keys of the words, and the number of each form's key among them."""
    keys = look_keys(forms["lemma"])
    distinct = keys.unique().sort()
    return distinct, distinct.search_sorted(keys).to_numpy().astype(np.int32)


def _join(
    forms: Forms, terms: dict[tuple[str, ...], str], merged: tuple[str, ...], settings: Settings, progress: Progress
) -> None:
    """Makes each row of tokens one form, which is spelled as its term. The tokens may have any inflection."""
    if not terms:
        return
    keys, word_of_form = _numbered(forms)
    pieces = list({piece for way in terms for piece in way})
    named = keys_of(pieces, forms.table, merged, settings)
    number = dict(zip(pieces, keys.search_sorted(named), strict=True))
    known = set(compress(pieces, named.is_in(keys.implode())))
    phrases: dict[tuple[int, ...], str] = {}
    for way, term in terms.items():
        if known.issuperset(way):
            phrases.setdefault(tuple(number[piece] for piece in way), term)
    if phrases:
        ids = join_phrases(forms.ids, word_of_form, list(phrases), len(forms.table), forms.tail, progress)
        forms.add(list(phrases.values()), Kind.WORD, ids)
