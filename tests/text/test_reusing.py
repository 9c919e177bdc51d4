import random

import pytest

from core.corpus import Corpus, Source
from core.text import tokens as tokenising
from core.text.splitting import Splitting
from core.text.tokens import tokenise

PAGES = ["one two\n", "three ", "Four &amp; five\n\n", "", " ", "我喜欢手机。", "www.a.org six", "我 很 喜欢\n"]


def shown(tokens):
    text = tokens.forms.gather(tokens.ids).to_list()
    assert set(tokens.forms) - {""} == set(text)
    return text, tokens.kinds[tokens.ids].tolist(), tokens.page_starts.tolist(), tokens.pages, tokens.notices


@pytest.mark.parametrize("seed", range(4))
def test_tokens_after_any_change_are_those_of_a_fresh_start(seed):
    chance = random.Random(seed)

    def source():
        return Source("a", tuple(chance.choices(PAGES, k=chance.randint(1, 4))), text_column=chance.choice([None, "t"]))

    sources, tokens = [source(), source()], None
    for _ in range(25):
        at = chance.randrange(len(sources))
        edited = sources[at].with_page(chance.randrange(len(sources[at].pages)), chance.choice(PAGES))
        sources[at : at + 1] = chance.choice([[edited], [edited], [source(), sources[at]], sources[:1], []])
        corpus = Corpus(tuple(sources := sources or [source()]))
        splitting = Splitting("spaces" if chance.random() < 0.1 else "auto")
        tokens = tokenise(corpus, splitting, earlier=tokens)
        assert shown(tokens) == shown(tokenise(corpus, splitting))


def test_only_the_edited_page_is_split_again(monkeypatch):
    source = Source("a", ("one\n", "two\n", "three\n"))
    earlier, split, seen = tokenise(Corpus((source,)), Splitting()), tokenising.split_and_tag, []
    monkeypatch.setattr(tokenising, "split_and_tag", lambda texts, *more: seen.extend(texts) or split(texts, *more))
    tokenise(Corpus((source.with_page(1, "new\n"),)), Splitting(), earlier=earlier)
    assert seen == ["\nnew\n"]
