"""The pack's envelope: magic number, version, length and checksum around a zlib stream."""

import struct
import zlib

from .errors import PackError

MAGIC = b"\x89HAIRI"
VERSION = 1
_HEADER = struct.Struct("<6sHII")


def seal(payload: bytes) -> bytes:
    body = zlib.compress(payload, 9)
    return _HEADER.pack(MAGIC, VERSION, len(body), zlib.crc32(body)) + body


def unseal(pack: bytes) -> bytes:
    if not MAGIC.startswith(pack[: len(MAGIC)]):
        raise PackError("pack_foreign")
    if len(pack) < _HEADER.size:
        raise PackError("pack_truncated", found=len(pack), expected=f"at least {_HEADER.size}")
    _, version, length, checksum = _HEADER.unpack_from(pack)
    if version != VERSION:
        raise PackError("pack_version", found=version, expected=VERSION)
    body = pack[_HEADER.size :]
    if len(body) < length:
        raise PackError("pack_truncated", found=len(pack), expected=_HEADER.size + length)
    if len(body) > length or zlib.crc32(body) != checksum:
        raise PackError("pack_damaged")
    try:
        return zlib.decompress(body)
    except zlib.error:
        raise PackError("pack_damaged") from None
