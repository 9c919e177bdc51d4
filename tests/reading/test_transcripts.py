import pytest
from made_files import docx, paragraph, pdf

TURNS = [("Ann Lee", "How was it?"), ("Bo", "It rained: all day."), ("Ann Lee", "And then?"), ("Bo", "We left.")]


def turns_of(source):
    return [turn for turn in zip(source.columns["speaker"], source.pages, strict=True) if turn[0]]


def written(form):
    return "".join(form.format(name=name, text=text, n=n) for n, (name, text) in enumerate(TURNS, 1))


@pytest.mark.parametrize(
    "form",
    [
        "{name}: {text}\n",
        "{name}:\t{text}\n\n",
        "{name}:\n{text}\n\n",
        "{name}：{text}\n",
        "{name}: [00:00:0{n}] {text}\n",
        "{name} (00:0{n}): {text}\n",
        "{name} (00:0{n}):\n{text}\n",
        "{name} [00:00:0{n}] {text}\n",
        "[00:00:0{n}] {name}: {text}\n",
        "00:00:0{n} {name}: {text}\n",
        "[00:00:0{n}]\n{name}: {text}\n",
        "{name}  0:0{n}\n{text}\n\n",
        "{name}   0:0{n}{text}\n",
        "[{name}] 10:01:0{n}\n{text}\n\n",
        "10:01:0{n} From {name} to Everyone:\n\t{text}\n",
        "10:01:0{n}\t From  {name} : {text}\n",
        "[10:0{n}] <{name}> {text}\n",
        "14/02/2025, 18:0{n} - {name}: {text}\n",
        "2/14/25, 6:0{n}\u202fPM - {name}: {text}\n",
        "\u200e[14.02.25, 18:02:0{n}] {name}: {text}\n",
        "2025-02-14 18:02:0{n} {name}(1234{n})\n{text}\n\n",
        "{name} 2025-02-14 18:02:0{n}\n{text}\n\n",
        "{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{name}: {text}\n\n",
        "00:0{n}.000 --> 00:0{n}.900\n<v.loud {name}>{text}\n\nNOTE not said\n\n",
        "0:0:{n}.0 --> 0:0:{n}.9\n{name}\n{text}\n",
        "00:0{n}.000 --> 00:0{n}.900\n[{name}]: {text}\n\n",
        "10:01:0{n} From {name} to Cy Marsh(Direct Message):\n\t{text}\n",
        "00:01:0{n}\t{name}:\t{text}\n",
        "10:0{n}\t{name}\t{text}\n2024/03/05(Tue)\n",
        "14/2/25, 6:0{n} p.\xa0m. - {name}: {text}\n",
        "14.2.2025 klo 18.0{n} - {name}: {text}\n14.2.2025 klo 18.0{n} - Bo: <Mídia oculta>\n",
        "2025/2/14 晚上6:0{n} - {name}: {text}\n",
        "[14.02.25, 18:02:0{n}] {name}: {text}\n[14.02.25, 18:02:0{n}] Bo: \u200eBild weggelassen\n",
        "[3/5/2024 10:0{n} AM] {name}\n{text}\n\n",
        "{name}\n  10:0{n} AM\n{text}\n",
        "{name}\n0 minutes {n} seconds0:0{n}\n{text}\n",
        "[00:00:0{n}.120] - {name}\n{text}\n\n",
        "{name}\xa0: {text}\n",
        "7. {name}: {text}\n",
        "{n}\n00:00:0{n} --> 00:00:0{n}\n{name}: {text}\n\n",
        "{name}\n2024年03月05日 10:0{n}\n{text}\n\n",
        "[10:0{n} AM, 3/5/2024] {name}: {text}\n",
        "[00:00:0{n} - 00:00:59] {name}: {text}\n",
        "[05-Mar-24 10:0{n} AM] {name}\n{text}\n\n",
        "[Tuesday 10:0{n} AM] {name}\n{text}\n\n",
        "{name} — Yesterday at 10:0{n} AM\n{text}\n",
        "{name} — 03/05/2024 10:0{n}\n{text}\n",
        "{name}, [05.03.2024 10:0{n}]\n{text}\n\n",
    ],
)
def test_each_turn_is_a_document(source_of, form):
    source = source_of("a.txt", written(form))
    assert turns_of(source) == TURNS
    assert ("time" in source.columns) == ("{n}" in form)


