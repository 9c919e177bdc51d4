import random
from dataclasses import dataclass, replace

import numpy as np
import pytest
from helpers import files, set_column, table, tiny_chunks
from hypothesis import given, settings
from hypothesis import strategies as st

from core.anchors import WHOLE, Anchors
from core.carrying.carry import carry, without_entries
from core.columns.anchoring import anchored, anchored_stretch, place_of, texts_of
from core.columns.editing import cells_set, leaving_out, left_out, set_cells
from core.contents.document_table import document_texts
from core.corpus import Corpus, Source
from core.file_layout import Choices
from core.metadata import Condition
from core.reading import read, rereading
from core.reading.column_names import with_text_columns
from core.settings import Settings
from core.text.index import all_documents, make_index
from core.work import Work

PARAGRAPHS = [
    "The harbour was quiet that morning.",
    "Yes.",
    "Nobody had seen the ferry leave, or so they said.",
    "港口那天早上很安静。",
    "The gulls followed her home.",
    "Later it rained.",
]


@dataclass(frozen=True)
class Noted(Work):
    """Any new field of a work is carried."""

    notes: tuple[Anchors, ...] = ()


def documents(work):
    return all_documents(work.corpus, work.settings)


def coded(corpus, values):
    return Work(set_column(documents(Work(corpus)), "code", values))


def codes(work):
    index = make_index(work.corpus, work.settings)
    everything = index.documents.everything
    return list(zip(document_texts(index, everything), cells_set(everything, "code"), strict=True))


def changed(work, *sources):
    return carry(work, replace(work, corpus=replace(work.corpus, sources=sources)))


def typed(work, *texts, page=0):
    for text in texts:
        carried = changed(work, work.corpus.sources[0].with_page(page, text))
        assert not carried.losses
        work = carried.work
    return work


@pytest.fixture
def story():
    return coded(Corpus.of_text("\n\n".join(PARAGRAPHS)), list("abcdef"))


def test_cells_follow_a_text_that_is_pasted_back_with_a_fix_at_each_end(story):
    fixed = ["A title", "The old harbour was silent that morning.", *PARAGRAPHS[1:-1], "Later it poured."]
    assert codes(typed(story, "\n".join(fixed))) == list(zip(fixed, [None, *"abcdef"], strict=True))
    assert codes(typed(story, "", "\n".join(fixed))) == list(zip(fixed, [None, *"abcdef"], strict=True))


@pytest.mark.parametrize("taken", range(6))
@pytest.mark.parametrize("put", range(6))
def test_a_cell_follows_a_paragraph_that_is_cut_and_pasted_or_dragged(story, taken, put):
    pairs = list(zip(PARAGRAPHS, "abcdef", strict=True))
    rest = pairs[:taken] + pairs[taken + 1 :]
    moved = [*rest[:put], pairs[taken], *rest[put:]]
    cut, pasted = ("\n\n".join(text for text, _ in own) for own in (rest, moved))
    assert codes(typed(story, cut)) == rest
    assert codes(typed(story, cut, pasted)) == codes(typed(story, pasted)) == moved


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_pasted_paragraph_takes_no_letter_of_the_next_one(gap):
    first, second, *rest = (text + gap for text in PARAGRAPHS)
    work = coded(Corpus.of_text("".join([first, second, *rest])), list("abcdef"))
    work = typed(work, "".join([second, *rest]), "".join([second, first, *rest]))
    (cells,) = work.corpus.cells
    held = dict(zip(cells.values, map(str.strip, texts_of(work.corpus, cells)), strict=True))
    assert held == dict(zip("abcdef", PARAGRAPHS, strict=True))


def test_typing_extends_a_paragraph_but_a_new_one_has_no_cell(story):
    text, more = story.corpus.sources[0].pages[0], " It went on all through the night.\nA new day."
    work = typed(story, *(text + more[:size] for size in range(1, len(more) + 1)))
    assert codes(work)[-2:] == [("Later it rained. It went on all through the night.", "f"), ("A new day.", None)]
    work = typed(story, *(text.replace("Yes.", "Well, she said, "[:size] + "Yes.") for size in range(1, 17)))
    assert codes(work)[1] == ("Well, she said, Yes.", "b")


