import pytest

REVIEWS = """text,word,stars
"Mr. Darcy was free, and well-known for it",a,5
"We like C++ and the freedom of mr darcy",b,1
"配送员很快, 配送很快",c,4
"""


@pytest.fixture(autouse=True)
def reviews(write, in_a_scratch_folder):
    write("reviews.csv", REVIEWS)


def test_passages_have_every_match_in_text_order_with_the_columns(export):
    assert export("reviews.csv --column text --what passages --word free* --word", "mr darcy") == [
        ["document", "before", "word", "after", "word_2", "stars"],
        ["1", "", "Mr. Darcy", "was free, and well-known for it", "a", "5"],
        ["1", "Mr. Darcy was", "free", ", and well-known for it", "a", "5"],
        ["2", "We like C++ and the", "freedom", "of mr darcy", "b", "1"],
        ["2", "We like C++ and the freedom of", "mr darcy", "", "b", "1"],
    ]


def test_passages_need_no_model(export):
    rows = export("reviews.csv --column text --min-count 99 --what passages --word 送员 --word C++")
    assert [row[2] for row in rows[1:]] == ["C++", "送员"]


def test_no_match_is_an_empty_table_and_a_notice(export):
    assert len(export("reviews.csv --column text --what passages --word zebra")) == 1
    assert "does not occur" in export.said


def test_neighbours_of_any_query(export, refusal):
    for query in ("mr darcy", "free*", "free | freedom"):
        rows = export("reviews.csv --column text --what neighbours --word", query)[1:]
        assert rows and {row[0] for row in rows} == {query}
    assert "too few" in refusal("reviews.csv --column text --min-count 2 --what neighbours --word well-known")
    assert "single words" in refusal("reviews.csv --column text --what neighbours --word free* --resamples 2")
    assert "no passages" in refusal("reviews.csv --column text --what passages --word like+free")
