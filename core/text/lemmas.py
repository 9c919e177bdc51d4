"""Finds each form's lemma, or dictionary form, and its role."""

from collections import Counter
from collections.abc import Callable, Collection

import numpy as np
import polars as pl

from core.arrays import Ints
from core.language import tr
from core.progress import Progress
from core.text import english, japanese, korean
from core.text.dictionaries import DictionaryLemmatiser, dictionary_form, knows
from core.text.forms import Forms, are_names, are_nouns
from core.text.grammar import LANGUAGES, Role, accented, language_list, role_of_word, roles_of
from core.text.spelling import look_keys

_Form = tuple[str, bool]
"""A word in lower case, and whether it has a capital inside sentences."""
_STRAY = 0.001
"""A language with no greater share of a text is not worth loading a dictionary for."""
_LETTERS = r"^\p{L}[\p{L}\p{M}'·\u200c]*$"
_LONGEST = 60


def has_lemmas(language: str) -> bool:
    return language in ("ja", "ko") or (language in LANGUAGES and LANGUAGES[language].dictionary is not None)


def languages_with_lemmas(table: pl.DataFrame) -> list[str]:
    """The languages in a table of forms that have a lemmatiser and more than a few stray words."""
    uses = table.filter(pl.col("language") != "").group_by("language").agg(pl.col("count").sum())
    return sorted(filter(has_lemmas, uses.filter(pl.col("count") > _STRAY * pl.col("count").sum())["language"]))


def merged_languages(forms: Forms, merge_inflections: bool | None) -> tuple[str, ...]:
    """By default English is left alone, because "rights" and "States" are words of their own."""
    found = languages_with_lemmas(forms.table)
    return tuple(code for code in found if (code != "en" if merge_inflections is None else merge_inflections))


def find_lemmas(forms: Forms, merged: Collection[str], possessives: bool, progress: Progress) -> None:
    """Fills in `lemma`, `role` and `is_denied`. Outside the `merged` languages, a form is its own lemma."""
    is_tagged = forms["tag"] != ""
    roles = roles_of(forms["lemma"].zip_with(is_tagged, forms["spelling"]), forms["language"])
    tagged = is_tagged.arg_true().to_numpy()
    roles[tagged] = japanese.roles(forms["tag"].gather(tagged), roles[tagged])
    lemmas = forms["lemma"].zip_with(is_tagged & ("ja" in merged), forms["spelling"])
    forms.table = forms.table.with_columns(lemma=lemmas, role=roles)
    if possessives:
        is_listed = pl.col("role") != Role.CONTENT
        rows = np.flatnonzero(
            forms.where((pl.col("language") == "en") & pl.col("lemma").str.contains(r"\pL's$") & ~is_listed)
        )
        bare = forms["lemma"].gather(rows).str.strip_suffix("'s")
        forms.set(rows, lemma=bare, role=roles_of(bare, forms["language"].gather(rows)))
    for language in merged:
        if language != "ja":
            found = lemmas_in(language, forms.table, forms.ids, progress)
            forms.set(found["form"], lemma=found["lemma"], role=found["role"], is_denied=found["is_denied"])


def lemmas_in(language: str, table: pl.DataFrame, ids: Ints, progress: Progress) -> pl.DataFrame:
    """`form`, `lemma`, `role` and `is_denied` for one language's rows of a table of forms."""
    is_capital = are_nouns(table, ids) if language == "de" else are_names(table, ids)
    own = table.with_row_index("form").with_columns(is_capital=is_capital, word=pl.col("lemma").str.to_lowercase())
    own = own.filter(pl.col("language") == language, pl.col("count") > 0, pl.col("word").str.contains(_LETTERS))
    own = own.filter(pl.col("word").str.len_chars() <= _LONGEST)
    if language == "ro":  # Older keyboards have a cedilla for its comma below.
        own = own.with_columns(word=look_keys(own["word"]))
    lemma_of = _lemmatiser(language, own)
    roles, heads = role_of_word(language), set(language_list(language, "heads"))

    def reading(word: str, has_capital: bool) -> tuple[str, int]:
        lemma = lemma_of(word, has_capital)
        lowered = lemma.lower()
        role, lemma_role = roles.get(word, Role.CONTENT), roles.get(lowered, Role.CONTENT)
        if language == "de" and has_capital and lemma != lowered and lemma_role != Role.FUNCTION:
            return lemma, Role.CONTENT  # "Waren" and "Weg" are nouns.
        if role == Role.CONTENT:
            stays = language == "en" and lemma_role == Role.FUNCTION  # "Cans" is not "can".
        elif role == Role.FUNCTION:  # Articles and auxiliaries merge, but "she" is not "he", nor "para" a verb.
            stays = lowered not in heads and lowered not in (restored.get(word), word)
        else:
            stays = lemma_role == Role.CONTENT or (role >= Role.NEGATION) != (lemma_role >= Role.NEGATION)
        return (word, role) if stays else (lemma, lemma_role)

    restored, readings = accented(language, []), {}
    pairs = own.select("word", "is_capital").rows()
    for number, pair in enumerate(dict.fromkeys(pairs)):
        if number % 1000 == 0:
            progress(tr("Merging inflected forms"), number / len(pairs))
        readings[pair] = reading(*pair)
    _settle_look_alikes(readings, pairs, own["count"].to_list(), is_german=language == "de")
    found = pl.DataFrame([readings[pair] for pair in pairs], {"found": pl.String, "role": pl.UInt8}, orient="row")
    lowered, denied = pl.col("found").str.to_lowercase(), "".join(language_list(language, "denied")) or "^$"
    # Where letter case is kept, the lemma takes the case of the form.
    cased = (
        pl.when(pl.col("lemma") == pl.col("lemma").str.to_lowercase())
        .then(lowered)
        .otherwise(lowered.str.to_titlecase())
    )
    return (
        own.drop("role")
        .hstack(found)
        .select(
            "form",
            "role",
            lemma=pl.when(lowered == pl.col("word")).then("lemma").otherwise(cased),
            is_denied=pl.col("word").str.contains(denied) & ~lowered.str.contains(denied),
        )
    )


