"""Says why the setting "Window stops at" makes no difference to a text."""

import numpy as np

from core.arrays import containing
from core.documents import Documents
from core.language import tr
from core.settings import Settings
from core.text.index import Index


def why_boundary_is_idle(settings: Settings, documents: Documents, index: Index | None) -> str:
    """Empty if the boundary has an effect, or is the usual one. Sentences are known only with an index."""
    if settings.matrix == "documents":
        if settings.boundary == "line":  # It still keeps wrapped lines from being joined.
            return ""
        return tr("“Window stops at” has no effect: the word-by-document matrix has no window.")
    sources = documents.corpus.sources
    if settings.boundary == "line" and not any(source.wrapped for source in sources):
        return tr("Stopping at a line is the same as at a paragraph: each paragraph of this text is one line.")
    if settings.boundary == "document":
        if documents.unit == "line" and not any(source.is_table for source in sources):
            return tr(
                "The window stops at each line, which is a document here. To let it run on, change “A document is a”."
            )
        if documents.unit == "paragraph" and not any(source.is_table for source in sources):
            return tr(
                "Stopping at a document is the same as at a paragraph: each paragraph is a document here. "
                "To let the window run on, change “A document is a”."
            )
        if len(documents.line_starts) <= len(documents):
            return tr("Stopping at a document is the same as at a paragraph: no document has more than one.")
    if settings.boundary == "sentence" and index:
        lines = containing(documents.line_starts, index.sentence_starts)
        if np.diff(lines).all():
            return tr("Stopping at a sentence is the same as at a paragraph: no paragraph has more than one.")
    return ""
