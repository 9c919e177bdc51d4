"""Joins the methods of a report's items, so that each sentence is said once."""

from core.language import listed, paragraph, tr
from core.report.items import Report


def report_methods(report: Report) -> list[tuple[str, str]]:
    """Paragraphs, each with the items that it is about. What holds for all comes first, and names none."""
    users: dict[str, dict[str, None]] = {}
    counted = [(label, item.basis) for label, item in zip(report.labels(), report.items, strict=True) if item.basis]
    for label, basis in counted:
        for sentence in basis.methods:
            users.setdefault(sentence, {})[label] = None
    paragraphs: dict[tuple[str, ...], list[str]] = {(): []}
    for sentence, labels in users.items():
        paragraphs.setdefault(() if len(labels) == len(counted) else tuple(labels), []).append(sentence)
    return [
        (tr("{label}.", label=listed(labels)) if labels else "", paragraph(sentences))
        for labels, sentences in paragraphs.items()
        if sentences
    ]
