"""From a file's bytes to its text."""

import re
import zlib

from .errors import LogError
from .game import Cause

MOST_MEGABYTES = 8
MOST_BYTES = MOST_MEGABYTES << 20

_GZIP = b"\x1f\x8b"
_STEP = 256
"""Packed bytes. A step that meets damage gives nothing, so steps are short."""

_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})++")


def unpacked(source: bytes | str) -> tuple[str, Cause | None]:
    """The text, and the cause if that is not all of it."""
    _check_size(len(source))
    if isinstance(source, str):
        _check_size(len(source.encode(errors="replace")))
        return source.removeprefix("\ufeff"), None
    if source.startswith(b"PK\x03\x04"):
        raise LogError("log_zip")
    data, broken = _gunzipped(source) if source.startswith(_GZIP) else (source, None)
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8"
    return data.decode(encoding, "replace").removeprefix("\ufeff"), broken


def percent_decoded(text: str) -> str:
    return _ESCAPES.sub(
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"), text
    )


def _gunzipped(packed: bytes) -> tuple[bytes, Cause | None]:
    data, stream, start = bytearray(), zlib.decompressobj(wbits=31), 0
    try:
        while step := packed[start : start + _STEP]:
            data += stream.decompress(step)
            _check_size(len(data))
            start += len(step) - len(stream.unused_data)
            if stream.eof:
                if not packed.startswith(_GZIP, start):
                    break
                stream = zlib.decompressobj(wbits=31)  # Files joined end to end.
    except zlib.error:
        return bytes(data), "log_damaged"
    return bytes(data), None if stream.eof else "log_cut_off"


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise LogError("log_too_large", megabytes=MOST_MEGABYTES)
