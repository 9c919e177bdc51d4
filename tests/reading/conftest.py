import pytest

from core.file_layout import Choices
from core.reading import read


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def source_of(write):
    def source_of(name, content, **options):
        (source,) = read([write(name, content)], choices=Choices(**options)).sources
        return source

    return source_of


@pytest.fixture
def text_of(source_of):
    return lambda name, content, **options: "".join(source_of(name, content, **options).pages)
