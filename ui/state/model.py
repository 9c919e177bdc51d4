"""The text and settings, and the last build that was made from any."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.corpus import Corpus
from core.language import tr
from core.model import pipeline
from core.model.build import Build
from core.rules import Rule
from core.settings import PRESETS, Settings
from ui.jobs import Jobs
from ui.state.notices import Notice, Notices

TYPING_PAUSE_MS = 350
_SETTING_PAUSE_MS = 60
_REDRAWING = 0.2
"""Seconds that a large saved map needs to reach the screen."""


def typed_text(text: str = "") -> Corpus:
    return Corpus.of_text(text, tr("Text"))


class Model(QObject):
    loaded = Signal()
    """Other work has replaced the text and settings."""
    corpus_changed = Signal()
    settings_changed = Signal()
    edited = Signal()
    """The user changed the text or a setting."""
    built = Signal()
    """There is a new build, or no longer any."""
    status_changed = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices) -> None:
        super().__init__(parent)
        self._jobs, self._notices = jobs, notices
        self.corpus = typed_text()
        self.settings = Settings()
        self.preset = "best"
        self.build: Build | None = None
        self._cache: pipeline.Cache = {}
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.rebuild)

    @property
    def is_current(self) -> bool:
        build = self.build
        return build is not None and build.corpus.sources == self.corpus.sources and build.settings == self.settings

    @property
    def is_blank(self) -> bool:
        return all(source.parts == ("",) for source in self.corpus.sources)

    @property
    def is_waiting(self) -> bool:
        return self._pause.isActive()

    def load(self, corpus: Corpus, settings: Settings, preset: str, saved: Build | None = None) -> None:
        self.corpus, self.settings, self.preset = corpus, settings, preset
        self._cache = {}
        cache = self._cache
        self.announce()
        self._pause.stop()
        if saved:
            self._accept(saved)
            recount, failed = partial(pipeline.recount, saved, cache=cache), self._notices.reporter("build")
            self._jobs.start("build", recount, self._accept, failed, delay=0 if saved.shows_only_trends else _REDRAWING)
        elif self.is_blank:
            self._jobs.cancel("build")
            self._accept(None)
        else:
            self.rebuild()
            self.status_changed.emit()

    def announce(self) -> None:
        """Tells of the text and settings as if they were new, which they are to a panel that was made after them."""
        self.corpus_changed.emit()
        self.loaded.emit()
        self.settings_changed.emit()

    def set_corpus(self, corpus: Corpus, *, typing: bool = False) -> None:
        self.corpus = corpus
        self.corpus_changed.emit()
        self._changed(TYPING_PAUSE_MS if typing else _SETTING_PAUSE_MS)

    def change(self, **changes: object) -> None:
        self._set_settings(self.settings.changed(**changes))

    def apply_preset(self, name: str) -> None:
        self.preset = name
        self._set_settings(PRESETS[name].settings.changed(rules=self.settings.rules))

    def add_rules(self, *rules: Rule) -> None:
        self.change(rules=tuple(dict.fromkeys((*self.settings.rules, *rules))))

    def remove_rules(self, *rules: Rule) -> None:
        gone = set(rules)
        self.change(rules=tuple(rule for rule in self.settings.rules if rule not in gone))

    def hold(self, composing: bool) -> None:
        """An input method's half-typed word is not worth a build."""
        if composing:
            self._pause.stop()
        elif not self.is_current and "build" not in self._jobs.running():
            self._pause.start(TYPING_PAUSE_MS)
        self.status_changed.emit()

    def rebuild(self) -> None:
        self._pause.stop()
        corpus, settings, cache = self.corpus, self.settings, self._cache
        self._jobs.start(
            "build", lambda progress: pipeline.build(corpus, settings, progress, cache), self._accept, self._failed
        )

    def stop(self) -> None:
        was_building = self.is_waiting or "build" in self._jobs.running()
        self._pause.stop()
        self._jobs.cancel("build")
        if was_building and not (self.is_current and self.build and self.build.counted):
            text = tr("Cancelled.") + self._staleness()
            self._notices.post("build", Notice(text, True, ((tr("Build again"), self.rebuild),)))

    def _set_settings(self, settings: Settings) -> None:
        is_new = settings != self.settings
        self.settings = settings
        self.settings_changed.emit()
        if is_new:
            self._changed(_SETTING_PAUSE_MS)

    def _changed(self, pause: int) -> None:
        self._pause.start(pause)
        self._jobs.cancel("build")
        self.edited.emit()
        self.status_changed.emit()

    def _accept(self, build: Build | None) -> None:
        self.build = build
        self._notices.clear("build")
        self._notices.post("result", Notice(" ".join(build.notices()) if build else ""))
        self.built.emit()
        self.status_changed.emit()

    def _failed(self, reason: str) -> None:
        self._notices.post("build", Notice(reason + self._staleness(), is_problem=True))
        self.status_changed.emit()

    def _staleness(self) -> str:
        return " " + tr("What you see is the last result that was finished.") if self.build else ""
