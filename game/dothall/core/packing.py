"""Compress text into letters and digits that survive links, mail and forms.

Packed text is the text's CRC-32 and its raw DEFLATE, in Base32, which also survives a change of
case. Compact text, for a QR code, is a zlib stream in URL-safe Base64. Neither has any padding.
"""

import base64
import zlib

#: Unless its reader says otherwise, packed text is refused as soon as it grows past this.
MOST_BYTES = 50_000


def pack(text: str, compact: bool = False) -> str:
    plain = text.encode(errors="replace")
    packed = zlib.compress(plain, 9, wbits=15 if compact else -15)
    letters = (
        base64.urlsafe_b64encode(packed) if compact else base64.b32encode(_crc(plain) + packed)
    )
    return letters.decode().rstrip("=")


def unpack(letters: str, most_bytes: int = MOST_BYTES, compact: bool = False) -> str:
    """Reverse `pack`, ignoring any letters after the end. Raise ValueError if it is damaged."""
    # Even text that does not compress takes fewer letters than this.
    letters = letters[: 2 * most_bytes]
    padded = letters + "A" * (-len(letters) % 8)
    packed = base64.urlsafe_b64decode(padded) if compact else base64.b32decode(padded.upper())
    unpacker = zlib.decompressobj(wbits=15 if compact else -15)
    try:
        plain = unpacker.decompress(packed if compact else packed[4:], most_bytes)
    except zlib.error as error:
        raise ValueError("damaged") from error
    if not (unpacker.eof and (compact or packed.startswith(_crc(plain)))):
        raise ValueError("damaged or cut short")
    return plain.decode()


def _crc(plain: bytes) -> bytes:
    return zlib.crc32(plain).to_bytes(4)
