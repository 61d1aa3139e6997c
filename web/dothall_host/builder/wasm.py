"""This module reads and writes as much of WebAssembly's binary format as the builder needs."""

from collections.abc import Collection, Iterator, Mapping

_HEADER = b"\0asm\1\0\0\0"
_CUSTOM, _EXPORTS, _DATA, _DATA_COUNT = 0, 7, 11, 12
# A data segment begins with this if it is simply copied to a constant address.
_PLAIN_SEGMENT = b"\0\x41"


def module_of_files(files: Mapping[str, bytes]) -> bytes:
    """Make a module with no code, and a custom section for each file: see static/archive.mjs."""
    sections = (_sized(name.encode()) + content for name, content in sorted(files.items()))
    return _HEADER + b"".join(bytes([_CUSTOM]) + _sized(section) for section in sections)


def exporting_only(module: bytes, names: Collection[str]) -> bytes:
    pieces = [_HEADER]
    for kind, body in _sections(module):
        if kind == _EXPORTS:
            kept = [entry for name, entry in _exports(body) if name in names]
            body = _written(len(kept)) + b"".join(kept)
        pieces += bytes([kind]), _sized(body)
    return b"".join(pieces)


def split_off_data(module: bytes) -> tuple[bytes, bytes]:
    """Return the module with no data, and the memory that the data makes."""
    sections = list(_sections(module))
    data, memory = dict(sections)[_DATA], bytearray()
    count, at = _number(data, 0)
    for _ in range(count):
        assert data.startswith(_PLAIN_SEGMENT, at)
        address, at = _number(data, at + len(_PLAIN_SEGMENT))
        length, at = _number(data, at + 1)
        memory += bytes(address - len(memory)) + data[at : at + length]
        at += length
    rest = (bytes([k]) + _sized(body) for k, body in sections if k not in (_DATA, _DATA_COUNT))
    return _HEADER + b"".join(rest), bytes(memory)


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    at = len(_HEADER)
    while at < len(module):
        size, start = _number(module, at + 1)
        yield module[at], module[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    """Yield each export's name and whole entry: the name, a byte for its kind, and its index."""
    count, at = _number(section, 0)
    for _ in range(count):
        length, start = _number(section, at)
        _, end = _number(section, start + length + 1)
        yield section[start : start + length].decode(), section[at:end]
        at = end


def _number(content: bytes, at: int) -> tuple[int, int]:
    """Read an unsigned LEB128 number, and return it with the place after it."""
    value = shift = 0
    while content[at] & 128:
        value, shift, at = value | (content[at] & 127) << shift, shift + 7, at + 1
    return value | content[at] << shift, at + 1


def _written(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _written(number >> 7)


def _sized(content: bytes) -> bytes:
    return _written(len(content)) + content
