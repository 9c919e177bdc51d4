"""Saves the project that stands for the current format: `python -m tests.saving.make_saved_project`."""

from pathlib import Path

import numpy as np

from core.columns.partition import Grouping
from core.corpus import Corpus, Skipped, Source
from core.model.pipeline import build
from core.rules import parse_rules
from core.saving.project import FORMAT_VERSION, Project, save_project
from core.settings import Settings
from core.similarity.lookup import Selection
from core.view_state import ViewState
from core.work import Work


def example(matrix="documents"):
    table = Source(
        "reviews.csv",
        ("New York has big parks", "", "电池 很好", "left out", "the cats eat fish", "big dogs eat meat"),
        text_column="review",
        columns={"stars": ("5", "", "007", "1", "4", "=1+1")},
        encoding="gb18030",
    )
    text = Source("notes.txt", ("A cat and a dog\nlike parks.\n\n", "Fish like 电池.\n"), "old", wrapped=True)
    corpus = Corpus((table, text), (Skipped("scan.pdf", "It has no text."),)).leaving_out([0], [3])
    settings = Settings(matrix=matrix, skip=0, dimensions=3, rules=parse_rules(["the", "cats -> cat", "+ new york"]))
    model = build(corpus, settings)
    model.results.update({"layout/x y": np.float32([[0.5, 1], [2, 3]]), "clusters": np.array([1, 0])})
    work = Work(corpus, settings, "documents", Grouping("values", "stars", (("5",), ("1", "4"))))
    return Project(work, model, ViewState.of(Selection("电池")))


if __name__ == "__main__":
    save_project(example(), Path(__file__).with_name(f"version-{FORMAT_VERSION}.lexiscope"))
