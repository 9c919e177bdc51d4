"""A paragraph for a paper, with all that is needed to repeat a result."""

from collections.abc import Iterator

from core.columns.editing import left_out
from core.columns.filtering import describe_filter
from core.language import listed, paragraph, phrase, tr, tr_count
from core.model.model import Model
from core.model.positional import MOST_CONTEXTS, STRENGTHS, least_lift
from core.rules import effective_rules
from core.statistics.stability import resampling_method
from core.text import segmenting
from core.usage.word_methods import word_methods
from core.version import VERSION

_LEAST_SHARE = 0.01
"""A Chinese text with a stray kana is not called Japanese."""
_DOCUMENTS = {
    "file": phrase("Each text file was one document."),
    "chapter": phrase("Each chapter was one document."),
    "paragraph": phrase("Each paragraph was one document."),
    "line": phrase("Each line was one document."),
}
_SPLITS = {
    "auto": phrase(
        "The text was split into words by the rules of its language. "
        "Web and mail addresses, markup and time stamps were left out."
    ),
    "characters": phrase(
        "Each Chinese character was a word. Web and mail addresses, markup and time stamps were left out."
    ),
    "marks": phrase("The text was split into words at spaces and punctuation marks."),
    "spaces": phrase("The text was split into words at spaces only."),
}
_BOUNDARIES = {
    "sentence": phrase("Windows did not cross sentence boundaries."),
    "line": phrase("Windows did not cross line ends."),
    "paragraph": phrase("Windows did not cross paragraph boundaries."),
    "document": phrase("Windows did not cross document boundaries."),
}
_WEIGHTINGS = {
    "positional": phrase(
        "The word just before, the word just after and the whole window were kept as three blocks of columns "
        "(Schütze 1993; Levy and Goldberg 2014). In the window, a pair at distance d counted window + 1 − d. "
        "Each cell c, with row sum r and column sum k in its block, became √c / (rk)^0.25."
    ),
    "balanced": phrase(
        "The counts were given the “balanced” weighting: a pair at distance d counted window + 1 − d, a word with "
        "share p of the text was damped by min(1, √(0.00005 / p)) (Mikolov et al. 2013), and each cell c, with row "
        "sum r and column sum k, became c^0.4 / (rk)^0.25."
    ),
    "log-entropy": phrase(
        "The counts were given log-entropy weights (Dumais 1991): ln(1 + c) (1 − H / ln(N + 1)) for a cell c, with H "
        "the entropy of its row and N the number of documents. Columns were scaled to length 1."
    ),
    "tf-idf": phrase(
        "The counts were given TF-IDF weights (Spärck Jones 1972): c (1 + ln((1 + N) / (1 + n))) for a cell c of a "
        "word in n of N documents. Columns were scaled to length 1."
    ),
    "sqrt": phrase(
        "The counts were given square-root scaling: each cell c, with row sum r and column sum k, "
        "became √c / (rk)^0.25."
    ),
    "ppmi": phrase(
        "The counts were weighted by positive pointwise mutual information (PPMI; Church and Hanks 1990): "
        "max(0, ln(cT / rk)) for a cell c with row sum r, column sum k and total T."
    ),
    "counts": phrase("The counts were not weighted."),
}
_SWITCHES = {
    "lower_case": (phrase("Letter case was kept."), phrase("Words were lower-cased.")),
    "punctuation": (phrase("Punctuation marks were not counted."), phrase("Punctuation marks were counted as words.")),
    "numbers": (phrase("Numbers were removed."), phrase("Numbers were kept.")),
    "function_words": (
        phrase("Function words other than negations were removed."),
        phrase("Function words were kept."),
    ),
    "notes": (phrase("Recurring notes in brackets were removed."), phrase("Notes in brackets were kept.")),
    "join_phrases": (
        phrase("Frequent terms were not joined into single words."),
        phrase("Frequent terms of up to four words were joined."),
    ),
}
"""What to say when each is off, and when it is on."""


def methods_paragraph(model: Model) -> str:
    opening = tr("Word vectors were computed with Lexiscope {version}.", version=model.factors.computed_by)
    return paragraph([opening, *_corpus(model), *_words(model), *vector_methods(model), resampling_method(model)])


def corpus_methods(model: Model) -> list[str]:
    """The sentences that hold for every result: which documents and words were counted."""
    return [tr("The text was analysed with Lexiscope {version}.", version=VERSION), *_corpus(model), *_words(model)]


def vectors_in_brief(model: Model) -> str:
    """For a result of which only a small part rests on the vectors."""
    return tr(
        "Word vectors of {n} dimensions were computed from the text by singular value decomposition.",
        n=model.space.dimensions,
    )


