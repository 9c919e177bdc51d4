"""Words as buttons: near spellings of an unknown word, or words to begin with."""

from functools import partial

from PySide6.QtWidgets import QWidget

from core.language import tr
from ui.state.selector import Selector
from ui.widgets import button, column, literal, shortened, yielding


class Offers(QWidget):
    def __init__(self, selector: Selector, name: str, most: int) -> None:
        super().__init__()
        self._selector = selector
        self._words: list[str] = []
        self._buttons = [yielding(button(name, "", partial(self._select, index))) for index in range(most)]
        self.setLayout(column(*self._buttons))

    def show_words(self, words: list[str]) -> None:
        self._words = words
        for index, offer in enumerate(self._buttons):
            word = words[index] if index < len(words) else ""
            offer.setText(literal(shortened(word, 24)))
            offer.setAccessibleName(word or tr("Word"))
            offer.setVisible(bool(word))
        self.setVisible(bool(words))

    def _select(self, index: int) -> None:
        self._selector.select_word(self._words[index])
