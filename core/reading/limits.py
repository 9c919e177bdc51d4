"""How much is read at most."""

from core.errors import UserError
from core.language import tr

GB = 10**9
MOST_BYTES = 2 * GB
"""This limits one file, and also all the text that is opened at once."""
MOST_MARKUP_BYTES = GB // 2
"""This limits what a parser holds in memory whole: a web page, JSON, or the XML in a document or workbook."""
MOST_TAGS = 5_000_000
"""This limits a web page or an XML file, whose tree takes some hundred bytes a tag."""
DEEPEST = 200
"""XML and JSON may be nested this deep."""
DEEPEST_HTML = 5000
"""Old pages leave many tags open, and so are deeper. Parsing takes the square of the depth."""


def check_size(size: int, most: int) -> None:
    if size > most:
        raise UserError(tr("It is larger than the limit of {limit} GB.", limit=f"{most / GB:g}"))


def check_tags(text: str) -> None:
    if text.count("<") > MOST_TAGS:
        raise UserError(tr("It has more than {n:,} tags, which is too many to read.", n=MOST_TAGS))


def too_deep() -> UserError:
    return UserError(tr("Its parts are nested too deeply to read."))
