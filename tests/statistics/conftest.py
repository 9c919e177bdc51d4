import numpy as np
import pytest

from core.corpus import Corpus, Source
from core.model.pipeline import build
from core.settings import Settings


@pytest.fixture(scope="session")
def table():
    """Builds a table from its texts and its other columns."""

    def make(texts, settings=None, **columns):
        cells = {name: tuple(map(str, values)) for name, values in columns.items()}
        return build(
            Corpus((Source("t.csv", tuple(texts), text_column="text", columns=cells),)), settings or Settings()
        )

    return make


@pytest.fixture(scope="session")
def texts():
    """Documents that each keep to one of six subjects, a to f, with the words a0 to a11 and so on."""

    def make(count=600, seed=0, subjects="abcdef"):
        random = np.random.default_rng(seed)
        chosen = random.choice(list(subjects), count)
        return [" ".join(f"{s}{n}" if n < 12 else "the" for n in random.integers(0, 15, 14)) for s in chosen]

    return make
