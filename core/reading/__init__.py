"""Files and folders to a corpus. Each format's library is imported on first use."""

from core.reading.columns import with_text_column
from core.reading.decoding import ENCODINGS
from core.reading.formats import SUFFIXES
from core.reading.opening import read, read_lines, reread

__all__ = ["ENCODINGS", "SUFFIXES", "read", "read_lines", "reread", "with_text_column"]
