"""Finds the notes that transcribers and editors put in brackets, such as [laughs] and (Applause)."""

import numpy as np
import polars as pl

from core.arrays import ranges
from core.scripts import join_words
from core.text.forms import Forms
from core.text.splitting import Kind

_BRACKETS = {"[": "]", "(": ")", "<": ">", "（": "）", "［": "］", "【": "】"}
_LONGEST = 7
"""Tokens, with the closing bracket."""
_SOUNDS = """applause laugh laughs laughter laughing chuckle chuckles chuckling giggles giggling sigh sighs sighing
    cough coughs coughing pause pauses silence inaudible unintelligible indistinct crosstalk cheers cheering booing sic
    beifall lacht lachen heiterkeit unverständlich aplausos risas risos pausa applaudissements rire rires applausi
    applaus gelach смех аплодисменты oklaski śmiech 掌声 掌聲 鼓掌 笑 笑声 笑聲 沉默 停顿 拍手 박수 웃음"""
_LEAST_USES, _LEAST_SHARE = 3, 2 / 3


def leave_out_notes(forms: Forms) -> dict[str, int]:
    """Makes each note's words markup, and returns each note with its uses, the commonest first.

    A few words in brackets are a note if they name a sound. Otherwise they must recur, hardly occur outside brackets,
    and be in square brackets or stand between sentences. So "(NHS)" and "(my son)" are counted.
    """
    words = _bracketed_words(forms)
    if words is None:
        return {}
    is_telling = pl.col("is_enclosed") & ~pl.col("written").str.contains(r"^\p{Lu}+$|\d")
    words = words.with_columns(is_aside=is_telling & pl.col("is_apart"), word=pl.col("written").str.to_lowercase())
    words = words.with_columns(is_sound=pl.col("word").is_in(_SOUNDS.split()))
    words = words.filter(pl.col("opening").is_in(words.filter(is_telling | pl.col("is_sound"))["opening"].implode()))
    notes = words.group_by("opening", maintain_order=True).agg(
        pl.col("bracket").first(), pl.col("is_aside", "is_sound").any(), "written", "word"
    )
    notes = notes.with_columns(text=pl.col("word").list.join(" "))
    is_sound = pl.col("is_sound") & (pl.col("written").list.len() <= 3)
    recurs = pl.col("is_aside").sum().over("text") >= (_LEAST_SHARE * pl.len().over("text")).clip(_LEAST_USES)
    notes = notes.filter(is_sound | recurs)
    if not notes["text"].is_duplicated().any():
        return {}
    inside = words.filter(pl.col("opening").is_in(notes["opening"].implode()))["position"].to_numpy()
    forms.set(forms.set_apart(inside), kind=int(Kind.MARKUP))
    found = notes.group_by("text").agg(pl.col("bracket", "written").first(), uses=pl.len())
    found = found.sort("uses", "text", descending=[True, False]).select("bracket", "written", "uses")
    return {bracket + join_words(written) + _BRACKETS[bracket]: uses for bracket, written, uses in found.iter_rows()}


def _bracketed_words(forms: Forms) -> pl.DataFrame | None:
    """A row for each word of each short stretch in brackets. `opening` is the position of its bracket."""
    written, kinds = pl.col("written"), forms["kind"].to_numpy()
    is_opening, is_closing = (forms.where(written.is_in(list(side))) for side in (_BRACKETS, _BRACKETS.values()))
    opening = forms.uses(is_opening)
    if not len(opening):
        return None
    following = forms.beside(opening[:, None], np.arange(1, _LONGEST + 1))
    lengths = (is_closing | is_opening | (kinds == Kind.LINE))[following].argmax(axis=1)
    lengths[~is_closing[following[np.arange(len(opening)), lengths]]] = 0
    at, opening = ranges(opening + 1, lengths), np.repeat(opening, lengths)
    at, opening = (own[kinds[forms.ids[at]] == Kind.WORD] for own in (at, opening))
    ids, brackets = forms.ids[at], forms["written"].gather(forms.ids[opening])
    ends_sentence = forms.where((pl.col("kind") == Kind.LINE) | written.is_in(list(".!?。！？")))
    columns = {
        "position": at,
        "opening": opening,
        "bracket": brackets,
        "written": forms["written"].gather(ids),
        "is_enclosed": np.bincount(ids)[ids] >= _LEAST_SHARE * forms["count"].to_numpy()[ids],
        "is_apart": brackets.is_in(["[", "［"]).to_numpy() | ends_sentence[forms.beside(opening, -1)],
    }
    return pl.DataFrame(columns)
