"""A report and its items. An item holds what it showed, so that no later change alters it."""

from dataclasses import dataclass, field, replace

from core.anchors import Anchors
from core.columns.partition import Grouping
from core.language import listed, paragraph, tr
from core.metadata import Condition
from core.settings import Settings


@dataclass(frozen=True)
class Picture:
    png: bytes = field(repr=False)
    width: float
    """In centimetres."""


@dataclass(frozen=True)
class ShownTable:
    """Some of a table's rows, with each cell as it was written on the screen."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    are_numbers: tuple[bool, ...]
    faint: tuple[int, ...] = ()
    """The rows that were grey."""

    def __post_init__(self) -> None:
        if any(len(row) != len(self.headings) for row in (*self.rows, self.are_numbers)):
            raise ValueError("Each row needs a cell for each heading.")


@dataclass(frozen=True)
class Quotation:
    text: str
    source: str
    place: Anchors = field(default=Anchors("derived"))
    """The anchor's value is a checksum of the quoted characters, which shows a later edit."""


@dataclass(frozen=True)
class Basis:
    """What a figure or a table was made from."""

    settings: Settings
    filter: tuple[Condition, ...]
    grouping: Grouping | None
    checksums: tuple[tuple[str, str], ...]
    """For each other part of the work, its name and a checksum."""
    uses_vectors: bool
    methods: tuple[str, ...]
    """Sentences."""


@dataclass(frozen=True)
class Item:
    """One entry of the report: a picture, a table or some quotations."""

    title: str = ""
    note: str = ""
    caption: str = ""
    picture: Picture | None = None
    table: ShownTable | None = None
    quotations: tuple[Quotation, ...] = ()
    basis: Basis | None = None
    view: str = ""
    """The key of the view or the tab that it came from."""
    choices: str = "{}"
    """What was chosen there, as the JSON of a `ViewState`."""


@dataclass(frozen=True)
class Report:
    title: str = ""
    introduction: str = ""
    items: tuple[Item, ...] = ()

    def with_items(self, place: int, count: int, *items: Item) -> "Report":
        """With these items in place of so many, from a place on."""
        return replace(self, items=(*self.items[:place], *items, *self.items[place + count :]))

    def labels(self) -> list[str]:
        """Such as “Figure 2”. Figures and tables are numbered apart, and quotations not at all."""
        figures = tables = 0
        labels = []
        for item in self.items:
            figures, tables = figures + bool(item.picture), tables + bool(item.table)
            label = tr("Figure {n}", n=figures) if item.picture else tr("Table {n}", n=tables)
            labels.append("" if item.quotations else label)
        return labels

    def methods(self) -> list[tuple[str, str]]:
        """Paragraphs that say each sentence once, with the items that each is about. The first is about all."""
        users: dict[str, dict[str, None]] = {}
        counted = [(label, item.basis) for label, item in zip(self.labels(), self.items, strict=True) if item.basis]
        for label, basis in counted:
            for sentence in basis.methods:
                users.setdefault(sentence, {})[label] = None
        paragraphs: dict[tuple[str, ...], list[str]] = {(): []}
        for sentence, labels in users.items():
            paragraphs.setdefault(() if len(labels) == len(counted) else tuple(labels), []).append(sentence)
        return [
            (tr("{label}.", label=listed(labels)) if labels else "", paragraph(sentences))
            for labels, sentences in paragraphs.items()
            if sentences
        ]
