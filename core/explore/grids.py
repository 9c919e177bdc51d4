"""A build's matrices as grids that are read a cell at a time."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from core.arrays import Ints
from core.explore.evidence import cell
from core.language import tr
from core.model.build import Build

_SAMPLE = 200_000


@dataclass(frozen=True, eq=False)
class Grid:
    build: Build
    kind: str
    """`counts`, `weights`, `vectors` or `documents`."""
    matrix: Any

    @property
    def shape(self) -> tuple[int, int]:
        return int(self.matrix.shape[0]), int(self.matrix.shape[1])

    def value(self, row: int, column: int) -> float | None:
        """None in a row that has no vector."""
        if not isinstance(self.matrix, np.ndarray):
            return cell(self.matrix, row, column)
        return float(self.matrix[row, column]) if self.matrix[row].any() else None

    def strength(self, value: float) -> float:
        """From 0 to 1, for shading. Counts span many powers of ten."""
        share = math.log1p(value) / math.log1p(self._high) if self.kind == "counts" else abs(value) / self._high
        return min(share, 1)

    def item(self, axis: int, index: int) -> int | None:
        """The word or document of a row (axis 0) or a column, numbered as `core.explore.items` does."""
        holds = self._holds(axis)
        if holds == "dimensions":
            return None
        return len(self.build.words) + index if holds == "documents" else index

    def names(self, axis: int, indices: Ints) -> list[str]:
        holds = self._holds(axis)
        if holds == "dimensions":
            return [tr("Dim. {n}", n=self.build.space.used.start + index + 1) for index in indices]
        if holds == "words":
            return [self.build.words[index] for index in indices.tolist()]
        return self.build.document_names(indices).to_list()

    def table(self, rows: Ints, columns: Ints) -> pl.DataFrame:
        values = self.matrix[rows][:, columns]
        values = values if isinstance(values, np.ndarray) else values.toarray()
        # The corner is blank because any heading could also be one of the words.
        found = {" ": pl.Series(self.names(0, rows))}
        for name, numbers in zip(self.names(1, columns), values.T, strict=True):
            heading = name + " " * len(found) if name in found else name  # Two documents can have one name.
            found[heading] = pl.Series(numbers)
        return pl.DataFrame(found)

    def _holds(self, axis: int) -> str:
        if axis == 0:
            return "documents" if self.kind == "documents" else "words"
        return self.build.settings.matrix if self.kind in ("counts", "weights") else "dimensions"

    @cached_property
    def _high(self) -> float:
        values = self.matrix.ravel() if isinstance(self.matrix, np.ndarray) else self.matrix.data
        sample = np.abs(values[:_SAMPLE])
        return float(sample.max(initial=1) if self.kind == "counts" else np.quantile(sample, 0.99) or 1)


def make_grid(build: Build, kind: str) -> Grid | None:
    if kind in ("vectors", "documents"):
        return Grid(build, kind, (build.space.words if kind == "vectors" else build.document_vectors).values)
    if build.counted is None:
        return None
    return Grid(build, kind, build.counted.counts if kind == "counts" else build.counted.weights.matrix)
