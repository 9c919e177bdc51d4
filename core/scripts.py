"""The scripts that are written without spaces between words.

The patterns are ranges of code points, which both Python's `re` and polars read. They are left uncompiled, because
such wide ranges would slow every start.
"""

import re
from collections.abc import Iterable

KANA = "\u3041-\u3096\u309d-\u309f\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff\uff66-\uff9f"
_HAN = "\u2e80-\u2fdf\u3005\u3007\u3021-\u3029\u3038-\u303b\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_THAI_LAO_MYANMAR_KHMER = "\u0e00-\u0eff\u1000-\u109f\ua9e0-\ua9ff\uaa60-\uaa7f\u1780-\u17ff"
UNSPACED_SCRIPTS = _HAN + KANA + _THAI_LAO_MYANMAR_KHMER
"""The inside of a character class."""
UNSPACED = f"[{UNSPACED_SCRIPTS}\u3000-\u312f\uff00-\uff65]"
"""One character of such a script, or one of the full-width marks and letters that go with them."""


def join_words(words: Iterable[str]) -> str:
    """The words in a row, with a blank between two of them unless one is of an unspaced script."""
    text = " ".join(words)
    return text if text.isascii() else re.sub(f"(?<={UNSPACED}) | (?={UNSPACED})", "", text)
