"""JSON, XML, bibliographies, surveys, and tables under other names."""

import json
from dataclasses import replace

import numpy as np
import pytest

from core.errors import UserError
from core.reading import read
from core.reading.column_names import text_columns, with_text_columns
from core.reading.notices import reading_notices

ONE, TWO = "The first story is here", "Another one follows it now"
RECORDS = [{"id": 1, "user": {"name": "Ann"}, "body": ONE}, {"id": 2, "user": {"name": "Bo"}, "body": TWO}]


@pytest.mark.parametrize(
    "value",
    [
        RECORDS,
        {"meta": {"count": 2, "about": "an export"}, "data": {"items": RECORDS}},
        {"a": RECORDS[0], "b": RECORDS[1]},
        {"id": [1, 2], "body": [ONE, TWO]},
        {"id": {"0": 1, "1": 2}, "body": {"0": ONE, "1": TWO}},
        {"columns": ["id", "body"], "data": [[1, ONE], [2, TWO]]},
        {"doc1": ONE, "doc2": TWO},
        [ONE, TWO],
        [{"thread": "x", "posts": RECORDS[:1]}, {"thread": "y", "posts": RECORDS[1:]}],
        {
            "messages": [
                {"text": ONE, "parts": [{"text": ONE}]},
                {"text": ["Another ", {"text": "one"}, " follows it now"]},
            ]
        },
    ],
)
def test_the_rows_of_json_are_found(source_of, value):
    assert source_of("a.json", json.dumps(value, indent=1)).pages == (ONE, TWO)


def test_replies_are_documents_too(source_of):
    deep = {"id": 4, "body": "And so do I"}
    posts = [{**RECORDS[0], "replies": [{"id": 3, "body": "I agree", "replies": [deep]}]}, RECORDS[1]]
    source = source_of("a.json", json.dumps(posts))
    assert source.pages == (ONE, "I agree", "And so do I", TWO)
    assert (source.columns["depth"], source.columns["parent.id"]) == (("0", "1", "2", "0"), ("", "1", "3", ""))
    assert source_of("a.json", json.dumps(posts[0])).entries == 3


def test_other_nested_text_is_named_unless_it_repeats_the_text(source_of):
    posts = [
        {"body": text, "notes": [{"by": "a", "remark": f"A remark on {text[:3]}"}], "blocks": [{"all": [{"t": text}]}]}
        for text in (ONE, TWO)
    ]
    source = source_of("a.json", json.dumps(posts))
    assert list(reading_notices([source])) == ["These columns also hold text, which is not counted: “notes”."]


def test_the_exports_of_twitter_slack_and_facebook(source_of):
    tweets = json.dumps([{"tweet": {"full_text": text}} for text in (ONE, TWO)], indent=1)
    assert source_of("tweets.js", f"window.YTD.tweets.part0 = {tweets}").pages == (ONE, TWO)
    slack = [{"subtype": "channel_join", "text": "<@U1> has joined the channel"}, {"text": ONE}, {"text": TWO}]
    assert source_of("a.json", json.dumps(slack)).pages == (ONE, TWO)
    messages = [{"sender_name": "Bo", "timestamp_ms": 1, "content": "don’t go, 好 café".encode().decode("latin-1")}]
    assert source_of("a.json", json.dumps({"messages": messages})).pages == ("don’t go, 好 café",)


def test_accents_in_bibtex(source_of):
    record = (
        "@book{k,\n title = {M{\\\"u}nster \\textit{caf\\'{e}} {\\ss} \\c{c}a 5\\%},\n abstract = {Of\nn = 12 cats}\n}"
    )
    assert source_of("a.bib", record).pages == ("Münster café ß ça 5%\nOf n = 12 cats",)


def test_json_lines_under_any_name(source_of):
    source = source_of("a.txt", "\n\n".join(map(json.dumps, [*RECORDS, {"id": 1.50, "body": "half \ud83d 😀"}])))
    assert source.pages[2] == "half \ufffd 😀"
    assert source.columns == {"id": ("1", "2", "1.5"), "user.name": ("Ann", "Bo", "")}
    assert source_of("a.json", json.dumps(RECORDS[0])).pages == (ONE,)
    with pytest.raises(UserError, match="broken at line 2"):
        source_of("a.jsonl", '{"text": "a"}\n{"text": ')


