"""Every setting, declared once. The controls, the command line and the project file are made from these."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from core.errors import UserError
from core.language import phrase, tr
from core.rules import Rule


@dataclass(frozen=True)
class Spec:
    label: str
    help: str
    limits: tuple[float, float] | None = None
    choices: Mapping[Any, str] | None = None
    automatic: bool = False
    """Whether `None` is allowed, leaving the value to `core.model.automatic`."""

    @property
    def kind(self) -> type:
        return type(self.limits[0]) if self.limits else str if self.choices and True not in self.choices else bool


def _setting(default: Any, label: str, help: str, **more: Any) -> Any:
    automatic = default is None and None not in more.get("choices", ())
    return field(default=default, metadata={"spec": Spec(label, help, automatic=automatic, **more)})


WEIGHTINGS_OF = {
    "words": ("positional", "balanced", "sqrt", "ppmi", "counts"),
    "documents": ("log-entropy", "tf-idf", "sqrt", "ppmi", "counts"),
}
"""The weightings that fit each matrix, the automatic choice first."""


@dataclass(frozen=True)
class Settings:
    alike: str = _setting(
        "both",
        phrase("Alike in"),
        phrase(
            "What makes two words alike. Subject: they come up in the same passages, as “ship” and “sail” do. "
            "Role: one could take the other's place, as “ship” and “boat” could. "
            "This applies only to weights by position."
        ),
        choices={"subject": phrase("Subject"), "both": phrase("Both"), "role": phrase("Role")},
    )
    window: int | None = _setting(
        None,
        phrase("Window"),
        phrase(
            "How many words to each side count as a word's company. "
            "A narrow window finds words that can replace each other; a wide one finds words on the same topic."
        ),
        limits=(1, 50),
    )
    min_count: int | None = _setting(
        None,
        phrase("Minimum count"),
        phrase("Words used fewer times than this are left out: a few uses say little about a word."),
        limits=(1, 1_000_000),
    )
    dimensions: int | None = _setting(
        None,
        phrase("Dimensions"),
        phrase("How many numbers describe each word. Few show broad themes; many show fine detail but need more text."),
        limits=(1, 1000),
    )
    skip: int = _setting(
        1,
        phrase("Skip first"),
        phrase("The first dimension mostly says how common a word is, not what it means, so it is usually skipped."),
        limits=(0, 100),
    )
    power: float | None = _setting(
        None,
        phrase("Power"),
        phrase(
            "How much more the strong dimensions count than the weak ones. "
            "At 0 all count equally; at 1 each counts by its full strength (its singular value)."
        ),
        limits=(0.0, 2.0),
    )
    matrix: str = _setting(
        "words",
        phrase("Count"),
        phrase("Describe each word by the words near it, or by the documents it occurs in."),
        choices={"words": phrase("Word by word"), "documents": phrase("Word by document")},
    )
    weighting: str | None = _setting(
        None,
        phrase("Weights"),
        phrase("How counts are adjusted so that very common words do not drown out the rest."),
        choices={
            "positional": phrase("By position"),
            "balanced": phrase("Balanced"),
            "log-entropy": phrase("Log-entropy"),
            "tf-idf": phrase("TF-IDF"),
            "sqrt": phrase("Square root"),
            "ppmi": phrase("PPMI"),
            "counts": phrase("Plain counts"),
        },
    )
    borrow: bool = _setting(
        True,
        phrase("Rare words learn from relatives"),
        phrase(
            "Move a rare word towards words that have its root and are used like it, as “walks” is to “walked”. "
            "This applies only to weights by position."
        ),
    )
    unit_length: bool = _setting(
        False,
        phrase("Unit length"),
        phrase("Scale each vector to length 1, so that only its direction is left. Neighbours stay the same."),
    )
    boundary: str = _setting(
        "paragraph",
        phrase("Window stops at"),
        phrase("Words on opposite sides of this boundary never count as each other's company."),
        choices={
            "sentence": phrase("Sentence"),
            "line": phrase("Line"),
            "paragraph": phrase("Paragraph"),
            "document": phrase("Document"),
        },
    )
    document: str | None = _setting(
        None,
        phrase("A document is a"),
        phrase("What counts as one document in a text file. In a table, each row is always one."),
        choices={
            "file": phrase("File"),
            "chapter": phrase("Chapter"),
            "paragraph": phrase("Paragraph"),
            "line": phrase("Line"),
        },
    )
    split: str = _setting(
        "auto",
        phrase("Split into words"),
        phrase("By the rules of each language, or only at spaces if you have prepared the text yourself."),
        choices={
            "auto": phrase("By language"),
            "characters": phrase("Each Chinese character"),
            "marks": phrase("Also inside addresses and abbreviations"),
            "spaces": phrase("At spaces only"),
        },
    )
    lower_case: bool = _setting(True, phrase("Ignore letter case"), phrase("Count “Rose” and “rose” as one word."))
    numbers: bool = _setting(True, phrase("Count numbers"), phrase("Count numbers, such as 1066, as words."))
    punctuation: bool = _setting(False, phrase("Count punctuation"), phrase("Count each punctuation mark as a word."))
    emoji: bool = _setting(
        False, phrase("Count emoji"), phrase("Count each emoji, and each face in brackets, as a word.")
    )
    function_words: bool = _setting(
        True,
        phrase("Count function words"),
        phrase("Count words such as “the”, “of” and 的. Negations such as “not” are always counted."),
    )
    notes: bool = _setting(
        False, phrase("Count notes in brackets"), phrase("Count the words of notes such as [laughs] and (Applause).")
    )
    merge_inflections: bool | None = _setting(
        None,
        phrase("Merge inflected forms"),
        phrase(
            "Count each form as its dictionary form: “ging” as “gehen”, and “walked” as “walk”. "
            "In English that also merges “rights” and “right”, so at first only possessives are merged there."
        ),
        choices={None: phrase("Except in English"), True: phrase("In all languages"), False: phrase("Never")},
    )
    join_phrases: bool = _setting(
        False,
        phrase("Join frequent phrases"),
        phrase("Count words that keep appearing together, such as “new york”, as one."),
    )
    drop_duplicates: bool = _setting(
        False, phrase("Drop duplicate documents"), phrase("Count a document only once when others repeat it exactly.")
    )
    rules: tuple[Rule, ...] = ()
    languages: tuple[str, ...] = ()
    """The codes of the text's languages, if the user has named them."""

    def __post_init__(self) -> None:
        for name, spec in SPECS.items():
            _check(getattr(self, name), spec)
        if self.weighting not in (None, *WEIGHTINGS_OF[self.matrix]):
            raise UserError(
                tr(
                    "The weighting “{weighting}” does not fit this matrix. Choose one of: {choices}.",
                    weighting=self.weighting,
                    choices=", ".join(WEIGHTINGS_OF[self.matrix]),
                )
            )

    def changed(self, **changes: Any) -> "Settings":
        """A copy with changes. A weighting that does not fit a new matrix becomes automatic."""
        if "matrix" in changes and self.weighting not in WEIGHTINGS_OF.get(changes["matrix"], ()):
            changes.setdefault("weighting", None)
        return replace(self, **changes)

    @property
    def is_positional(self) -> bool:
        return (self.weighting or WEIGHTINGS_OF[self.matrix][0]) == "positional"

    @property
    def borrows(self) -> bool:
        return self.borrow and self.is_positional

    @property
    def joins_lines(self) -> bool:
        return "line" not in (self.boundary, self.document)


