"""Files and folders to a corpus. Each format's library is imported on first use."""

from core.reading.columns import text_columns, with_text_columns
from core.reading.decoding import ENCODINGS
from core.reading.formats import SUFFIXES
from core.reading.opening import read, read_lines, reread, with_columns_chosen

__all__ = [
    "ENCODINGS",
    "SUFFIXES",
    "read",
    "read_lines",
    "reread",
    "text_columns",
    "with_columns_chosen",
    "with_text_columns",
]
