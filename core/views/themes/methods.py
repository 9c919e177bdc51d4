"""What the methods paragraph says about themes."""

from core.language import tr
from core.views.themes.clustering import MOST_DIMENSIONS, RUNS
from core.views.themes.mixture import MOST_PASSAGES
from core.views.themes.scheme import NO_THEME
from core.views.themes.terms import LONGEST_WHOLE, PASSAGE
from core.views.themes.themes import Themes


def describe_method(found: Themes) -> list[str]:
    scheme, passages = found.scheme, len(found.terms.passage_starts)
    sentences = [
        tr(
            "Themes were found from the content words, with inflected forms merged: TF-IDF weights were reduced by SVD "
            "to at most {dimensions} dimensions (Deerwester et al. 1990), clustered by the consensus of {runs} runs of "
            "spherical k-means (Dhillon and Modha 2001; Liu et al. 2015), and refined as a mixture of multinomials by "
            "EM (Nigam et al. 2000).",
            dimensions=max(MOST_DIMENSIONS, 2 * (scheme.count or 0)),
            runs=RUNS,
        ),
        tr("The number of themes was set to {n}.", n=scheme.count)
        if scheme.count
        else tr("The number of themes, {n}, was chosen by the agreement between the runs.", n=len(scheme.profiles)),
    ]
    if passages > len(found.index.documents):
        said = tr(
            "Documents of over {longest} content words were judged by passages of about {length}.",
            longest=LONGEST_WHOLE,
            length=PASSAGE,
        )
        sentences.append(said)
    if passages > MOST_PASSAGES:
        sentences.append(tr("The themes were learnt from a sample of {n:,} passages.", n=MOST_PASSAGES))
    if found.asked.is_kept:
        sentences.append(tr("The themes were then fixed, and applied to the documents as they are now."))
    if scheme.edits:
        sentences.append(tr("Themes were merged or split by hand, which left {n}.", n=len(found.themes)))
    rest = int((found.membership.main == NO_THEME).sum())
    counted = tr(
        "Each document is counted once, under its main theme; {rest:,} of {total:,} fitted none.",
        rest=rest,
        total=len(found.index.documents),
    )
    return [*sentences, counted]