@pytest.mark.parametrize(
    "content",
    [
        f"<all><r><id>1</id><t>{ONE}</t></r><r><id>2</id><t>{TWO}</t></r></all>",
        f'<?xml version="1.0"?><all><row id="1" t="{ONE}"/><row id="2" t="{TWO}"/></all>',
        f"<all><r><id>1</id><t>The <i>first</i> story is here</t></r><r><id>2</id><t>{TWO}</t></r></all>",
        f"<all><r><id>1</id><t><style/><style>{ONE}</style></t></r><r><id>2</id><t>{TWO}</t></r></all>",
        f'<doc id="1">{ONE}</doc>\n<doc id="2"><![CDATA[{TWO}]]></doc>',
    ],
)
def test_like_elements_of_xml_are_rows(source_of, content):
    source = source_of("a.xml", content)
    assert (source.pages, source.columns) == ((ONE, TWO), {"id": ("1", "2")})


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("<p>A <choice><sic>teh</sic>\n<corr>the</corr></choice> <del>no</del>b<hi>ol</hi>d</p>", "A the bold"),
        ('<p>har-\n <lb break="no"/>\n vest<lb/>home<note>A note.</note> now</p>', "harvest home now|A note."),
        ("<lg><l>one</l><l>two&mdash;&own;</l></lg><fw>Head 3</fw>", "one|two—mine"),
        (
            "<p><s><w>a</w><w>b</w></s></p><p><persName><forename>A</forename> <surname>B</surname></persName></p>",
            "a b|A B",
        ),
    ],
)
def test_tei(text_of, body, text):
    start = '<!DOCTYPE TEI SYSTEM "tei.dtd" [<!ENTITY own "mine">]><TEI><teiHeader><p>no</p></teiHeader>'
    assert text_of("a.xml", f"{start}<text><body>{body}</body></text></TEI>").strip().replace("\n\n", "|") == text


@pytest.mark.parametrize(
    "record",
    [
        "TY  - JOUR\nAU  - Kerr\nAU  - Moss\nT1  - Hedges\nPY  - 2020///\nN2  - They shelter\nbeetles.\nER  - \n",
        "TY  - JOUR\nAU  - Kerr; Moss\nTI  – Hedges\nPY  - 2020\nAB\xa0 - They shelter beetles.\nER  -\n",
        "PMID- 1\nDP  - 2020 Jan\nTI  - Hedges\nAB  - They shelter\n      beetles.\nAU  - Kerr\nAU  - Moss\n",
        "PT J\nAU Kerr; Moss\nTI Hedges\nAB They shelter\n   beetles.\nPY 2020\nER\n",
        "RT Journal Article\nA1 Kerr; Moss\nT1 Hedges\nYR 2020\nAB They shelter beetles.\n",
        "%0 Journal Article\n%A Kerr\n%A Moss\n%T Hedges\n%D 2020\n%X They shelter beetles.\n",
        "{Reference Type}: Book\n{Title}: Hedges\n{Author}: Kerr; Moss\n{Year}: 2020\n"
        "{Abstract}: They shelter beetles.\n",
        "SrcDatabase-来源库: 期刊\nTitle-题名: Hedges\nAuthor-作者: Kerr; Moss\n"
        "Summary-摘要: They shelter beetles.\nYear-年: 2020\n",
        '@book{k,\n author = {Kerr; Moss},\n title = "{H}edges",\n year = 2020,\n'
        " abstract = {They shelter\n beetles.}\n}\n",
    ],
)
def test_bibliography_records(source_of, record):
    source = source_of("a.txt", f"{record}\n{record}")
    assert source.pages == ("Hedges\nThey shelter beetles.",) * 2
    assert (source.columns["author"][1], source.columns["year"][1]) == ("Kerr; Moss", "2020")


@pytest.mark.parametrize(
    ("content", "is_table"),
    [
        (f"id\ttext\n1\t{ONE}\n2\t{TWO}\n", True),
        (f"id,text\n1,{ONE}\n2,{TWO}\n", True),
        (f"{ONE}\t1\n{TWO}\t0\n{ONE} again\t1\n", True),
        (f"\t{ONE}\n\t{TWO}\n\t{ONE}\n", False),
        (f"{ONE}\t{TWO}\n{TWO}\t{ONE}\n{ONE} too\t{TWO} too\n", False),
        ("Well, it rained.\nYes, it did.\nSo, we left.\n", False),
        ("cat\teats\tfish\ndog\teats\tfish\ndog\tsees\tcat\n", False),
    ],
)
def test_a_table_named_txt(source_of, content, is_table):
    assert source_of("a.txt", content).is_table == is_table


