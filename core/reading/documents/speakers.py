"""Tells the name of a speaker from other labels before a colon."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from statistics import median

from core.reading.lines import ends_sentence
from core.reading.tables.text_column import word_count

ROLES = re.compile(
    r"(?i:interviewer|interviewee|moderator|facilitator|researcher|participant|respondent|speaker|host|guest|[qair])"
    r" ?[0-9]*|[PSFM][0-9]+|(?:问|答|問|主持人|访谈者|受访者|采访者|记者|说话人|发言人) ?[0-9]*"
)
NO_NAMES = re.compile(
    r"(?:notes?|nb|n\.b\.|ps|p\.s\.|warning|caution|tips?|hint|important|examples?|exercise|solution|problem|result|"
    r"results|step|chapter|part|section|article|figure|fig\.|table|day|week|lesson|rule|item|page|see|see also|source|"
    r"title|subject|from|to|cc|re|sent|date|time|place|location|duration|topic|author|name|abstract|summary|keywords|"
    r"background|methods?|conclusions?|objectives?|aims?|pros|cons|rating|review|ingredients|update|edit|error|info|"
    r"definition|theorem|proof|remark|first|second|third|finally|however|action|decision|status|description|text|url|"
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day)(?: [0-9IVX.]+)?"
    r"|.*[说說道曰是]|.*[如以]下|.*[诗詩书書词詞经經语語谚諺笺箋传傳注子又故或]云|.+[问問答]"
    r"|第.*|注意?|提示|备注|例如?|比如|[优缺]点|总结|标题|作者|来源|时间|地点|日期|摘要|关键词|内容",
    re.IGNORECASE,
)
SPELLED_DATE = re.compile(r"\b[0-9]{1,2}\D.*\b(?:19|20)[0-9]{2}\b|(?:19|20)[0-9]{2} ?年")
"""Teams heads a transcript with a line such as “March 5, 2024, 10:02AM”, which looks like a name and a time."""
_NEVER_NAMES = re.compile(r"(?i)notes?|nb|ps|examples?|注意?|备注|[例比]如|.*[如以]下|.云|.*[说說曰]")
_PARTICLES = {"de", "da", "di", "del", "van", "von", "der", "den", "la", "le", "bin", "al", "of", "and", "the"}


@lru_cache(1000)
def is_name(label: str) -> bool:
    """Whether this can be who speaks, and not the start of a sentence or a label such as “Note”."""
    words = re.sub(r"\(.*\)|[\[\]]", "", label).split()
    if ROLES.fullmatch(label):
        return True
    if not 0 < len(words) <= 5 or NO_NAMES.fullmatch(label) or re.search(r"[!?;\"“”，。！？=*{]", label):
        return False
    if SPELLED_DATE.search(label):
        return False
    if words[0][0] > "\u2e80":
        return len(words[0]) <= 6
    is_capitalised = all(not word[0].islower() or word in _PARTICLES for word in words)
    return any(map(str.isalpha, label)) and words[0][0].isalnum() and (is_capitalised or len(words) == 1)


def taking_turns(lines: Sequence[tuple[str, str]]) -> set[str]:
    """The labels, such as “Page”, that are names here, because they keep speaking among people with plain names.

    Each line is a label and what follows it.
    """
    spoken = Counter(label for label, said in lines if ends_sentence(said) or word_count(said) > 3)
    named = [uses for label, uses in spoken.items() if uses > 1 and is_name(label)]
    if sum(named) < (0.2 if any(map(ROLES.fullmatch, spoken)) else 0.4) * len(lines):  # An interviewer says less.
        return set()
    least = max(2, median(named or [0]) / 5)
    labels = (label for label, uses in spoken.items() if uses >= least and label.isalpha())
    return {label for label in labels if NO_NAMES.fullmatch(label) and not _NEVER_NAMES.fullmatch(label)}
