from hypothesis import given
from hypothesis import strategies as st

from core.names import distinct_names, folded, free_name


def test_a_taken_name_gets_the_lowest_free_number():
    assert free_name("Year", {"month"}) == "Year"
    assert free_name("Year", {"year", "year_2"}) == "Year_3"
    assert distinct_names(["a", "A", "a (2)", "a"], "{} ({})") == ["a", "A (3)", "a (2)", "a (4)"]


@given(st.lists(st.sampled_from(["a", "A", "a_2", "a_3", "a_2_2", "b", ""])))
def test_names_become_distinct_and_each_first_use_stays(names):
    found, keys = distinct_names(names), list(map(folded, names))
    assert len(set(map(folded, found))) == len(names)
    assert all(found[keys.index(key)] == names[keys.index(key)] for key in keys)
