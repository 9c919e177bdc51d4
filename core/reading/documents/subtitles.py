"""Subtitles and meeting transcripts: WebVTT, SRT and YouTube's SBV."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from core.corpus import Source
from core.reading.documents.speakers import is_name, taking_turns
from core.reading.documents.transcripts import Turn, turns_source
from core.reading.job import Job
from core.reading.lines import ends_sentence, on_one_line

_TIME = r"(?:[0-9]+:)?[0-9]{1,2}:[0-9]{1,2}(?:[.,][0-9]{1,3})?"
_TIMING = re.compile(rf"^[ \t]*({_TIME})(?:[ \xa0]*-->[ \xa0]*|(?<=\.[0-9]{{3}}),)({_TIME}).*\n?", re.MULTILINE)
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s([^<>]+)>")
_LABEL = re.compile(r"(?:>> |- )?([^:：]{1,40})(?::\s|：)(.*)")
_TAG = re.compile(
    rf"(?i)<rt>[^<]*|</?(?:[bcisuv]|rt|ruby|lang|font|span|em|strong|br ?/?)(?:\.[^\s<>]*)?>|<{_TIME}>"
    r"|<(?:v|lang|font|span)[\s.][^<>]*>|\{\\[^{}]*\}"
)
"""Only the tags that subtitles have, so that “I <3 you, 5 > 4” keeps its words."""
_LONGEST_PAUSE, _LONGEST_PARAGRAPH = 3, 600
"""In seconds and characters. Automatic captions have no stops to end a paragraph at."""


@dataclass(frozen=True)
class _Caption:
    start: str
    end: str
    text: str
    speaker: str = ""
    opens_cue: bool = False


def has_cues(head: str) -> bool:
    first = _TIMING.search(head)
    return first is not None and (head.startswith("WEBVTT") or head.count("\n", 0, first.start()) < 5)


def read_subtitles(job: Job, text: str) -> Source:
    lines = _with_speakers(_without_repeats(list(_lines(job, text))))
    if job.choices.read_as == "text" or not any(line.speaker for line in lines):
        return replace(job.source(_paragraphs(lines)), wrapped=False)
    turns: list[Turn] = []
    for line in lines:
        if not turns or line.speaker not in ("", turns[-1].speaker):
            turns.append(Turn(line.speaker, time=re.split("[.,]", line.start)[0]))
        turns[-1].lines.append(line.text)
    return turns_source(job, turns, is_wrapped=True)


def _lines(job: Job, captions: str) -> Iterator[_Caption]:
    pieces = _TIMING.split(captions)
    for at in range(1, len(pieces), 3):
        job.report(at / len(pieces))
        start, end, rest = pieces[at : at + 3]
        # After the blank line come comments, and the next cue's number.
        cue = re.sub(r"\n\s*\n.*\n\Z|\n[0-9]+ *\n\Z", "", "\n" + rest) if at + 3 < len(pieces) else "\n" + rest
        opens = True
        for line in cue.partition("\n\n")[0].replace("<v ", "\n<v ").split("\n"):
            voice = _VOICE.search(line)
            if text := html.unescape(_TAG.sub("", line)).strip():
                yield _Caption(start, end, text, on_one_line(html.unescape(voice[1])) if voice else "", opens)
                opens = False


def _without_repeats(lines: list[_Caption]) -> list[_Caption]:
    """Rolling captions show each line again at the top of the next cue."""
    repeats = [line.opens_cue and line.text == before.text for before, line in pairwise(lines)]
    if 2 * sum(repeats) < sum(line.opens_cue for line in lines[1:]):
        return lines
    return lines[:1] + [line for line, is_repeat in zip(lines[1:], repeats, strict=True) if not is_repeat]


def _with_speakers(lines: list[_Caption]) -> list[_Caption]:
    """Zoom writes the name and a colon, and older Teams the name as a cue's first line."""
    if any(line.speaker for line in lines):
        return lines
    cues = sum(line.opens_cue for line in lines)
    labels = [_LABEL.match(line.text) for line in lines]
    is_dense = sum(map(bool, labels)) > 0.8 * cues  # Then a name in small letters is a name too.
    regulars = taking_turns([(label[1], label[2]) for label in labels if label])
    labels = [
        label if label and (label[1] in regulars or is_name(label[1].title() if is_dense else label[1])) else None
        for label in labels
    ]
    if sum(label is not None for label in labels) > max(1, 0.3 * cues):
        pairs = zip(lines, labels, strict=True)
        return [replace(line, speaker=label[1].strip("[]"), text=label[2]) if label else line for line, label in pairs]
    names = [line.text for line, after in pairwise(lines) if line.opens_cue and not after.opens_cue]
    if len(set(names)) < len(names) == cues and all(map(is_name, names)):
        return [
            replace(line, speaker=before.text if before.opens_cue else "")
            for before, line in pairwise(lines)
            if not line.opens_cue
        ]
    return lines


def _paragraphs(lines: list[_Caption]) -> Iterator[str]:
    paragraph = ""
    for line, after in zip(lines, [*lines[1:], None], strict=False):
        paragraph += line.text + "\n"
        if after is None or (
            after.start != line.start
            and (
                ends_sentence(line.text)
                or _seconds(after.start) - _seconds(line.end) > _LONGEST_PAUSE
                or len(paragraph) > _LONGEST_PARAGRAPH
            )
        ):
            yield on_one_line(paragraph) + "\n"
            paragraph = ""


def _seconds(time: str) -> float:
    return sum(float(part) * 60.0**place for place, part in enumerate(time.replace(",", ".").split(":")[::-1]))
