"""Whether the vectors can tell, from use alone, that two invented spellings of a word mean the same."""

import random
import re
from argparse import Namespace
from collections import Counter
from pathlib import Path

from tests.benchmarks.processes import SCRATCH, export, peer
from tests.benchmarks.quality import read_vectors

WORD = re.compile(r"\w+(?:['’]\w+)?")
USES = range(20, 121)
MOST_PAIRS = 300


def twin_names() -> list[tuple[str, str]]:
    chance = random.Random(0)
    return [tuple("".join(chance.choices("bcdfghjklmnpqrtvwxz", k=9)) for _ in "ab") for _ in range(MOST_PAIRS)]


def make(source: Path, out: Path, seed: int = 0) -> None:
    chance = random.Random(seed)
    text = source.read_text(encoding="utf-8")
    counts = Counter(WORD.findall(text.lower()))
    candidates = sorted(word for word, uses in counts.items() if uses in USES and len(word) > 3 and word.isalpha())
    twins = dict(zip(chance.sample(candidates, min(MOST_PAIRS, len(candidates) // 4)), twin_names(), strict=False))

    def rewrite(paragraph: str) -> str:
        present = sorted(twins.keys() & WORD.findall(paragraph.lower()))
        chosen = {word: chance.choice(twins[word]) for word in present}
        return WORD.sub(lambda found: chosen.get(found[0].lower(), found[0]), paragraph)

    out.write_text("\n".join(map(rewrite, text.split("\n"))), encoding="utf-8")


def found_share(vectors):
    """A twin that has no vector counts as not found."""
    index, unit = read_vectors(vectors)
    pairs = [pair for pair in twin_names() if index.keys() & pair]
    rows = [(index[a], index[b]) for a, b in pairs if a in index and b in index]
    cosines = ((unit @ unit[word], twin) for a, b in rows for word, twin in ((a, b), (b, a)))
    return sum((own > own[twin]).sum() <= 10 for own, twin in cosines) / (2 * len(pairs))


def report(options):
    twinned = Namespace(**vars(options) | {"text": SCRATCH / "twinned.txt"})
    make(options.text, twinned.text)
    export(twinned, "lexiscope.csv")
    for name in options.peers:
        peer(twinned, name)
    for name in ("lexiscope", *options.peers):
        print(f"{name:10} {found_share(SCRATCH / f'{name}.csv'):.2f}", flush=True)
        (SCRATCH / f"{name}.csv").unlink()
