import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests/cases"


def load(name):
    return [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]


def notation_rows():
    return [row.split("\t") for row in (CASES / "notation.tsv").read_text("utf-8").splitlines()[1:]]


def comparable(answer):
    """An analysis, as JSON, in the shape of a case's `expect`."""
    result = {"shanten": answer["shanten"], "effective": answer["effective"]}
    rows = sorted(answer.get("discards", ()), key=lambda row: row["tile"][::-1])
    if rows:
        result["discards"] = [{k: row[k] for k in ("tile", "shanten", "effective")} for row in rows]
    return result
