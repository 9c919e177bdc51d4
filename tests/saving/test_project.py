import io
import json
import random
import zipfile
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from make_saved_project import example

from core.columns.columns import column_values
from core.columns.partition import partition
from core.corpus import Corpus, Source
from core.errors import CancelledError, UserError
from core.model import automatic
from core.model.pipeline import build, recount
from core.reading.opening import read
from core.saving.methods import methods_paragraph
from core.saving.project import FORMAT_VERSION, Project, open_project, save_project
from core.search.word_lists import WordList
from core.settings import Settings
from core.text.index import make_index
from core.version import VERSION
from core.views.themes.themes import find_themes
from core.work import Work

HERE = Path(__file__).parent


@pytest.fixture
def path(tmp_path):
    save_project(example(), saved := tmp_path / "a.lexiscope")
    return saved


def plain(value):
    """Comparable with `==`, down to the bits of arrays."""
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()
    if hasattr(value, "__dataclass_fields__"):
        unsaved = ("matrices", "loans", "chosen_from", "known_columns", "column_origins")
        return plain({name: getattr(value, name) for name in value.__dataclass_fields__ if name not in unsaved})
    if hasattr(value, "toarray"):
        return plain(value.toarray())
    if callable(value):
        return plain(value())
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.rows() if hasattr(value, "rows") else value.to_list() if hasattr(value, "to_list") else value


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(path, name, change):
    """Changes a member and keeps the checksums right."""
    found = members(path)
    if name.endswith(".json"):
        change(value := json.loads(found[name]))
        found[name] = json.dumps(value)
    else:
        new = change(np.load(io.BytesIO(found[name])))
        np.save(buffer := io.BytesIO(), new)
        found[name] = new if isinstance(new, bytes) else buffer.getvalue()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in found.items():
            archive.writestr(member, content)


@pytest.mark.parametrize("matrix", ["words", "documents"])
def test_a_project_opens_as_it_was_saved(tmp_path, matrix):
    project = example(matrix)
    save_project(project, tmp_path / "a.lexiscope")
    opened = open_project(tmp_path / "a.lexiscope")
    assert plain(opened) == plain(project)
    assert opened.model.matrices is None
    assert (recount(opened.model).counts != project.model.counts).nnz == 0


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_format_version_opens_whole(version):
    opened, expected = open_project(HERE / f"version-{version}.lexiscope"), example()
    assert plain(opened.work.corpus) == plain(expected.work.corpus)
    assert plain(opened.model.results) == plain(expected.model.results)
    assert not opened.damage
    built = opened.model
    assert opened.work.settings.rules == expected.work.settings.rules
    assert (built.resolved.weighting, built.resolved.power, built.resolved.min_count) == ("log-entropy", 1, 1)
    assert built.lexicon.find("cats") == built.lexicon.find("cat") is not None
    assert {"new york", "电池"} <= set(built.words)
    assert built.documents.names()[-1] == "old/notes"
    weights = recount(built).weights.matrix
    assert np.allclose(weights @ built.factors.v[:, :3], built.space.words.values, atol=1e-5)


def test_a_project_of_version_2_keeps_all_that_was_done_by_hand(tmp_path):
    """Lexiscope 2.0.0 saved it, and gave these values."""
    opened = open_project(HERE / "version-2-hand-work.lexiscope")
    save_project(opened, tmp_path / "again.lexiscope")
    for project in (opened, open_project(tmp_path / "again.lexiscope")):
        work = project.work
        documents = make_index(work.corpus, work.settings).documents
        counted, everything = documents.among_everything.tolist(), documents.everything
        assert (len(counted), counted[:4], counted[-4:]) == (98, [0, 1, 2, 4], [117, 121, 122, 123])
        assert column_values(everything, "note")[[0, 1, 2, 3, 121, 122]].to_list() == ["a", "b", "a", "", "a", "b"]
        assert column_values(everything, "stars")[4] == "1" and not any(column_values(everything, "empty"))
        assert Counter(column_values(documents, "mood")) == {"": 50, "glad": 24, "cross": 24}
        assert np.flatnonzero(partition(documents, work.grouping).members(0)).tolist() == [1, 2]
        counts = {row.name: row.count for row in find_themes(work.corpus, work.settings, work.themes, work.lists).rows}
        assert [counts[name] for name in ("lunch, soup, tea", "room, bed, night", "No theme")] == [32, 38, 2]
        assert work.lists == (WordList("delivery", ("driver", "late")),)
        assert project.model.space.words.values[0, :3] == pytest.approx([0.23460597, 0.1039365, 0.5026333])


def test_the_methods_name_the_version_that_computed_the_vectors(tmp_path):
    opened = open_project(HERE / "version-1.lexiscope")
    save_project(opened, tmp_path / "again.lexiscope")
    for project in (opened, open_project(tmp_path / "again.lexiscope")):
        assert "Lexiscope 1.0.0." in methods_paragraph(recount(project.model))
    assert f"Lexiscope {VERSION}." in methods_paragraph(build(opened.work.corpus, opened.work.settings))


