"""Words in languages other than English and Chinese, as the command line counts them."""

import unicodedata


def test_italian_words_are_parted_from_what_is_elided_before_them(write, vocabulary):
    elided = ["dell'", "all'", "All’", "NELL'", "quest'", "quell'", "un'", "senz'"]
    write("it.txt", "\n\n".join(f"Anch'io penso che questo non sia {own}acqua, ma c'è di più." for own in elided))
    assert vocabulary("it.txt --no-function-words").keys() <= {"acqua", "pensare", "non", "più"}
    assert vocabulary("it.txt")["acqua"] == len(elided)


def test_a_phrase_is_spelled_alike_in_any_order_of_the_documents(write, export):
    rows = ["Das rote Auto steht hier", "Ich sehe rote Autos", "Wir haben einen Hund", "Sie liest ein Buch"]
    write("a.csv", "\n".join(["text", *rows]))
    write("b.csv", "\n".join(["text", *reversed(rows)]))
    phrases = export("a.csv --what phrases")
    assert [row[1] for row in phrases] == ["uses", "2"]
    assert export("b.csv --what phrases") == phrases


def test_an_elision_is_parted_also_where_accents_are_separate_characters(write, vocabulary):
    text = "Ce n'était pas l'été, et c'est à l'école qu'il est resté jusqu'à minuit."
    write("composed.txt", text)
    write("decomposed.txt", unicodedata.normalize("NFD", text))
    assert vocabulary("decomposed.txt") == vocabulary("composed.txt")
