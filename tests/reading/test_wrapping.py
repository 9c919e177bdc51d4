import random
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.reading.joining import VANISH, join_wrapped
from core.reading.wrapping import looks_wrapped

WORDS = ["the", "a", "river", "well-known", "old-fashioned", "experiment", "went", "slowly", "through", "garden", "of"]
CHINESE = ["我们", "今天", "喜欢", "手机", "电池", "很好", "因为", "朋友", "，"]


def sentence(chance):
    return " ".join(chance.choices(WORDS, k=chance.randint(5, 25))).capitalize() + "."


def book():
    chance = random.Random(1)
    return [" ".join(sentence(chance) for _ in range(chance.randint(1, 6))) for _ in range(60)]


def joined(*pages):
    return [line.strip() for line in "".join(join_wrapped(pages)).replace(VANISH, "").split("\n") if line.strip()]


@pytest.mark.parametrize("width", [40, 70, 100])
@pytest.mark.parametrize(("between", "indent"), [("\n\n", ""), ("\n", "    ")])
def test_a_wrapped_book_is_the_book(width, between, indent):
    text = between.join(textwrap.fill(paragraph, width, initial_indent=indent) for paragraph in book())
    assert looks_wrapped([text])
    assert joined(text) == book()
    assert joined(*(text[start : start + 997] for start in range(0, len(text), 997))) == book()


def test_chinese_at_a_fixed_width():
    chance = random.Random(2)
    paragraphs = ["".join(chance.choices(CHINESE, k=chance.randint(20, 90))) + "。" for _ in range(30)]
    text = "\n\n".join(textwrap.fill(paragraph, 32) for paragraph in paragraphs)
    assert looks_wrapped([text])
    assert joined(text) == paragraphs
    assert not looks_wrapped(["\n".join(paragraphs)])


def test_hyphens_of_the_layout_vanish_and_real_ones_stay():
    text = (
        "It was the first time that we had tried this experi-\n"
        "  ment, and the result was soon known, and was well-\n"
        "known by the spring, as far away as the old Anglo-\n"
        "Saxon towns."
    )
    (line,) = joined(text)
    assert "this experiment, and" in line and "well-known by" in line and "Anglo-Saxon" in line


def lists():
    chance = random.Random(3)
    sentences = [sentence(chance) for _ in range(2000)]
    similar = [line for line in sentences if 60 < len(line) < 75]
    return {
        "paragraphs": book(),
        "sentences": sentences,
        "similar sentences": similar,
        "unpunctuated": [line.lower().rstrip(".") for line in similar],
        "random words": [" ".join(chance.choices(WORDS, k=10)) for _ in range(300)],
        "equal lengths": [f"we saw item{n:02} today and it was good" for n in range(30)],
        "reviews": ["".join(chance.choices(CHINESE, k=15)) for _ in range(300)],
        "nothing": [""],
    }


@pytest.mark.parametrize("kind", lists())
def test_lists_are_not_wrapped(kind):
    assert not looks_wrapped(["\n".join(lists()[kind])])


def review(chance):
    return "".join(chance.choices(CHINESE[:-1], k=chance.randint(3, 20))) + "。"


def similar_sentence(chance):
    return next(line for line in iter(lambda: sentence(chance), None) if 60 < len(line) < 75)


ITEMS = {
    "random words and stops": lambda chance: " ".join(chance.choices(WORDS, k=10)) + chance.choice(["", "", "."]),
    "lower case, some with a stop": lambda chance: similar_sentence(chance)[:-1].lower() + chance.choice(["", "", "."]),
    "Chinese cut to one length": lambda chance: review(chance)[:20],
    "English cut to one length": lambda chance: sentence(chance).lower()[:70],
}


@pytest.mark.parametrize("length", [10, 18, 100])
@pytest.mark.parametrize("kind", ITEMS)
def test_short_lists_of_similar_items_are_seldom_taken_for_prose(kind, length):
    chance = random.Random(4)
    samples = ["\n".join(ITEMS[kind](chance) for _ in range(length)) for _ in range(100)]
    assert sum(looks_wrapped([sample]) for sample in samples) <= 2


def test_one_short_paragraph_is_wrapped():
    paragraph = (
        "The river ran slowly past the old mill, where nobody had worked for years, and the children who came down "
        "from the village in summer liked to sit on the wall and throw stones at the wheel."
    )
    assert looks_wrapped([textwrap.fill(paragraph, 70)])


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.text("ab-. \n\n\t好。\u3000\u00ad", max_size=60), max_size=4))
def test_joining_keeps_every_offset(pages):
    looks_wrapped(pages)
    for page, new in zip(pages, join_wrapped(pages), strict=True):
        for old, character in zip(page, new, strict=True):
            assert character == old or ((old.isspace() or old == "-") and character in (" ", VANISH))
