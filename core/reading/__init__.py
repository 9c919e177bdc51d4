"""Files and folders to a corpus. Each format's library is imported on first use."""

from core.reading.formats import SUFFIXES
from core.reading.opening import read, read_lines, read_sheet, with_columns_chosen

__all__ = ["SUFFIXES", "read", "read_lines", "read_sheet", "with_columns_chosen"]
