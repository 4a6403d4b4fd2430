import json
import os
import subprocess
import sys

from tests.support.cases import ROOT

COMMAND = [sys.executable, "-m", "hairi"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "py"), "PYTHONUTF8": "1"}


def hairi_command(*arguments, stdin=b""):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, env=ENVIRONMENT
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def json_lines(output):
    return [json.loads(line) for line in output.splitlines()]
