"""JSON and JSON Lines, and any other nested records. The list that holds the most text gives the rows."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from types import NoneType
from typing import Any

from core.corpus import Source
from core.errors import UserError
from core.file_layout import FileLayout
from core.language import tr
from core.reading.decoding import clean, without_surrogates
from core.reading.job import Job
from core.reading.refusals import no_text
from core.reading.tables.table import columns_source, start_of, table_source
from core.reading.tables.text_column import is_prose, word_count, wordiness

Record = dict[str, Any]

_BETWEEN = re.compile(r"(?:[\s,;]+|window\.[\w.]+ = |```\w*)*")
"""What stands around the values. A Twitter archive assigns them to a variable, and a chat puts a fence around them."""
_START = re.compile(_BETWEEN.pattern + r'+(?:\[\s*)?\{\s*"[^"\n]*"\s*:')
_APP_MESSAGES = ("channel_join", "channel_leave", "group_join", "group_leave")
"""Slack writes these kinds of message itself."""
_POST_NAMES = ("body", "text", "content", "selftext")
_MOST_COLUMNS, _MOST_CELLS, _RECORDS_WEIGHED = 300, 50_000_000, 300


def starts_as_json(head: str) -> bool:
    return _START.match(head) is not None


def read_json(job: Job) -> Source:
    values = list(_values(job))
    value = values[0] if len(values) == 1 else values
    if isinstance(value, dict) and {"columns", "data"} <= value.keys():  # As pandas writes a table.
        value = [value["columns"], *value["data"]]
    is_rows = isinstance(value, list) and all(isinstance(row, list) and not _holds_records(row) for row in value)
    if is_rows and (source := table_source(job, ([_cell(cell) for cell in row] for row in value))):
        return source
    return records_source(job, value)


def _values(job: Job) -> Iterator[Any]:
    # Numbers stay as they are written. The hook is Python code, so other threads get their turn in a long file.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False, object_hook=lambda record: record)
    text, at = job.text(), 0
    while (between := _BETWEEN.match(text, at)) and (at := between.end()) < len(text):
        job.report(at / len(text) / 2)
        try:
            value, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise UserError(tr("Its JSON is broken at line {line}.", line=error.lineno)) from None
        yield value


def records_source(job: Job, value: Any) -> Source:
    is_table = type(value) is list and len(value) > 1 and all(type(item) is dict for item in value)
    rows = [_flat(item) for item in value] if is_table else [_flat({"": value})]
    unread: list[str] = []
    while (key := _richest_list(rows := _with_replies(rows))) is not None:
        job.report(0.5)
        if len(rows) == 1:
            fields = {name: _text_field(value) for name, value in rows[0].items()}
            alike = [
                name for name in fields if name == key or (fields[key] is not None and fields[name] == fields[key])
            ]
            unread += [name for name in fields if name not in alike and _has_words(rows[0][name])]
            rows = [_joined_lists(rows[0], alike, key)]
        rows = [new for row in rows for new in _rows_of_list(row, key, keeps_parent=len(rows) > 1)]
    said = [row for row in rows if row.get("subtype") not in _APP_MESSAGES]
    dropped = [start_of([_cell(row.get("text"))]) for row in rows if said and row.get("subtype") in _APP_MESSAGES]
    rows = said or rows
    uses = Counter(chain.from_iterable(rows))
    kept = {key for key, _ in uses.most_common(min(_MOST_COLUMNS, _MOST_CELLS // len(rows) + 1))}
    columns: dict[str, list[str]] = {}
    for key in filter(kept.__contains__, uses):
        job.report(0.5 + len(columns) / len(kept) / 2)
        columns[_cell(key) or "text"] = _cells([row.get(key) for row in rows])
    if source := columns_source(job, columns, FileLayout("records", dropped=tuple(dropped), unread=tuple(unread))):
        return source
    raise no_text()


def _flat(record: Record, prefix: str = "") -> Record:
    """Nested fields get names such as user.name."""
    flat: Record = {}
    for key, value in record.items():
        name = f"{prefix}.{key}" if prefix and key else prefix or key
        if type(value) is not dict:
            flat[name] = value
        elif rows := _as_list(value):
            flat[name] = rows
        else:
            flat |= _flat(value, name)
    return flat


def _as_list(record: Record) -> list[Record] | None:
    """The rows of an object that is really a table: its columns by name, or its records or texts by their ids."""
    values = list(record.values())
    if len(values) < 2:
        return None
    first = values[0]
    if type(first) is list and len(first) > 1 and not _holds_records(first):
        if all(type(cells) is list and len(cells) == len(first) for cells in values):
            return [dict(zip(record, cells, strict=True)) for cells in zip(*values, strict=True)]
    elif type(first) is dict and first and all(type(value) is dict for value in values):
        if all(map(str.isdecimal, first)):
            return [{name: cells.get(number) for name, cells in record.items()} for number in first]
        if all(2 * len(value.keys() & first.keys()) > len(first) for value in values):
            return [{"key": key, **value} for key, value in record.items()]
    elif type(first) is str and all(re.search(r"[0-9]|\.txt$", key) for key in record):
        return [{"key": key, "text": value} for key, value in record.items()]
    return None


def _holds_records(values: list[Any]) -> bool:
    return any(type(value) is dict for value in values[:_RECORDS_WEIGHED])


def _with_replies(rows: list[Record]) -> list[Record]:
    """A record in a list that has its parent's text field is a reply. It becomes a row, with the column `depth`."""
    sample = rows[:: len(rows) // _RECORDS_WEIGHED + 1]
    fields = dict.fromkeys(key for row in sample for key, value in row.items() if type(value) is str)
    field = max(fields, key=lambda key: wordiness([_cell(row.get(key)) for row in sample]), default="")
    # The description of a whole file is no post.
    is_text = field in _POST_NAMES or (len(rows) > 1 and is_prose([_cell(row.get(field)) for row in sample]))

    def thread(row: Record, depth: int) -> Iterator[Record]:
        lists = {key: value for key, value in row.items() if type(value) is list and value and key != field}
        records = {key: [_flat(item) for item in value if type(item) is dict] for key, value in lists.items()}
        # Telegram and Whisper list the pieces of the text itself under the same name.
        replies = {
            key: own
            for key, own in records.items()
            if any(_cell(r.get(field)) not in _cell(row.get(field)) for r in own)
        }
        yield {"depth": str(depth)} | {key: value for key, value in row.items() if key not in replies}
        parent = {f"parent.{key}": row[key] for key in ("id", "title") if key in row}
        for reply in chain.from_iterable(replies.values()):
            yield from thread(reply | parent, depth + 1)

    if not is_text or not any(type(value) is list for row in rows for value in row.values()):
        return rows
    threads = [record for row in rows for record in thread(row, 0)]
    return threads if len(threads) > len(rows) else rows


def _richest_list(rows: list[Record]) -> str | None:
    """The field whose items are the documents, if they hold more text than any plain field."""
    cells: dict[tuple[str | None, str], list[str]] = {}
    for row in rows[:: len(rows) // _RECORDS_WEIGHED + 1]:
        for key, value in row.items():
            is_list = type(value) is list and (len(rows) == 1 or all(type(item) is dict for item in value))
            for name, text in _texts(value, "") if is_list else [("", _cell(value))]:
                cells.setdefault((key if is_list else None, name if is_list else key), []).append(text)
    # Telegram repeats each text as a list of its pieces, so a list has to hold clearly more.
    weights = {
        (key, name): wordiness(texts) * (1.5 if key is None else 1) * (3 if name in _POST_NAMES else 1)
        for (key, name), texts in cells.items()
    }
    return max(weights, key=weights.__getitem__)[0] if any(weights.values()) else None


def _text_field(items: Any) -> str | None:
    """The field of a list's records that holds their prose."""
    cells: dict[str, list[str]] = {}
    for name, text in _texts(items[:_RECORDS_WEIGHED], "") if type(items) is list else ():
        cells.setdefault(name, []).append(text)
    field = max(cells, key=lambda name: wordiness(cells[name]), default=None)
    return field if field is not None and is_prose(cells[field]) else None


def _has_words(value: Any) -> bool:
    """Whether it is a list with any words, or a long text."""
    texts = [text for _, text in _texts(value[:_RECORDS_WEIGHED] if type(value) is list else value, "")]
    return wordiness(texts) >= (1 if type(value) is list else 20)


def _joined_lists(row: Record, names: list[str], key: str) -> Record:
    """Lists with the same text field, such as `train` and `test`, become one, with their names in the column `key`."""
    if len(names) < 2:
        return row
    return {key: [{"key": name} | (item if type(item) is dict else {"": item}) for name in names for item in row[name]]}


def _texts(value: Any, name: str) -> Iterator[tuple[str, str]]:
    if type(value) is str:
        yield name, value
    elif type(value) is dict:
        for key, inner in value.items():
            yield from _texts(inner, key)
    elif type(value) is list:
        for inner in value:
            yield from _texts(inner, name)


def _rows_of_list(row: Record, key: str, keeps_parent: bool) -> Iterator[Record]:
    """A row for each item. A field of the parent keeps its name unless the item has one like it."""
    value = row.get(key)
    items = value if type(value) is list else [value]
    parent = {
        name: cell for name, cell in row.items() if keeps_parent and name != key and not name.startswith(f"{key}.")
    }
    if value is None:  # XML cannot tell a list of one from a single field.
        items = [{name[len(key) + 1 :]: cell for name, cell in row.items() if name.startswith(f"{key}.")}]
    for item in items:
        own = _flat(item) if type(item) is dict else {"": item}
        yield {f"parent.{name}" if name in own else name: cell for name, cell in parent.items()} | own


def _cells(values: list[Any]) -> list[str]:
    """Most of an export's cells need no cleaning, which is quickest to tell for a whole column."""
    if set(map(type, values)) <= {str, NoneType} and _is_clean("".join(filter(None, values))):
        return [value.strip() if value else "" for value in values]
    return [_cell(value) if value or value is False else "" for value in values]


def _is_clean(text: str) -> bool:
    return text.isprintable() and clean(text) == text


def _cell(value: Any) -> str:
    match value:
        case str():
            return (clean(value) if value.isascii() else without_surrogates(clean(value))).strip()
        case bool():
            return "true" if value else "false"
        case list():
            parts = list(filter(None, map(_cell, value)))
            is_running = _holds_records(value) or any(len(part) > 60 for part in parts)
            return (" " if is_running else ", ").join(parts)
        case dict() if known := [key for key in ("text", "", "family") if key in value]:
            return _cell(value[known[0]])
        case dict():
            longest = max((text for _, text in _texts(value, "")), key=word_count, default="")
            return _cell(value["name"] if "name" in value and word_count(longest) < 4 else longest)
    return ""
