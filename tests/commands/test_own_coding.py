"""A column of the user's own coding, as the command line reads it."""

import random

COMPLAINTS = {
    "Price": ["the fees are far too expensive", "it costs too much money", "prices went up again"],
    "Staff": ["the trainer was rude to me", "friendly staff at reception", "nobody at reception greets you"],
    "Dirt": ["showers are filthy", "the locker room smells bad", "dirty towels on the floor"],
    "Parking": ["parking is hard to find", "no room for my car"],
}


def test_a_theme_that_only_the_sample_names_moves_no_other_document(write, export):
    draw, lines = random.Random(1), ["text,mine,drawn"]
    for row in range(200):
        themes = draw.sample(list(COMPLAINTS), draw.choice([1, 1, 1, 2]))
        text = " and ".join(draw.choice(COMPLAINTS[theme]) for theme in themes)
        mine = ";".join(theme for theme in themes if theme != "Parking") or "-"
        lines.append(f"{text},{mine if row < 30 else ''},{';'.join(themes) if row >= 160 else ''}")
    write("gym.csv", "\n".join(lines))
    taught = export("gym.csv --column text --what coded --examples mine")
    checked = export("gym.csv --column text --what coded --examples mine --checked drawn")
    assert checked[0] == [*taught[0], "Parking"]
    assert [row[:-1] for row in checked[:161]] == taught[:161]


def test_a_dash_still_means_no_theme_after_an_export(write, export):
    write("gym.csv", "text,mine\nshowers are filthy,Dirt\nrude trainer,-\nfine,--\n")
    write("again.csv", "\n".join(map(",".join, export("gym.csv --column text --what documents"))))
    coded = export("again.csv --column text --what coded --examples mine")
    assert [row[2:] for row in coded] == [["Dirt"], ["1"], ["0"], ["0"]]


def test_a_few_examples_reach_every_document_that_is_plainly_like_them(write, export):
    texts = [(theme, text) for theme in ("Price", "Staff", "Dirt") for text in COMPLAINTS[theme]]
    rows = [
        (theme, f"{text} {when}") for when in ("lately", "on Mondays", "as always", "today") for theme, text in texts
    ]
    lines = [f"{text},{theme if row < len(texts) else ''}" for row, (theme, text) in enumerate(rows)]
    write("gym.csv", "\n".join(["text,mine", *lines]))
    header, *coded = export("gym.csv --column text --what coded --examples mine")
    assert [row[2:] for row in coded] == [[str(int(name == theme)) for name in header[2:]] for theme, _ in rows]


def test_a_coding_column_called_theme_keeps_its_name(write, export):
    write("gym.csv", "text,theme\nshowers are filthy,Dirt\nfilthy showers,\nrude trainer,Staff\n")
    header, *rows = export("gym.csv --column text --what documents --examples theme")
    assert header == ["document", "name", "words", "theme", "theme_2", "text", "theme_name", "other_themes"]
    assert [row[3] for row in rows] == ["Dirt", "", "Staff"]