SPECS: dict[str, Spec] = {f.name: f.metadata["spec"] for f in fields(Settings) if f.metadata}


def _check(value: Any, spec: Spec) -> None:
    if value is None and spec.automatic:
        return
    if spec.limits:
        low, high = spec.limits
        if type(value) not in (int, spec.kind) or not low <= value <= high:
            raise UserError(
                tr("“{label}” must be from {low:,} to {high:,}.", label=tr(spec.label), low=low, high=high),
            )
    elif value not in (spec.choices or (True, False)):
        raise UserError(tr("“{label}” cannot be “{value}”.", label=tr(spec.label), value=value))


@dataclass(frozen=True)
class Preset:
    label: str
    help: str
    settings: Settings


_BY_LINE = Settings(
    boundary="line", document="line", min_count=1, weighting="counts", notes=True, merge_inflections=False
)

PRESETS = {
    "best": Preset(phrase("Best results"), phrase("For real work on any size of text."), Settings()),
    "textbook": Preset(
        phrase("Textbook: plain counts"),
        phrase("The classic small demonstration: plain counts in a window of 2, and three dimensions."),
        replace(_BY_LINE, window=2, skip=1, dimensions=3, power=0.5),
    ),
    "lecture": Preset(
        phrase("Lecture: window 1, 2-D"),
        phrase("Stanford's CS224n example: plain counts in a window of 1, with punctuation, and two dimensions."),
        replace(_BY_LINE, window=1, skip=0, dimensions=2, power=0.0, lower_case=False, punctuation=True),
    ),
    "documents": Preset(
        phrase("Documents: whole texts"),
        phrase("Map documents and search them by meaning (latent semantic analysis)."),
        Settings(matrix="documents", boundary="document", function_words=False, skip=0),
    ),
}
