"""Takes the particles off Korean nouns and the endings off common verbs, by rules that are checked against the text.

A full analyser would add 100 MB to the download.
"""

import re
from collections.abc import Iterable
from functools import cache

from core.text.grammar import language_list

_SURE_PARTICLES = (
    "(?:에서|에게|에게서|한테|께서|으로|으로서|으로써|으로부터|로서|로써|로부터|에|까지|부터|보다|처럼|마다|만큼|조차|밖에|이나|이랑)"
    "(?:부터|까지)?[는은도의만]?|[와과로][는도의]|만[을이은의]|[을를은는]|이?라[는고며도]|이(?:다|며|고|자|라|지만|에요|네요|어서|었.+)|"
    "입니다|예요|였.+|인데|인지"
)
_DOUBTFUL_PARTICLES = "[이가의도와과로만랑]"
"""Many nouns end so themselves: 고양이, 전문가, 회의, 결과."""
_AFTER_CONSONANT, _AFTER_VOWEL = ("이", "은", "을", "과", "으"), ("가", "는", "를", "와", "예", "였", "라", "랑")
_ENDINGS = (
    "(?:[았었겠]|으?[시셨])*(?:[아어](?:요|서|도|야)?|요|서|도|다|다[고는며면가]|고|고요|구요|게|지|지만|지요|죠|기|기[도는에가를]|네|네요|"
    "(?:습|[아어]?주셨습)?니다|[아어]?(?:줘|주세요|줘요)|[은는]?데요?|[은는을음]|는다|는지|으?[며면니나러려]|으?면서|으?니까|으려고|던|더라고요|도록|거나|세요|)"
)
_VERB_MAKERS = {"하다": "하|해|했|한|할|합|함", "되다": "되|돼|됐|된|될|됩|됨"}


class KoreanLemmatiser:
    def __init__(self, words: Iterable[str]) -> None:
        """`words` are those of the text."""
        self._words = set(words)
        self._nouns = {stem for word in self._words for stem in _stems(word, _SURE_PARTICLES)}
        self._verbs = {found[1] for word in self._words if (found := re.fullmatch("(.+?)(?:[았었].+|습니다)", word))}

    def base(self, word: str) -> str:
        if word in self._nouns and len(word) > 1:
            return word
        return self._verb(word) or self._singular(self._noun(word))

    def _verb(self, word: str) -> str | None:
        for cut in range(len(word), 0, -1):
            stem, ending = word[:cut], word[cut:]
            if not re.fullmatch(_ENDINGS, ending):
                continue
            is_noun = not ending and (
                stem in "해와볼할줄" or stem + "다" == _verbs().get(stem)
            )  # 가 and 해 are words too.
            if stem in _verbs() and not is_noun:
                return _verbs()[stem]
            for maker, forms in _VERB_MAKERS.items():
                # 최소한 and 피해 only look like verbs.
                is_sure = len(stem) > 2 or (
                    (len(stem) == 2 and ending and ending not in "은는을도") or stem[-1] in "하했합"
                )
                if is_sure and len(stem) > 1 and stem[-1] in forms:
                    return stem[:-1] + maker
            if ending and stem in self._verbs and _has_final(stem) and not re.search("[았었였했겠]$", stem):
                return stem + "다"
        found = re.fullmatch("(.*?[^이])[았었](?:.+)", word)
        return found[1] + "다" if found else None

    def _noun(self, word: str) -> str:
        """A noun of one syllable must be known, or 마을 and 나이 would lose theirs."""
        sure, doubtful = _stems(word, _SURE_PARTICLES), _stems(word, _DOUBTFUL_PARTICLES)
        for stem in sure:
            if len(stem) > 1 or word[1:] not in "을은" or self._is_shown(stem, word):
                return stem
        return next((stem for stem in doubtful if len(stem) > 1 or self._is_shown(stem, word)), word)

    def _is_shown(self, stem: str, word: str) -> bool:
        """Whether the text has the stem alone, or with another particle."""
        return any(stem + ending in self._words for ending in ("", *"이가은는을를에도의") if stem + ending != word)

    def _singular(self, noun: str) -> str:
        return noun[:-1] if noun.endswith("들") and len(noun) > 2 else noun


def _stems(word: str, particles: str) -> list[str]:
    """What is left without a particle that fits the sound before it, the shortest first."""
    return [
        word[:cut]
        for cut in range(1, len(word))
        if re.fullmatch(particles, word[cut:])
        and not (word[cut - 1] >= "가" and word[cut] in (_AFTER_VOWEL if _has_final(word[:cut]) else _AFTER_CONSONANT))
    ]


def _has_final(stem: str) -> bool:
    """Whether the last syllable ends in a consonant."""
    return (ord(stem[-1]) - ord("가")) % 28 != 0


@cache
def _verbs() -> dict[str, str]:
    """Each stem of a listed verb, with the verb. An entry is the verb and then its changed stems, between slashes."""
    entries = (entry.split("/") for entry in language_list("ko", "verbs"))
    return {stem: verb for verb, *changed in entries for stem in (verb[:-1], *changed)}
