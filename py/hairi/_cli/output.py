"""Answers and errors as a table, JSON lines or CSV."""

import csv
import io
import json
import sys
from argparse import Namespace
from typing import Any

from .._engine.errors import HairiError
from .command import Command, columns_of
from .streams import tell

FORMATS = ("table", "json", "csv")


class Output:
    def __init__(self, command: Command, options: Namespace) -> None:
        self._command = command
        self._format = options.format
        self._started = False
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        self._csv = csv.writer(sys.stdout, lineterminator="\n")
        self._columns = columns_of(command, options)
        if self._format == "csv":
            self._csv.writerow([*self._columns, "error", "warning"])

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
            self._csv.writerow([*[""] * len(self._columns), message, ""])
        tell(f"hairi: {message}")
