"""Deals texts of several shapes into two groups at random, and counts the deals in which any word gets a star.

It then plants words in one group, evenly and in bursts, and counts how many get one.

python -m tests.benchmarks.chance NLTK_CORPORA [--deals N] [--plantings N] [--changes]
"""

import argparse
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from core.columns.partition import Grouping
from core.corpus import Corpus, Source, cut_into_pages
from core.file_layout import FileLayout
from core.model.pipeline import build
from core.reading.column_names import with_text_columns
from core.search.queries import find
from core.settings import Settings
from core.statistics.context_change import find_changes
from core.statistics.group_usage import find_usage
from core.statistics.grouped_text import count_words, group_text
from core.text.index import make_index
from core.views.groups.typical import Keywords

PLANTED = 10
ELSEWHERE = 0.05
"""The other group uses a planted word at this share of the rate."""


@dataclass
class Shape:
    name: str
    units: list[list[str]]
    """What is dealt, each as its paragraphs."""
    corpus: Callable
    """It takes the units and returns the corpus, and the column whose values name the units."""
    uses: float
    """How often a unit of the first group has a planted word, on average."""
    share: float = 0.5


def as_transcripts(units):
    def turns(number, lines):
        speakers = tuple("AB"[n % 2] for n in range(len(lines)))
        columns = {"speaker": speakers, "unit": (str(number),) * len(lines)}
        return Source(f"{number}.txt", tuple(lines), text_column="text", columns=columns, layout=FileLayout("turns"))

    return Corpus(tuple(turns(*unit) for unit in enumerate(units, 1))), "unit"


def as_files(units):
    files = (Source(f"{n}.txt", ("\n".join(lines),), columns={"unit": (str(n),)}) for n, lines in enumerate(units, 1))
    return Corpus(tuple(files)), "unit"


def as_novel(units):
    chapters = (f"Chapter {n}\n\n" + "\n\n".join(lines) + "\n\n" for n, lines in enumerate(units, 1))
    return Corpus((Source("novel.txt", cut_into_pages(chapters)),)), "chapter"


def as_rows(units):
    """Each paragraph is a row, so the copies in one unit all fall into one group."""
    numbers, rows = zip(*((str(n), line) for n, lines in enumerate(units, 1) for line in lines), strict=True)
    return Corpus((Source("t.csv", rows, text_column="text", columns={"unit": numbers}),)), "unit"


def as_survey(units):
    first, second = zip(*units, strict=True)
    columns = {"second": second, "unit": tuple(str(n + 1) for n in range(len(units)))}
    sheet = Source("t.csv", first, text_column="first", columns=columns)
    return Corpus((with_text_columns(sheet, ["first", "second"]),)), "unit"


def shapes(corpora):
    def read(path):
        return path.read_text("latin-1")

    def paragraphs(text):
        return [" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph.strip()]

    calls = read(corpora / "switchboard/transcript").split("\n\n")[:24]
    calls = [[" ".join(turn.split()) for turn in re.split(r"[AB]\.\d+:", call) if turn.strip()] for call in calls]
    chapters = re.split(r"(?m)^Chapter \d+$", read(corpora / "gutenberg/austen-persuasion.txt"))[1:]
    films = [read(path).splitlines() for path in sorted((corpora / "movie_reviews/pos").iterdir())[:200]]
    sentences = read(corpora / "sentence_polarity/rt-polarity.pos").splitlines()
    speeches = [read(path).splitlines() for path in sorted((corpora / "state_union").glob("*.txt"))[-30:]]
    halves = [[" ".join(lines[:4]), " ".join(lines[4:8])] for lines in films if len(lines) >= 8]
    return [
        Shape("24 transcripts", calls, as_transcripts, 5),
        Shape("A novel's 24 chapters", list(map(paragraphs, chapters)), as_novel, 5),
        Shape("12 film reviews", films[:12], as_files, 5),
        Shape("10 film reviews", films[12:22], as_files, 5),
        Shape("6 speeches against 24", speeches, as_files, 8, 0.2),
        Shape(
            "2,000 sentences and 20 copies", [*([s] for s in sentences[:2000]), [sentences[2001]] * 20], as_rows, 0.03
        ),
        Shape("200 rows of two answers", halves, as_survey, 0.35),
    ]


def deal(shape, random):
    return random.permutation(len(shape.units)) < shape.share * len(shape.units)


def grouped(index, column, is_first):
    sides = (tuple(str(n + 1) for n in np.flatnonzero(side)) for side in (is_first, ~is_first))
    return group_text(index, Grouping("values", column, tuple(sides)))


def starred(text):
    return set(Keywords.of(count_words(text)).tested().table().filter("significant")["word"])


def false_runs(shape, deals):
    """How many deals have a starred word, and how many a coloured collocate of a frequent word."""
    corpus, column = shape.corpus(shape.units)
    index, random, stars, colours = make_index(corpus, Settings()), np.random.default_rng(1), 0, 0
    for _ in range(deals):
        text = grouped(index, column, deal(shape, random))
        stars += bool(starred(text))
        query = random.choice([word for word in index.lexicon.words[:150] if word.isalpha()])
        usages = find_usage(text, find(index, str(query)), [np.array([0]), np.array([1])])
        colours += any(word.stands_out for usage in usages for word in usage.near)
    return stars, colours


def false_changes(shape, deals):
    corpus, column = shape.corpus(shape.units)
    model, random = build(corpus, Settings()), np.random.default_rng(1)
    texts = (grouped(model.index, column, deal(shape, random)) for _ in range(deals))
    return sum(find_changes(model, count_words(text))["significant"].any() for text in texts)


def found_planted(shape, seed):
    """A unit's rate of a bursty word is drawn from an exponential distribution."""
    random = np.random.default_rng(seed)
    is_first, units = deal(shape, random), [list(lines) for lines in shape.units]
    lengths = np.array([len(" ".join(lines)) for lines in units])
    rates = shape.uses * lengths / lengths.mean() * np.where(is_first, 1, ELSEWHERE)
    kinds = {kind: [f"zz{kind}{chr(97 + n)}" for n in range(PLANTED)] for kind in ("even", "bursty")}
    for kind, words in kinds.items():
        for word in words:
            uses = random.poisson(rates * (random.exponential(1, len(units)) if kind == "bursty" else 1))
            for unit in np.repeat(np.arange(len(units)), uses):
                units[unit][random.integers(len(units[unit]))] += f" {word}"
    corpus, column = shape.corpus(units)
    stars = starred(grouped(make_index(corpus, Settings()), column, is_first))
    return [len(stars.intersection(words)) for words in kinds.values()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of NLTK's corpora")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--plantings", type=int, default=10, help=f"each has {PLANTED} words of each kind")
    parser.add_argument("--changes", action="store_true", help="test the words used differently instead")
    options = parser.parse_args()
    if options.changes:
        for shape in shapes(options.corpora):
            print(shape.name, false_changes(shape, options.deals), sep=" | ", flush=True)
        return
    print("Text | deals with a star | with a coloured collocate | even words found | bursty words found")
    for shape in shapes(options.corpora):
        found = np.sum([found_planted(shape, seed) for seed in range(options.plantings)], axis=0)
        print(shape.name, *false_runs(shape, options.deals), *found, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
