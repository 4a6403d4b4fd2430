"""The lines of a file, however it was saved. Memory stays flat, whatever the file's size."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from .._notation import notes
from .._notation.lexer import INVISIBLE, NARROW, WORDS
from .._notation.reader import MAX_BYTES
from .columns import HEADINGS, Columns
from .file_errors import FileError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Windows' Shift_JIS, GBK, Big5, EUC-KR and Western.
_LEGACY = ("cp932", "gbk", "cp950", "cp949", "cp1252")
_KNOWN = frozenset("".join([*WORDS, *HEADINGS, notes.CHARACTERS, INVISIBLE, "\u3000\xa0"]))
_LONGEST = 2 * MAX_BYTES
_OPEN_CELL = re.compile(r'(?:^|[,;\t])"(?:[^"]|"")*$')


class _Line(NamedTuple):
    number: int
    text: str
    guessed: bool
    """Its encoding is a guess."""
    cut: bool
    """It was too long to keep whole."""


def hand_lines(
    file: "io.BufferedReader", columns: Columns, encoding: str | None = None
) -> Iterator[tuple[int, str | FileError]]:
    """Each hand with its line number, or why the line gave none."""
    certain = encoding or _wide_encoding(file.peek(512)[:512])
    # Latin-1 keeps the bytes as they are, so that each line can choose its own encoding.
    stream = io.TextIOWrapper(file, encoding=certain or "latin-1", errors="replace")
    try:
        for number, text, guessed, cut in _rows(_lines(stream, decoded=bool(certain))):
            try:
                if _has_open_cell(text):
                    raise FileError("open_quote")
                hand = columns.hand_in(text.removeprefix("\ufeff"), cut)
            except FileError as error:
                yield number, error
                continue
            if hand is None:
                continue
            if encoding and "\ufffd" in hand:
                yield number, FileError("wrong_encoding", encoding=encoding)
            elif guessed and "://" not in hand and not _KNOWN.issuperset(_beyond_ascii(hand)):
                yield number, FileError("encoding")
            else:
                yield number, hand
    except UnicodeError:  # UTF-16 and UTF-32 by name insist on their mark
        raise FileError("wrong_encoding", encoding=certain) from None
    finally:
        stream.detach()


def _lines(stream: io.TextIOWrapper, decoded: bool) -> Iterator[_Line]:
    for number, line in enumerate(iter(lambda: stream.readline(_LONGEST), ""), 1):
        rest = line
        while len(rest) == _LONGEST and not rest.endswith("\n"):
            rest = stream.readline(_LONGEST)
        text, guessed = (line, False) if decoded else _decode(line.encode("latin-1"))
        yield _Line(number, text, guessed, len(line) == _LONGEST)


def _rows(lines: Iterator[_Line]) -> Iterator[_Line]:
    """A spreadsheet's quoted cell may span lines. If the quote never closes, none is lost."""
    for first in lines:
        parts, text = [first], first.text
        while _has_open_cell(text) and len(text) < _LONGEST and (line := next(lines, None)):
            parts.append(line)
            text = f"{text.rstrip()} {line.text}"
        if _has_open_cell(text):
            yield from parts
        else:
            yield _Line(first.number, text, any(part.guessed for part in parts), parts[-1].cut)


def _has_open_cell(text: str) -> bool:
    return text.count('"') % 2 == 1 and not text.startswith("#") and bool(_OPEN_CELL.search(text))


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


def _decode(line: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding is a guess: the one that gives the most mahjong."""
    try:
        return line.decode(), False
    except UnicodeDecodeError:
        return max((line.decode(name, "replace") for name in _LEGACY), key=_sense), True


def _sense(text: str) -> float:
    # Half-width marks count for little: Big5's 中 is two such commas in Shift_JIS.
    known = [character for character in _beyond_ascii(text) if character in _KNOWN]
    wide = sum(ord(character) in NARROW for character in text)
    narrow_marks = sum(character in "､｡･" for character in known)
    return wide + len(known) - 0.75 * narrow_marks - text.count("\ufffd")


def _beyond_ascii(text: str) -> list[str]:
    return [character for character in text.translate(NARROW) if not character.isascii()]
