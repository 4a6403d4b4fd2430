"""The hands in a file, however it was saved. Memory stays flat, whatever the file's size."""

import codecs
import io
import re
from collections.abc import Iterator

from .._notation.lexer import INVISIBLE
from .._notation.reader import MAX_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# "#melds=" is part of the Tenhou links that we write.
_COMMENT = re.compile(r"[#＃](?!melds=).*", re.DOTALL)
_BLANK = re.compile(rf"[\s,\x1a{INVISIBLE}]*")
# A spreadsheet quotes a cell that holds commas, and doubles the quotes inside it.
_QUOTED_CELL = re.compile(r'\ufeff?"((?:[^"]|"")*)"[\s,]*')
_LONGEST = 2 * MAX_BYTES


def hand_lines(file: "io.BufferedReader") -> Iterator[tuple[int, str]]:
    """Each hand with its line number. Blank lines and comments are left out."""
    wide = _wide_encoding(file.peek(512)[:512])
    # Latin-1 keeps the bytes as they are, so that each line can choose its own encoding.
    stream = io.TextIOWrapper(file, encoding=wide or "latin-1", errors="replace")
    try:
        for number, line in enumerate(iter(lambda: stream.readline(_LONGEST), ""), 1):
            rest = line
            while len(rest) == _LONGEST and not rest.endswith("\n"):
                rest = stream.readline(_LONGEST)
            text = _COMMENT.sub("", line if wide else _decode(line.encode("latin-1")))
            if cell := _QUOTED_CELL.fullmatch(text):
                text = cell[1].replace('""', '"')
            if len(text) > MAX_BYTES:
                yield number, text  # unstripped, so that it is refused and not cut short
            elif not _BLANK.fullmatch(text):
                yield number, text.rstrip().removeprefix("\ufeff")
    finally:
        stream.detach()


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero bytes of its digits and line ends.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    line_end = b"\n\0" in head or b"\0\n" in head
    if even + odd > len(head) // 8 or line_end:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        # Windows' Shift_JIS. What fits neither becomes U+FFFD, which the reader reports.
        return line.decode("cp932", errors="replace")
