"""What a user would run instead: text file in, 100-dimension vectors out as CSV.

    peers.py scipy|cbow|skipgram|fasttext CORPUS OUT.csv [EPOCHS]

Window 5, minimum count 5, every core. Needs numpy, scipy, gensim and rjieba.
"""

import csv
import os
import re
import sys
from collections import Counter
from pathlib import Path

import numpy as np

DIMENSIONS, WINDOW, MIN_COUNT = 100, 5, 5
WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
HAN = re.compile("[\u4e00-\u9fff]")

Vectors = tuple[list[str], np.ndarray]


def read(path: str) -> list[list[str]]:
    with Path(path).open(encoding="utf-8") as file:
        lines = file.readlines()
    if HAN.search(lines[0]):
        import rjieba

        lines = [" ".join(rjieba.cut(line)) for line in lines]
    return [WORD.findall(line.lower()) for line in lines]


def ppmi_svd(lines: list[list[str]]) -> Vectors:
    """The script that a good NumPy programmer would write."""
    from scipy import sparse
    from scipy.sparse.linalg import svds

    words = [w for w, n in Counter(w for line in lines for w in line).most_common() if n >= MIN_COUNT]
    index = {word: i for i, word in enumerate(words)}
    coded = [[index[w] for w in line if w in index] for line in lines]
    ids = np.fromiter((i for line in coded for i in line), np.int32)
    line_of = np.repeat(np.arange(len(coded)), [len(line) for line in coded])
    counts = sparse.csr_array((len(words), len(words)), dtype=np.float32)
    for gap in range(1, WINDOW + 1):
        keep = line_of[gap:] == line_of[:-gap]
        pairs = (ids[:-gap][keep], ids[gap:][keep])
        counts += sparse.coo_array((np.ones(keep.sum(), np.float32), pairs), shape=counts.shape).tocsr()
    matrix = (counts + counts.T).tocsr()
    totals = matrix.sum(axis=1)
    context = totals**0.75 / (totals**0.75).sum()
    expected = np.repeat(totals, np.diff(matrix.indptr)) * context[matrix.indices]
    matrix.data = np.log(matrix.data / expected).clip(0).astype(np.float32)
    matrix.eliminate_zeros()
    u, s, _ = svds(matrix, DIMENSIONS, random_state=0)
    return words, u * np.sqrt(s)


def word2vec(lines: list[list[str]], peer: str, epochs: int) -> Vectors:
    from gensim.models import FastText, Word2Vec

    model = {"cbow": Word2Vec, "skipgram": Word2Vec, "fasttext": FastText}[peer](
        lines, vector_size=DIMENSIONS, window=WINDOW, min_count=MIN_COUNT,
        sg=int(peer != "cbow"), epochs=epochs, workers=os.cpu_count() or 1,
    )  # fmt: skip
    return model.wv.index_to_key, model.wv.vectors


def main(peer: str, corpus: str, out: str, epochs: str = "5") -> None:
    lines = read(corpus)
    if peer == "scipy":
        words, vectors = ppmi_svd(lines)
    else:
        words, vectors = word2vec(lines, peer, int(epochs))
    with Path(out).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["word", *(f"d{i + 1}" for i in range(DIMENSIONS))])
        writer.writerows([word, *(f"{x:.6g}" for x in row.tolist())] for word, row in zip(words, vectors, strict=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
