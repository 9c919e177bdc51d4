"""Rare words borrow from their relatives: words with the same root that the text also uses alike."""

import numpy as np
import polars as pl
import scipy

from core.arrays import Flags, Ints, Sparse, unit_rows
from core.model.automatic import by_size
from core.model.space import Vectors
from core.parallel import run_all, slices
from core.progress import Progress, silent, unseen
from core.text.grammar import Role
from core.text.lexicon import Lexicon

_STEMMED = "ar ca da de el en es et fi fr hi hu hy id it lt nl pt ro ru sr sv tr"
_MOST_LENDERS = 8
"""Only a root's most used words lend. Hundreds of words can share one Han character."""
_SMOOTHING = 1
"""This is added to the relatives' summed weights, so that one relative that is barely alike lends little."""


def find_relatives(lexicon: Lexicon, size: int, progress: Progress = silent) -> Sparse:
    """For each of the first `size` words, how many roots it shares with each word that may lend to it.

    A root is a stem or a Han character. Function words have none.
    """
    rows = np.flatnonzero(lexicon.roles[:size] != Role.FUNCTION)
    return relatives_by_root(lexicon.words[:size], rows, _stems(lexicon, rows, progress))


def relatives_by_root(words: pl.Series, rows: Ints, stems: pl.DataFrame) -> Sparse:
    """Only the words in these `rows` have roots. `stems` has `row` and `root`."""
    characters = pl.DataFrame({"row": rows, "root": words.gather(rows).str.extract_all(r"\p{Han}")})
    roots = pl.concat([characters.explode("root").drop_nulls(), stems]).unique().sort("row")
    lenders = roots.filter(pl.int_range(pl.len()).over("root") < _MOST_LENDERS)
    pairs = roots.join(lenders, on="root", suffix="_lender").filter(pl.col("row") != pl.col("row_lender"))
    cells = pairs["row"].to_numpy(), pairs["row_lender"].to_numpy()
    return scipy.sparse.csr_array((np.ones(len(pairs), np.float32), cells), (len(words), len(words)))


def have_stem_of(lexicon: Lexicon, word: int, others: Ints) -> Flags:
    """For each of the other words, whether it has this word's stem."""
    stems = dict(_stems(lexicon, np.append(word, others), silent).iter_rows())
    return np.array([word in stems and stems.get(other) == stems[word] for other in others.tolist()], bool)


def _stems(lexicon: Lexicon, rows: Ints, progress: Progress) -> pl.DataFrame:
    """`row` and `root`, the Snowball stem (Porter 2001), for those of the words whose language has a stemmer."""
    import Stemmer

    words = pl.DataFrame({"row": rows, "root": lexicon.words.gather(rows).str.to_lowercase()})
    languages, found = lexicon.word_languages.gather(rows), [words.clear()]
    for language in set(languages.unique()).intersection(_STEMMED.split()):
        own = words.filter(languages == language, pl.col("root").str.contains(r"^\pL[\pL\p{M}']+$"))
        stemmer = Stemmer.Stemmer(language, 0)
        for chunk in own.iter_slices(4000):
            progress("", 0)
            found.append(chunk.with_columns(root=pl.Series(stemmer.stemWords(chunk["root"].to_list()))))
    return pl.concat(found)


def borrow(own: Vectors, relatives: Sparse, uses: Ints, progress: Progress = silent) -> tuple[Vectors, Sparse]:
    """The vectors, turned towards their relatives', and how much of each relative's unit vector was added."""
    unit = own.unit(slice(None))
    values = own.values.copy()
    total = int(uses.sum())
    rare = 50 + total / 1500  # A word with so many uses borrows half as much as the rarest.
    needs = by_size(total, 2, 0.8) * rare / (rare + uses)

    def mix(rows: slice) -> Sparse:
        loans = relatives[rows]
        borrowers = np.repeat(np.arange(loans.shape[0]), np.diff(loans.indptr))
        likeness = np.einsum("ij,ij->i", unit[rows][borrowers], unit[loans.indices]).clip(0)
        lent, owned = uses[loans.indices], uses[rows][borrowers]
        loans.data *= np.sqrt(likeness * 2 * lent / (lent + owned))  # A rarer relative has less to teach.
        loans.data *= (needs[rows] / (loans.sum(axis=1) + _SMOOTHING))[borrowers]
        loans.eliminate_zeros()
        moved = np.flatnonzero(np.diff(loans.indptr))
        values[rows][moved] = unit_rows(unit[rows][moved] + loans[moved] @ unit) * own.lengths[rows][moved, None]
        return loans

    loans = run_all(mix, slices(len(own), 2048), unseen(progress))
    return Vectors(values, own.lengths), scipy.sparse.vstack(loans, format="csr")