@pytest.mark.parametrize(
    ("head", "names"),
    [
        ("StartDate,Q1,Q2\nStart Date,Where?,Why so?\n", ["Why so?", "Start Date", "Where?"]),
        ("V1,Q1,Q2\nResponseID,Where?,Why so?\n", ["Why so?", "ResponseID", "Where?"]),
        ("Start,Where?,Why so?\n,Response,Open-Ended Response\n", ["Why so?", "Start", "Where?"]),
        ("Start,Tell us,\n,Place,Reason\n", ["Tell us - Reason", "Start", "Tell us - Place"]),
    ],
)
def test_a_header_of_two_rows(source_of, head, names):
    source = source_of("a.csv", f"{head}2025-01-02,North,{ONE}\n2025-01-03,South,{TWO}\n")
    assert (source.pages, [source.text_column, *source.columns]) == ((ONE, TWO), names)


@pytest.mark.parametrize("first", [",,An answer", "NA,NA,An answer", "n/a,unknown,An answer"])
def test_a_first_row_with_missing_figures_is_data(source_of, first):
    assert source_of("a.csv", f"age,score,text\n{first}\n31,4,{ONE}\n45,5,{TWO}\n").pages == ("An answer", ONE, TWO)


@pytest.mark.parametrize("head", ["V1,Q2\nResponseID,Describe it\n", "ResponseId,Q1\nResponse ID,Describe it\n"])
def test_a_header_of_two_rows_without_figures(source_of, head):
    source = source_of("a.csv", f"{head}North,{ONE}\nSouth,{TWO}\n")
    assert (source.text_column, source.pages) == ("Describe it", (ONE, TWO))


def test_options_of_a_question_above_figures(source_of):
    source = source_of("a.csv", f"id,Rate us,,Why?\n,Speed,Price,Say more\n1,3,4,{ONE}\n2,5,1,{TWO}\n")
    assert (source.pages, list(source.columns)) == ((ONE, TWO), ["id", "Rate us - Speed", "Rate us - Price"])


def test_xml_with_text_outside_its_like_elements_is_read_whole(text_of):
    text = text_of(
        "a.xml", f'<report><summary>{ONE}</summary><part id="1">{TWO}</part><part id="2">End</part></report>'
    )
    assert text.split("\n\n")[:3] == [ONE, TWO, "End"]


def test_a_question_is_also_found_by_its_code(source_of):
    content = f"V1,Q1,Q2\nResponseID,Where?,Why so?\n1,North,{ONE}\n2,South,{TWO}\n"
    assert source_of("a.csv", content, columns=("q1",)).pages == ("North", "South")


@pytest.mark.parametrize(("first", "is_header"), [("Loved it", False), ("Customer feedback", True)])
def test_the_first_of_a_single_column(source_of, first, is_header):
    source = source_of("a.csv", f"{first}\n" + f"{ONE} and {TWO}\n" * 3)
    assert (source.entries, source.layout.doubt) == ((3, "") if is_header else (4, "header"))
    assert source_of("a.csv", f"{first}\n{ONE}\n", header_rows=int(not is_header)).entries == 1 + is_header


@pytest.mark.parametrize("separator", ",;\t")
def test_quotation_marks_in_a_table_that_does_not_quote(source_of, separator):
    texts = ['"Come here', "it was cold", 'and stay."', 'a "b" c']
    content = f"id{separator}text\n" + "".join(f"{n}{separator}{text}\n" for n, text in enumerate(texts))
    assert list(source_of("a.csv", content).pages) == texts


def test_several_text_columns_and_back(source_of):
    source = source_of("a.csv", f"id,liked,wish\n1,{ONE},less\n2,{TWO},\n")
    source = replace(source, left_out=frozenset({1}))
    both = with_text_columns(source, ["liked", "WISH"])
    assert (both.pages, both.left_out) == ((ONE, "less", TWO, ""), {2, 3})
    assert both.columns == {"question": ("liked", "wish") * 2, "id": ("1", "1", "2", "2")}
    back = with_text_columns(both, ["liked"])
    assert (back.pages, back.columns, back.left_out) == (source.pages, source.columns, source.left_out)
    assert text_columns(both.without_rows(np.array([0]))) == ("answer",)