def test_a_project_needs_no_source_files_and_names_no_path(tmp_path):
    (folder := tmp_path / "secret-place" / "texts").mkdir(parents=True)
    (folder / "a.txt").write_text("cat eats fish\ndog eats fish")
    (folder / "b.pdf").write_bytes(b"%PDF\0\1\2")
    corpus = read([folder])
    save_project(Project(Work(corpus), build(corpus, Settings())), path := tmp_path / "a.lexiscope")
    folder.rename(tmp_path / "moved")
    opened = open_project(path)
    assert asdict(opened.work.corpus.sources[0]) == asdict(replace(corpus.sources[0], path=None))
    assert len(opened.work.corpus.skipped) == 1
    assert not any(b"secret-place" in content for content in members(path).values())


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(st.lists(st.text('a"\\\0\r\n电😀\udcff'), max_size=4), st.text("a/.\udcff"))
def test_any_text_survives(tmp_path_factory, cells, name):
    source = Source(name, tuple(cells), text_column=name, columns={name: tuple(cells[::-1])})
    project = Project(Work(Corpus((source, source))))
    save_project(project, path := tmp_path_factory.getbasetemp() / "any.lexiscope")
    assert plain(open_project(path)) == plain(project)


def test_very_repetitive_text_is_not_taken_for_padding(path):
    project = Project(Work(Corpus.of_text("a" * 30_000_000)))
    save_project(project, path)
    assert plain(open_project(path)) == plain(project)


def test_a_stale_build_is_not_saved(path):
    for change in ({"settings": Settings(window=3)}, {"corpus": Corpus.of_text("other text")}):
        save_project(replace(example(), work=replace(example().work, **change)), path)
        assert open_project(path).model is None


def test_only_automatic_values_that_have_moved_are_pinned(path, monkeypatch):
    saved, resolve = open_project(path), automatic.resolve

    def later_rule(corpus, settings, *rest):
        later = settings.changed(min_count=settings.min_count or 2)
        return resolve(
            corpus, later.changed(window=later.window or saved.model.resolved.window * later.min_count), *rest
        )

    monkeypatch.setattr(automatic, "resolve", later_rule)
    opened = open_project(path)
    assert opened.work.settings == opened.model.settings == saved.work.settings.changed(min_count=1)
    assert plain(build(opened.work.corpus, opened.work.settings).space) == plain(saved.model.space)


def test_saving_and_opening_can_be_cancelled(path):
    def cancel(step, share):
        if share > 0.3:
            raise CancelledError

    before = path.read_bytes()
    with pytest.raises(CancelledError):
        save_project(example("words"), path, cancel)
    with pytest.raises(CancelledError):
        open_project(path, cancel)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [before]


def test_damage_is_refused_or_harmless(path):
    whole, expected, dice, refused = path.read_bytes(), plain(open_project(path)), random.Random(0), 0
    recovered = 0
    for _ in range(400):
        at = dice.randrange(len(whole))
        middle = dice.choice([bytes([whole[at] ^ 1 << dice.randrange(8)]), dice.randbytes(8), b"", None])
        damaged = whole[:at] if middle is None else whole[:at] + middle + whole[at + max(len(middle), 1) :]
        path.write_bytes(damaged)
        try:
            opened = open_project(path)
            assert plain(opened.work) == expected["work"]
            assert opened.damage or plain(opened) == expected
            recovered += bool(opened.damage)
        except UserError as error:
            assert "a.lexiscope" in str(error)
            refused += 1
        assert path.read_bytes() == damaged
    assert refused > 100
    assert recovered > 100


def vast_array(_):
    header = io.BytesIO()
    np.lib.format.write_array_header_1_0(header, {"descr": "<f8", "fortran_order": False, "shape": (10**12,)})
    return header.getvalue()


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("project.json", lambda it: it.update(version=FORMAT_VERSION + 1, settings=None), "newer"),
        ("view.json", lambda it: it.update(padding=" " * 30_000_000), "unpack"),
        ("project.json", lambda it: it.update(format="other"), "damaged"),
        ("project.json", lambda it: it["settings"].update(window=-1), "damaged"),
        ("project.json", lambda it: it["settings"]["rules"][0].update(action="run"), "damaged"),
        ("corpus.json", lambda it: it["sources"].pop(), "damaged"),
        ("corpus.json", lambda it: it["sources"][0].update(left_out=[99]), "damaged"),
        ("corpus.json", lambda it: it["sources"][0].update(name=5), "damaged"),
        ("corpus.json", lambda it: it.update(text_chunks=10**12), "damaged"),
        ("text/0.json", lambda it: it.__setitem__(0, 5), "damaged"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused(path, name, change, cause):
    rewrite(path, name, change)
    with pytest.raises(UserError, match=cause):
        open_project(path)


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("project.json", lambda it: it["settings"].update(dimensions=2)),
        ("lexicon/words/0.json", list.pop),
        ("build.json", lambda it: it.update(total=0)),
        ("factors/u.npy", lambda it: it[1:]),
        ("factors/v.npy", lambda it: it * np.nan),
        ("documents/sources.npy", lambda it: it + 1),
        ("arrays/0.npy", lambda it: it.astype(object)),
        ("arrays/0.npy", vast_array),
    ],
)
def test_results_that_cannot_be_trusted_are_dropped_and_the_work_opens(path, name, change):
    rewrite(path, name, change)
    opened = open_project(path)
    assert opened.model is None
    assert "computed again" in opened.damage[0]
    assert plain(opened.work.corpus) == plain(example().work.corpus)
    assert opened.work.settings.rules == example().work.settings.rules


def test_a_missing_project_is_named(tmp_path):
    with pytest.raises(UserError, match=r"no project “gone\.lexiscope”"):
        open_project(tmp_path / "gone.lexiscope")
