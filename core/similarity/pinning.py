"""A list of neighbours that is kept, and how a later list differs from it."""

from dataclasses import dataclass, field

from core.columns.filtering import describe_conditions
from core.language import tr
from core.settings import SPECS, Settings
from core.similarity.lookup import Found


@dataclass(frozen=True)
class Pin:
    """Neighbours by name, with what they were made from. It holds no rows, so it outlasts its model."""

    title: str = ""
    """Empty if nothing is pinned."""
    words: tuple[str, ...] = ()
    cosines: tuple[float, ...] = ()
    settings: Settings = field(default_factory=Settings)
    """With the values that the automatic ones came to."""
    filter: str = ""
    running_words: int = 0

    @staticmethod
    def of(found: Found) -> "Pin":
        if (model := found.model) is None:
            return Pin(found.title)
        return Pin(
            found.title,
            tuple(model.words.gather(found.words.rows)),
            tuple(found.words.scores.tolist()),
            model.resolved,
            describe_conditions(model.corpus.filter) if model.corpus.filter else "",
            model.lexicon.total,
        )

    def differences(self, now: "Pin") -> list[str]:
        """What has changed since this list was pinned, such as "Window: 18 → 5"."""
        changes = [(tr("Word"), self.title, now.title), (tr("Filter"), self.filter, now.filter)]
        for name, spec in SPECS.items():
            before, after = (_setting(pin.settings, name) for pin in (self, now))
            changes.append((tr(spec.label), before, after))
        said = [
            tr("{what}: {before} → {after}", what=what, before=before or tr("none"), after=after or tr("none"))
            for what, before, after in changes
            if before != after
        ]
        if self.settings.rules != now.settings.rules:
            said.append(tr("Other word rules"))
        if self.running_words != now.running_words and self.filter == now.filter:
            said.append(
                tr("Words in the text: {before:,} → {after:,}", before=self.running_words, after=now.running_words)
            )
        if not said and self.cosines[: len(now.cosines)] != now.cosines[: len(self.cosines)]:
            said.append(tr("Another text, or other options of the list"))
        return said

    def rises(self, now: "Pin") -> list[int | None]:
        """How many places each word of the later list has risen, or None if it is new."""
        ranks = {word: rank for rank, word in enumerate(self.words)}
        return [ranks[word] - rank if word in ranks else None for rank, word in enumerate(now.words)]


def _setting(settings: Settings, name: str) -> str:
    value, spec = getattr(settings, name), SPECS[name]
    if value is None:
        return tr("Auto")
    if spec.choices:
        return tr(spec.choices[value])
    return f"{value:g}" if spec.limits else tr("on") if value else tr("off")
