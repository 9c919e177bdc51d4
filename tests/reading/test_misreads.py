"""Nothing is lost from a file in silence, and nothing hidden in it is counted."""

import csv
import io
import json
import quopri
import textwrap
import zipfile

import pytest
from made_files import docx, epub, paragraph, xlsx, zipped

from core.errors import UserError
from core.reading import limits, read
from core.reading.joining import VANISH, join_wrapped
from core.reading.notices import reading_notices

STORIES = ("The buses never come on time", "Fares are too high for students", "More trains would help a lot")


def notices(source):
    return " ".join(reading_notices([source]))


def with_members(content, changes):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()} | changes
    return zipped({name: data for name, data in members.items() if data is not None})


def test_every_dropped_row_is_named(source_of):
    rows = [f"{n},4,{story}" for n, story in enumerate(STORIES)]
    lines = ["Travel report", "id,price,text", ",(EUR),", rows[0], "id,price,text", *rows[1:], "Total,12,"]
    source = source_of("a.csv", "\n".join(lines))
    assert source.pages == STORIES
    assert notices(source) == (
        "4 rows of a.csv are not documents: “Travel report”, “(EUR)”, “id, price, text”, “Total, 12”."
    )


@pytest.mark.parametrize("first", ["Great", "Superbe", "好评"])
def test_a_header_that_may_be_an_answer_is_named(source_of, first):
    source = source_of("a.csv", "\n".join([first, *(f"{story} at all" for story in STORIES)]))
    assert (source.layout.dropped, source.layout.doubt) == ((first,), "header")


@pytest.mark.parametrize(
    "head",
    [
        "age,Q1,Q2\nKeine Angabe,Warum so teuer?,Wann kommt der Bus?",
        "年龄,Q1,Q2\n保密,为什么这么慢？,还行",
        "StartDate,Q1,Q2\nUnknown,Please describe the fees better,Why?",
        "age,rating,text\n,n/a,",
        "age,score,text\nRetired,Top,Why is it so slow?",
    ],
)
def test_the_first_respondent_is_a_document(source_of, head):
    rows = [f"3{n},{n},{story}" for n, story in enumerate(STORIES)]
    source = source_of("a.csv", "\n".join([head, *rows]))
    assert (source.entries, source.layout.dropped) == (4, ())


@pytest.mark.parametrize(
    "head",
    [
        "StartDate,EndDate,ResponseId,Q1\nStartdatum,Enddatum,Beantwortungs-ID,Warum?",
        'a,b,c,Q1\n开始,结束,编号,Warum?\n"{""ImportId"":""a""}",,,',
        "Respondent ID,Collector ID,Ort,Warum?\n,,Antwort,Offene Antwort",
    ],
)
def test_a_vendors_header_in_another_language(source_of, head):
    source = source_of("a.csv", "\n".join([head, *(f"1,2,3,{story}" for story in STORIES)]))
    assert source.pages == STORIES and source.text_column.startswith("Warum?")
    assert "Warum?" in notices(source) or "Antwort" in notices(source)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("text", ["It broke.\nI wrote", "好\n\n差", 'a "b"\nc\nd', "un,\ndeux;\ttrois|"])
def test_quoted_line_breaks(source_of, separator, place, text):
    rows, out = [["region", "mood"], ["north", "bad"], ["south", "good"], ["coast", "bad"]], io.StringIO()
    for row, cell in zip(rows, ["text", text, "fine", text], strict=True):
        row.insert(place, cell)
    csv.writer(out, delimiter=separator).writerows(rows)
    assert source_of("a.csv", out.getvalue(), columns=("text",)).pages == (text, "fine", text)


@pytest.mark.parametrize(
    ("row", "text"),
    [('1,"He said "wow" and\nleft",5', 'He said "wow" and\nleft'), ('1, "So, he\nleft", 5', "So, he\nleft")],
)
def test_a_line_break_in_a_loosely_quoted_cell(source_of, row, text):
    assert source_of("a.csv", f"id,text,n\n{row}\n2,fine,3\n3,bad,1\n").pages == (text, "fine", "bad")


