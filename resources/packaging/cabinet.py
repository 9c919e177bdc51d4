"""Writes a cabinet file, in which an installer keeps its files, with MSZIP compression ([MS-CAB] and [MS-MCI]).

msilib would ask the system to do it, and Wine leaves the files uncompressed.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

_BLOCK, _MSZIP, _FILES_AT = 32_768, 1, 44
_DOS_DATE, _ARCHIVE = (2020 - 1980) << 9 | 1 << 5 | 1, 0x20


def write_cabinet(path: Path, files: Sequence[tuple[Path, str]]) -> None:
    """`files` has each file and its name in the cabinet, in ASCII. Together they may have 2 GB."""
    listing, size = b"", 0
    for file, name in files:
        length = file.stat().st_size
        listing += struct.pack("<IIHHHH", length, size, 0, _DOS_DATE, 0, _ARCHIVE) + name.encode("ascii") + b"\0"
        size += length
    with path.open("wb") as cabinet:
        cabinet.write(bytes(_FILES_AT) + listing)
        earlier = b""
        for block in _blocks([file for file, _ in files]):
            packer = zlib.compressobj(wbits=-15, zdict=earlier)  # A block may refer to the one before it.
            packed, earlier = b"CK" + packer.compress(block) + packer.flush(), block
            sizes = struct.pack("<HH", len(packed), len(block))
            cabinet.write(struct.pack("<I", _checksum(sizes + packed)) + sizes + packed)
        header = struct.pack("<4s4xI4xI4xBBHHHHH", b"MSCF", cabinet.tell(), _FILES_AT, 3, 1, 1, len(files), 0, 0, 0)
        cabinet.seek(0)
        cabinet.write(header + struct.pack("<IHH", _FILES_AT + len(listing), -(-size // _BLOCK), _MSZIP))


def _blocks(files: Sequence[Path]) -> Iterator[bytes]:
    """The files' bytes, one after another, in blocks of one size."""
    block = b""
    for file in files:
        with file.open("rb") as stream:
            while len(block := block + stream.read(_BLOCK - len(block))) == _BLOCK:
                yield block
                block = b""
    if block:
        yield block


def _checksum(data: bytes) -> int:
    """The exclusive or of its 32-bit words. The bytes that are left over count in the opposite order."""
    words = len(data) // 4
    return int(np.bitwise_xor.reduce(np.frombuffer(data, "<u4", words))) ^ int.from_bytes(data[4 * words :], "big")