@pytest.mark.parametrize(
    "lists", [{"train": RECORDS[:1], "test": [{"body": TWO}], "note": "x"}, {"train": [ONE], "test": [TWO]}]
)
def test_lists_of_one_kind_are_all_read(source_of, lists):
    source = source_of("a.json", json.dumps(lists))
    assert (source.pages, source.columns["key"]) == ((ONE, TWO), ("train", "test"))


def test_posts_count_for_more_than_their_authors_descriptions(source_of):
    users = [{"description": f"Father, runner and lover of {thing}, views my own"} for thing in ("tea", "cats")]
    assert source_of("a.json", json.dumps({"data": RECORDS, "includes": {"users": users}})).pages == (ONE, TWO)


def test_the_posts_in_a_twitter_archive_are_not_passed_over_as_a_script(write):
    write("archive/app.js", "let a = 1")
    tweets = write("archive/tweets.js", "window.YTD.tweets.part0 = " + json.dumps(RECORDS))
    assert [source.pages for source in read([tweets.parent]).sources] == [(ONE, TWO)]


@pytest.mark.parametrize(
    "form",
    [
        "@article{{k, title={{On rain}}, year={{2020}}, abstract={{{}}}}}\n",
        "@ARTICLE{{ Van der Berg2020,\nTitle = {{On\n rain}},\nYear = 2020,\nAbstract = {{{}}},\n}}\nA remark\n",
        ' @book{{k,\n title="On rain", year="2020",\n% note = {{x}},\n abstractNote="{}" }}\n',
    ],
)
def test_bibtex_goes_by_its_braces(source_of, form):
    source = source_of("a.bib", form.format("We found,\n n = 30,\n no rain") + form.format(TWO))
    assert source.pages == ("On rain\nWe found, n = 30, no rain", f"On rain\n{TWO}")
    assert source.columns["year"] == ("2020", "2020")


def test_xml_records_whose_text_has_paragraphs(source_of):
    review = "<review><stars>{}</stars><text><p>{}</p><p>The <i>end</i>.</p></text></review>"
    source = source_of("a.xml", f"<all>{review.format(1, ONE)}{review.format(5, TWO)}</all>")
    assert (source.pages, source.columns) == ((f"{ONE}\nThe end.", f"{TWO}\nThe end."), {"stars": ("1", "5")})


def test_a_critical_edition_gives_one_reading(text_of):
    text = "<TEI><p>An <app><lem>old</lem><rdg>olde</rdg></app> man <app><rdg>went</rdg><rdg>ran</rdg></app>.</p></TEI>"
    assert text_of("a.xml", text).strip() == "An old man went."


@pytest.mark.parametrize(
    ("header", "first"),
    [
        ("who,Age,Q1", "P00,Withheld,It is quick."),
        ("who,Q1,Q2", "Ann,NA,It is quick."),
        ("product,price,rating,review", "Kettle,free,unrated,It is quick."),
        ("user,likes,views,text", "Ann,1.2K,35K,It is quick."),
    ],
)
def test_a_first_respondent_without_a_figure_is_no_header(source_of, header, first):
    rows = [f"P0{n}," + f"{n}," * (header.count(",") - 1) + f"{ONE} again" for n in range(1, 6)]
    assert source_of("a.csv", "\n".join([header, first, *rows])).pages[0] == "It is quick."


@pytest.mark.parametrize(
    "first", ["Who are you?,How was your visit?", "¿Quién?,¿Por qué tarda tanto?", "谁？,为什么？"]
)
def test_a_row_of_questions_without_a_vendors_signature_stays_and_is_doubted(source_of, first):
    source = source_of("a.csv", f"name,text\n{first}\nAnn,{ONE}\nBo,{TWO}\n")
    assert (source.pages[1:], source.layout.doubt) == ((ONE, TWO), "header")


@pytest.mark.parametrize("header", ["doc_id,who,utterance", '"ReviewID";"Who";"ReviewText"', "review_id|by|opinion"])
def test_a_table_named_txt_with_its_own_names(source_of, header):
    separator = next(mark for mark in ",;|" if mark in header)
    rows = [separator.join([str(n), "Ann", text]) for n, text in enumerate([ONE, TWO, ONE + " too"])]
    for top, end in (("", ""), ("Reviews, spring 2024\n\n", ""), (f"sep={separator}\n", ""), ("", separator)):
        lines = [line + end for line in (header.replace('"', "") if end else header, *rows)]
        assert source_of("a.txt", top + "\n".join(lines)).pages[:2] == (ONE, TWO)
