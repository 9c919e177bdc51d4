"""The user's choice to see only nouns, names, verbs or adjectives. It changes no count."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags
from core.errors import UserError
from core.language import listed, phrase, tr
from core.model.model import Model
from core.progress import Progress, silent
from core.rules import typed_terms
from core.text.grammar import LANGUAGES
from core.text.index import Index
from core.text.lexicon import Lexicon
from core.text.tagging import TAGGED_LANGUAGES, WordClass, word_classes

_PLURALS = {
    "noun": phrase("nouns"),
    "name": phrase("names"),
    "verb": phrase("verbs"),
    "adjective": phrase("adjectives"),
}
_LEAST_SHARE = 0.05


@dataclass(frozen=True)
class ClassChoice:
    """The classes that are shown. With none, all words are."""

    noun: bool = False
    name: bool = False
    verb: bool = False
    adjective: bool = False

    @staticmethod
    def typed(text: str) -> "ClassChoice":
        """The choice for a list such as "noun,name"."""
        names = [name.removesuffix("s") for name in typed_terms(text.lower())]
        if not names or not set(names) <= set(_PLURALS):
            raise UserError(
                tr("“{text}” names no word classes. Choose from: {all}.", text=text, all=", ".join(_PLURALS))
            )
        return ClassChoice(**dict.fromkeys(names, True))

    @property
    def names(self) -> list[str]:
        return [name for name in _PLURALS if getattr(self, name)]

    def applies_to(self, source: Index | Model) -> bool:
        """False if no class is chosen, if the text's languages have none, or if a saved text is not counted yet."""
        return bool(self.names) and has_classes(source.lexicon) and (isinstance(source, Index) or bool(source.matrices))

    def allows(self, source: Index | Model, progress: Progress = silent) -> Flags:
        """Whether each word of the lexicon is shown. The first call for a text takes a while, so make it in a job."""
        if not self.applies_to(source):
            return np.ones(len(source.lexicon.words), bool)
        classes = word_classes(source if isinstance(source, Index) else source.index, progress)
        return np.isin(classes, [WordClass[name.upper()] for name in self.names])

    def remarks(self, source: Index | Model) -> list[str]:
        """What a caption and the methods paragraph say about this choice."""
        if not self.applies_to(source):
            return []
        classes = listed([tr(_PLURALS[name]) for name in self.names])
        said = tr("Only {classes} are shown, by each word's usual class.", classes=classes)
        return [said, *filter(None, [class_problem(source.lexicon)])]


ALL_WORDS = ClassChoice()


def has_classes(lexicon: Lexicon) -> bool:
    return any(lexicon.language_shares.get(code, 0) >= _LEAST_SHARE for code in TAGGED_LANGUAGES)


def class_problem(lexicon: Lexicon) -> str:
    """Says which of the text's languages have no word classes, if any."""
    codes = [code for code, share in lexicon.language_shares.items() if share >= _LEAST_SHARE]
    names = [tr(LANGUAGES[code].name) for code in codes if code not in TAGGED_LANGUAGES]
    if not names and has_classes(lexicon):
        return ""
    known = tr("Word classes are known only for English, German, Chinese and Japanese.")
    return " ".join([known, tr("This text has: {languages}.", languages=listed(names))] if names else [known])