def test_other_words_do_not_inherit_a_cell(story):
    carried = changed(story, story.corpus.sources[0].with_page(0, "The cat sat on that mat.\n\nLater it rained."))
    assert carried.losses == ("5 cells of “code”",)
    assert codes(carried.work) == [("The cat sat on that mat.", None), ("Later it rained.", "f")]


@pytest.mark.parametrize("seed", range(12))
def test_a_stretch_stays_on_its_words_through_random_edits_of_many_pages(seed):
    chance = random.Random(seed)
    lines = [" ".join(f"w{chance.randrange(30)}" for _ in range(4)) for _ in range(12)]
    lines[6] = "w1 [kept words] w2"
    with tiny_chunks():
        corpus = Corpus.of_text("\n".join(lines))
        page = next(number for number, text in enumerate(corpus.sources[0].pages) if "[" in text)
        start = corpus.sources[0].pages[page].index("[")
        work = Noted(corpus, notes=(anchored_stretch(corpus, 0, page, start, start + 12, "note", "coding"),))
        for _ in range(40):
            pages = work.corpus.sources[0].pages
            text = pages[page := chance.randrange(len(pages))]
            start = chance.randrange(len(text) + 1)
            end = min(start + chance.choice([0, 0, 1, 5]), len(text))
            whole, at = "".join(pages), sum(map(len, pages[:page]))
            if at + end <= whole.index("[") or at + start > whole.index("]"):
                work = typed(
                    work, text[:start] + chance.choice(["", "x", " ", "\n", "w3 w4\n"]) + text[end:], page=page
                )
            assert texts_of(work.corpus, work.notes[0]) == ["[kept words]"]


def test_a_stretch_in_a_row_follows_edits_and_the_removal_of_equal_rows():
    corpus = Corpus((table("so it goes", "so it goes", "so it goes"),))
    work = Noted(corpus, notes=(anchored_stretch(corpus, 0, 1, 3, 5, "note", "coding"),))
    work = typed(work, "and so it goes on", page=1)
    carried = without_entries(work, np.array([0]), np.array([0]))
    assert not carried.losses and place_of(carried.work.corpus, carried.work.notes[0], 0) == (0, 0, 7, 9)
    assert without_entries(work, np.array([0]), np.array([1])).losses == ("1 decision about themes",)


def survey(tmp_path, encoding="utf-8"):
    rows = ["编号,喜欢,希望,其他", *(f"{n},第{n}个人喜欢这里的安静,第{n}个人希望早点开门,好" for n in range(1, 5))]
    (path := tmp_path / "survey.csv").write_text("\n".join(rows), encoding)
    return read([path], choices=Choices(columns=("喜欢", "希望")))


def test_each_answer_keeps_its_own_cell_when_a_text_column_is_ticked(tmp_path):
    work = coded(survey(tmp_path), list("abcdeegh"))
    work = replace(work, corpus=work.corpus.leaving_out([0, 0, 0], [0, 2, 3]))
    more = changed(work, with_text_columns(work.corpus.sources[0], ["其他", "喜欢", "希望"]))
    assert not more.losses and [pair for pair in codes(more.work) if pair[1]] == codes(work)
    assert np.flatnonzero(left_out(documents(more.work))).tolist() == [1, 3, 4, 5]
    fewer = changed(work, with_text_columns(work.corpus.sources[0], ["希望"]))
    assert fewer.losses == ("3 cells of “code”", "That 1 document is left out")
    assert codes(fewer.work) == codes(work)[1::2]


def test_a_cell_stays_with_its_row_but_a_coding_does_not_pass_to_another_answer(tmp_path):
    source = with_text_columns(survey(tmp_path).sources[0], ["喜欢"])
    corpus = coded(Corpus((source,)), list("abcd")).corpus
    work = Noted(corpus, notes=(anchored(documents(Work(corpus)), np.array([1]), "quiet", "coding"),))
    other = changed(work, with_text_columns(source, ["希望"]))
    assert [code for _, code in codes(other.work)] == list("abcd")
    assert other.losses == ("1 decision about themes",) and not other.work.notes[0]


