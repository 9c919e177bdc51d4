import re
from dataclasses import replace
from pathlib import Path

import docx
import pytest
from helpers import built, topical_lines

from core.errors import CancelledError, UserError
from core.metadata import Condition
from core.report.items import Item, Quotation, Report, ShownTable
from core.report.references import works_cited
from core.rules import Rule
from core.saving.basis import as_it_was, basis_of, changes_since
from core.saving.word_document import write_report
from core.work import Work
from resources.translations.update import templates

ODD = '<w:p> & "=1+1" {PAGE} שלום 电池 \x07'


@pytest.fixture(scope="module")
def model():
    return built("\n".join(topical_lines(40, 30)))


def item(model, *methods, uses_vectors=False):
    basis = basis_of(Work(model.corpus), model, "trends", "", methods, uses_vectors=uses_vectors)
    return Item(table=ShownTable(("Word", "Uses"), (("a", "1,200"),), (False, True)), basis=basis)


def paragraphs(report, path):
    write_report(report, path)
    return [paragraph.text for paragraph in docx.Document(path).paragraphs]


def test_what_users_wrote_stays_text(model, tmp_path):
    table = replace(item(model), title=ODD, note=ODD, caption=ODD, table=ShownTable((ODD,), ((ODD,),), (False,)))
    found = paragraphs(Report(ODD, ODD, (table, Item(quotations=(Quotation(ODD, ODD),)))), tmp_path / "a.docx")
    shown = ODD.replace("\x07", "␇")
    assert sum(shown in text for text in found) == 7
    assert [cell.text for cell in docx.Document(tmp_path / "a.docx").tables[0].columns[0].cells] == [shown] * 2


def test_methods_say_each_thing_once_and_only_for_the_items_that_used_it(model, tmp_path):
    counts = item(model, "Trends were tested (Armitage 1955).")
    alone = " ".join(paragraphs(Report(items=(counts,)), tmp_path / "a.docx"))
    assert "Armitage, P. (1955)" in alone and not re.search("Frobenius|singular|Deerwester", alone)
    both = paragraphs(Report(items=(counts, item(model, uses_vectors=True))), tmp_path / "a.docx")
    assert "Table 1. Trends were tested (Armitage 1955)." in both
    assert [text[:8] for text in both if "singular value" in text] == ["Table 2."]
    assert sum("The corpus had" in text for text in both) == sum("Deerwester, S." in text for text in both) == 1


def test_every_work_that_a_sentence_cites_is_listed():
    sources = [text for text in templates() if text.endswith(".")]
    name = r"[A-Z][^\W\d]+"
    cited = {
        own for text in sources for own in re.findall(rf"(?:[\w, ]+ )?{name}(?: et al\.)? \(?\d{{4}}(?=[;)])", text)
    }
    assert len(cited) > 10 and [own for own in cited if not works_cited(own)] == []


def test_a_report_that_cannot_be_written_leaves_the_earlier_file(model, tmp_path):
    def cancel(step, share):
        raise CancelledError

    (path := tmp_path / "a.docx").write_text("earlier")
    with pytest.raises(CancelledError):
        write_report(Report(items=(item(model),)), path, cancel)
    with pytest.raises(UserError, match=r"a\.docx"):
        write_report(Report(), tmp_path / "missing" / "a.docx")
    assert path.read_text() == "earlier" and list(Path(tmp_path).iterdir()) == [path]


def test_an_item_names_only_the_changes_that_bear_on_it(model):
    work, counts, vectors = Work(model.corpus, model.settings), item(model), item(model, uses_vectors=True)
    turned = replace(work, settings=work.settings.changed(dimensions=3))
    assert (changes_since(counts, turned), changes_since(vectors, turned)) == ([], ["the settings"])
    corpus = replace(work.corpus.leaving_out([0], [0]), filter=(Condition("a"),))
    corpus = corpus.with_source(0, corpus.sources[0].with_page(0, "other"))
    other = Work(corpus, turned.settings.changed(rules=(Rule("ignore", "w1"),)))
    assert changes_since(counts, other) == ["the text", "what is left out", "the word rules", "the filter"]
    assert changes_since(vectors, as_it_was(other, vectors.basis)) == ["the text", "what is left out", "the word rules"]


@pytest.mark.parametrize("count", [2, 10])
def test_a_table_fits_the_page_and_wide_letters_get_more_room(tmp_path, count):
    headings = ("mammal", "little", *["a heading"] * (count - 2))
    write_report(Report(items=(Item(table=ShownTable(headings, (("1",) * count,), (True,) * count)),)), tmp_path / "a")
    widths = [column.width.cm for column in docx.Document(tmp_path / "a").tables[0].columns]
    assert sum(widths) < 16.05 and widths[0] > widths[1]
