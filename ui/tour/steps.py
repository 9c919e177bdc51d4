"""What the tour says. The names in braces are the figures of `core.views.lessons`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import resources
from core.language import phrase, tr
from core.progress import Progress
from core.similarity.evidence import shared_contexts
from core.views.lessons import Lessons, work_out
from core.views.map.scene import MapChoice
from ui.tour.stage import Stage
from ui.window import Window

_TEXTS = {
    "en": ("animals-en.txt", "cats", "everyday-en.txt", "doctor"),
    "zh_CN": ("gadgets-zh.txt", "手机", "everyday-zh.txt", "钢琴"),
}


@dataclass(frozen=True)
class LessonStep:
    title: str
    text: str
    stage: Stage
    example: str = "textbook"
    vectors: str = ""
    """Shown beside the text: the `one_hot` vectors of the two words, or the SVD's `vector`s."""
    trials: Mapping[str, str] = field(default_factory=dict)
    """An experiment's examples with their labels, from before to after."""
    outcome: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)
    """A question's answers, each with its feedback."""


def lessons_in(language: str, progress: Progress) -> Lessons:
    short, short_word, long, long_word = _TEXTS[language]
    short, long = (resources.path("samples", name).read_text("utf-8") for name in (short, long))
    return work_out(short, short_word, long, long_word, progress)


def filled(template: str, lessons: Lessons) -> str:
    figures = dict(lessons.figures)
    for name in ("shared", "counted_company", "weighted_company"):
        words = figures[name]
        assert isinstance(words, list)
        figures[name] = tr("“{first}” and “{second}”", first=words[0], second=words[1])
    return tr(template, **figures)


def _explain_nearest(window: Window) -> None:
    window.panes.selection.neighbours.selectRow(0)


def _select_shared_cell(window: Window) -> None:
    selector = window.workspace.selector
    found = selector.found
    assert found.model and found.word is not None
    context = int(shared_contexts(found.model, found.word, int(found.words.rows[0]), 1).rows[0])
    window.panes.matrix.show_cell(found.word, context)
    selector.list_cells([found.word], context)


def _select_document(window: Window) -> None:
    window.panes.matrix.show_kind("documents")
    window.workspace.choices.choose(MapChoice, show="documents")
    if model := window.workspace.analysis.model:
        window.workspace.selector.select_item(len(model.words))


def _show_any_weights(window: Window) -> None:
    if window.workspace.work.settings.weighting != "counts":
        window.panes.matrix.show_kind("weights")


