"""Checking neighbours."""

import re


def test_checking_adds_a_column_that_a_rebuild_takes_away(eras):
    eras.find("cat")
    eras.click("checkNeighbours")
    assert all(re.fullmatch(r"\d+/20", cell) for cell in eras.column("neighbourList", 2))
    eras.find("chip")
    assert eras.column("neighbourList", 2)[0] == "20/20"
    eras.enter("windowSpin", "2")
    assert eras.column("neighbourList", 2)[0].isdigit()
    assert eras["checkNeighbours"].isVisible()
