"""What the methods paragraph says about themes."""

from core.language import listed, tr
from core.views.themes.clustering import MOST_DIMENSIONS, RUNS
from core.views.themes.coding import Coding
from core.views.themes.mixture import MOST_PASSAGES
from core.views.themes.terms import LONGEST_WHOLE, PASSAGE
from core.views.themes.themes import Themes


def describe_method(found: Themes) -> list[str]:
    coding = found.coding
    sentences = [*_origin(coding), *_teaching(found)]
    if coding.units.are_passages:
        said = tr(
            "Documents of over {longest} content words were cut into passages of about {length}, which were counted.",
            longest=LONGEST_WHOLE,
            length=PASSAGE,
        )
        sentences.append(said)
    counted = tr(
        "Shares are of {base}, each of which can have several themes; {rest:,} had none.",
        base=found.count_units(len(found.base)),
        rest=found.rows[-1].count,
    )
    return list(filter(None, [*sentences, counted, found.left_out(), found.misfit, _check(found)]))


def _origin(coding: Coding) -> list[str]:
    codebook, sentences = coding.codebook, []
    if coding.draft or len(codebook.machine):
        drafted = tr(
            "Themes were found from the content words, with inflected forms merged: TF-IDF weights were reduced by SVD "
            "to at most {dimensions} dimensions (Deerwester et al. 1990), clustered by the consensus of {runs} runs of "
            "spherical k-means (Dhillon and Modha 2001; Liu et al. 2015), and refined as a mixture of multinomials by "
            "EM (Nigam et al. 2000).",
            dimensions=max(MOST_DIMENSIONS, 2 * (codebook.count or 0)),
            runs=RUNS,
        )
        sentences.append(drafted)
    if coding.draft:
        sentences.append(
            tr("The number of themes was set to {n}.", n=codebook.count)
            if codebook.count
            else tr("The number of themes, {n}, was chosen by the agreement between the runs.", n=len(codebook.themes))
        )
        if len(coding.draft.main) > MOST_PASSAGES:
            sentences.append(tr("The themes were learnt from a sample of {n:,} passages.", n=MOST_PASSAGES))
    else:
        sentences.append(tr("The themes were fixed as: {names}.", names=tr("; ").join(codebook.names)))
    if codebook.lessons:
        sentences.append(tr("They were brought from another project, with {n:,} coded texts.", n=len(codebook.lessons)))
    return sentences


def _teaching(found: Themes) -> list[str]:
    coding, sentences = found.coding, []
    themes = coding.codebook.themes
    if rules := [tr("“{name}” ({words})", name=theme.name, words=theme.rule) for theme in themes if theme.rule]:
        sentences.append(tr("These themes were also given by a rule: {rules}.", rules=tr("; ").join(rules)))
    if taught := int(coding.decided.is_known.sum()):
        sentences.append(tr("The themes of {documents} were decided by hand.", documents=found.count_units(taught)))
    if coding.learnt and any(theme.learns for theme in themes):
        learnt = tr(
            "The others were coded from the examples by self-trained naive Bayes (Nigam et al. 2000) and kernel ridge "
            "regression, on TF-IDF weights and their SVD."
        )
        sentences.append(learnt)
    if fixed := [theme.name for theme in themes if not theme.learns]:
        sentences.append(tr("Learning was switched off for: {names}.", names=listed(fixed)))
    return sentences


def _check(found: Themes) -> str:
    if not found.is_checked:
        return tr("The coding was not checked against a random sample.")
    return tr(
        "A random sample of {documents} was coded by hand without suggestions, and not used for teaching. Shares were "
        "corrected by it, by post-stratification on the automatic coding, with 95% intervals from Jeffreys posteriors.",
        documents=found.count_units(len(found.sampled)),
    )
