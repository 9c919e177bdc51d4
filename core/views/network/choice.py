"""What the user asks of the network."""

from dataclasses import dataclass

from core.views.network.nodes import Scope


@dataclass(frozen=True)
class NetworkChoice:
    mode: str = "main"
    """As in `Scope`."""
    listed: tuple[str, ...] = ()
    together: str = "window"
    words: int = 0
    links: int = 0
    """0 is automatic, as it is for `words`."""

    def scope(self, selected: str) -> Scope:
        if self.mode == "listed":
            return Scope("listed", self.listed)
        return Scope("around", (selected,), self.words) if self.mode == "around" else Scope("main", (), self.words)
