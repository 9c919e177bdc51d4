"""How much is read at most."""

from core.errors import UserError
from core.language import tr

GB = 10**9
MOST_BYTES = 2 * GB
"""For one file, and for all the text opened at once."""
MOST_MARKUP_BYTES = GB // 2
"""For what a parser holds in memory whole: a web page, or the XML inside a document or workbook."""


def check_size(size: int, most: int) -> None:
    if size > most:
        raise UserError(tr("It is larger than the limit of {limit} GB.", limit=f"{most / GB:g}"))
