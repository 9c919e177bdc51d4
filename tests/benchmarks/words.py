"""Times word rules and word lists on a text: `python -m tests.benchmarks.words TEXT`."""

import sys
import time
from pathlib import Path

from core.model.pipeline import build
from core.progress import silent
from core.reading import read
from core.rules import Rule
from core.search.collocates import USUAL_SPAN
from core.search.word_lists import WordList
from core.settings import Settings
from core.text.wording import choose_words
from core.usage.company import find_company
from core.usage.content_words import content_words
from core.usage.list_growth import suggestions
from core.usage.list_shares import list_shares
from core.usage.phrase_list import phrase_list


def timed(name, work):
    start, processor = time.perf_counter(), time.process_time()
    result = work()
    print(f"{name}: {time.perf_counter() - start:.3f} s ({time.process_time() - processor:.3f} s of processor time)")
    return result


def main(path):
    model = build(read([path], silent), Settings())
    index = model.index
    terms = timed("Phrases", lambda: phrase_list(index)).terms["term"]
    for query in (terms[0], index.lexicon.words[0]):
        timed(f"Collocates of “{query}”", lambda query=query: find_company(index, query, USUAL_SPAN))
    words = index.lexicon.words.gather(content_words(index).most_telling(20)).to_list()
    word_list = WordList("a list", (*words, words[0][:3] + "*", *terms[:2]))
    timed("Suggestions for a list of 23", lambda: suggestions(model, word_list))
    timed("Its documents and share", lambda: list_shares(index, [word_list]))
    for name, settings in {
        "Words without rules": Settings(),
        f"Words with {len(terms)} terms ignored": Settings(rules=tuple(Rule("ignore", term) for term in terms)),
        "Words with inflected forms merged": Settings(merge_inflections=True),
    }.items():
        timed(name, lambda settings=settings: choose_words(index.tokens, index.documents, settings))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
