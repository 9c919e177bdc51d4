"""Interviews and chat exports: each turn is a document, with its speaker and its time as columns."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import pairwise

from core.corpus import Source
from core.file_layout import Layout
from core.reading.job import Job
from core.reading.lines import on_one_line
from core.reading.refusals import no_text

_DATE = r"(?P<date>[0-9]{1,4}[-/.年][0-9]{1,2}[-/.月][0-9]{1,4}日?)"
_TIME = r"(?P<time>(?:[上下]午 ?)?[0-9]{1,3}:[0-5][0-9](?::[0-5][0-9])?(?:[.,][0-9]+)?(?:\s?[AaPp]\.? ?[Mm]\b\.?)?)"
_WHEN = rf"(?:{_DATE},?\s)?{_TIME}"
_NAME = r"(?P<speaker>[^\s:：\[(（<][^:：\t\n]{0,49}?)"
_COLON = r"\s?(?::\s|:$|：)"
_HEADINGS = (
    # WhatsApp, and the chat of Zoom. The app's own messages have no speaker.
    rf"\[?{_DATE},?\s{_TIME}(?:\]|\s[-–])\s(?:{_NAME}{_COLON})?",
    rf"[\[(（]?{_WHEN}[\])）]?\s*(?:[-–]\s)?(?:From\s+)?<?{_NAME}(?:\s+[Tt]o\s+Everyone)?(?:{_COLON}|>\s)",
    rf"{_NAME}\s*[\[(（]{_WHEN}[\])）]{_COLON}?",
    # Teams, Otter and WeChat, then QQ, put the name and the time on a line of their own.
    rf"\[?{_NAME}\]?\s+{_WHEN}(?:{_COLON}|\s*$|\s{{2,}}|\t|(?<=[0-9])(?=[A-Z]))",
    rf"\[?{_WHEN}\]?\s+{_NAME}(?:\([0-9]+\)|<[^<>]+>)?\s*$",
    rf"{_NAME}(?::(?![0-9/])|：)\s*(?:[\[(（]{_WHEN}[\])）])?",
)
"""The ways in which a turn begins."""
_ROLES = re.compile(
    r"(?i:interviewer|interviewee|moderator|facilitator|researcher|participant|respondent|speaker|host|guest|[qair])"
    r" ?[0-9]*|(?:问|答|問|主持人|访谈者|受访者|采访者|记者|说话人|发言人) ?[0-9]*"
)
_NO_NAMES = re.compile(
    r"(?:notes?|nb|n\.b\.|ps|p\.s\.|warning|caution|tips?|hint|important|examples?|exercise|solution|problem|result|"
    r"results|step|chapter|part|section|article|figure|fig\.|table|day|week|lesson|rule|item|page|see|see also|source|"
    r"title|subject|from|to|cc|re|sent|date|time|place|location|duration|topic|author|name|abstract|summary|keywords|"
    r"background|methods?|conclusions?|objectives?|aims?|pros|cons|rating|review|ingredients|update|edit|error|info|"
    r"definition|theorem|proof|remark|first|second|third|finally|however|action|decision|status|description|text|url|"
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day)(?: [0-9IVX.]+)?"
    r"|.*[说說道曰云是下]|.+[问問答]|第.*|注意?|提示|备注|例如?|比如|[优缺]点|总结|标题|作者|来源|时间|地点|日期|摘要|关键词|内容",
    re.IGNORECASE,
)
_PARTICLES = {"de", "da", "di", "del", "van", "von", "der", "den", "la", "le", "bin", "al", "of", "and", "the"}
_NOT_SAID = re.compile(
    r"<[^<>]*(?:omi|attached|ausgeschlossen|Anhang|省略|忽略|edited)[^<>]*>|^\S+ \(file attached\)$"
    r"|^(?:image|video|audio|sticker|GIF|document|Contact card) omitted$|^(?:This message was|You) deleted.{0,14}$"
    r"|^Messages and calls are end-to-end encrypted.*|^.{1,50} (?:started|stopped) transcription$"
    r"|^Transcribed by https://otter.ai$"
)
_HEAD, _LONGEST_TITLE = 30_000, 500


@dataclass
class Turn:
    speaker: str
    date: str = ""
    time: str = ""
    lines: list[str] = field(default_factory=list)


def as_turns(job: Job, source: Source) -> Source:
    """The text as a table of turns if it is a transcript, and otherwise as it is."""
    head = [] if job.choices.read_as == "text" else list(_lines([source.pages[0][:_HEAD]]))
    head = [line for line in head if line.strip("[]()#:.0123456789")]
    labelled = [line for line in head if ":" in line[:90] or "：" in line[:90]]
    if len(labelled) < max(2, len(head) / 50):
        return source
    found = {heading: [match for line in labelled if (match := _opening(heading, line))] for heading in _headings()}
    heading = max(found, key=lambda heading: len(found[heading]))
    if not _is_transcript(found[heading], head, source.wrapped):
        return source
    turns, time, lone_time = [Turn("")], "", re.compile(rf"[\[(#]?{_TIME}[\])#]?")
    for page in source.pages:
        job.report(1)
        for line in _lines([page]):
            if stamp := lone_time.fullmatch(line):
                time = stamp["time"]
                continue
            if match := _opening(heading, line):
                parts = match.groupdict("")
                turns.append(Turn(parts["speaker"].strip("~\u202f "), parts["date"], parts["time"] or time))
                line = line[match.end() :]
            turns[-1].lines.append(line)
            time = ""
    before, *spoken = turns
    if 2 * sum(any(turn.lines) for turn in spoken) <= len(spoken):  # A timetable has headings, but nothing is said.
        return source
    table = turns_source(job, [before, *(turn for turn in spoken if turn.speaker)], source.wrapped)
    # A few lines above the first turn are the title, the date and who took part. They stay, uncounted.
    has_title = not table.columns["speaker"][0] and len(table.pages[0]) < _LONGEST_TITLE
    return replace(table, left_out=frozenset([0] if has_title else []))


def turns_source(job: Job, turns: Sequence[Turn], is_wrapped: bool) -> Source:
    texts = [
        "\n".join(filter(None, (_NOT_SAID.sub("", line.strip()).strip() for line in turn.lines))) for turn in turns
    ]
    said = [turn for turn, text in zip(turns, texts, strict=True) if text]
    if not said:
        raise no_text()
    columns = {name: cells for name in ("speaker", "date", "time") if any(cells := [getattr(t, name) for t in said])}
    columns.setdefault("speaker", [""] * len(said))
    columns["text"] = [on_one_line(text) if is_wrapped else text for text in texts if text]
    return job.table(columns, "text", Layout("turns"))


@lru_cache(1000)
def is_name(label: str) -> bool:
    """Whether this can be who speaks, and not the start of a sentence or a label such as “Note”."""
    words = re.sub(r"\(.*\)|[\[\]]", "", label).split()
    if _ROLES.fullmatch(label):
        return True
    if not 0 < len(words) <= 5 or _NO_NAMES.fullmatch(label) or re.search(r"[!?;\"“”，。！？=#*{]", label):
        return False
    if words[0][0] > "\u2e80":
        return len(words[0]) <= 6
    is_capitalised = all(not word[0].islower() or word in _PARTICLES for word in words)
    return any(map(str.isalpha, label)) and words[0][0].isalnum() and (is_capitalised or len(words) == 1)


@cache
def _headings() -> list[re.Pattern[str]]:
    return [re.compile(heading.replace(_COLON + "?", f"(?:{_COLON})?")) for heading in _HEADINGS]


def _lines(pages: Iterable[str]) -> Iterator[str]:
    for page in pages:
        yield from filter(None, map(str.strip, re.sub("[\u200e\u202a\u202c]", "", page).split("\n")))


def _opening(heading: re.Pattern[str], line: str) -> re.Match[str] | None:
    """A name beside a full date and time can be anything, such as a telephone number."""
    match = heading.match(line)
    return match if match and (match["date"] or is_name(match["speaker"])) else None


def _is_transcript(turns: list[re.Match[str]], lines: list[str], is_wrapped: bool) -> bool:
    speakers = [turn["speaker"] for turn in turns if turn["speaker"]]
    uses = Counter(speakers)
    if len(speakers) < 2:
        return False
    recurring = sum(n for n in uses.values() if n > 1) / len(speakers)
    share = len(turns) / len(lines) * (4 if is_wrapped else 1)
    has_roles = sum(n for name, n in uses.items() if _ROLES.fullmatch(name)) >= len(speakers) / 3
    if sum(bool(turn["time"]) for turn in turns) > len(turns) / 2:
        return len(speakers) >= len(turns) / 2 and share >= 0.1 and (recurring >= 0.5 or len(turns) <= 6)
    # Lists of fields repeat their labels too, but in a fixed round of three or more.
    is_round = len(speakers) > 2 * len(uses) > 4 and speakers[len(uses) :] == speakers[: -len(uses)]
    changes = sum(one != other for one, other in pairwise(speakers))
    if has_roles:
        return changes > 0 and share >= 0.1
    is_lower = sum(name[0].islower() for name in speakers) > len(speakers) / 2
    return changes >= 2 and recurring >= 0.6 and share >= (0.8 if is_lower or is_round else 0.3)
