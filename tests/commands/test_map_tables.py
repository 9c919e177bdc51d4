import networkx
from helpers import EVERYDAY

from main import main


def test_the_map_has_as_many_words_as_asked_and_repeats_from_a_project(write, export, refusal):
    write("text.txt", EVERYDAY)
    heading, *rows = export("text.txt --what map --words 60")
    assert heading[:4] == ["word", "x", "y", "cluster"]
    assert len({row[0] for row in rows} - {"the", "and"}) == len(rows) == 60
    assert min(int(row[3]) for row in rows) == 1
    assert main(["export", "text.txt", "-o", "text.lexiscope"]) == 0
    assert export("text.lexiscope --what map --words 60")[1:] == rows
    assert "at least 2" in refusal("text.txt --what map --words 0")


def test_the_network_as_a_table_and_for_gephi(write, export, refusal):
    write("text.txt", EVERYDAY)
    heading, *rows = export("text.txt --what network --words 20 --links 25")
    counts = {(word, other): value for word, other, value in export("text.txt --what counts")}
    assert heading == ["word", "other", "together", "strength"]
    assert len({frozenset(row[:2]) for row in rows}) == len(rows) == 25
    assert all(counts[word, other] == together for word, other, together, _ in rows)
    assert main(["export", "text.txt", "-o", "a.graphml", "--what", "network", "--words", "20", "--links", "25"]) == 0
    graph = networkx.read_graphml("a.graphml")
    assert all(graph.edges[word, other]["together"] == int(together) for word, other, together, _ in rows)
    listed = export("text.txt --what network --word soup --word onion --together document")
    assert [row[:2] for row in listed[1:]] == [["soup", "onion"]]
    assert export("text.txt --what network --word soup")[1][0] == "soup"
    assert "zebra" in refusal("text.txt --what network --word zebra")
    assert "--what network" in refusal("text.txt -o b.graphml")
