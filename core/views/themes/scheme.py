"""What the user decides about themes. It names words, not documents, so it applies to the text after any change."""

from dataclasses import dataclass, replace

from core.errors import UserError
from core.language import tr
from core.metadata import Condition

MOST_THEMES = 60
NO_THEME = -1


@dataclass(frozen=True)
class Profile:
    """What marks one cluster: how strongly each of its terms speaks for it."""

    terms: tuple[str, ...]
    weights: tuple[float, ...]
    log_share: float
    core: int
    """So many of the first terms are what the cluster is about. The rest only tip the balance."""

    def __post_init__(self) -> None:
        if len(self.terms) != len(self.weights):
            raise ValueError("Each term needs one weight.")


@dataclass(frozen=True)
class Merge:
    theme: int
    into: int


@dataclass(frozen=True)
class Split:
    """The passages of `theme` that are more like the second half become the theme `new`."""

    theme: int
    new: int
    halves: tuple[Profile, Profile]


@dataclass(frozen=True)
class Scheme:
    """A theme is known by its key: the place of its profile, or the number that a split gave it."""

    count: int | None = None
    """How many themes to find. None is automatic."""
    profiles: tuple[Profile, ...] = ()
    """While there are none, themes are found afresh for every text. The user's first edit keeps them here."""
    edits: tuple[Merge | Split, ...] = ()
    names: tuple[tuple[int, str], ...] = ()
    column: str | None = None
    """The documents' column that holds these themes' names, if the user has added it."""
    found_in: tuple[Condition, ...] = ()
    """The filter under which the profiles were learnt."""

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= MOST_THEMES:
            raise UserError(tr("The number of themes must be from 1 to {most}.", most=MOST_THEMES))
        named = [key for edit in self.edits for key in (edit.theme, edit.into if isinstance(edit, Merge) else edit.new)]
        if not all(0 <= key < self.next_key for key in named):
            raise ValueError("An edit refers to a theme that does not exist.")

    @property
    def is_kept(self) -> bool:
        return bool(self.profiles)

    @property
    def keys(self) -> list[int]:
        merged = {edit.theme for edit in self.edits if isinstance(edit, Merge)}
        return [key for key in range(self.next_key) if key not in merged]

    @property
    def next_key(self) -> int:
        return len(self.profiles) + sum(isinstance(edit, Split) for edit in self.edits)

    def with_names(self, names: dict[int, str]) -> "Scheme":
        named = dict(self.names) | names
        return replace(self, names=tuple((key, named[key]) for key in self.keys if key in named))
