"""Answers and errors as a table, JSON lines or CSV."""

import csv
import io
import json
import sys
from typing import Any

from .._engine.errors import HairiError
from .command import Command

FORMATS = ("table", "json", "csv")


class Output:
    def __init__(self, command: Command, format: str) -> None:
        self._command = command
        self._format = format
        self._started = False
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        self._csv = csv.writer(sys.stdout, lineterminator="\n")
        if format == "csv":
            self._csv.writerow([*command.COLUMNS, "error", "warning"])

    def answer(self, answer: dict[str, Any]) -> None:
        if self._format == "json":
            print(json.dumps(answer, default=vars))
            return
        warnings = [caveat.message for caveat in answer.get("warnings", ())]
        if self._format == "csv":
            rows = self._command.rows(answer)
            self._csv.writerows([*row, "", "; ".join(warnings)] for row in rows)
        else:
            heading, *rest = self._command.text(answer)
            lines = [heading, *(f"  warning: {warning}" for warning in warnings), *rest]
            print("\n" * self._started + "\n".join(lines))
            self._started = True

    def error(self, error: HairiError, line: int | None) -> None:
        message = f"line {line}: {error}" if line else str(error)
        if self._format == "json":
            details = {"code": error.code, "message": message, "params": error.params}
            print(json.dumps({"error": details | ({"line": line} if line else {})}))
            return
        if self._format == "csv":
            self._csv.writerow([*[""] * len(self._command.COLUMNS), message, ""])
        print(f"hairi: {message}", file=sys.stderr)
