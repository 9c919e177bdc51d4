"""A text is indexed before the build refuses it for having no words, so the window searches it meanwhile."""

import pytest

from core.usage.uses import find_uses
from tests.helpers import files, indexed, table


@pytest.mark.parametrize("text", ["", "\n\n", "!!!", files("", ""), table("", "")])
def test_a_text_without_words_has_no_uses(text):
    *_, uses = find_uses(indexed(text), "red")
    assert len(uses.passages) == 0
