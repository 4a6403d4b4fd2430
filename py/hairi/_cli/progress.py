"""A one-line progress bar on standard error, when that is a terminal."""

import io
import sys
import time

from .streams import size_on_disk, tell

_WIDTH = 24


class Progress:
    def __init__(self, file: "io.BufferedReader") -> None:
        self._file = file
        self._enabled = sys.stderr is not None and sys.stderr.isatty() and not file.isatty()
        self._size = size_on_disk(file)
        self._hands = 0
        self._next_draw = 0.0
        self._shown = 0

    def advance(self) -> None:
        self._hands += 1
        if not self._enabled or time.monotonic() < self._next_draw:
            return
        self._next_draw = time.monotonic() + 0.1
        text = f"{self._hands:,} hands"
        if self._size:
            share = min(1.0, self._file.tell() / self._size)
            text = f"[{'#' * round(share * _WIDTH):-<{_WIDTH}}] {share:4.0%}  {text}"
        tell(f"\r{text}", end="")
        self._shown = len(text)

    def erase(self) -> None:
        if self._shown:
            tell("\r" + " " * self._shown, end="\r")
            self._shown = 0
