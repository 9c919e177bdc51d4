"""A text at a glance: its size, its main words, and what was left out and why."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.language import listed, tr, tr_count
from core.reading.notices import guesses
from core.text.grammar import LANGUAGES
from core.text.index import Index
from core.text.lexicon import Lexicon, Status
from core.usage.answers import describe_unanswered
from core.usage.content_words import content_words
from core.usage.uses import WordTally, count_documents

_MAIN_WORDS = 18
_EXAMPLES = 3
_LEAST_SHARE = 0.005


@dataclass(frozen=True)
class Overview:
    size: str = ""
    main_words: Sequence[WordTally] = ()
    left_out: Sequence[str] = ()
    languages: str = ""
    unanswered: str = ""
    """How many documents are non-answers and blanks. It is empty for a text whose documents are not answers."""


def overview(index: Index, min_count: int | None) -> Overview:
    """`min_count` is None until a model has settled it."""
    lexicon, words = index.lexicon, content_words(index)
    main = words.most_telling(_MAIN_WORDS)
    size = tr(
        "{uses} in {documents}",
        uses=tr_count(lexicon.total, "{n} word", "{n} words"),
        documents=count_documents(index, len(index.documents)),
    )
    main_words = list(map(WordTally, main.tolist(), words.spelled(main), lexicon.counts[main].tolist()))
    skipped = tr_count(len(index.corpus.skipped), "{n} file could not be read.", "{n} files could not be read.")
    guessed = guesses(index.corpus.sources)
    omissions = [notice for notice in index.notices() if notice not in guessed]
    left_out = [*([skipped] if index.corpus.skipped else []), *omissions, *_words_left_out(index, min_count or 1)]
    has_rows = any(source.is_table for source in index.corpus.sources)
    unanswered = describe_unanswered(index) or (tr("No non-answers were found.") if has_rows else "")
    return Overview(size, main_words, left_out, describe_languages(lexicon), unanswered)


def main_languages(lexicon: Lexicon) -> dict[str, float]:
    """The languages that have more than a few stray words, with their shares of the text."""
    return {code: share for code, share in lexicon.language_shares.items() if share >= _LEAST_SHARE}


def describe_languages(lexicon: Lexicon) -> str:
    shares = {tr(LANGUAGES[code].name): share for code, share in main_languages(lexicon).items()}
    return listed([f"{name} {share:.0%}" if len(shares) > 1 else name for name, share in shares.items()])


def _words_left_out(index: Index, min_count: int) -> list[str]:
    lexicon, found = index.lexicon, []
    for status in Status:
        is_out = lexicon.statuses == status
        chosen = np.flatnonzero(is_out & (lexicon.counts < min_count) if status == Status.COUNTED else is_out)
        examples = chosen[np.argsort(~content_words(index).is_content[chosen], kind="stable")[: _EXAMPLES + 1]]
        values = {"n": f"{len(chosen):,}", "words": listed(lexicon.words.gather(examples).to_list(), _EXAMPLES)}
        said = {
            Status.COUNTED: tr("Words used fewer than {least} times: {n} ({words})", least=min_count, **values),
            Status.IGNORED: tr("Words that your rules ignore: {n} ({words})", **values),
            Status.FUNCTION_WORD: tr("Function words: {n} ({words})", **values),
            Status.NUMBER: tr("Numbers: {n} ({words})", **values),
        }
        found += [said[status]] if len(chosen) else []
    return found
