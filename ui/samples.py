"""The texts that come with the app."""

from dataclasses import dataclass

import resources
from core.language import phrase
from core.reading import read
from core.saving.project import Project
from core.settings import PRESETS
from ui.state.model import typed_text


@dataclass(frozen=True)
class Sample:
    label: str
    file: str
    preset: str

    def project(self) -> Project:
        path = resources.path("samples", self.file)
        corpus = read([path]) if path.suffix == ".csv" else typed_text(path.read_text("utf-8"))
        return Project(corpus, PRESETS[self.preset].settings, view={"preset": self.preset})


SAMPLES = {
    "everyday": Sample(phrase("Everyday themes (English)"), "everyday-en.txt", "best"),
    "reviews": Sample(phrase("Hotel and café reviews (English documents)"), "reviews-en.csv", "documents"),
    "gadgets": Sample(phrase("Gadgets (Chinese)"), "gadgets-zh.txt", "textbook"),
    "lecture": Sample(phrase("The three lecture sentences"), "lecture.txt", "lecture"),
}
