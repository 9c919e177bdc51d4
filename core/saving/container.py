"""The zip file of a project: JSON values, long lists of strings, and arrays. Nothing in it is ever run."""

import json
import math
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from core.parallel import results
from core.progress import Progress

if TYPE_CHECKING:
    from zipfile import ZipFile

_CHUNK = 1 << 20
"""Characters in a chunk of strings: JSON holds the GIL for as long as it works on one."""
_STRING_OVERHEAD = 32
_HARMLESS_BYTES, _MOST_PACKING = 20_000_000, 20
_STORED, _DEFLATED = 0, 8


def require(is_sound: object) -> None:
    if not is_sound:
        raise ValueError("The project contradicts itself.")


def _most_unpacked(packed: int) -> int:
    """Text packs to about a third. A file that unpacks to more than this is padding, made to fill the memory."""
    return _HARMLESS_BYTES + _MOST_PACKING * packed


class _Meter:
    """Reports progress by the bytes that pass."""

    def __init__(self, progress: Progress, step: str, total: int) -> None:
        self.progress, self.step, self.total, self.done = progress, step, max(total, 1), 0

    def advance(self, size: int) -> None:
        self.done += size
        self.progress(self.step, min(self.done / self.total, 1))


class ArchiveWriter(_Meter):
    def __init__(self, archive: "ZipFile", progress: Progress, step: str, expected_bytes: int) -> None:
        super().__init__(progress, step, expected_bytes)
        self.archive, self.packed = archive, 0

    def value(self, name: str, value: Any) -> None:
        # Half a surrogate pair, as in a badly encoded file name, becomes its JSON escape.
        data = json.dumps(value, ensure_ascii=False).encode("utf-8", "backslashreplace")
        self.advance(len(data))
        # Very repetitive text is stored as it is, or the reader would refuse it.
        method = _DEFLATED if self.done <= _most_unpacked(self.packed) else _STORED
        self.archive.writestr(f"{name}.json", data, method, compresslevel=1)
        self.packed += self.archive.getinfo(f"{name}.json").compress_size

    def strings(self, name: str, strings: Iterable[str]) -> int:
        """Returns the number of chunks, which reading needs."""
        chunks = 0
        for chunk in _chunks(strings):
            self.value(f"{name}/{chunks}", chunk)
            chunks += 1
        return chunks

    def array(self, name: str, array: NDArray[Any]) -> None:
        with self.archive.open(f"{name}.npy", "w", force_zip64=array.nbytes > 1 << 30) as member:
            np.lib.format.write_array(member, array, (1, 0), allow_pickle=False)
        self.advance(array.nbytes)
        self.packed += self.archive.getinfo(f"{name}.npy").compress_size


def _chunks(strings: Iterable[str]) -> Iterator[list[str]]:
    chunk: list[str] = []
    size = 0
    for string in strings:
        chunk.append(string)
        size += len(string) + _STRING_OVERHEAD
        if size >= _CHUNK:
            yield chunk
            chunk, size = [], 0
    yield chunk


class ArchiveReader(_Meter):
    """Every member is read to its end, which checks its checksum."""

    def __init__(self, archive: "ZipFile", file_size: int, progress: Progress, step: str) -> None:
        super().__init__(progress, step, sum(member.file_size for member in archive.infolist()))
        self.archive = archive
        self.is_padded = self.total > _most_unpacked(file_size)

    def value(self, name: str) -> Any:
        with self._open(f"{name}.json") as member:
            # With a size, no more is unpacked than the archive has declared.
            return json.loads(member.read(self._size(f"{name}.json")))

    def strings(self, name: str, chunks: int) -> Iterator[list[str]]:
        require(0 < chunks <= len(self.archive.infolist()))
        for index, chunk in enumerate(results(lambda index: self.value(f"{name}/{index}"), range(chunks))):
            require(type(chunk) is list and set(map(type, chunk)) <= {str})
            self.advance(self._size(f"{name}/{index}.json"))
            yield chunk

    def array(self, name: str) -> NDArray[Any]:
        with self._open(f"{name}.npy") as member:
            # NumPy would set aside as much memory as the header asks for.
            np.lib.format.read_magic(member)
            shape, _, kind = np.lib.format.read_array_header_1_0(member)
            require(kind.itemsize and member.tell() + math.prod(shape) * kind.itemsize == self._size(f"{name}.npy"))
            self.advance(self._size(f"{name}.npy"))
            member.seek(0)
            return np.lib.format.read_array(member, allow_pickle=False)

    def _size(self, name: str) -> int:
        return self.archive.getinfo(name).file_size

    def _open(self, name: str) -> Any:
        # The other methods unpack without a bound.
        require(self.archive.getinfo(name).compress_type in (_STORED, _DEFLATED))
        return self.archive.open(name)
