"""Interviews and chat exports: each turn is a document, with its speaker and its time as columns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from core.corpus import Source
from core.file_layout import FileLayout
from core.reading.column_names import SPEAKER
from core.reading.documents.speakers import NO_NAMES, ROLES, SPELLED_DATE, is_name, taking_turns
from core.reading.job import Job
from core.reading.lines import ends_sentence, on_one_line
from core.reading.refusals import no_text

_DATE = r"(?P<date>[0-9]{1,4}[-/.年](?:[0-9]{1,2}|[A-Z][a-z]{2})[-/.月][0-9]{1,4}日?)"
_CLOCK = r"(?:[上下中]午|[早晚]上|凌晨|清晨|傍晚)? ?[0-9]{1,3}:[0-5][0-9](?::[0-5][0-9])?(?:[.,][0-9]+)?"
_HALF_OF_DAY = r"(?:\s?[AaPp]\.?\s?[Mm]\b\.?)?"
_TIME = rf"(?P<time>{_CLOCK}{_HALF_OF_DAY})"
_WHEN = rf"(?:{_DATE},?\s|[A-Z][a-z]+day(?: at)?\s)?{_TIME}"
_NAME = r"(?P<speaker>[^\s:：\[(（<][^:：\t\n]{0,49}?)"
_COLON = r"(?:\s?(?::\s|:$|：))"
_HEADINGS = (
    # WhatsApp, in any country's way of writing times. The app's own messages have no speaker.
    rf"\[?{_DATE},?\s(?:[a-zà.]{{1,4}} )?(?P<time>(?:{_CLOCK}|[0-9.]{{4,8}}){_HALF_OF_DAY})(?:\]|\s[-–])\s"
    rf"(?:{_NAME}{_COLON})?",
    rf"\[{_TIME},\s{_DATE}\]\s{_NAME}{_COLON}",
    # The chats of Zoom, LINE and IRC, and interviews with the time first.
    rf"[\[(（]?{_WHEN}(?:\s?[-–]+>?\s?{_CLOCK})?[\])）]?\s*(?:[-–]\s)?"
    rf"(?P<to>From\s+)?<?{_NAME}(?(to)(?:\s+[Tt]o\s[^:]+)?)(?:{_COLON}|>\s|\t)",
    rf"{_NAME},?\s*[\[(（]{_WHEN}[\])）]{_COLON}?",
    # Teams, Otter, Discord and WeChat, then QQ, put the name and the time on a line of their own.
    rf"\[?{_NAME}\]?(?:\s[—–])?\s+{_WHEN}(?:{_COLON}|\s*$|\s{{2,}}|\t|(?<=[0-9])(?=[A-Z]))",
    rf"\[?{_WHEN}\]?\s+(?:[-–]\s)?{_NAME}(?:\([0-9]+\)|<[^<>]+>)?\s*$",
    rf"(?:[0-9]{{1,4}}(?:\.\s|\t))?\[?{_NAME}\]?\s?(?::(?![0-9/a-z])|：)\s*(?:[\[(（]{_WHEN}[\])）])?",
)
"""The ways in which a turn begins."""
_NAME_ABOVE_TIME = rf"(?m)^([^\n:：]{{1,50}})\n[ \t]*(?:[0-9]+ [a-z]+ ?){{0,3}}({_WHEN})[ \t]*$"
"""Slack, Teams and WeChat put a copied message's name and time on two lines."""
_LONE_TIME, _LONE_DATE = rf"[\[(#]?{_TIME}[\])#]?", rf"[—– -]*{_DATE}(?:[—– -]+|\(\w+\))"
_APP_MARK = re.compile(r"<[^<>]*(?:omi|attached|Anhang|省略|忽略|edited)[^<>]*>")
_APP_LINE = re.compile(
    r"<[^<>]+>|null|\S+ \(file attached\)|(?:image|video|audio|sticker|GIF|document|Contact card) omitted"
    r"|This message was deleted\.?|You deleted this message\.?|Messages and calls are end-to-end encrypted.*"
    r"|.{1,50} (?:started|stopped) transcription|Transcribed by https://otter.ai|Meeting ended after .*"
)
"""What the app writes itself."""
_LABELLED = re.compile(r"^[^\n:：]{0,90}+[:：]", re.MULTILINE)
_HEAD, _PAGES_TRIED, _LONGEST_TITLE, _MOST_TITLE_LINES = 30_000, 12, 500, 20


