"""The command line's options. Those for settings come from the settings' own declarations."""

from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction
from collections.abc import Collection
from pathlib import Path
from typing import Any

from core.file_layout import SEPARATORS
from core.settings import PRESETS, SPECS
from core.version import VERSION


def window_parser() -> ArgumentParser:
    parser = ArgumentParser(
        "lexiscope",
        description="See how the words of a text relate.",
        epilog="To work without the window, see: lexiscope export --help",
    )
    parser.add_argument("inputs", nargs="*", type=Path, metavar="INPUT", help="files, folders or a project to open")
    parser.add_argument("--version", action="version", version=f"Lexiscope {VERSION}")
    return parser


def export_parser(tables: Collection[str]) -> ArgumentParser:
    parser = ArgumentParser("lexiscope export", description="Text in; vectors, another table or a project out.")
    add = parser.add_argument
    add("inputs", nargs="+", type=Path, metavar="INPUT", help="files, folders or one project")
    add("-o", "--output", required=True, metavar="FILE", help=".csv, .xlsx, .vec, .tsv or .lexiscope; - prints CSV")
    add("--what", choices=tables, default="vectors", metavar="TABLE", help=f"one of: {', '.join(tables)}")
    add("--word", action="append", default=[], help="a word, a phrase, a pattern* or a | b; may be repeated")
    add("--resamples", type=int, metavar="N", help="for neighbours: add how often each stays in N resamples")
    add("--span", type=int, metavar="N", help="for collocates: the words to each side; 5 unless given")
    add("--queries", type=Path, metavar="FILE", help="for search: one query a line")
    add("--group-by", metavar="COLUMN", help="for keywords, group-map, trends, changes and frequencies: a column")
    add("--step", type=float, metavar="N", help="with --group-by: joins numbers or years into ranges of this width")
    add("--words", type=int, metavar="N", help="how many words a map, network or group map shows")
    add("--classes", metavar="A,B", help="lists only these word classes: noun, name, verb, adjective")
    add("--links", type=int, metavar="N", help="for network: how many links")
    add("--together", choices=("window", "sentence", "document"), help="for network: where two words count as together")
    add("--themes", metavar="N|auto", help="the number of themes; gives the documents the column theme")
    add("--examples", metavar="COLUMN", help="your own coding of some rows: themes with semicolons between, or -")
    add("--checked", metavar="COLUMN", help="the same for rows drawn at random; they measure, and do not teach")
    add("--themes-from", type=Path, metavar="FILE", help="a project, or rules in the format of --lists")
    add("--decimal-comma", action="store_true", help="write CSV with semicolons and decimal commas")

    add = parser.add_argument_group("reading").add_argument
    add("--column", action="append", default=[], metavar="NAME", help="a text column of a table; may be repeated")
    add("--sheet", action="append", default=[], metavar="NAME", help="a sheet of a workbook; may be repeated")
    add("--separator", choices=list(SEPARATORS), help="what stands between a table's cells, if the guess is wrong")
    add("--header-rows", type=int, choices=range(100), metavar="N", help="how many rows are above a table's data")
    add("--read-as", choices=["text", "table"], help="read as running text, without turns or records, or as a table")
    add("--split-at", metavar="LINE", help="a line that stands between the documents of a running text")
    add("--encoding", metavar="NAME", help="the files' encoding, if the guess is wrong")
    add("--join-lines", action=BooleanOptionalAction, help="whether text is hard-wrapped, if the guess is wrong")
    add("--languages", metavar="A,B", help="the text's languages, such as pt,en, if the guess is wrong")
    add("--stop-words", type=Path, metavar="FILE", help="words to ignore, one a line or with commas between them")
    add("--rules", type=Path, metavar="FILE", help="one a line: 'word' to ignore, 'word -> other', '+ two words'")
    add("--lists", type=Path, metavar="FILE", help="one a line: 'name: query, query'; a list's name is then a query")

    add = parser.add_argument_group("columns").add_argument
    add("--name-columns", metavar="A,B", help="columns from the parts of each file's name, such as year,president")
    sheets: dict[str, Any] = {"action": "append", "default": [], "type": Path, "metavar": "FILE"}
    add("--columns-from", **sheets, help="joins a table by its first column: a column of that name, or file names")
    add("--date-order", choices=("dmy", "mdy", "ymd"), help="for dates that could be read in several orders")
    types = "what a column holds, if the guess is wrong: text, numbers, dates, or dates as dmy, mdy or ymd"
    add("--column-type", action="append", default=[], metavar="COLUMN=TYPE", help=types)
    add("--where", action="append", default=[], metavar="COLUMN=VALUE", help="counts only these; or COLUMN=LOW..HIGH")

    add = parser.add_argument_group("settings").add_argument
    add("--preset", choices=list(PRESETS), help="applied first; the other options override it")
    for name, spec in SPECS.items():
        kind: dict[str, Any] = {"action": BooleanOptionalAction}
        if spec.limits:
            kind = {"type": spec.kind, "metavar": "N"}
        elif spec.choices and spec.kind is str:
            kind = {"choices": list(spec.choices), "type": str.lower}
        add("--" + name.replace("_", "-"), default=SUPPRESS, help=spec.help, **kind)
    return parser