@pytest.mark.parametrize("choices", [Choices(header_rows=0), Choices(encoding="cp1251"), Choices(header_rows=2)])
def test_reading_a_table_again_keeps_columns_cells_exclusions_and_the_filter(tmp_path, choices):
    corpus = survey(tmp_path, "gb18030")
    corpus = set_cells(documents(Work(corpus)), np.array([4, 7]), "code", ["e", "h"], corpus).leaving_out([0], [5])
    work = Work(replace(corpus, filter=(Condition("编号", ("2",), is_negated=True),)))
    (source,) = rereading.read_again(corpus, dict.fromkeys(corpus.sources, choices), "")[corpus.sources[0]]
    carried = changed(work, source)
    assert not carried.losses and len(source.layout.questions) == 2
    assert [code for _, code in codes(carried.work)][-4:] == ["e", None, None, "h"]
    assert left_out(documents(carried.work))[-4:].tolist() == [False, True, False, False]
    assert len(make_index(carried.work.corpus, work.settings).documents) == source.entries - 3


def test_paragraphs_keep_their_cells_in_another_encoding():
    text = "\n".join(PARAGRAPHS)
    work = coded(Corpus((Source("a.txt", (text.encode().decode("latin-1"),), encoding="latin-1"),)), list("abcdef"))
    carried = changed(work, Source("a.txt", (text,), encoding="utf-8"))
    assert not carried.losses and codes(carried.work) == list(zip(PARAGRAPHS, "abcdef", strict=True))


def test_whole_files_become_the_documents_only_if_the_user_agrees():
    work = Work(files("one\ntwo\nthree"))
    work = replace(work, corpus=leaving_out(documents(work), np.array([1]), True, work.corpus))
    both = changed(work, *work.corpus.sources, Source("other.txt", ("four\nfive",)))
    assert not both.losses and left_out(documents(both.work)).tolist() == [False, True, False, False, False]
    assert carry(both.work, replace(both.work, settings=Settings())).work.settings.document == "paragraph"
    assert carry(both.work, replace(both.work, settings=Settings(document="file"))).losses
    assert "lie inside larger documents" in make_index(both.work.corpus, Settings(document="file")).notices()[-1]


_STRETCHES = st.lists(st.tuples(st.integers(0, 1), st.integers(0, 9), st.integers(1, 5), st.sampled_from("ab")))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(_STRETCHES, _STRETCHES)
def test_overwriting_agrees_with_sets_of_characters(old, new):
    def made(stretches):
        entries, starts, lengths = np.array([own[:3] for own in stretches], int).reshape(-1, 3).T
        return Anchors("cell").holding(entries * 0, entries, starts, starts + lengths, [own[3] for own in stretches])

    def characters(anchors):
        rows = zip(anchors.entries, anchors.starts, anchors.ends, anchors.values, strict=True)
        return {(entry, place, value) for entry, start, end, value in rows for place in range(start, end)}

    covered = {own[:2] for own in characters(made(new))}
    expected = {own for own in characters(made(old)) if own[:2] not in covered} | characters(made(new))
    assert characters(made(old).overwritten(made(new))) == expected


def test_a_part_of_a_file_that_is_left_out_can_be_included():
    work = Work(files("one\ntwo\nthree", "four").leaving_out([0], [0]), Settings(document="paragraph"))
    work = replace(work, corpus=leaving_out(documents(work), np.array([1]), False, work.corpus))
    assert left_out(documents(work)).tolist() == [True, False, True, False]
    assert work.corpus.left_out.ends.max() == WHOLE


@pytest.mark.parametrize("seed", range(3))
def test_no_edit_of_a_repetitive_text_puts_an_anchor_outside_it(seed):
    chance, pieces = random.Random(seed), ["a", "b ", "ab", " ", "\n", "\n\n", "好", "."]
    for _ in range(8):
        text = "a" + "".join(chance.choices(pieces, k=25))
        with tiny_chunks():
            work = Work(Corpus.of_text(text))
            work = coded(work.corpus, [str(number) for number in range(len(documents(work)))])
            for _ in range(10):
                source = work.corpus.sources[0]
                old = source.pages[page := chance.randrange(len(source.pages))]
                start, end = sorted(chance.choices(range(len(old) + 1), k=2))
                new = "".join(chance.choices([*pieces, old[start:end], text[:9]], k=chance.choice([0, 0, 1, 4])))
                work = changed(
                    work, source.with_page(page, old[:start] + new + old[chance.choice([start, end]) :])
                ).work
                (cells,) = work.corpus.cells
                assert (cells.starts < cells.ends).all() and (cells.ends <= work.corpus.sources[0].extent).all()
