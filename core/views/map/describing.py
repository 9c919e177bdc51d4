"""What the caption and the methods paragraph say about a map."""

from core.language import paragraph, tr, tr_count
from core.model.positional import STRENGTHS
from core.views.map.scene import Scene


def caption(scene: Scene, unlabelled: int = 0) -> str:
    said = list(scene.remarks)
    if scene.layout_kind == "own":
        said.append(tr("To lean to an end, a word must be like it and outside the shaded middle."))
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
    if scene.layout_kind == "own":
        said.append(tr("0 is the typical word."))
    elif (share := scene.share_kept) is not None:
        said.append(tr("{share:.0%} of neighbours stay nearest here.", share=share))
    elif scene.model.resolved.dimensions != 2:
        said.append(tr("Neighbours come from all dimensions; the picture has only two."))
    return paragraph(said)


def describe_method(scene: Scene) -> list[str]:
    said = []
    if scene.choice.clusters and not scene.colouring:
        said.append(tr("The map's clusters are the consensus of 200 k-means runs on the vectors (Fred and Jain 2005)."))
        if scene.model.resolved.is_positional and (share := STRENGTHS[scene.model.settings.alike].window_in_clusters):
            said.append(
                tr(
                    "For this, each vector was mixed with the projection of its window block alone, "
                    "which had a weight of {share:g}.",
                    share=share,
                )
            )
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
        said.append(
            tr(
                "Zero is the median of the 1,000 most telling words. A word was said to lean to an end beyond their "
                "5th or 95th percentile, if its cosine with that end was also above their 90th percentile."
            )
        )
    return said