@pytest.mark.parametrize("name", ["Response from the owner", "developer_response", "商家回复", "Antwort", "x"])
def test_form_letters_are_not_the_text(source_of, name):
    things = ["bus", "tram", "train", "ferry", "taxi", "bike", "lift", "ramp", "gate", "seat"]
    reply = "Dear guest {}, we are so sorry to hear this. Please write to our help centre so that we can put it right."
    rows = [[f"{STORIES[n % 3]} by the {things[n % 10]}", reply.format(n)] for n in range(30)]
    assert source_of("a.xlsx", xlsx(One=[["Bewertung", name], *rows])).text_column == "Bewertung"


@pytest.mark.parametrize(
    "others",
    [{"preguntas": [{"cuerpo": "¿Viene con cable?"}]}, {"preguntas": ["电池耐用吗"]}, {"preguntas": "word " * 30}],
)
def test_other_lists_of_records_are_named(source_of, others):
    reviews = [{"text": f"{story} {n}"} for story in STORIES for n in range(9)]
    source = source_of("a.json", json.dumps({"count": 3, "reviews": reviews, **others}))
    assert notices(source) == "These parts of a.json were not read: “preguntas”."


def test_a_json_file_over_the_limit_is_not_even_loaded(write, monkeypatch):
    path = write("a.json", json.dumps(STORIES))
    monkeypatch.setattr(limits, "MOST_MARKUP_BYTES", 10)
    monkeypatch.setattr(type(path), "read_bytes", lambda _: pytest.fail("It was loaded."))
    with pytest.raises(UserError, match="larger than the limit"):
        read([path])


@pytest.mark.parametrize("name", ["README", "ReadMe.md", "LICENSE.txt", "_readme.txt", "说明.txt"])
def test_a_note_about_the_folder_is_left_out(write, name):
    note, *_ = [write(f"texts/{own}", STORIES[0]) for own in (name, "a.txt", "b.txt")]
    sources = read([note.parent]).sources
    assert [source.name for source in sources if source.left_out] == [name]
    assert name in " ".join(reading_notices(sources))
    assert not any(source.left_out for source in read(sorted(note.parent.iterdir())).sources)


@pytest.mark.parametrize(
    "names", [("Ann", "Day"), ("PAGE", "Bob", "Ann", "Bob"), ("王芳", "张学问"), ("Interviewer", "Rule")]
)
@pytest.mark.parametrize("form", ["{0}: {1}.\n", "{0}:\n{1}.\n\n", "00:00:0{2},000 --> 00:00:09,000\n{0}: {1}.\n\n"])
def test_a_speaker_whose_name_is_also_a_label(source_of, names, form):
    text = "".join(form.format(name, story, n) for n, story in enumerate(STORIES) for name in names)
    assert source_of("a.txt", text).columns["speaker"] == names * 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("---\ntitle: no\ntags:\n  - no\n---\none\n\n---\ntwo: too\n---\n\nthree", "one two: too three"),
        ("---\none day\n\n---\n第二天\n\n---\n", "one day 第二天"),
        ('+++\ntitle = "no"\n+++\none\n\n+++\ntwo\n+++\n', "one +++ two +++"),
    ],
)
def test_only_the_front_matter_of_markdown_is_dropped(text_of, text, words):
    assert text_of("a.md", text).split() == words.split()


PAGE = "<html><body><p>Größe zählt</p><script>no</script></body></html>"
WEB_ARCHIVE = (
    b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\n'
    b'Content-Type: text/html; charset="utf-8"\nContent-Transfer-Encoding: quoted-printable\n\n%s\n--b--\n'
) % quopri.encodestring(PAGE.encode())


@pytest.mark.parametrize(
    ("target", "content"),
    [
        ("chunk.html", PAGE),
        ("/word/chunk.mht", WEB_ARCHIVE),
        ("chunk.txt", "Größe zählt"),
        ("chunk.dat", r"{\rtf1 Gr\'f6\'dfe z\'e4hlt}"),
        ("../chunk.docx", docx(paragraph("Größe zählt"))),
    ],
    ids=["html", "mht", "txt", "rtf", "docx"],
)
def test_a_file_inside_a_word_document(text_of, target, content):
    body = paragraph("before") + '<w:altChunk r:id="c"/>' + paragraph("after")
    name = target[3:] if target.startswith("..") else f"word/{target.rpartition('/')[2]}"
    links = f'<Relationships><Relationship Id="c" Target="{target}"/></Relationships>'
    data = with_members(docx(body), {"word/_rels/document.xml.rels": links, name: content})
    assert text_of("a.docx", data).split() == ["before", "Größe", "zählt", "after"]


