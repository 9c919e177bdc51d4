"""The texts that come with the app."""

from dataclasses import dataclass, replace

import resources
from core.language import phrase
from core.reading import read
from core.settings import PRESETS
from core.work import Work
from ui.state.history import typed_text


@dataclass(frozen=True)
class SampleText:
    label: str
    file: str
    preset: str

    def work(self) -> Work:
        path = resources.path("samples", self.file)
        corpus = read([path]) if path.suffix == ".csv" else typed_text(path.read_text("utf-8"))
        corpus = replace(corpus, sources=tuple(replace(source, is_typed=True) for source in corpus.sources))
        return Work(corpus, PRESETS[self.preset].settings, self.preset)


SAMPLES = {
    "everyday": SampleText(phrase("Everyday themes (English)"), "everyday-en.txt", "best"),
    "reviews": SampleText(phrase("Hotel and café reviews (English documents)"), "reviews-en.csv", "documents"),
    "groceries": SampleText(
        phrase("Grocery feedback with dates and regions (English table)"), "groceries-en.csv", "best"
    ),
    "gadgets": SampleText(phrase("Gadgets (Chinese)"), "gadgets-zh.txt", "textbook"),
    "lecture": SampleText(phrase("The three lecture sentences"), "lecture.txt", "lecture"),
}
