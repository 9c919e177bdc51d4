"""Answers questions about the inflected forms of a text's words."""

import polars as pl

from core.arrays import Ints
from core.progress import Progress, silent
from core.text.index import Index
from core.text.lemmas import languages_with_lemmas, lemmas_in
from core.text.spelling import look_keys


def base_forms(index: Index, words: Ints, progress: Progress = silent) -> pl.Series:
    """Each of these words' lemma in lower case, whether the settings merge forms or not."""
    wording, lexicon = index.wording, index.lexicon
    bases, owners = lexicon.words.gather(words), wording.owner_of_form(words)
    # Forms of other words would cost time, and those that a rule has moved do not speak for their word.
    is_own = pl.Series(owners >= 0) & (
        wording.forms["lemma"] == lexicon.words.extend_constant("", 1).gather(wording.word_of_form)
    )
    table = wording.forms.with_columns(language=pl.when(is_own).then("language").otherwise(pl.lit("")))
    for language in sorted(set(languages_with_lemmas(table)) - {"ja", *lexicon.merged}):
        found = lemmas_in(language, table, wording.ids, progress)
        found = found.with_columns(owner=owners[found["form"].to_numpy()], count=table["count"].gather(found["form"]))
        usual = found.sort("count", "lemma", descending=True).unique("owner", keep="first")
        bases = bases.scatter(usual["owner"], usual["lemma"])
    return bases.str.to_lowercase()


def forms_of(index: Index, word: int) -> pl.DataFrame:
    """`form, uses, can_separate`: the spellings that are counted as this word, the commonest first."""
    own = index.wording.forms.filter(index.wording.word_of_form == word)
    own = own.group_by(form="spelling").agg(uses=pl.col("count").sum()).sort("uses", "form", descending=[True, False])
    # A form that is the word itself, apart from letters that look alike, has nothing to be separated from.
    name = look_keys(index.lexicon.spell(index.lexicon.words[word : word + 1]))[0].partition(" (")[0]
    return own.with_columns(can_separate=look_keys(own["form"]) != name)
