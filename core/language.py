"""Every sentence shown to a user passes through here, so that the window can translate it."""

from collections.abc import Callable, Iterable, Sequence

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(template: str, /, **values: object) -> str:
    """Translate a literal `str.format` template, then fill it in."""
    return _translate(template).format(**values)


def tr_count(n: int, one: str, many: str, /, **values: object) -> str:
    """Like `tr`, choosing the template by `n`, which fills `{n}`."""
    return tr(one if n == 1 else many, n=f"{n:,}", **values)


def phrase(template: str) -> str:
    """Mark a constant for translation; `tr` translates it when it is shown."""
    return template


def listed(names: Sequence[str], most: int | None = None) -> str:
    """Joins items with the language's own comma. An ellipsis stands for those after the first `most`."""
    return tr(", ").join([*names[:most], "…"] if most is not None and len(names) > most else names)


def paragraph(sentences: Iterable[str]) -> str:
    """Joins sentences, without a space between Chinese ones. Empty ones are left out."""
    return "".join(each if each.endswith("。") else each + " " for each in sentences if each).rstrip()
