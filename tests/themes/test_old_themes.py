"""Version 2.0.0 saved this project from the first 120 rows of the groceries sample.

Six themes were found; then one was renamed, one split and two merged, the column was added, and three cells were set.
"""

from dataclasses import replace
from pathlib import Path

from core.carrying.carry import carry
from core.columns.columns import column_values
from core.corpus import Corpus
from core.saving.project import open_project
from core.views.themes.tables import theme_table
from core.views.themes.themes import find_themes
from tests.helpers import table

PROJECT = Path(__file__).with_name("version-2-themes.lexiscope")


def test_documents_keep_their_themes_and_corrected_cells_become_decisions():
    work = open_project(PROJECT).work
    found = find_themes(work.corpus, work.settings, work.themes)
    assert theme_table(found).select("name", "documents").rows() == [
        ("Mine", 42 + 2),
        ("checkout, app, basket", 23 - 2),
        ("refund, customer, service", 17 - 1),
        ("fresh, flavour, grown", 13),
        ("item, stock, usual", 12),
        ("bruised, bottom, old", 12),
        ("Typed", 1),
        ("No theme", 1),
    ]
    assert column_values(found.index.documents, "theme").gather([1, 2, 7]).to_list() == ["Mine", "Mine", "Typed"]
    assert found.coding.decided.is_known.nonzero()[0].tolist() == [1, 2, 7]
    assert not work.corpus.cells


def test_new_documents_are_judged_from_the_old_ones():
    work = open_project(PROJECT).work
    new = table("The app crashed at checkout and emptied my basket.", "Customer service never sent my refund.")
    work = carry(work, replace(work, corpus=Corpus((*work.corpus.sources, new)))).work
    found = find_themes(work.corpus, work.settings, work.themes)
    assert column_values(found.index.documents, "theme")[-2:].to_list() == [
        "checkout, app, basket",
        "refund, customer, service",
    ]
