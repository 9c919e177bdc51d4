"""Files and folders to a corpus. Each format's library is imported on first use."""

from core.reading.opening import Encodings, UnclearFilesError, read, read_lines, read_sheet, with_columns_chosen
from core.reading.suffixes import SUFFIXES

__all__ = ["SUFFIXES", "Encodings", "UnclearFilesError", "read", "read_lines", "read_sheet", "with_columns_chosen"]