_NEIGHBOURS = Stage(("neighbourList",), "vectors")
STEPS = (
    LessonStep(
        phrase("Numbering words is not enough"),
        phrase(
            "This window is for trying things out; your own work waits in the other one. The text on the left has "
            "{size} different words. The simplest way to turn one into numbers is a row of zeros with a 1 in its own "
            "place: a one-hot vector. But no two words share a place, so “{word}” and “{twin}” have a similarity of "
            "{one_hot_cosine}, just like every other pair."
        ),
        Stage(("corpusEditor",), "words"),
        vectors="one_hot",
    ),
    LessonStep(
        phrase("A word's company reveals its meaning"),
        phrase(
            "“{word}” and “{twin}” never meet in a sentence, yet both stand near {shared}. Words with similar "
            "meanings keep similar company, so Lexiscope describes each word by the words around it. "
            "The marked list shows the company that these two share."
        ),
        Stage(("contextList",), "counts", _explain_nearest),
    ),
    LessonStep(
        phrase("Counting in a window"),
        phrase(
            "Company means the {window} words to either side: the window. The matrix has a row and a column for each "
            "word, and counts how often they meet. “{word}” stands near “{context}” {times} times: that cell is "
            "selected, and its sentences are lit up in the text. Click another number to see where it comes from."
        ),
        Stage(("matrixTable", "corpusEditor"), "counts", _select_shared_cell),
    ),
    LessonStep(
        phrase("The SVD: rows of U are words"),
        phrase(
            "A row of {size} counts is long and mostly zeros. The singular value decomposition (SVD) writes the "
            "matrix as a product, U × Σ × Vᵀ, of patterns called dimensions; Σ holds their strengths. U has a row for "
            "each row of the matrix, so its rows are words. We keep {dimensions} strong dimensions, and now “{word}” "
            "and “{twin}” have much the same numbers."
        ),
        Stage(("matrixTable",), "vectors"),
        vectors="vector",
    ),
    LessonStep(
        phrase("Rows of V are documents"),
        phrase(
            "V has a row for each column of the matrix. Here the matrix counts words by document instead, and each "
            "sentence is a document, so V has {documents} rows: a vector for each document. Documents about the same "
            "things get similar rows. That is how Lexiscope searches by meaning."
        ),
        Stage(("matrixTable",), "matrix", _select_document),
        "documents",
    ),
    LessonStep(
        phrase("Why the first dimension is skipped"),
        phrase(
            "Dimension 1 is the strongest, with {first_share:.0%} of the variance. But all {same_sign} words lie on "
            "the same side of it, and common words tend to lie furthest out. It mostly says how much company a word "
            "has, not what kind. So we skip it and use the next {dimensions}."
        ),
        Stage(("dimensionTable",), "dimensions"),
    ),
    LessonStep(
        phrase("Reading neighbours"),
        phrase(
            "The cosine says how alike two vectors are: 1 for the same direction, 0 for unrelated. The nearest "
            "neighbour of “{word}” is “{twin}”, at {cosine:.3f}. Near means used alike, so opposites can be "
            "neighbours too. Click a neighbour to see why it is near, or click any word on the map."
        ),
        _NEIGHBOURS,
    ),
    LessonStep(
        phrase("A small text shows only rough patterns"),
        phrase(
            "All this rests on {sentences} sentences, and “{word}” is used only {uses} times. Leave out the one "
            "sentence “{sentence}”, and {replaced} of its {listed} nearest neighbours give way to others. Trust the "
            "broad groups, not the decimals. With your own text, “Check these neighbours” shows which ones hold."
        ),
        _NEIGHBOURS,
    ),
    LessonStep(
        phrase("Experiment: a wider window"),
        phrase(
            "This text has longer sentences, so the window matters. With a window of 1, only the words right beside "
            "“{long_word}” count as its company. What happens to its neighbours with 2, and with 3?"
        ),
        Stage(("neighbourList", "windowSpin"), "vectors"),
        "window 1",
        trials={"window 1": phrase("Window 1"), "window 2": phrase("Window 2"), "window 3": phrase("Window 3")},
        outcome=phrase(
            "A narrow window favours words that could take the place of “{long_word}” in a sentence. "
            "As it widens, words that merely belong to the same topic move up."
        ),
    ),
    LessonStep(
        phrase("Experiment: keep the first dimension"),
        phrase(
            "Back to the {sentences} short sentences. So far we have skipped the first dimension. "
            "What happens to the neighbours of “{word}” if we keep it?"
        ),
        Stage(("neighbourList", "skipSpin"), "vectors"),
        trials={"textbook": phrase("Skipped"), "first kept": phrase("Kept")},
        outcome=phrase(
            "Words crowd together, because they all share that dimension. The average cosine of two words rises "
            "from {mean_skipped:.2f} to {mean_kept:.2f}, and a true neighbour stands out less from the rest."
        ),
    ),
    LessonStep(
        phrase("Experiment: counts against weights"),
        phrase(
            "With plain counts, the main company of “{long_word}” is {counted_company}: words that stand near almost "
            "anything. Weights favour company that is more frequent than chance would make it. What do they change?"
        ),
        Stage(("neighbourList",), "counts", _show_any_weights),
        "counts",
        trials={"counts": phrase("Plain counts"), "window 2": phrase("Weights")},
        outcome=phrase(
            "Now the company that matters most is {weighted_company}, and the neighbours keep closer to the subject. "
            "That is why the preset “Best results” uses weights."
        ),
    ),
    LessonStep(
        phrase("Question 1"),
        phrase("“{word}” and “{twin}” never occur in the same sentence. Why are they neighbours?"),
        _NEIGHBOURS,
        answers={
            phrase("They are equally common"): phrase(
                "Not quite. Two words can be equally common and have nothing to do with each other. Try again."
            ),
            phrase("They keep the same company"): phrase("Right. Both stand near {shared}."),
            phrase("Lexiscope has a dictionary of meanings"): phrase(
                "Not quite. All that Lexiscope knows of meaning comes from counting your text. Try again."
            ),
        },
    ),
    LessonStep(
        phrase("Question 2"),
        phrase("The matrix has a row for each word and a column for each document. What is a row of V?"),
        Stage(("matrixTable",), "counts"),
        "documents",
        answers={
            phrase("A word"): phrase("Not quite. Words are the rows of the matrix, so they are rows of U. Try again."),
            phrase("The strength of a dimension"): phrase("Not quite. The strengths are in Σ. Try again."),
            phrase("A document"): phrase("Right. The matrix has {documents} columns, so V has {documents} rows."),
        },
    ),
    LessonStep(
        phrase("Question 3"),
        phrase("In a text of {sentences} sentences, two words have a cosine of {cosine:.3f}. What may you conclude?"),
        _NEIGHBOURS,
        answers={
            phrase("They are used alike in this text"): phrase(
                "Right, and it takes far more text to say more. That ends the tour: now open a text of your own."
            ),
            phrase("They mean the same"): phrase(
                "Not quite. Even opposites, such as hot and cold, keep the same company. Try again."
            ),
            phrase("They will be as close in any text"): phrase(
                "Not quite. With only {uses} uses, a single sentence can change a word's neighbours. Try again."
            ),
        },
    ),
)
