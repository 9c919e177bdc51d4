"""The one XML parser of all readers. It fetches nothing, and refuses deep nesting and entities that multiply."""

from collections.abc import Iterable, Iterator
from html.entities import html5
from typing import Protocol
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from core.errors import UserError
from core.language import tr
from core.reading import limits

_LONGEST_ENTITY, _LONGEST_GAIN = 200, 1_000_000
"""The characters that one entity, and all their uses together, may add."""


class Target(Protocol):
    """Tags and attributes arrive without their prefixes."""

    def start(self, tag: str, attributes: dict[str, str], /) -> object: ...
    def end(self, tag: str, /) -> object: ...
    def data(self, text: str, /) -> object: ...


def parse(blocks: Iterable[bytes] | Iterable[str], target: Target) -> Iterator[None]:
    """Pauses after each block, so that the caller can take the text so far, and be cancelled."""
    depth, allowance = 0, _LONGEST_GAIN

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > limits.DEEPEST:
            raise limits.too_deep()
        spend(sum(map(len, attributes.values())))
        own = attributes and {key.rpartition(":")[2]: value for key, value in attributes.items() if key[:5] != "xmlns"}
        target.start(name.rpartition(":")[2], own)

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        target.end(name.rpartition(":")[2])

    def spend(characters: int) -> None:
        nonlocal allowance
        allowance -= characters
        if allowance < 0:
            raise _entity_refusal()

    def data(text: str) -> None:
        spend(len(text))
        target.data(text)

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, data
    parser.EntityDeclHandler = _check_entity
    # Entities such as &mdash; are declared in a file that is not fetched. HTML has the same ones.
    parser.UseForeignDTD(True)
    parser.SkippedEntityHandler = lambda name, is_parameter: target.data(html5.get(f"{name};", ""))
    for block in blocks:
        allowance += len(block)
        parser.Parse(block, False)
        yield
    parser.Parse(b"", True)
    yield


def tree_of(blocks: Iterable[bytes] | Iterable[str]) -> Element:
    builder = TreeBuilder()
    for _ in parse(blocks, builder):
        pass
    return builder.close()


def _check_entity(name: str, is_parameter: bool, value: str | None, *origin: str | None) -> None:
    """An entity may stand for a few characters. Parameter entities and pictures are never expanded."""
    is_picture = origin[-1] is not None
    if not (is_parameter or is_picture) and (value is None or len(value) > _LONGEST_ENTITY or "&" in value[:-1]):
        raise _entity_refusal()


def _entity_refusal() -> UserError:
    return UserError(tr("It defines XML entities that name other files or multiply its text, so it is not read."))