def test_teams_in_a_word_file(source_of):
    body = "".join(map(paragraph, ["Weekly meeting", "March 3, 2025, 10:00AM", "Bo started transcription"]))
    body += written(
        "<w:p><w:r><w:br/><w:t>{name}   </w:t></w:r><w:r><w:t>0:0{n}</w:t><w:br/><w:t>{text}</w:t></w:r></w:p>"
    )
    source = source_of("a.docx", docx(body + paragraph("Bo stopped transcription")))
    assert turns_of(source) == TURNS
    assert source.left_out == {0} and source.pages[0].startswith("Weekly")


def test_older_teams_in_a_word_file_and_an_interview_in_a_pdf(source_of):
    lines = written("0:0:{n}.0 --&gt; 0:0:{n}.9\n{name}\n{text}\n").splitlines()
    assert turns_of(source_of("a.docx", docx("".join(map(paragraph, lines))))) == TURNS
    assert turns_of(source_of("a.pdf", pdf([written("{name}: {text}\n").splitlines()]))) == TURNS


def test_long_answers_and_chinese_names(source_of):
    text = "Q: Why?\nA: For work.\nNote: it paid well.\nI had one wish: to stay.\nQ: And now?\nA: I rest.\n"
    assert turns_of(source_of("a.txt", text))[1] == ("A", "For work.\nNote: it paid well.\nI had one wish: to stay.")
    text = "张三：你好。\n李四：他说：不去。\n张三：为什么？\n李四：不知道。\n"
    assert source_of("a.txt", text).columns["speaker"] == ("张三", "李四") * 2


def test_participants_by_number_and_names_in_small_letters(source_of):
    assert source_of("a.txt", "Moderator: Welcome.\nP1: Thanks.\nP2: Hello.\n").entries == 3
    captions = written("00:0{n}.000 --> 00:0{n}.900\n{name}: {text}\n\n").lower()
    assert source_of("a.vtt", captions).columns["speaker"] == ("ann lee", "bo") * 2


def test_what_a_chat_app_says_itself_is_left_out(source_of):
    lines = ["Bo created group “Choir”", "+44 7700 900123: Hi", "Bo: <Media omitted>", "Bo: This message was deleted"]
    source = source_of("a.txt", "".join(f"14/02/2025, 18:02 - {line}\n" for line in [*lines, "bo b: Hello"]))
    assert turns_of(source) == [("+44 7700 900123", "Hi"), ("bo b", "Hello")]
    assert source.columns["date"] == ("14/02/2025",) * 2


@pytest.mark.parametrize(
    "text",
    [
        "He said: go.\nShe said: no.\nHe said: why?\nShe said: because.\n",
        "Note: mind the step.\nWarning: it is wet.\nNote: and dark.\nWarning: and cold.\n",
        "Paris: a city.\nRome: another.\nOslo: a third.\nBern: a fourth.\n",
        "Title: Tales\nAuthor: Nobody\n\nOnce upon a time.\n",
        "Pros: cheap\nCons: slow\n\nPros: small\nCons: loud\n",
        "玄德曰：“不可。”\n张飞道：“杀！”\n玄德曰：“且慢。”\n张飞道：“也罢。”\n",
        "Genesis 1:10 And it was so.\nGenesis 1:11 And it grew.\nGenesis 1:12 And it was good.\n",
        "Genesis 1:10  And it was so.\nGenesis 1:11  And it grew.\nGenesis 1:12  And it was good.\n",
        "[00:00.000 --> 00:01.000]  It rained.\n[00:01.000 --> 00:02.000]  We left.\n[00:02.000 --> 00:03.000]  Bye.\n",
        "0:01 oh my love\n0:05 the night is long\n0:09 and cold\n0:12 oh my love\n0:15 come home\n0:19 to me\n",
        "We met at 10:30\nand left at 11:45\nThe end.\n",
        "09:00 Welcome\n09:30 Coffee Break\n10:00 Keynote\n11:00 Lunch\n",
        "NUM:date When was it?\nLOC:city Where is it?\nNUM:count How many?\nLOC:city Which town?\n",
        "2020-03-01 10:30 - It rained all day.\n2020-03-02 10:30 - Work: slow.\n2020-03-03 10:30 - Home: fine.\n" * 9,
        "2020-03-01 10:30 It rained all day.\nWe left.\n2020-03-02 10:30 The sun came out again.\nWe stayed.\n",
        "Monday: rain.\nTuesday: sun.\nMonday: fog.\nTuesday: snow.\n",
    ],
)
def test_prose_with_colons_is_not_a_transcript(source_of, text):
    assert source_of("a.txt", text).pages == (text,)


