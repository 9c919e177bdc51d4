"""One file with many documents."""

import textwrap

import pytest
from made_files import docx, paragraph, pdf

from core.errors import UserError

BODY = "The ferry was late again on Monday, and the people on the quay had to wait for an hour in the rain."


def nexis(date, title="Ferry late", end="End of Document"):
    return [
        *(title, "Harbour Courier (London)", date, "Edition 1, National Edition", ""),
        *("Copyright 2021 Harbour Courier Ltd All Rights Reserved", "Section:\xa0NEWS; Pg. 2", "Length:\xa090 words"),
        *("Byline:\xa0Ann Kerr", "Body", "", BODY, "Source: the harbour master.", "Graphic", "The quay."),
        *("Classification", "Language:\xa0ENGLISH", "Subject:\xa0FERRIES (90%)", "Load-Date:\xa0March 9, 2021", end),
    ]


@pytest.mark.parametrize(
    ("name", "save"),
    [("a.txt", "\r\n".join), ("a.txt", "\n\n".join), ("a.DOCX", lambda lines: docx("".join(map(paragraph, lines))))],
)
def test_a_nexis_download(source_of, name, save):
    cover = ["Date and Time: Monday, 3 May 2021", "Job Number: 1", "Documents (3)", "1. Ferry late", "Client: none"]
    dates = ["March 1, 2021 Monday 5:32 PM GMT", "Dienstag 2. März 2021", "3 marzo 2021 miércoles, Edición 2"]
    lines = [*cover, *nexis(dates[0]), *nexis(dates[1], "May 2020 in review", "Ende des Dokuments"), *nexis(dates[2])]
    source = source_of(name, save(lines))
    assert source.columns["date"] == ("2021-03-01", "2021-03-02", "2021-03-03")
    assert source.columns["title"] == ("Ferry late", "May 2020 in review", "Ferry late")
    assert (set(source.columns["source"]), source.columns["byline"][0]) == ({"Harbour Courier (London)"}, "Ann Kerr")
    assert source.pages[0].split() == f"Ferry late {BODY} Source: the harbour master. The quay.".split()
    assert source.layout.dropped[0].startswith("Date and Time")
    assert not source_of(name, save(lines), read_as="text").is_table


def test_an_older_nexis_download(source_of):
    body = textwrap.fill(f"{BODY} {BODY} {BODY}", 78)
    article = (
        "\n\n    {0} of 2 DOCUMENTS\n\n        The Courier\n\n        June {0}, 2009 Monday\n        Late Edition\n\n"
        "Ferry late;\nPassengers wait\n\nBYLINE: By ANN KERR and\nBO MOSS\n\nSECTION: Pg. 1\n\nLENGTH: 90 words\n\n"
        "{1}\n\n{1}\n\nLOAD-DATE: June 9, 2009\n\nLANGUAGE: ENGLISH\n\n        Copyright 2009 The Courier\n"
    )
    source = source_of("a.TXT", "\ufeff" + article.format(1, body) + article.format(2, body))
    assert (source.columns["date"], source.columns["source"][1]) == (("2009-06-01", "2009-06-02"), "The Courier")
    assert source.columns["byline"][0] == "By ANN KERR and BO MOSS"
    assert source.pages[1].split() == f"Ferry late; Passengers wait {body} {body}".split()


def test_a_text_that_only_speaks_of_its_end_is_not_split(source_of):
    assert not source_of("a.txt", f"{BODY}\nLength: unknown\nEnd of Document\n").is_table


@pytest.mark.parametrize(
    ("text", "line", "pages", "headings"),
    [
        ("one\n***\ntwo *** too\n *** \n\n***\nthree", "***", ("one", "two *** too", "three"), None),
        ("Brief 1\neins\nBRIEF  12\nzwei\nBrief 3 kam an", "Brief 1", ("eins", "zwei\nBrief 3 kam an"), "Brief 1"),
        ("第1篇：春\n花开\n第2篇：夏\n雨来", "第1篇", ("第1篇：春\n花开", "第2篇：夏\n雨来"), "第1篇：春"),
        (
            "Dear Ann,\nhello\nDearest\nDear Bo,\nbye",
            "dear",
            ("Dear Ann,\nhello\nDearest", "Dear Bo,\nbye"),
            "Dear Ann,",
        ),
    ],
)
def test_a_line_of_the_users_choice(source_of, text, line, pages, headings):
    source = source_of("a.txt", text, split_at=line)
    assert (source.pages, source.columns.get("heading", [None])[0]) == (pages, headings)
    assert source_of("a.docx", docx("".join(map(paragraph, text.split("\n")))), split_at=line).pages == pages


def test_a_line_that_is_not_there(source_of):
    with pytest.raises(UserError, match=r"No line of a\.txt begins with “==”"):
        source_of("a.txt", BODY, split_at="==")


def test_a_pdf_keeps_where_its_pages_start(source_of):
    content = pdf([["One is here.", "NEXT", "Two is here."], [], ["NEXT", "Three is here."]])
    source = source_of("a.pdf", content)
    assert [source.pages[0][start:][:4] for start in source.layout.page_starts] == ["One ", "NEXT", "NEXT"]
    assert source_of("a.pdf", content, split_at="NEXT").layout.page_starts == (0, 2, 2)
