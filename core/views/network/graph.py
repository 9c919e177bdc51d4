"""The links of a network, its communities and its layout."""

from dataclasses import dataclass
from io import BytesIO
from typing import Any

import numpy as np
import polars as pl

from core.arrays import Floats, Ints
from core.caching import cached
from core.language import tr
from core.progress import Progress, silent
from core.views.network.nodes import Nodes
from core.views.network.stress_layout import lay_out
from core.xml_text import xml_safe

MOST_LINKS = 5000
_LINKS_A_WORD = {"main": 1.5, "around": 1.8, "listed": 2.2}


@dataclass(frozen=True, eq=False)
class Network:
    nodes: Nodes
    links: Ints
    """Pairs of nodes, the strongest first."""
    communities: Ints
    """For each node, numbered by falling size. It is -1 for a node without a link."""
    points: Floats
    """From 0 to 1 on both axes."""

    @property
    def together(self) -> Ints:
        return np.asarray(self.nodes.together[*self.links.T])

    @property
    def strengths(self) -> Floats:
        return np.asarray(self.nodes.strengths[*self.links.T])

    @cached
    def shown(self) -> Ints:
        """A word without a link is left out, unless the user listed it."""
        return np.flatnonzero((self.communities >= 0) | (self.nodes.scope.mode == "listed"))

    def table(self) -> pl.DataFrame:
        word, other = (pl.Series(self.nodes.names).gather(ends) for ends in self.links.T)
        return pl.DataFrame({"word": word, "other": other, "together": self.together, "strength": self.strengths})

    def graphml(self) -> bytes:
        """For Gephi and its like. A link's `weight` is its logDice as a plain ratio, which cannot be negative."""
        import networkx as nx

        graph, nodes, file = nx.Graph(), self.nodes, BytesIO()
        ids = [xml_safe(name) for name in nodes.names]
        for node in self.shown.tolist():
            x, y = (1000 * self.points[node]).tolist()
            facts = {"uses": int(nodes.counts[node]), "community": int(self.communities[node]) + 1, "x": x, "y": y}
            graph.add_node(ids[node], label=xml_safe(nodes.labels[node]), **facts)
        for (one, other), together, strength in zip(self.links, self.together, self.strengths.tolist(), strict=True):
            graph.add_edge(ids[one], ids[other], weight=_dice(strength), together=int(together), strength=strength)
        nx.write_graphml_xml(graph, file)
        return file.getvalue()

    def methods(self) -> list[str]:
        nearness = self.nodes.uses.nearness
        if nearness.window:
            counted = tr("Words were counted together within a window of {n} words.", n=nearness.window)
        elif nearness.unit == "sentence":
            counted = tr("Words were counted together once for each sentence that has both.")
        else:
            counted = tr("Words were counted together once for each document that has both.")
        drawn = tr(
            "The network has {links:,} links among {words:,} words: each word's strongest by logDice (Rychlý 2008), "
            "then the strongest of the rest. Communities were found by the Louvain method (Blondel et al. 2008), and "
            "the layout by stress majorisation (Gansner, Koren and North 2004).",
            links=len(self.links),
            words=len(self.shown),
        )
        return [drawn, counted]


def make_network(nodes: Nodes, links: int = 0, progress: Progress = silent) -> Network:
    """With no number of `links`, it follows from the number of words."""
    wanted = min(max(links, 0), MOST_LINKS) or round(_LINKS_A_WORD[nodes.scope.mode] * len(nodes.names))
    chosen = _strongest(nodes, wanted)
    communities = _communities(chosen, nodes.strengths[*chosen.T], len(nodes.names))
    return Network(nodes, chosen, communities, lay_out(nodes, chosen, communities, progress))


def _strongest(nodes: Nodes, wanted: int) -> Ints:
    """Each word's own strongest link goes first, or a few tight groups would take them all.

    Around a word, the links to that word go first instead.
    """
    pairs = np.argwhere(np.triu(nodes.may_link))
    pairs = pairs[np.argsort(-nodes.strengths[*pairs.T], kind="stable")]
    is_first = pairs[:, 0] == 0
    if nodes.scope.mode != "around":
        is_first = np.isin(np.arange(len(pairs)), np.unique(pairs.ravel(), return_index=True)[1] // 2)
    return np.asarray(pairs[np.sort(np.argsort(~is_first, kind="stable")[:wanted])])


def _communities(links: Ints, strengths: Floats, size: int) -> Ints:
    import networkx as nx

    graph, communities = nx.Graph(), np.full(size, -1)
    graph.add_weighted_edges_from((*link, _dice(s)) for link, s in zip(links.tolist(), strengths.tolist(), strict=True))
    found: list[Any] = nx.community.louvain_communities(graph, seed=0)
    for number, members in enumerate(sorted(found, key=lambda members: (-len(members), min(members)))):
        communities[list(members)] = number
    return communities


def _dice(log_dice: float) -> float:
    return float(2 ** (log_dice - 14))
