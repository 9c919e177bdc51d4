"""Settings in a project file."""

from typing import Any, get_args

from core.rules import Action, Rule
from core.saving.container import require
from core.settings import SPECS, Settings


def settings_to_json(settings: Settings) -> dict[str, Any]:
    """Every setting, defaults too, so that a later change of defaults changes nothing."""
    rules = [{"action": rule.action, "word": rule.word, "into": rule.into} for rule in settings.rules]
    return {name: getattr(settings, name) for name in SPECS} | {"rules": rules}


def settings_from_json(stored: dict[str, Any]) -> Settings:
    rules = tuple(Rule(**rule) for rule in stored["rules"])
    require(all(rule.action in get_args(Action) and type(rule.word) is type(rule.into) is str for rule in rules))
    values: dict[str, Any] = stored | {"rules": rules}
    return Settings(**values)
