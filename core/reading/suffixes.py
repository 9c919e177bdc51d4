"""The endings of the files that can be read."""

TABLES = (".csv", ".tsv", ".tab")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MARKDOWN = (".md", ".markdown")
PAGES = (".html", ".htm", ".xhtml")
JSON = (".json", ".jsonl", ".ndjson")
XML = (".xml", ".tei")
SUBTITLES = (".vtt", ".srt", ".sbv")
PACKED = (".docx", ".odt", ".epub", ".pdf", ".xlsx", ".xlsm", ".xlsb", ".ods")
PARSED_WHOLE = (*MARKDOWN, *PAGES, *JSON, *XML, *SUBTITLES, ".js")
"""These have the lower limit of size, and are refused before they are loaded."""
SUFFIXES = (
    *(".txt", ".text", ".doc", ".rtf", ".xls", ".mht", ".mhtml", ".zip", ".ris", ".nbib", ".enw", ".ciw", ".bib"),
    *(*MARKDOWN, *TABLES, *PACKED, *PAGES, *JSON, *XML, *SUBTITLES),
)