@dataclass(frozen=True)
class _Style:
    heading: re.Pattern[str]
    regulars: frozenset[str]
    """A label that keeps coming with a time, or takes turns with names, is a speaker, however unlike a name it is."""
    is_dense: bool = False
    """Where nearly every line is a turn, a label such as “Old man” is a speaker too."""

    @staticmethod
    def of(heading: str, lines: list[str]) -> "_Style":
        pattern = re.compile(heading)
        matches = [match for match in map(pattern.match, lines) if match and match["speaker"]]
        uses = Counter(match["speaker"] for match in matches if match["time"])
        regulars = [name for name in uses if uses[name] > 1 and name[:1].isalpha()]
        regulars = [name for name in regulars if not (NO_NAMES.fullmatch(name) or SPELLED_DATE.search(name))]
        # Timed lyrics and captions repeat a line here and there too.
        regulars = regulars if sum(uses[name] for name in regulars) > 0.7 * uses.total() else []
        # A heading that has its line to itself is followed by speech.
        turns = [(match["speaker"], match.string[match.end() :] or ".") for match in matches]
        return _Style(pattern, frozenset({*regulars, *taking_turns(turns)}))

    def opening(self, line: str) -> re.Match[str] | None:
        """A name beside a full date and time can be anything, such as a telephone number."""
        match = self.heading.match(line)
        if match and _is_sentence(match["speaker"] or ""):
            return None
        if not match or match["date"] or match["speaker"] in self.regulars:
            return match
        return match if is_name(match["speaker"].title() if self.is_dense else match["speaker"]) else None

    def openings(self, lines: list[str]) -> list[re.Match[str]]:
        return list(filter(None, map(self.opening, lines)))


@dataclass
class Turn:
    speaker: str
    date: str = ""
    time: str = ""
    lines: list[str] = field(default_factory=list)


def as_turns(job: Job, source: Source) -> Source:
    """The text as a table of turns if it is a transcript, and otherwise as it is."""
    if job.choices.read_as == "text" or len(_LABELLED.findall(source.pages[0], 0, _HEAD)) < 2:
        return source
    pages = source.pages
    names = [found[0] for found in re.findall(_NAME_ABOVE_TIME, pages[0][:_HEAD])]
    if len(names) > 1.5 * len(set(names)) > 2 and not any(name.endswith((".", "?", "。")) for name in names):
        pages = tuple(re.sub(_NAME_ABOVE_TIME, r"\1  \2", page) for page in pages)
    if (style := _style_of(pages, source.wrapped)) is None:
        return source
    before, *spoken = _turns(job, pages, style)
    if 2 * sum(any(turn.lines) for turn in spoken) <= len(spoken):  # A timetable has headings, but nothing is said.
        return source
    # What a chat app says itself is dropped. Many sentences without a speaker are the entries of a diary.
    if sum(not turn.speaker and _is_sentence(_said(turn.lines[0])) for turn in spoken) > 2 + len(spoken) / 8:
        return source
    uses = Counter(turn.speaker for turn in spoken)
    while len(spoken) > 4 and uses[spoken[0].speaker] == 1 and _names_a_role(spoken[0]):
        role = spoken.pop(0)
        before.lines += [f"{role.speaker}: {role.lines[0]}", *role.lines[1:]]
    table = turns_source(job, [before, *(turn for turn in spoken if turn.speaker)], source.wrapped)
    # A few lines above the first turn are the title, the date and who took part. They stay, uncounted.
    has_title = not table.columns[SPEAKER][0] and len(table.pages[0]) < _LONGEST_TITLE
    return replace(table, left_out=frozenset([0] if has_title else []))


