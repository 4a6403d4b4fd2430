"""A one-line progress bar on standard error, when that is a terminal."""

import io
import os
import sys
import time

_WIDTH = 24


class Progress:
    def __init__(self, file: "io.BufferedReader") -> None:
        self._file = file
        self._enabled = sys.stderr.isatty() and not file.isatty()
        self._size = os.fstat(file.fileno()).st_size if self._enabled and file.seekable() else 0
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
        print(f"\r{text}", end="", file=sys.stderr, flush=True)
        self._shown = len(text)

    def erase(self) -> None:
        if self._shown:
            print("\r" + " " * self._shown, end="\r", file=sys.stderr, flush=True)
            self._shown = 0