def test_words_ways_to_write_an_emoji(text_of):
    modern = '<mc:Choice><w16se:symEx w16se:char="1F44D"/></mc:Choice><mc:Fallback><w:t>👍</w:t></mc:Fallback>'
    old = '<w:sym w:font="Wingdings" w:char="F04A"/>'
    assert text_of("a.docx", docx(f"<w:p><w:r>{modern}{old}</w:r></w:p>")) == "👍🙂\n"


@pytest.mark.parametrize(
    "hidden",
    [
        '<text:section text:display="none"><text:section><text:p>no</text:p></text:section></text:section>',
        '<text:section text:display="condition" text:is-hidden="true"><text:h>no</text:h></text:section>',
        '<text:p>no<text:hidden-paragraph text:is-hidden="true"/> no</text:p>',
    ],
)
def test_hidden_parts_of_an_open_document(text_of, hidden):
    content = f"<doc><text:p>one</text:p>{hidden}<text:section><text:p>two</text:p></text:section></doc>"
    assert text_of("a.odt", zipped({"content.xml": content})) == "one\ntwo\n"


def test_an_ebook_that_lacks_a_page(source_of):
    source = source_of("a.epub", with_members(epub(["<p>cover</p>", "<p>story</p>"]), {"book/c 0.xhtml": None}))
    assert (source.pages[0].strip(), source.layout.unread) == ("story", ("book/c 0.xhtml",))


@pytest.mark.parametrize("said", ["I <3 you, 5 > 4", "si a <b y c> d", "<Gelächter> ja", "x<5 但是 y>3"])
def test_angle_brackets_in_subtitles(text_of, said):
    cue = f'1\n00:00:01,000 --> 00:00:02,000\n<font color="red"><i>{said}</i></font><00:00:01.500><c.a></c>\n'
    assert text_of("a.srt", cue).strip() == said


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\AA{}berg \AA berg {\AA}berg", "Åberg Åberg Åberg"),
        (r"\OE uvre \AE{}r\o{} Stra\ss e \TH{}\'or\dh{}ur \L\'od\'z", "Œuvre Ærø Straße Þórður Łódź"),
        (r"Mart\'{\i}n Mart{\'\i}n \d{H}asan Dvo\v{r}\'ak", "Martín Martín Ḥasan Dvořák"),
        (r"$\alpha$-helix in \LaTeX{} {\it and} \textsc{hy\-phens}~here", "α-helix in LaTeX and hyphens here"),
    ],
)
def test_the_letters_of_tex(source_of, tex, text):
    (title,) = source_of("a.bib", f"@book{{k,\n title = {{{tex}}},\n year = 2020\n}}").pages
    assert title.split() == text.split()


def test_the_provider_in_ris_is_no_year(source_of):
    source = source_of("a.ris", "TY  - JOUR\nDP  - Ovid MEDLINE 1946\nTI  - Hedges\nPY  - 2020\nER  - \n")
    assert (source.columns["year"], source.columns["DP"]) == (("2020",), ("Ovid MEDLINE 1946",))


@pytest.mark.parametrize(
    "word", ["sixty-seven", "Ninety-ninth", "seventy-odd", "two-thirds", "soixante-dix", "seven|teen", "eigh|ty"]
)
def test_the_hyphen_of_a_number(word):
    left, right = word.replace("|", "-").split("-")
    text = textwrap.fill("an experiment and a cat " * 3, 30) + f" an experi-\nment with {left}-\n{right} cats"
    assert word.replace("|", "") in join_wrapped([text], every_line=True)[0].replace(VANISH, "")


def test_an_answer_that_asks_back_does_not_hide_the_header(source_of):
    rows = ["Nothing,Why is it so slow?", *(f"{story}.,{story} at all." for story in STORIES)]
    source = source_of("a.csv", "\n".join(["What did you like?,What would you change?", *rows]))
    assert (source.layout.columns, source.entries) == (("What did you like?", "What would you change?"), 4)