def _corpus(model: Model) -> Iterator[str]:
    sources = model.corpus.sources
    yield tr_count(
        len(model.documents),
        "The corpus had {words:,} words in {n} document.",
        "The corpus had {words:,} words in {n} documents.",
        words=model.lexicon.total,
    )
    if not all(source.is_table for source in sources):
        yield tr(_DOCUMENTS[model.resolved.document or "paragraph"])
    if columns := [source.text_column for source in sources if source.text_column is not None]:
        yield tr("Each table row was one document, with its text in the column {columns}.", columns=_quoted(columns))
    if filtered := describe_filter(model.corpus):
        yield filtered
    everything, whole = model.documents.everything, model.corpus.entries_left_out
    if entries := int(whole.sum()):
        yield tr_count(entries, "{n} further file or row was left out.", "{n} further files or rows were left out.")
    in_whole = whole[model.corpus.first_entries[everything.sources] + everything.entries]
    if parts := int((left_out(everything) & ~in_whole).sum()):
        yield tr_count(parts, "{n} further part of a text was left out.", "{n} further parts of texts were left out.")
    if model.resolved.drop_duplicates:
        yield tr("Exact duplicates of a document were dropped ({count:,}).", count=model.documents.duplicates)
    else:
        yield tr("Any duplicate documents were kept.")


def _words(model: Model) -> Iterator[str]:
    settings, rules = model.resolved, effective_rules(model.settings.rules, model.lexicon.rule_uses)
    yield tr(_SPLITS[settings.split])
    if settings.split != "spaces" and model.lexicon.words.str.contains(segmenting.LETTER).any():
        if settings.split != "characters":
            yield tr("Simplified Chinese without spaces was segmented with jieba.")
        if model.lexicon.language_shares.get("ja", 0) >= _LEAST_SHARE:
            yield tr("Japanese was segmented with Sudachi (Takaoka et al. 2018).")
        yield tr("Any other script without spaces was segmented with ICU.")
    yield from word_methods(model.lexicon, settings)
    for name, (off, on) in _SWITCHES.items():
        # Between spaces, punctuation stays part of its word whatever the switch says.
        if name != "punctuation" or settings.split != "spaces":
            yield tr(on if getattr(settings, name) else off)
    if settings.emoji:
        yield tr("Emoji were counted as words.")
    if kept := [rule.word for rule in rules if rule.action == "keep"]:
        yield tr("The following were each kept together as one word: {words}.", words=_quoted(kept))
    if merges := [f"“{rule.word}” → “{rule.into}”" for rule in rules if rule.action == "merge"]:
        yield tr("The following words were merged: {pairs}.", pairs=listed(merges))
    if ignored := [rule.word for rule in rules if rule.action == "ignore"]:
        yield tr("The following words were removed: {words}.", words=_quoted(ignored))


def vector_methods(model: Model) -> Iterator[str]:
    settings, space = model.resolved, model.space
    yield tr(
        "A minimum count of {count:,} gave a vocabulary of {size:,} words.",
        count=settings.min_count,
        size=len(space.words),
    )
    if settings.matrix == "words":
        yield tr_count(
            settings.window or 0,
            "Co-occurrences were counted in a word-by-word matrix, with a window of {n} word to each side.",
            "Co-occurrences were counted in a word-by-word matrix, with a window of {n} words to each side.",
        )
        yield tr(_BOUNDARIES[settings.boundary])
    else:
        yield tr("Occurrences were counted in a word-by-document matrix.")
        if settings.boundary == "line" and settings.document != "line":
            yield tr("Hard-wrapped lines were not joined.")
    yield tr(_WEIGHTINGS[settings.weighting or "counts"])
    if settings.weighting == "positional":
        yield from _positional(model)
    yield tr_count(
        space.dimensions,
        "The matrix was factored by singular value decomposition, and {n} dimension was kept (number {first}), "
        "scaled by its singular value to the power {power:g}.",
        "The matrix was factored by singular value decomposition, and {n} dimensions were kept ({first} to {last}), "
        "each scaled by its singular value to the power {power:g}.",
        first=space.used.start + 1,
        last=space.used.stop,
        power=space.power,
    )
    if settings.borrows:
        yield tr(
            "Rare words were then moved towards words with the same stem or Han character, "
            "in proportion to their similarity of use."
        )
    if settings.unit_length:
        yield tr("Each vector was scaled to length 1.")
    yield tr("Similarity was measured as the cosine between vectors, as in Deerwester et al. (1990).")


def _positional(model: Model) -> Iterator[str]:
    counted, strengths = int(model.uses.sum()), STRENGTHS[model.settings.alike]
    yield tr(
        "Before that, a word with share p of the text was damped by min(1, √({share} / p)) (Mikolov et al. 2013), "
        "in the adjacent blocks only as a row.",
        share=f"{strengths.common_share:.5f}",
    )
    if strengths.context_damping:
        yield tr(
            "As a column there, it was damped by that factor to the power {power:g}.", power=strengths.context_damping
        )
    yield tr(
        "Cells of the window that were at most {lift:.2g} times their expected value were dropped, "
        "and the two adjacent blocks were scaled to {strength:.2f} times its Frobenius norm.",
        lift=least_lift(counted),
        strength=strengths.adjacent_norm(counted),
    )
    if len(model.words) > MOST_CONTEXTS:
        yield tr("Only the {n:,} most used words were contexts.", n=MOST_CONTEXTS)


def _quoted(words: list[str]) -> str:
    return listed([f"“{word}”" for word in dict.fromkeys(words)])
