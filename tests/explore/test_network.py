from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import counted, topical_lines
from numpy.testing import assert_allclose, assert_array_equal

from core.errors import UserError
from core.search.word_lists import WordList
from core.views.network.cooccurrence import TOGETHER, Nearness
from core.views.network.graph import make_network
from core.views.network.nodes import Scope, count_nodes

CAST = """Mr Darcy met Elizabeth. Lizzy laughed at Mr Bennet and at Mr Darcy.
Mrs Bennet scolded Mr Bennet. Jane wrote.
Elizabeth read. Nobody saw Wickham.
"""


def random_text(seed):
    """Paragraphs of sentences, each a list of words."""
    random = np.random.default_rng(seed)
    return [
        [[f"w{n}" for n in random.zipf(1.4, random.integers(1, 9)) % 40] for _ in range(random.integers(1, 4))]
        for _ in range(40)
    ]


def nodes_of(model, together="window", scope=None, lists=()):
    return count_nodes(model.index, scope or Scope(), Nearness.of(together, model.index, model.settings), lists)


@pytest.mark.parametrize("together", TOGETHER)
@pytest.mark.parametrize("seed", range(4))
def test_counts_strengths_and_passages_equal_plain_numpy(seed, together):
    paragraphs, boundary = random_text(seed), ("sentence", "document")[seed % 2]
    text = "\n".join(" ".join(", ".join(words) + "." for words in sentences) for sentences in paragraphs)
    model = counted(text, window=1 + seed, min_count=3, boundary=boundary)
    nodes = nodes_of(model, together, Scope(words=12))
    rows = [model.words.index_of(name) for name in nodes.names]
    if together == "window":
        wanted, frequencies = model.counts.toarray()[np.ix_(rows, rows)], model.uses[rows]
        assert nodes.uses.chance * model.uses.sum() ** 2 == pytest.approx(model.counts.sum())
    else:
        units = [[word for words in sentences for word in words] for sentences in paragraphs]
        units = units if together == "document" else [words for sentences in paragraphs for words in sentences]
        presence = np.array([[name in unit for unit in units] for name in nodes.names], int)
        wanted, frequencies = presence @ presence.T, presence.sum(axis=1)
        assert nodes.uses.chance == 1 / len(units)
    np.fill_diagonal(wanted, 0)
    assert_array_equal(nodes.together, wanted)
    assert_array_equal(nodes.uses.together_with(3), wanted[3])
    dice = 2 * np.minimum(wanted, np.minimum.outer(frequencies, frequencies)) / np.add.outer(frequencies, frequencies)
    assert_allclose(2 ** (nodes.strengths - 14), dice)
    assert nodes.strengths.max() <= 14
    for one, other in [(2, 2), (5, 0), *combinations(range(5), 2)]:
        passages = nodes.matrices[0].passages(one, other)
        assert len(passages) == wanted[one, other]
        for passage in passages:
            assert (passage.word, passage.before[1] + passage.after[1]) == (nodes.names[one], nodes.names[other])


def test_listed_names_may_be_phrases_alternatives_or_word_lists():
    queries = "Mr Darcy", "Elizabeth | Lizzy", "Mr Bennet", "Bennet", "wickham", "WICKHAM", "Collins"
    nodes = nodes_of(counted(CAST), "sentence", Scope("listed", queries))
    assert nodes.labels == ["Mr Darcy", "Elizabeth", "Mr Bennet", "Bennet", "Wickham"]
    assert (nodes.together[0].tolist(), nodes.remarks) == ([0, 2, 1, 1, 0], ("Not found: Collins.",))
    network = make_network(nodes)
    assert (network.communities[4], len(network.shown)) == (-1, 5)
    lists = [WordList("cast", queries)]
    assert nodes_of(counted(CAST), "sentence", Scope("listed", ("cast",)), lists).labels == nodes.labels
    # A phrase is not near the word that it contains, and a window reaches from either end of it.
    near = nodes_of(counted(CAST, window=2), "window", Scope("listed", queries))
    assert near.together[2, 3] == len(near.uses.passages(3, 2)) == 1
    assert near.together[0, 1] == 1
    with pytest.raises(UserError, match="Collins"):
        nodes_of(counted(CAST), scope=Scope("listed", ("Collins", "Jane")))


@pytest.fixture(scope="module")
def topics():
    return counted("\n".join(topical_lines(800, 200, topics=4)))


def test_links_are_the_strongest_and_the_layout_repeats(topics):
    nodes = nodes_of(topics)
    network = make_network(nodes, 70)
    strengths = np.where(nodes.may_link, nodes.strengths, -np.inf)
    links = {frozenset(link) for link in network.links.tolist()}
    assert len(links) == 70
    own = {frozenset((node, int(strengths[node].argmax()))) for node in range(50)}
    undrawn = [strengths[pair] for pair in combinations(range(50), 2) if frozenset(pair) not in links]
    assert own <= links
    assert min(strengths[tuple(link)] for link in links - own) >= max(undrawn)
    assert (np.diff(network.strengths) <= 0).all()
    assert np.equal(*network.communities[network.links.T]).mean() > 0.7
    gaps = np.linalg.norm(network.points[:, None] - network.points, axis=2)
    assert gaps[*network.links.T].mean() < 0.5 * gaps.mean()
    assert_array_equal(make_network(nodes_of(topics), 70).points, network.points)


def test_around_a_word_are_those_with_the_strongest_links_to_it(topics):
    everything = nodes_of(topics, "sentence", Scope(words=200))
    centre = everything.names[7]
    network = make_network(nodes_of(topics, "sentence", Scope("around", (centre,), 10)))
    strengths = np.where(everything.may_link[7], everything.strengths[7], -np.inf)
    assert_allclose(network.nodes.strengths[0, 1:], np.sort(strengths)[::-1][:9])
    assert (network.links[:, 0] == 0).sum() == 9


def test_graphml_holds_any_word_as_text():
    model = counted("<a&b> x\x01y plain\n" * 3, split="spaces")
    root = ElementTree.fromstring(make_network(nodes_of(model)).graphml())
    assert {node.get("id") for node in root.findall(".//{*}node")} == {"<a&b>", "x␁y", "plain"}
    assert len(root.findall(".//{*}edge")) == 3


def test_queries_are_labelled_by_what_they_find_unless_that_makes_two_alike():
    queries = "Eliz*", "(Mr | Mrs) Bennet", "wickham AND darcy", "wickham NOT darcy", "-darcy"
    model = counted("Elizabeth met Mr Bennet.\n\nWickham saw Darcy.\n\nWickham left Elizabeth.")
    nodes = nodes_of(model, "sentence", Scope("listed", queries))
    assert nodes.labels == ["Elizabeth", "Mr Bennet", *queries[2:4]]
    assert "“-darcy” is not understood" in nodes.remarks[0]
