"""What stays one word, and what is never a word."""

import random
from pathlib import Path

import pytest
from helpers import counted, table, words_of

from core.corpus import Corpus
from core.model.pipeline import recount
from core.saving.project import open_project
from core.text.locating import page_spans
from core.text.splitting import Kind, Splitting
from core.text.tokens import tokenise

CASES = [
    ("See https://t.co/Zq8?a=1&b=2, WWW.Example.org/x or pic.twitter.com/aB1.", "see|or"),
    ("Mail first.last+tag@mail.example.co.uk (or example.com), doi:10.5555/fn.1 now", "mail|or|now"),
    ("看http://t.cn/A6x很好", "看|很|好"),
    ("It rained.Then it.stopped and/or not", "it|rained|then|it|stopped|and|or|not"),
    ('One<br />two<BR><a href="x y">three</a> a < b > c <unk> x<3', "one|two|three|a|b|c|unk|x|3"),
    ("don&#39;t caf&eacute;&nbsp;tea &amp;amp; &lt;br&gt; R&amp;D &made;", "don't|café|tea|r&d|made"),
    ("[00:01:02] At 10:30 (12:05) we 00:04.5 left #00:01:02-3# 2025-03-01T10:10:00Z", "at|10:30|we|left"),
    (
        "@River_Watch: hi @a.bsky.social. #water //@张三丰:你好 @ 5",
        "@river_watch|hi|@a.bsky.social|water|@张三丰|你好|5",
    ),
    ("U.S. U.S U.S.A, us e.g., z.B. т.е. Ph.D. J. Smith", "u.s.|u.s.|u.s.a.|us|e.g.|z.b.|т.е.|ph.d.|j|smith"),
    ("R&D AT&T q&a you&me C++ COVID-19 GPT\u20113.5 mid-1990s", "r&d|at&t|q&a|you|me|c++|covid-19|gpt-3.5|mid|1990s"),
    ("Học_sinh new_york_city _very_ __much__ _any_body her_self_", "học_sinh|new_york_city|very|much|anybody|herself"),
    ("这件T恤很好，去唱卡拉OK吧，拍X光", "这件|t恤|很|好|去|唱|卡拉ok|吧|拍|x光"),
    ("[b]Buy[/b] at [url=a b]shop.de[/url] <mark>now</mark> [i]t [笑cry]", "buy|at|now|i|t"),
    ("地铁[捂脸][doge]微笑 [sic] 👍🏽", "地铁|微笑|sic"),
    ("图 书 馆 周 末 开 放 ， 学 生 可 以 借 书 。", "图书馆|周末|开放|学生|可以|借书"),
    ("猫 吃 鱼\n狗 吃 鱼\n猫 追 狗\n狗 追 猫", "猫|吃|鱼|狗|吃|鱼|猫|追|狗|狗|追|猫"),
    ("Işık ışık IRMAK İlk Istanbul istanbul", "ışık|ışık|ırmak|ilk|istanbul|istanbul"),
]


@pytest.mark.parametrize(("text", "words"), CASES)
def test_the_words(text, words):
    assert words_of(text) == words


def test_emoji_and_faces_are_whole_when_they_are_counted():
    text = "ok 👍🏽👍 🇵🇹🇧🇷 👨‍👩‍👧 [捂脸] !"
    assert words_of(text, emoji=True) == "ok|👍🏽|👍|🇵🇹|🇧🇷|👨‍👩‍👧|[捂脸]"
    assert words_of(text, punctuation=True) == words_of(text, emoji=True) + "|!"


def test_other_ways_to_split():
    assert words_of("山人好酒 T恤，コーヒー U.S.", split="characters") == "山|人|好|酒|t|恤|コーヒー|u.s."
    assert words_of("U.S. a_b @me t.co/x don't &amp;", split="marks") == "u|s|a|b|me|t|co|x|don't|amp"


def test_what_was_left_out_is_reported():
    rows = table("a b www.a.org<br>", "b a [00:01] me@a.org")
    assert counted(rows, punctuation=True).index.notices() == [
        "2 web or mail addresses were left out.",
        "1 markup tag was left out.",
        "1 time stamp was left out.",
    ]


def test_an_abbreviation_does_not_end_a_sentence():
    assert len(counted("The U.S. cut funds, e.g. for us. We left.").index.sentence_starts) == 2


@pytest.mark.parametrize("split", ["auto", "characters", "marks"])
def test_every_token_leads_back_to_its_characters(split):
    pieces, chance = [piece for text, _ in CASES for piece in text.split(" ")], random.Random(0)
    for _ in range(10):
        text = " ".join(chance.choices(pieces, k=60))
        tokens = tokenise(Corpus.of_text(text), Splitting(split))
        positions, spans = page_spans(tokens, 0)
        assert len(tokens.pages[0]) == len(text)
        assert len(positions) == (tokens.kinds[tokens.ids] != Kind.LINE).sum()
        for position, (start, end) in zip(positions, spans, strict=True):
            assert tokens.pages[0][start:end].replace("\u00ad", "") == tokens.forms[int(tokens.ids[position])]


def test_a_version_1_project_keeps_its_way_of_splitting():
    project = open_project(Path(__file__).parents[1] / "saving" / "version-1.lexiscope")
    assert project.work.settings.split == "marks" and recount(project.model).matrices