def test_those_who_took_part_belong_to_the_title(source_of):
    source = source_of("a.txt", "Interviewer: Ann Lee\nParticipant: Bo Kay\n\n" + written("{name}: {text}\n"))
    assert turns_of(source) == TURNS and source.left_out == {0}


def test_nicknames_and_the_days_of_a_chat(source_of):
    day = "张伟  10:02\n\n早上好\n\n今天也要加油的小猪  10:03\n\n你好\n\n"
    source = source_of("a.txt", f"—————  2024-03-05  —————\n\n{day}—————  2024-03-06  —————\n\n{day}")
    assert turns_of(source) == [("张伟", "早上好"), ("今天也要加油的小猪", "你好")] * 2
    assert source.columns["date"] == ("2024-03-05",) * 2 + ("2024-03-06",) * 2


def test_a_collection_that_only_begins_with_a_transcript(source_of):
    text = written("{name}: {text}\n") * 1000 + "And the rest is prose.\n" * 20_000
    assert not source_of("a.txt", text).is_table


def test_a_transcript_can_be_read_as_text(source_of):
    text = written("{name}: {text}\n")
    assert source_of("a.txt", text, read_as="text").pages == (text,)


def test_subtitles_run_on_to_the_end_of_their_sentence(text_of):
    cues = ["We have\n12", "boats &amp; nets.", "No.", "No.", "我喜", "欢"]
    text = "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{cue}\n\n" for n, cue in enumerate(cues, 1))
    assert text_of("a.srt", text) == "We have 12 boats & nets.\nNo.\nNo.\n我喜欢\n"


@pytest.mark.parametrize("date", ["March 5, 2024, 10:02AM", "5 March 2024, 10:02am", "2024年3月5日 10:02"])
def test_the_date_under_a_title_is_no_speaker(source_of, date):
    source = source_of("t.txt", f"Weekly meeting\n{date}\n32m 10s\n\n" + written("{name}   0:0{n}\n{text}\n\n"))
    assert turns_of(source) == TURNS and source.left_out == {0}


def test_interviews_as_a_web_page_and_as_tei(source_of):
    assert turns_of(source_of("a.html", written("<p><b>{name}:</b> {text}</p>"))) == TURNS
    body = written('<u who="#{name}">{text}</u>')
    assert turns_of(source_of("a.xml", f"<TEI><teiHeader>A talk</teiHeader><text>{body}</text></TEI>")) == TURNS


def test_answers_of_many_paragraphs(source_of):
    source = source_of("a.txt", ("Tom: And then?\n\nMaria: We left.\n\n" + "It rained.\n\n" * 6) * 4)
    assert source.columns["speaker"] == ("Tom", "Maria") * 4


@pytest.mark.parametrize("name", ["李云", "山下"])
def test_a_name_may_end_as_a_verb_of_saying_does(source_of, name):
    source = source_of("a.txt", f"访谈者：为什么？\n{name}：有两个原因。\n原因如下：太远。\n诗云：不知道。\n" * 3)
    assert source.columns["speaker"] == ("访谈者", name) * 3


def test_two_voices_on_one_line(source_of):
    source = source_of("a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ann>Hello</v> <v Bo>Good day</v>\n")
    assert turns_of(source) == [("Ann", "Hello"), ("Bo", "Good day")]
