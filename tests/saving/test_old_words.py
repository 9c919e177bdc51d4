"""Version 2.0.0 saved this project, with three kept themes, from a Swedish table whose encoding it had to guess.

It had no function words and no stemmer for Swedish. The expected values are its own exports.
"""

from pathlib import Path

import numpy as np
import pytest

from core.model.pipeline import recount
from core.saving.project import Project, open_project, save_project
from core.views.themes.tables import theme_table
from core.views.themes.themes import find_themes

PROJECT = Path(__file__).with_name("version-2-swedish.lexiscope")


def test_the_vectors_stay_as_they_were_also_when_saved_again(tmp_path):
    old = open_project(PROJECT)
    save_project(Project(old.work, recount(old.model)), tmp_path / "again.lexiscope")
    for project in (old, open_project(tmp_path / "again.lexiscope")):
        assert not project.damage
        rows = [project.model.lexicon.words.index_of(word) for word in ("rummet", "vänliga")]
        expected = [
            [-0.28739253, -0.37427506, 0.015318706, -0.22146812],
            [0.4854663, -0.27764195, 0.0264261, 0.0096796],
        ]
        assert project.model.space.words.values[rows] == pytest.approx(np.array(expected), abs=1e-6)


def test_the_themes_keep_their_counts():
    work = open_project(PROJECT).work
    table = theme_table(find_themes(work.corpus, work.settings, work.themes))
    assert table.select("name", "documents", "mentions").rows() == [
        ("rummet, ett, fick", 16, 18),
        ("Frukosten, god, kaffet", 15, 18),
        ("av, från, möttes", 14, 18),
    ]


def test_themes_that_the_command_line_had_numbered_get_their_names():
    """The same table, saved with `--themes 3 --where theme=2`."""
    work = open_project(PROJECT.with_name("version-2-numbered-themes.lexiscope")).work
    table = theme_table(find_themes(work.corpus, work.settings, work.themes))
    assert table.select("theme", "documents").rows() == [(2, 15), (1, 0), (3, 0)]
    assert [condition.values for condition in work.corpus.filter] == [("Frukosten, god, kaffet",)]
    assert not len(work.themes.decisions)
