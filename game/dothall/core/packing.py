"""Compress text into letters and digits that survive mail, forms and a change of case."""

import base64
import zlib

_MOST_BYTES = 50_000


def pack(text: str) -> str:
    """Return the text's CRC-32 followed by its raw DEFLATE, in Base32 with no padding."""
    plain = text.encode(errors="replace")
    packed = zlib.crc32(plain).to_bytes(4) + zlib.compress(plain, 9, wbits=-15)
    return base64.b32encode(packed).decode().rstrip("=")


def unpack(letters: str, most_bytes: int = _MOST_BYTES) -> str:
    """Reverse `pack`, ignoring any letters after the end. Raise ValueError if it is damaged."""
    packed = base64.b32decode(letters.upper() + "A" * (-len(letters) % 8))
    unpacker = zlib.decompressobj(wbits=-15)
    try:
        plain = unpacker.decompress(packed[4:], most_bytes)
    except zlib.error as error:
        raise ValueError("damaged") from error
    if not unpacker.eof or zlib.crc32(plain).to_bytes(4) != packed[:4]:
        raise ValueError("damaged or cut short")
    return plain.decode()
