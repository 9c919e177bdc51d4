"""Finds where each stretch of a text has gone in an edited version of it."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.anchors import WHOLE
from core.carrying.matching import GONE, hashes, match, with_gaps_filled, with_repeats
from core.corpus import shared_start
from core.scripts import UNSPACED

Span = tuple[int, int]

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_WORD = re.compile(rf"(?:(?!{UNSPACED})\w)+|\S")
_REST_OF_LINE = re.compile(r"[^\n]*(?:\s*\n)?")


class _Block(NamedTuple):
    """Text that is in both versions."""

    start: int
    end: int
    new_start: int
    new_end: int


class TextEdit:
    """Equal lines are matched wherever they are, and then the words of the other lines.

    The two texts may be windows on longer ones that are equal outside them. Places outside count from the same 0.
    """

    def __init__(self, old: str, new: str, *, is_recoded: bool = False) -> None:
        """Text that `is_recoded` was read in another encoding, so a line is the same though none of its words is."""
        self.old, self.new = old, new
        head = old.rfind("\n", 0, shared_start(old, new)) + 1
        tail = _shared_end(old[head:], new[head:])
        tail = len(old[len(old) - tail :].partition("\n")[2])
        self.changed: Span = head, len(old) - tail
        """The old lines outside it are as they were."""
        lines = _spans(_LINE, old, [self.changed]), _spans(_LINE, new, [(head, len(new) - tail)])
        self._blocks = [
            _Block(-WHOLE, head, -WHOLE, head),
            *sorted(self._matched(*lines, is_recoded)),
            _Block(len(old) - tail, WHOLE, len(new) - tail, WHOLE + len(new) - len(old)),
        ]
        self._ends = [block.end for block in self._blocks]
        self._in_new_order = sorted(self._blocks, key=lambda block: block.new_start)
        self._ranks = {block: rank for rank, block in enumerate(self._in_new_order)}

    @property
    def removed(self) -> list[Span]:
        """The old stretches that are not in the new text, unless they are blank."""
        gaps = ((one.end, other.start) for one, other in pairwise(self._blocks))
        return [(start, end) for start, end in gaps if self.old[start:end].strip()]

    @property
    def added(self) -> list[Span]:
        gaps = ((one.new_end, other.new_start) for one, other in pairwise(self._in_new_order))
        return [(start, end) for start, end in gaps if self.new[start:end].strip()]

    def follow(self, start: int, end: int) -> list[Span]:
        """Where a stretch's words are now: nowhere, in one piece with what was typed among them, or in several.

        A stretch of whole lines, such as a paragraph, also takes in what was typed at their ends.
        """
        old = self.old
        ends_line = end > len(old) or old[end - 1 : end] == "\n"
        opens_line = ends_line and (start <= 0 or old[start - 1 : start] == "\n")
        inside = old[max(start, 0) : max(end, 0)]
        start += len(inside) - len(inside.lstrip()) if start >= 0 else 0
        end = min(end, len(old)) - (len(inside) - len(inside.rstrip())) if end <= len(old) + 1 else end
        runs: list[list[_Block]] = []
        for number in range(bisect_right(self._ends, start), len(self._blocks)) if start < end else ():
            if (block := self._blocks[number]).start >= end:
                break
            if runs and self._ranks[block] == self._ranks[runs[-1][-1]] + 1:
                runs[-1].append(block)
            else:
                runs.append([block])
        pieces = []
        for first, last in ((run[0], run[-1]) for run in runs):
            new_start = min(first.new_start + max(start - first.start, 0), first.new_end - 1)
            new_end = last.new_end if end >= last.end else min(last.new_start + end - last.start, last.new_end)
            new_start = self._line_start(new_start, first) if opens_line else new_start
            pieces.append((new_start, self._line_end(new_end, last) if ends_line else new_end))
        return pieces

    def _line_start(self, place: int, block: _Block) -> int:
        if place <= 0:
            return place
        before = self._in_new_order[rank - 1].new_end if (rank := self._ranks[block]) else 0
        return max(self.new.rfind("\n", 0, place) + 1, before)

    def _line_end(self, place: int, block: _Block) -> int:
        """A text's last line ends one place after its last character, as its document does."""
        rest = _REST_OF_LINE.match(self.new, place)
        if place > len(self.new) or rest is None or self.new[place - 1 : place] == "\n":
            return place
        after = self._in_new_order[self._ranks[block] + 1 :][:1]
        if after and self.new[after[0].new_start : rest.end()].strip():
            return after[0].new_start
        return rest.end() + (rest.end() == len(self.new))

    def _matched(self, old_lines: list[Span], new_lines: list[Span], is_recoded: bool) -> Iterator[_Block]:
        keys = _keys(self.old, old_lines), _keys(self.new, new_lines)
        found = with_repeats(match(hashes(keys[0]), hashes(keys[1])), hashes(keys[0]), hashes(keys[1]))
        pairs = [(line, new_lines[own]) for line, own in zip(old_lines, found.tolist(), strict=True) if own != GONE]
        yield from (_Block(*line, *new_line) for line, new_line in pairs)
        if is_recoded:
            filled = with_gaps_filled(found, len(new_lines))
            for number in (filled != found).nonzero()[0].tolist():
                line, new_line = old_lines[number], new_lines[filled[number]]
                yield from list(self._in_similar_lines([line], [new_line])) or [_Block(*line, *new_line)]
            found = filled
        taken = set(found.tolist())
        old_rest = [line for line, own in zip(old_lines, found.tolist(), strict=True) if own == GONE]
        new_rest = [line for number, line in enumerate(new_lines) if number not in taken]
        if old_rest and new_rest:
            yield from self._in_similar_lines(old_rest, new_rest)

    def _in_similar_lines(self, old_lines: list[Span], new_lines: list[Span]) -> Iterator[_Block]:
        """What two lines share counts only if it is most of one of them. Any two sentences share some word."""
        ends = self._shared_ends(old_lines, new_lines)
        old_words = _spans(_WORD, self.old, _outside(old_lines, [block[:2] for block in ends]))
        new_words = _spans(_WORD, self.new, _outside(new_lines, [block[2:] for block in ends]))
        found = match(hashes(_keys(self.old, old_words)), hashes(_keys(self.new, new_words))).tolist()
        blocks = ends + [_Block(*word, *new_words[own]) for word, own in zip(old_words, found, strict=True) if own >= 0]
        pairs = [(_holding(old_lines, block.start), _holding(new_lines, block.new_start)) for block in blocks]
        shared: Counter[tuple[Span, Span]] = Counter()
        for block, pair in zip(blocks, pairs, strict=True):
            shared[pair] += _letters(self.old, block[:2])
        similar = {pair for pair, size in shared.items() if 2 * size > min(map(_letters, (self.old, self.new), pair))}
        return (block for block, pair in zip(blocks, pairs, strict=True) if pair in similar)

    def _shared_ends(self, old_lines: list[Span], new_lines: list[Span]) -> list[_Block]:
        """The characters with which the first lines start and the last lines end. Typing changes a part of a word."""
        firsts, lasts = (old_lines[0], new_lines[0]), (old_lines[-1], new_lines[-1])
        head = shared_start(self.old[slice(*firsts[0])], self.new[slice(*firsts[1])])
        tail = _shared_end(self.old[slice(*lasts[0])], self.new[slice(*lasts[1])])
        excess = max(0, *(head + tail - (last[1] - first[0]) for first, last in zip(firsts, lasts, strict=True)))
        head, tail = (head, tail - excess) if head >= tail else (head - excess, tail)
        (start, _), (new_start, _), (_, end), (_, new_end) = *firsts, *lasts
        blocks = (
            _Block(start, start + head, new_start, new_start + head),
            _Block(end - tail, end, new_end - tail, new_end),
        )
        return [block for block in blocks if block.start < block.end]


def _shared_end(old: str, new: str) -> int:
    return shared_start(old[::-1], new[::-1])


def _spans(pattern: re.Pattern[str], text: str, within: Sequence[Span]) -> list[Span]:
    return [found.span() for start, end in within for found in pattern.finditer(text, start, end)]


def _keys(text: str, spans: Sequence[Span]) -> list[str]:
    return [text[start:end] for start, end in spans]


def _letters(text: str, span: Span) -> int:
    return len("".join(text[slice(*span)].split()))


def _holding(lines: Sequence[Span], place: int) -> Span:
    return lines[bisect_right(lines, (place, WHOLE)) - 1]


def _outside(lines: Sequence[Span], ends: Sequence[Span]) -> list[Span]:
    """The lines without these stretches, each of which starts or ends one."""
    starts, stops = dict(ends), {end: start for start, end in ends}
    return [(starts.get(start, start), stops.get(end, end)) for start, end in lines]