def test_a_first_answer_in_brackets_is_no_row_of_units(source_of):
    rows = [f"{n},4,{story}" for n, story in enumerate(STORIES)]
    assert source_of("a.csv", "\n".join(["id,score,text", ",,(none)", *rows])).pages == ("(none)", *STORIES)


def test_json_that_was_copied_from_a_chat(source_of):
    assert source_of("a.json", f"```json\n{json.dumps([{'text': story} for story in STORIES])}\n```\n").pages == STORIES


@pytest.mark.parametrize(
    ("name", "marks", "typed"),
    [
        ("a.txt", ["=====", "==========", "==="], "====="),
        ("a.md", ["***", "***", "***"], "***"),
        ("a.md", ["", "---", "-----"], "---"),
        ("a.md", ["## Day 1", "## Day 2", "## Day 30"], "## Day 1"),
        ("a.md", ["## Day 1", "## Day 2", "## Day 30"], "Day 1"),
    ],
)
def test_a_split_at_markup_or_at_rules_of_any_length(source_of, name, marks, typed):
    text = "".join(f"{mark}\n{story}\n" for mark, story in zip(marks, STORIES, strict=True))
    source = source_of(name, text, split_at=typed)
    assert (source.pages, "heading" in source.columns) == (STORIES, "Day" in typed)


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_blank_rows_between_documents_are_named(source_of, name):
    blank = ["", ""]
    rows = [["id", "text"], blank, ["1", STORIES[0]], blank, blank, ["2", STORIES[1]], ["3", STORIES[2]], blank]
    source = source_of(name, xlsx(One=rows) if name == "a.xlsx" else "\n".join(map(",".join, rows)))
    assert (source.pages, notices(source)) == (STORIES, f"2 rows of {name} are not documents: “(empty)”.")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xml", "<doc><p>{}</p><p>Next</p><p>{}</p></doc>"),
        ("a.srt", "1\n0:01,0 --> 0:02,0\n{}\n\n2\n0:12,0 --> 0:13,0\nNext\n\n3\n0:23,0 --> 0:24,0\n{}\n"),
    ],
)
def test_any_running_text_can_be_split(source_of, name, content):
    assert source_of(name, content.format(*STORIES), split_at="Next").pages == STORIES[:2]


@pytest.mark.parametrize(
    "top", ["Ref,Please tell us more about your visit", "Report,Spring wave\nNr,text", "participant,意见和建议"]
)
def test_the_header_is_the_row_that_differs_most(source_of, top):
    rows = [f"P0{n},{story}." for n, story in enumerate(STORIES)]
    assert source_of("a.csv", "\n".join([top, *rows])).pages == tuple(f"{story}." for story in STORIES)


def test_a_first_line_that_alone_is_no_sentence_is_doubted(source_of):
    source = source_of("a.csv", "\n".join(["Please tell us about your stay", *(f"{story}." for story in STORIES * 2)]))
    assert (source.entries, source.layout.doubt) == (7, "header")


def test_three_header_rows_of_qualtrics_name_the_columns(source_of):
    ids = ",".join(f'"{{""ImportId"":""{name}""}}"' for name in ("a", "b", "c"))
    head = ["StartDate,Progress,Q1", "Start Date,Progress,Please describe your commute", ids]
    source = source_of("a.csv", "\n".join([*head, *(f"2024-03-01,100,{story}." for story in STORIES)]))
    assert (source.text_column, source.entries) == ("Please describe your commute", 3)


def test_a_speaker_named_as_a_label_may_speak_more_than_the_interviewer(source_of):
    names = ("Interviewer", "Page", "Page") * 4
    source = source_of("a.txt", "".join(f"{name}: {STORIES[n % 3]}.\n" for n, name in enumerate(names)))
    assert source.columns["speaker"] == names


def test_a_nexis_download_without_lengths(source_of):
    article = "Buses\nThe Times\nMarch 1, 2021\n\nByline: Ann Lee\nBody\n\n{}\n\nEnd of Document\n"
    source = source_of("a.txt", "".join(map(article.format, STORIES)))
    assert (source.pages[2], source.columns["date"]) == (f"Buses\n\n{STORIES[2]}", ("2021-03-01",) * 3)


def test_a_page_break_does_not_make_ascii_another_encoding(source_of):
    assert notices(source_of("a.txt", "one page\fand\vthe next")) == ""
