"""One word in each group: how often it is used, what stands near it, and what it is used like."""

import math
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from core.statistics.company import Company
from core.statistics.grouped_text import GroupedText
from ui import theme
from ui.components.company import ROW, TITLES, CompanyColumn, CompanyPainter
from ui.components.comparing import rate
from ui.components.labels import ink
from ui.components.sheet import CENTRE, Drawing, Sheet, Spot, em

# All in ems.
_NARROWEST, _HEADING = 7.5, 4.2
_FEWEST_WORDS = 7


@dataclass(frozen=True, eq=False)
class SideBySide(Drawing):
    text: GroupedText
    query: str
    companies: list[Company]
    painter: CompanyPainter

    def least_height(self, width: float) -> float:
        return self._rows(width) * (_HEADING + TITLES + (_FEWEST_WORDS + 0.5) * ROW) * em()

    def paint(self, sheet: Sheet) -> None:
        down = self._rows(sheet.width)
        across = math.ceil(len(self.companies) / down)
        width, height = (sheet.width - 8) / across, sheet.height / down
        for row, first in enumerate(range(0, len(self.companies), across)):
            columns = []
            for place, company in enumerate(self.companies[first : first + across]):
                group = int(company.groups[0])
                colour = theme.group_colour(group)
                columns.append(CompanyColumn(self.text.labels[group], company, colour, 4 + place * width, width))
                self._paint_heading(sheet, columns[-1], row * height)
            self.painter.paint(sheet, columns, row * height + _HEADING * sheet.em, (row + 1) * height - 4)

    def _rows(self, width: float) -> int:
        return math.ceil(len(self.companies) / max(int(width / (_NARROWEST * em())), 1))

    def _paint_heading(self, sheet: Sheet, column: CompanyColumn, top: float) -> None:
        company, most = column.company, max(company.per_million for company in self.companies)
        title = QRectF(column.left + 4, top + 0.3 * sheet.em, column.width - 8, 1.6 * sheet.em)
        track = QRectF(title.left(), title.bottom() + 3, title.width(), 1.5 * sheet.em)
        sheet.text(title, column.label, ink(column.colour), CENTRE, size=1.1, bold=True)
        sheet.fill(track, theme.tint(sheet.ink, 0.05))
        bar = track.adjusted(0, 0, -track.width() * (1 - company.per_million / (most or 1)), 0)
        sheet.fill(bar, theme.tint(column.colour, 0.36))
        sheet.text(track, tr("{rate} per million", rate=rate(company.per_million)), side=CENTRE, size=0.85)
        about = tr("“{word}” in {group}\nUses: {n:,}", word=self.query, group=column.label, n=len(company.matches))
        sheet.spots.append(Spot(title.united(track), about, partial(self.painter.list_uses, column)))
