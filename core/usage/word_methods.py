"""What a methods paragraph says about languages, dictionary forms and non-answers."""

from collections.abc import Iterator

from core.language import listed, phrase, tr
from core.rules import effective_rules
from core.settings import Settings
from core.text.grammar import LANGUAGES, UNLISTED
from core.text.lemmas import has_lemmas
from core.text.lexicon import Lexicon
from core.usage.overview import describe_languages, main_languages


def word_methods(lexicon: Lexicon, settings: Settings) -> Iterator[str]:
    languages = main_languages(lexicon)
    if languages:
        named = describe_languages(lexicon)
        found = tr("Each document's language was found from its function words: {languages}.", languages=named)
        yield tr("The languages were given as: {languages}.", languages=named) if settings.languages else found
    if UNLISTED in languages:
        yield tr("For a language without a list, very common and evenly spread words were taken as function words.")
    merges_english = settings.merge_inflections is True
    merged = [code for code in languages if has_lemmas(code) and (code != "en" or merges_english)]
    if settings.merge_inflections is False:
        yield tr("Inflected forms were kept apart.")
    elif merged:
        tools = {"ja": "Sudachi", "ko": tr("Lexiscope's rules"), "en": tr("Lexiscope's rules")}
        ways = [f"{tr(LANGUAGES[code].name)} ({tools.get(code, 'simplemma')})" for code in merged]
        yield tr("Inflected forms were counted as their dictionary forms in: {languages}.", languages=listed(ways))
    if settings.merge_inflections is None and "en" in languages:
        yield tr("In English, inflected forms were kept apart, and possessives were counted with their words.")

    rules = effective_rules(settings.rules, lexicon.rule_uses)
    sentences = {
        "separate": phrase("The following forms were counted as words of their own: {words}."),
        "non-answer": phrase("The following were also taken as non-answers: {words}."),
        "answer": phrase("The following were not taken as non-answers: {words}."),
    }
    for action, sentence in sentences.items():
        if named_words := [f"“{rule.word}”" for rule in rules if rule.action == action]:
            yield tr(sentence, words=listed(named_words))
