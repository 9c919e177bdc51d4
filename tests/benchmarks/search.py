"""Mean average precision on test collections in the SMART format: `python -m tests.benchmarks.search FOLDER`."""

import re
import sys
from pathlib import Path

import numpy as np

from core.corpus import Corpus
from core.model.pipeline import build
from core.settings import PRESETS
from core.similarity.document_search import search


def records(path):
    """The title and text of each record, on one line."""
    found = []
    for record in re.split(r"(?m)^\.I \d+\s*$", path.read_text(encoding="latin-1"))[1:]:
        _, *fields = re.split(r"(?m)^\.([A-Z])\s*$", record)
        texts = (text for kind, text in zip(fields[::2], fields[1::2], strict=True) if kind in "TW")
        found.append(" ".join(" ".join(texts).split()))
    return found


def judgments(path):
    relevant = {}
    for query, second, third, *_ in map(str.split, path.read_text().splitlines()):
        relevant.setdefault(int(query), []).append(int(second) or int(third))  # Some have a column of zeros.
    return relevant


def main(folder):
    for path in sorted(folder.glob("*.ALL")):
        built = build(Corpus.of_text("\n".join(records(path))), PRESETS["documents"].settings)
        queries, precisions = records(path.with_suffix(".QRY")), []
        for query, relevant in judgments(path.with_suffix(".REL")).items():
            hits = np.isin(search(built, queries[query - 1]).rows + 1, relevant)
            precisions.append((np.cumsum(hits) / np.arange(1, len(hits) + 1))[hits].sum() / len(relevant))
        print(f"{path.stem}: {np.mean(precisions):.3f} with {built.space.dimensions} dimensions")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
