"""A one-line progress bar on standard error, when that is a terminal."""

import io
import sys
import time

from .streams import size_on_disk, tell

_WIDTH = 24


class Bar:
    def __init__(self, wanted: bool = True) -> None:
        self._enabled = wanted and sys.stderr is not None and sys.stderr.isatty()
        self._next_draw = 0.0
        self._shown = 0

    @property
    def is_due(self) -> bool:
        return self._enabled and time.monotonic() >= self._next_draw

    def draw(self, text: str, share: float | None) -> None:
        self._next_draw = time.monotonic() + 0.1
        if share is not None:
            text = f"[{'#' * round(share * _WIDTH):-<{_WIDTH}}] {share:4.0%}  {text}"
        tell(f"\r{text}", end="")
        self._shown = len(text)

    def erase(self) -> None:
        if self._shown:
            tell("\r" + " " * self._shown, end="\r")
            self._shown = 0


class Progress(Bar):
    """Through a file of hands."""

    def __init__(self, file: "io.BufferedReader") -> None:
        super().__init__(wanted=not file.isatty())
        self._file = file
        self._size = size_on_disk(file)
        self._hands = 0

    def advance(self) -> None:
        self._hands += 1
        if self.is_due:
            share = min(1.0, self._file.tell() / self._size) if self._size else None
            self.draw(f"{self._hands:,} hands", share)
