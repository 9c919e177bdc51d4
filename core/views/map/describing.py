"""What the caption and the methods paragraph say about a map."""

from core.language import paragraph, tr, tr_count
from core.views.map.scene import Scene


def caption(scene: Scene, unlabelled: int = 0) -> str:
    said = list(scene.remarks)
    if unlabelled:
        said.append(
            tr_count(
                unlabelled, "One label has no room until you zoom in.", "{n} labels have no room until you zoom in."
            )
        )
    if scene.has_islands:
        said.append(tr("Words used alike share an island."))
    if len(scene.items) > scene.first and not unlabelled:
        said.append(tr("Zoom in for rarer words."))
    if (share := scene.share_kept) is None:
        said.append(tr("Neighbours come from all dimensions; the picture has only two."))
    else:
        said.append(tr("{share:.0%} of neighbours stay nearest here.", share=share))
    return paragraph(said)


def describe_method(scene: Scene) -> list[str]:
    said = []
    if scene.choice.clusters and not scene.colouring:
        said.append(tr("The map's clusters are the consensus of 200 k-means runs on the vectors (Fred and Jain 2005)."))
    if scene.has_islands:
        said.append(
            tr(
                "Each cluster was drawn as a cell of a Voronoi treemap (Balzer and Deussen 2005), in which its words "
                "were arranged to keep their ten nearest neighbours close."
            )
        )
    elif scene.axes is None:
        said.append(tr("The map was laid out by t-SNE (van der Maaten and Hinton 2008)."))
    elif scene.axes.kind == "own":
        said.append(tr("The map's axes are cosines with the differences between opposite ends (An et al. 2018)."))
    return said