def _settle_look_alikes(
    readings: dict[_Form, tuple[str, int]], forms: list[_Form], counts: list[int], is_german: bool
) -> None:
    """Decides about each spelling that is a form of one word and the lemma of another.

    Russian "дорогой" is a form of "road", but it stands for "expensive" if the text has more other forms of that.
    Otherwise a rare lemma joins the word of the form, as a dictionary leads from "wichtigen" to "wichtige" and from
    that to "wichtig". A search for the spelling would else find only the rare word.
    """
    of_lemma: Counter[str] = Counter()
    of_form: Counter[_Form] = Counter()
    for form, count in zip(forms, counts, strict=True):
        of_lemma[readings[form][0].lower()] += count
        of_form[form] += count

    def is_own_lemma(form: _Form) -> bool:
        lemma, role = readings.get(form, ("", None))
        return role == Role.CONTENT and not is_german and of_lemma[form[0]] > of_lemma[lemma.lower()] - of_form[form]

    settled = {}
    for form, (lemma, role) in readings.items():
        same = lemma.lower(), False
        # A name stays, and so does a German noun beside a verb, such as "Würde".
        stays = form[1] and (not is_german or readings.get(same, ("",))[0].endswith("n"))
        if is_own_lemma(form):
            settled[form] = form[0], role
        elif of_lemma[lemma.lower()] < of_form[same] and not stays and not is_own_lemma(same):
            settled[form] = readings[same]
    readings.update(settled)


def lemmas_of_typed(word: str, merged: Collection[str]) -> list[str]:
    """What a word that the text does not have may be a form of, in the languages whose forms are merged."""
    found = [word.removesuffix("'s")] if word.endswith("'s") else []
    for language in merged if word.isalpha() and len(word) <= _LONGEST else ():
        if language in ("ja", "ko") and not word.isascii():
            found.append(japanese.lemma(word) if language == "ja" else korean.KoreanLemmatiser([]).base(word))
        elif language == "en":
            found += [english.EnglishLemmatiser({}).base(word), dictionary_form(language, word) or word]
        elif knows(language, word) and (lemma := dictionary_form(language, word)):
            found.append(lemma.lower() if word.islower() else lemma)
    return found


def _lemmatiser(language: str, own: pl.DataFrame) -> Callable[[str, bool], str]:
    """A function of a word in lower case, and of whether it has a capital inside sentences."""
    commonest_first = own.group_by("word").agg(pl.col("count").sum()).sort("count", "word", descending=True)["word"]
    names = set(own.filter("is_capital")["word"])
    if language == "ko":
        nouns_and_verbs = korean.KoreanLemmatiser(commonest_first.to_list())
        return lambda word, _: nouns_and_verbs.base(word)
    if language == "en":
        uses = dict(own.filter(~pl.col("is_capital")).group_by("word").agg(pl.col("count").sum()).iter_rows())
        rules = english.EnglishLemmatiser(uses)

        def in_english(word: str, is_name: bool) -> str:
            base = word if is_name else rules.base(word)
            # The rules guess a base that the text does not show, so the dictionary checks it.
            return base if base == word or base in uses or knows("en", base) else dictionary_form("en", word) or word

        return in_english
    in_lower_case = set(own.filter(~pl.col("written").str.contains(r"^\p{Lu}"))["word"])
    return DictionaryLemmatiser(language, commonest_first.to_list(), names, in_lower_case).base
