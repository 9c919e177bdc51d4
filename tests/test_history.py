import threading
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import work
from core.caching import cached
from core.columns.partition import Grouping
from core.corpus import Corpus
from core.similarity.lookup import Selection
from core.typed_json import from_json
from core.view_state import ViewState
from core.work import History, Step, Work

START = Work(Corpus.of_text("text"))


@given(st.lists(st.sampled_from(["step", "extend", "undo", "redo"]), max_size=40))
def test_undoing_everything_restores_the_start_and_redoing_it_the_present(moves):
    history = History.starting_at(START)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(work, "MOST_STEPS", 5)
        for number, move in enumerate(moves):
            step = Step(move, replace(START, preset=str(number)))
            is_new = move in ("step", "extend")
            history = history.after(step, extends_last=move == "extend") if is_new else getattr(history, move)()
    present, undone = history.work, 0
    while history.undo_name is not None:
        history, undone = history.undo(), undone + 1
    assert history.work == START
    for _ in range(undone):
        history = history.redo()
    assert history.work == present


@pytest.mark.parametrize("stored", [[], {"kind": "other"}, {"kind": "values", "column": 1}, {"picked": [[1]]}, {}])
def test_a_stored_value_of_the_wrong_type_is_refused(stored):
    with pytest.raises(ValueError):
        from_json(Grouping, stored)


def test_an_odd_choice_in_a_saved_view_takes_its_default():
    assert ViewState({"Selection": {"text": 5}}).get(Selection) == Selection()
    assert ViewState.of(Selection("cat")).get(Selection) == Selection("cat")


def test_a_slow_cached_property_does_not_hold_up_other_objects():
    """So closing the tour, whose builds must stop first, does not wait for a long build in the other window."""
    has_started, may_end = threading.Event(), threading.Event()

    class Stage:
        @cached
        def result(self):
            if self is slow:
                has_started.set()
                return may_end.wait(20)
            return "quick"

    slow = Stage()
    (worker := threading.Thread(target=lambda: slow.result)).start()
    has_started.wait()
    assert Stage().result == "quick"
    may_end.set()
    worker.join()
    assert slow.result is True
