"""Dates as people write them, counted in days since 1970. The names of months and weekdays come from ICU."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

import polars as pl

from core.errors import UserError
from core.language import paragraph, tr

Order = Literal["dmy", "mdy", "ymd"]
ORDERS: tuple[Order, ...] = get_args(Order)
EPOCH = date(1970, 1, 1)

_LANGUAGES = (
    "en es fr de pt it nl zh zh_Hant ja ko ru pl tr id vi sv da nb fi cs sk hu ro el uk bg hr sr sr_Latn sl lt lv et "  # noqa: SIM905
    "ca gl eu ga cy is sq mk be kk az ka hy he ar ar_SY ar_MA fa ur hi bn ta te mr th ms fil sw af de_AT es_PE".split()
)
_UNLISTED = dict.fromkeys("st nd rd th of the le er o ° del den r roku года 号 號".split(), 0) | {"mrz": 3}  # noqa: SIM905
"""Words of dates that ICU does not write, such as the endings of ordinals, and March in a German Excel."""
_SYLLABLES = "\u3400-\u9fff\uac00-\ud7a3"
_WORD = re.compile(rf"[{_SYLLABLES}]|(?:[^\W\d_{_SYLLABLES}]|(?!\d)[\u0900-\u0e7f])+|[^\w\s\-/.,()'’·،\u200e\u200f]")
"""The vowel signs of Indian scripts and Thai are no letters to `re`."""
_NUMBER = re.compile(r"\d+")
_SHORT_MONTH = re.compile(r"\D+[-'’]\d\d")
"""Excel writes a month as Mar-22."""
_CLOCK = r"\d{1,2}(?:\s?[:：h时時点시]\s?\d|[时時点시]|\s?[ap]\.?m\b)"
_WHOLE_DATE = r"\d+[-/.] ?\d+[-/.] ?\d+|\d+\D*\p{L}{3}\D*\d+|\p{L}{3}\D*\d+\D+\d{4}|\d{8}"
_TIMES = {
    # After a whole date, 11.35 and T1135 are times too.
    rf"^(\D*(?:{_WHOLE_DATE}))\.?(?:[\s,_:]\D{{0,12}}\d\d?[.:h]|T\d\d).*$": "$1",
    rf"(?i)^{_CLOCK}[\d:]*(?:\s?[ap]\.?m\b)?": "",
    # Twitter writes the year after the time.
    rf"(?i)([\sT,_\p{{Han}}\p{{Hangul}}]){_CLOCK}.*?( \d{{4}})?$": "$1$2",
    r"(\d)[T_]( \d{4})?$": "$1$2",
}
_LONGEST, _BUDDHIST_ERA = 70, 543


class Readings(NamedTuple):
    """The day that a cell stands for in each order, or None. A month without a day stands for its first."""

    dmy: int | None = None
    mdy: int | None = None
    ymd: int | None = None

    def in_order(self, order: Order | None) -> int | None:
        """Without an order, a date that could have the day or the month first has no value."""
        if order:
            return self[ORDERS.index(order)]
        days = {self.dmy, self.mdy} - {None}
        return days.pop() if len(days) == 1 else None


class UnclearDatesError(UserError):
    def __init__(self, doubt: str, orders: tuple[Order, ...]) -> None:
        way_out = tr("Say which: right-click the column in Documents and choose Read as, or give --date-order.")
        super().__init__(paragraph([doubt, way_out]))
        self.doubt, self.orders = doubt, orders


def without_times(cells: pl.Series) -> pl.Series:
    """Drops the times of day, which leaves far fewer distinct dates to parse."""
    for pattern, kept in _TIMES.items():
        cells = cells.str.replace(pattern, kept)
    return cells


def language_of(cells: Iterable[str]) -> str:
    """The language that explains most words of these dates. “Listopad” is October in Croatian, November in Polish."""
    words = {word for cell in cells if _may_be_date(cell) for word in _words(cell)}
    if words <= _date_words("en").keys():
        return "en"

    def explained(language: str) -> tuple[int, int]:
        meanings = [_date_words(language)[word] for word in words & _date_words(language).keys()]
        return len(meanings), sum(map(bool, meanings))

    return max(_LANGUAGES, key=explained)


def readings(cell: str, language: str) -> Readings:
    """`cell` has no time of day."""
    if not _may_be_date(cell):
        return Readings()
    numbers, meanings = _NUMBER.findall(cell), list(map(_date_words(language).get, _words(cell)))
    if None in meanings:
        return Readings()
    if language == "th":
        numbers = [str(int(number) - _BUDDHIST_ERA) if int(number) > 2400 else number for number in numbers]
    month = next((str(month) for month in reversed(meanings) if month), "")  # In Spanish, “mar” is also Tuesday.
    match numbers:
        case [first, second, third] if len(first) < 3 and not re.search("[年년]", cell):
            return Readings(_day(third, second, first), _day(third, first, second), _day(first, second, third))
        case [year, second, day]:
            found = _day(year, second, day)
        case [first, second] if month:
            found = _day(first, month, second) if len(first) == 4 else _day(second, month, first)
        case [first, second] if 4 in (len(first), len(second)) and (not meanings or re.search("[月월]|[Tt]h", cell)):
            found = _day(first, second, "1") if len(first) == 4 else _day(second, first, "1")
        case [year] if month and (len(year) == 4 or _SHORT_MONTH.fullmatch(cell)):
            found = _day(year, month, "1")
        case [digits] if len(digits) == 8 and not meanings:
            found = _day(digits[:4], digits[4:6], digits[6:])
        case _:
            found = None
    return Readings(found, found, found)


def is_whole_month(cell: str, language: str) -> bool:
    """Whether a date names no day, as “March 2024” and “2024-03” do."""
    numbers, has_name = _NUMBER.findall(cell), any(map(_date_words(language).get, _words(cell)))
    return len(numbers) + has_name == 2


def order_of(cells: Sequence[str], language: str, preferred: Order | None = None) -> Order | None:
    """The order that these distinct dates show, or None if it makes little difference. It raises an error in doubt.

    A `preferred` order is taken unless many dates contradict it.
    """
    found = {cell: own for cell in cells if len(set(own := readings(cell, language))) > 1}
    if not found:
        return preferred
    fitting = {order: {cell for cell, own in found.items() if own.in_order(order) is not None} for order in ORDERS}
    best = max(ORDERS, key=lambda order: len(fitting[order]))
    if preferred and len(fitting[preferred]) >= 0.8 * len(fitting[best]):
        return preferred
    # A stray date in the other order does not outweigh three that rule that order out.
    rivals = [
        order
        for order in ORDERS
        if order != best and len(fitting[best] - fitting[order]) < max(1, 3 * len(fitting[order] - fitting[best]))
    ]
    firsts, _, lasts = map(set, zip(*map(_NUMBER.findall, found), strict=True))
    # 21-03-05 usually ends with the year, but not if its last number varies more than its first, as days do.
    if rivals and "ymd" in (best, *rivals) and len(firsts) < len(lasts) and not _is_monthly(found.values(), best):
        said = tr("The date “{value}” could have the year first or last.", value=next(iter(found)))
        raise UnclearDatesError(said, tuple(order for order in ORDERS if order in (best, *rivals)))
    unclear = [cell for cell, own in found.items() if own.dmy != own.mdy]
    if not (unclear and {"dmy", "mdy"} <= {best, *rivals}):
        return best if unclear or best == "ymd" or "ymd" not in rivals else None
    if monthly := [order for order in ORDERS[:2] if _is_monthly(found.values(), order)]:
        return monthly[0]
    if len(found) <= len(cells) / 5:  # A few among dates that are clear are only listed.
        return None
    example = min(unclear, key=lambda cell: None in found[cell][:2])
    said = tr("The date “{value}” could have the day first or the month first.", value=example)
    raise UnclearDatesError(said, ORDERS[:2])


def _is_monthly(found: Iterable[Readings], order: Order) -> bool:
    """Whether all fall on one day of the month, and go through a whole year or on into the next."""
    days = [date.fromordinal(EPOCH.toordinal() + day) for own in found if (day := own.in_order(order)) is not None]
    months = sorted({12 * day.year + day.month for day in days})
    if len(months) < 3 or len({day.day for day in days}) > 1:
        return False
    steps = {later - earlier for earlier, later in pairwise(months)}
    if len({day.year for day in days}) > 1:
        return days[0].day == 1 or max(steps) <= 3
    return len(steps) == 1 and len(months) * max(steps) == 12 > 3 * max(steps)


def _may_be_date(cell: str) -> bool:
    return len(cell) <= _LONGEST and 0 < len(_NUMBER.findall(cell)) <= 3


def _day(year: str, month: str, day: str) -> int | None:
    """A year of two digits is read as POSIX does: 69 is 1969, and 68 is 2068."""
    if len(year) not in (2, 4) or len(month) > 2 or len(day) > 2:
        return None
    full = int(year) if len(year) == 4 else 1969 + (int(year) - 69) % 100
    try:
        return (date(full, int(month), int(day)) - EPOCH).days if full >= 1000 else None
    except ValueError:
        return None


def _words(text: str) -> list[str]:
    """In small letters and without accents. Each Chinese or Korean character, and any stray mark, is a word."""
    if not text.isascii():
        bare = re.sub("[\u0300-\u036f\u064b-\u0655]", "", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", bare).replace("ı", "i")
        text = re.sub("(?<=[\u0e00-\u0e7f])\\.", "", text)  # Thai abbreviates with a stop after each syllable.
    return _WORD.findall(text.lower())


@cache
def _date_words(language: str) -> dict[str, int]:
    """Each word that dates have in this language or in English, with its month, or 0 for a word such as “Monday”."""
    from icu4py.messageformat import MessageFormat

    def written(styles: Sequence[str], days: Iterable[datetime]) -> list[set[str]]:
        form = MessageFormat(" ".join(f"{{d,date,{style}}}" for style in styles), f"{language}@calendar=gregorian")
        return [set(_words(form.format({"d": day}))) for day in days]

    year = written(("long", "MMM", "LLLL", "LLL"), (datetime(2001, month, 15) for month in range(1, 13)))
    week = written(("full", "EEE", "::yMMMMdjm", "a"), (datetime(2001, 1, day, 3 * day) for day in range(1, 8)))
    months: dict[str, set[int]] = {}
    for month, words in enumerate(year, 1):
        for word in words:
            for length in range(min(3, len(word)), len(word) + 1):  # Any three letters or more abbreviate a name.
                months.setdefault(word[:length], set()).add(month)
    names = {word: min(own) for word, own in months.items() if len(own) == 1 and len(word) > 1}
    others = {word[:length]: 0 for word in set().union(*year, *week) for length in (3, 4, 5, len(word))}
    return others | (_UNLISTED if language == "en" else _date_words("en")) | names