def _style_of(pages: Sequence[str], is_wrapped: bool) -> _Style | None:
    """How the text marks its turns. It is None unless it is a transcript throughout, and not just at its start."""
    head = _sample(pages[0])
    labelled = list(filter(_LABELLED.match, head))
    if len(labelled) < max(2, len(head) / 50):
        return None
    labels = [re.split("[:：]", line)[0] for line in labelled]
    if len(set(labels)) == len(labels) < len(head) / 10 and not any(label[-1:].isdigit() for label in labels):
        return None  # A few colons in prose, with no time and no name that comes back, are not worth the patterns.
    found = {style: style.openings(labelled) for style in (_Style.of(heading, labelled) for heading in _HEADINGS)}
    style = max(found, key=lambda style: len(found[style]) * any(match["speaker"] for match in found[style]))
    if not _is_transcript(found[style], head, is_wrapped):
        return None
    if head.index(found[style][0].string) > max(_MOST_TITLE_LINES, len(head) / 3):
        return None
    later = [_sample(page) for page in pages[1 : -1 : len(pages) // _PAGES_TRIED + 1]]
    agreeing = sum(_is_transcript(style.openings(lines), lines, is_wrapped) for lines in later)
    return replace(style, is_dense=len(found[style]) > 0.7 * len(head)) if agreeing >= 0.8 * len(later) else None


def _sample(page: str) -> list[str]:
    return [line for line in _lines(page[:_HEAD]) if line.strip("[]()#:.0123456789")]


def _turns(job: Job, pages: Sequence[str], style: _Style) -> list[Turn]:
    """Cuts the text into turns. The first has no speaker, and holds the lines above the others."""
    turns, date, time = [Turn("")], "", ""
    lone_time, lone_date = re.compile(_LONE_TIME), re.compile(_LONE_DATE)
    for page in pages:
        job.report(1)
        for line in _lines(page):
            if stamp := lone_time.fullmatch(line):
                time = stamp["time"]
                continue
            if stamp := lone_date.fullmatch(line):
                date = stamp["date"]
                continue
            if match := style.opening(line):
                parts = match.groupdict("")
                turns.append(Turn(parts["speaker"].strip("~\u202f "), parts["date"] or date, parts["time"] or time))
                line = line[match.end() :]
            turns[-1].lines.append(line)
            time = ""
    return turns


def turns_source(job: Job, turns: Sequence[Turn], is_wrapped: bool) -> Source:
    texts = ["\n".join(filter(None, map(_said, turn.lines))) for turn in turns]
    said = [turn for turn, text in zip(turns, texts, strict=True) if text]
    if not said:
        raise no_text()
    columns = {name: cells for name in ("speaker", "date", "time") if any(cells := [getattr(t, name) for t in said])}
    columns.setdefault(SPEAKER, [""] * len(said))
    columns["text"] = [on_one_line(text) if is_wrapped else text for text in texts if text]
    return job.table(columns, "text", FileLayout("turns"))


def _is_sentence(text: str) -> bool:
    return ends_sentence(text) and text.count(" ") > 2


def _names_a_role(turn: Turn) -> bool:
    """Whether this is a line of the title, such as “Interviewer: Sam Ode”."""
    return bool(ROLES.fullmatch(turn.speaker)) and is_name(turn.lines[0]) and not ends_sentence(turn.lines[0])


def _said(line: str) -> str:
    line = line.strip()
    line = _APP_MARK.sub("", line).strip() if line.endswith(">") else line
    return "" if _APP_LINE.fullmatch(line) else line


def _lines(page: str) -> Iterator[str]:
    if not page.isascii():
        # On an iPhone, WhatsApp starts its own messages with a left-to-right mark, not with a bracket.
        page = re.sub("[\u200e\u202a\u202c]", "", re.sub(": \u200e.*", ": <app>", page))
    return filter(None, map(str.strip, page.split("\n")))


def _is_transcript(turns: list[re.Match[str]], lines: list[str], is_wrapped: bool) -> bool:
    speakers = [turn["speaker"] for turn in turns if turn["speaker"]]
    uses = Counter(speakers)
    if len(speakers) < 2:
        return False
    recurring = sum(n for n in uses.values() if n > 1) / len(speakers)
    share = len(turns) / len(lines) * (4 if is_wrapped else 1)
    has_roles = sum(n for name, n in uses.items() if ROLES.fullmatch(name)) >= len(speakers) / 3
    changes = sum(one != other for one, other in pairwise(speakers))
    if sum(bool(turn["time"]) for turn in turns) > len(turns) / 2:
        if changes < 2 and all(
            not turn["date"] and re.match(r"[\w ]+ [0-9]+:[0-9]+\s+\S", turn.string) for turn in turns
        ):
            return False  # These are verses, such as “Genesis 1:10”.
        return len(speakers) >= len(turns) / 2 and share >= 0.1 and (recurring >= 0.5 or len(turns) <= 6)
    # Lists of fields repeat their labels too, but in a fixed round of three or more.
    is_round = len(speakers) > 2 * len(uses) > 4 and speakers[len(uses) :] == speakers[: -len(uses)]
    if has_roles:
        return changes > 0 and share >= (0.02 if changes >= 5 else 0.1)
    is_lower = sum(name[0].islower() for name in speakers) > len(speakers) / 2
    # Where two or three people clearly take turns, an answer can run to many paragraphs.
    alternate = len(uses) <= 3 and recurring == 1 and changes >= max(5, 0.8 * len(speakers)) and not is_wrapped
    alternate &= any(turn.end() < len(turn.string) for turn in turns)  # Headings have their lines to themselves.
    return changes >= 2 and recurring >= 0.6 and share >= (0.8 if is_lower or is_round else 0.1 if alternate else 0.3)
