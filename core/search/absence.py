"""Says why a query has no match, and what may have been meant. "Does not occur" is said only when it is true."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

import numpy as np
import polars as pl

from core.arrays import best_first
from core.corpus import Corpus
from core.errors import UserError
from core.language import paragraph, tr
from core.parallel import slices
from core.progress import Progress, silent
from core.search.matches import NONE, Matches
from core.search.queries import alternatives, find, sum_terms
from core.search.syntax import has_operator, last_term_start
from core.search.word_lists import WordList
from core.text.index import Index
from core.text.lexicon import Lexicon
from core.text.segmenting import LETTER

_PAGES_AT_ONCE = 50
_MOST_WORDS = 30
"""A longer pattern would exceed what the regular expression engine compiles."""
_MOST_ALTERNATIVES = 50
"""The files are searched once for each, so a longer list gets a general answer."""
_STAR = "[*＊]+"


def find_or_explain(
    index: Index, query: str, lists: Sequence[WordList] = (), progress: Progress = silent
) -> tuple[Matches, str]:
    """The matches, and the reason if there are none, which may be that the query is not understood."""
    try:
        refuse_sum(index.lexicon, query, lists)
        matches = find(index, query, lists, progress)
    except UserError as error:
        return NONE, str(error)
    return matches, "" if len(matches) else why_absent(index, query, lists, progress)


def refuse_sum(lexicon: Lexicon, query: str, lists: Sequence[WordList]) -> None:
    if sum_terms(lexicon, query, lists)[1:]:
        raise UserError(tr("“{word}” is a sum of words, which has neighbours but no passages.", word=query))


def why_absent(index: Index, query: str, lists: Sequence[WordList] = (), progress: Progress = silent) -> str:
    """Looks for the query's letters in the files as they are, including all that is not counted."""
    typed = alternatives(index, query, lists)
    if len(typed) > _MOST_ALTERNATIVES or any(map(has_operator, typed)):
        return tr("Nothing in the text meets all that “{word}” asks for.", word=query)
    bodies = [body for text in typed if (body := _letters_of(text))]
    is_inside = has_other_case = False
    for pages in _pages(index.corpus):
        for body in bodies:
            progress("", 0)
            texts = pages.filter(pages.str.contains("(?i)" + body))
            if texts.is_empty():
                continue
            if texts.str.contains("(?i)" * index.lexicon.lower_case + _alone(body)).any():
                return tr("“{word}” stands only in text that is left out, or is split differently there.", word=query)
            is_inside, has_other_case = True, has_other_case or texts.str.contains("(?i)" + _alone(body)).any()
    if has_other_case:
        return tr("“{word}” occurs only with other capitals, and the settings tell them apart.", word=query)
    if is_inside:
        return tr("“{word}” does not occur by itself, only inside longer words.", word=query)
    absent = tr("“{word}” does not occur in the text.", word=query)
    if re.search(r"\S (?:and|not|or|near(?:/\d+)?) \S", query):
        return paragraph([absent, tr("To combine words, write AND, OR, NOT and NEAR in capitals.")])
    return absent


def _pages(corpus: Corpus) -> Iterator[pl.Series]:
    """The corpus's pages, in batches. In wrapped text, a single line end becomes a blank."""
    for wrapped in (False, True):
        pages = [page for source in corpus.sources if source.wrapped == wrapped for page in source.pages]
        for chunk in slices(len(pages), max(_PAGES_AT_ONCE, len(pages) // 100)):
            texts = pl.Series(pages[chunk], dtype=pl.String)
            yield texts.str.replace_all(r"(\S)[^\S\n]*\n", "$1 ") if wrapped else texts


def _letters_of(text: str) -> str:
    """A pattern for the text's words with any punctuation of one line between them. Chinese needs none between."""
    words = (re.findall(r"[\w*＊+#]+", text) or text.split())[:_MOST_WORDS]
    gap = r"[^\w\n]*" if pl.Series([text]).str.contains(LETTER)[0] else r"[^\w\n]+"
    return gap.join(r"\S*".join(map(pl.escape_regex, re.split(_STAR, word))) for word in words)


def _alone(body: str) -> str:
    """A pattern for `body` as a whole word, unlike in "Darcy's" or "COVID-19". Han characters always count as whole."""
    other = r"[\W\p{Han}]"
    return rf"(?:^|{other})(?:{body})(?:$|[{other}--['’-]]|['’](?:\W|$)|-(?:\D|$))"


def near_spellings(lexicon: Lexicon, typed: str, count: int = 5) -> list[str]:
    """Words of the text that look like what was typed, and then the commonest that have it inside."""
    word = typed.strip().lower()[:40]
    if not word:
        return []
    lowered = lexicon.words.str.to_lowercase()
    # difflib is slow, so it sees only the words that share most letters and pairs of letters.
    pieces = [*set(word), *{word[i : i + 2] for i in range(len(word) - 1)}]
    shared = lowered.str.extract_many(pieces, overlapping=True).list.len().to_numpy()
    likely = best_first(shared / (lowered.str.len_chars().to_numpy() + 2.0 * len(word)), 300)[::-1]
    original = dict(zip(lowered.gather(likely), lexicon.words.gather(likely), strict=True))
    close = [original[match] for match in get_close_matches(word, original, count, 0.5 if len(word) < 4 else 0.75)]
    longer = lexicon.words.filter(lowered.str.contains(word, literal=True)).head(count)
    return list(dict.fromkeys([*close, *longer]))[:count]


def completions(lexicon: Lexicon, typed: str, names: list[str], count: int = 12) -> list[str]:
    """`typed` with its last term finished in each way that the lists' `names` and the text offer."""
    start = last_term_start(typed)
    start += len(typed[start:]) - len(typed[start:].lstrip())
    prefix = lexicon.spell(pl.Series([typed[start:]]))[0]
    if not prefix or typed[-1].isspace():
        return []
    words = lexicon.words.str.starts_with(prefix).arg_true().to_numpy()
    commonest = lexicon.words.gather(words[best_first(lexicon.counts[words].astype(np.float64), count)])
    offers = [*(name for name in names if name.casefold().startswith(prefix.casefold())), *commonest]
    return [typed[:start] + offer for offer in dict.fromkeys(offers)][:count]
