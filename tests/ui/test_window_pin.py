"""Pinning neighbours, and what the map and the list say about them."""

import polars as pl
from helpers import EVERYDAY, LECTURE


def test_a_pinned_list_stands_beside_the_new_one_and_names_the_change(user):
    user.paste(EVERYDAY)
    user.find("soup")
    before = user.column("neighbourList")
    user.click("pinNeighbours")
    assert user["pinnedList"].isHidden()
    user.choose("alikeBox", "subject")
    after = user.column("neighbourList")
    assert user["pinChanges"].text() == "Alike in: Both → Subject"
    assert user.column("pinnedList") == before != after
    for rank, (word, moved) in enumerate(zip(after, user.column("neighbourList", 1), strict=True)):
        rise = before.index(word) - rank if word in before else None
        assert moved == ("new" if rise is None else "" if not rise else "↓↑"[rise > 0] + str(abs(rise)))
    assert user["pinnedList"].frames.frame["gone"].to_list() == [word not in after for word in before]
    user.click("pinNeighbours")
    assert user["pinnedList"].isHidden()
    assert user["pinChanges"].isHidden()


def test_a_pin_outlasts_its_word_and_is_saved(user, start, tmp_path):
    user.paste(EVERYDAY)
    user.find("soup")
    before = user.column("neighbourList")
    user.click("pinNeighbours")
    user.find("zzz")
    assert (user.column("pinnedList"), user.column("neighbourList")) == (before, [])
    user.find("doctor")
    user.menu("saveProject", tmp_path / "a.lexiscope")
    again = start(tmp_path / "a.lexiscope")
    assert again["pinChanges"].text() == "Word: soup → doctor"
    assert again.column("pinnedList") == before


def test_an_opposite_is_not_highlighted(user):
    user.paste(LECTURE)
    user.choose("presetBox", "lecture")
    user.find("like")
    words = user.window.workspace.selector.found.words
    assert words.scores.min() < 0
    assert {mark.item for mark in user.map.drawing.marks[1:]} == set(words.rows[words.scores > 0].tolist())


def test_one_pair_of_opposites_gives_a_ranked_table(user, tmp_path):
    user.paste(EVERYDAY)
    user.choose("layoutBox", "own")
    assert not user["exportRanking"].isEnabled()
    user.enter("pole0", "soup")
    user.enter("pole1", "doctor")
    user.dialogs.answer(tmp_path / "ranked.csv")
    user.click("exportRanking")
    assert user.picture
    sides = dict(pl.read_csv(tmp_path / "ranked.csv").select("Word", "x: leans to").rows())
    assert (sides["soup"], sides["doctor"]) == ("soup", "doctor")
    assert next(spot for spot in user.map.drawing.spots() if spot.word == "soup").about().count("Leans to “soup”") == 1
