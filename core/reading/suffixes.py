"""The endings of the files that can be read."""

TABLES = (".csv", ".tsv", ".tab")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MARKDOWN = (".md", ".markdown")
PAGES = (".html", ".htm", ".xhtml")
JSON = (".json", ".jsonl", ".ndjson")
XML = (".xml", ".tei")
SUBTITLES = (".vtt", ".srt", ".sbv")
PACKED = (".docx", ".odt", ".epub", ".pdf", ".xlsx", ".xlsm", ".xlsb", ".ods")
SUFFIXES = (
    *(".txt", ".text", ".doc", ".rtf", ".xls", ".zip", ".ris", ".nbib", ".enw", ".ciw", ".bib"),
    *(*MARKDOWN, *TABLES, *PACKED, *PAGES, *JSON, *XML, *SUBTITLES),
)
