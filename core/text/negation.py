"""Finds the uses of words that are negated, as "clean" is in "not very clean", 不干净 and 清潔ではない."""

from collections import Counter

import numpy as np

from core.arrays import Flags, Ints
from core.caching import cached_for
from core.scripts import join_words
from core.text.grammar import Role, language_list
from core.text.index import Index
from core.text.lexicon import Lexicon

_REACH_BACK, _REACH_ON = 4, 5
"""A negation reaches over some small words, as in "not at all clean". Japanese endings are several tokens long."""
_SPELLINGS_SEEN = 200


def negations_of(index: Index, positions: Ints) -> Ints:
    """For the word at each token position, the position of the negation that denies it, or -1.

    Only function words and vague words may stand between the two, and no punctuation. A form such as Czech
    "nefunguje" is its own negation.
    """
    is_denied = index.wording.forms["is_denied"].to_numpy()[index.wording.ids[positions]]
    before = np.where(is_denied, positions, _nearest(index, positions, -1, _REACH_BACK, Role.NEGATION))
    if not (index.lexicon.roles == Role.NEGATION_AFTER).any():
        return before
    return np.where(before >= 0, before, _nearest(index, positions, 1, _REACH_ON, Role.NEGATION_AFTER))


def are_negated(index: Index, positions: Ints) -> Flags:
    return negations_of(index, positions) >= 0


def negated_spelling(index: Index, positions: Ints) -> str:
    """How these uses of one word are shown when negated: the word with its commonest negation, such as "not clean".

    At least one of the uses must be negated.
    """
    negations = negations_of(index, positions)
    positions, negations = (own[negations >= 0][:_SPELLINGS_SEEN] for own in (positions, negations))
    words, wording = index.lexicon.words, index.wording
    ways: Counter[str] = Counter()
    for at, negation in zip(positions.tolist(), negations.tolist(), strict=True):
        word, denial = words.gather(wording.words_at(np.array([at, negation])))
        if negation == at:
            ways[wording.forms["spelling"][int(wording.ids[at])]] += 1
        elif negation < at:
            ways[join_words([denial, word])] += 1
        else:  # The word's own ending leads to the negation, so the stretch is shown as it is written.
            *written, last = index.tokens.forms.gather(index.tokens.ids[at : negation + 1])
            ways[join_words([*written, last if len(last) == 1 else denial])] += 1
    return min(ways, key=lambda way: (-ways[way], len(way), way))


@cached_for
def _roles(lexicon: Lexicon) -> Ints:
    """Each word's role, and last that of what is no word. That, "but" and "only" end a search as content words do."""
    roles = np.append(lexicon.roles, Role.CONTENT)
    for language in lexicon.language_shares:
        ends = lexicon.words.is_in(language_list(language, "ends-negation")) & (lexicon.word_languages == language)
        roles[ends.arg_true().to_numpy()] = Role.CONTENT
    return roles


def _nearest(index: Index, positions: Ints, step: int, reach: int, role: Role) -> Ints:
    """The first word with this role in one direction, if only small words lead to it."""
    wording = index.wording
    roles = _roles(index.lexicon)
    found, waiting, at = np.full(len(positions), -1), np.arange(len(positions)), positions.astype(np.int64)
    for _ in range(reach):
        at = at + step
        met = np.where((at >= 0) & (at < len(wording.ids)), roles[wording.words_at(at)], Role.CONTENT)
        found[waiting[met == role]] = at[met == role]
        goes_on = (met == Role.FUNCTION) | (met == Role.VAGUE) | (wording.ids.take(at, mode="clip") == wording.tail)
        waiting, at = waiting[goes_on], at[goes_on]
    return found
