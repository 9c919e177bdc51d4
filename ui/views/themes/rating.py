"""Lets the user choose the rating that themes are set against."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.columns.columns import Column
from core.language import tr
from core.views.themes.comparing import MOST_VALUES, Rating, usual_rating
from ui.widgets import combo, fill, label, row


class RatingChooser(QWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._offered: Sequence[Column] = ()
        self._columns = combo("themesRating", tr("Rating"), letters=9)
        self._values = combo("themesRatingValue", tr("What is compared"), letters=12)
        self._columns.activated.connect(lambda place: self.chosen.emit(usual_rating(self._offered[place])))
        self._values.activated.connect(
            lambda: self.chosen.emit(Rating(self._columns.currentData(), self._values.currentData()))
        )
        self.setLayout(row(label(tr("Rating"), quiet=True), self._columns, self._values))

    def show_choice(self, columns: Sequence[Column], rating: Rating) -> None:
        self._offered = columns
        fill(self._columns, [(column.name, column.name) for column in columns], rating.column)
        column = columns[self._columns.currentIndex()]
        values = column.values["value"].to_list() if len(column.values) <= MOST_VALUES else []
        shares = [(value, tr("share of “{value}”", value=value)) for value in values]
        fill(self._values, [(None, tr("mean")), *shares] if column.kind == "numbers" else shares, rating.value)
