"""Runs a program from the project's root, and stops the build if it fails."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parent.parent.resolve()
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path, **environment: str) -> None:
    words = [str(word) for word in command]
    shown = shlex.join([Path(words[0]).name, *words[1:]])
    print(f"$ {shown}", flush=True)
    if subprocess.run(words, cwd=ROOT, env=os.environ | environment, check=False).returncode:
        raise SystemExit(f"Failed: {shown}")


def python(*arguments: str) -> None:
    run(VENV_PYTHON, *arguments, PYTHONPATH=str(ROOT / "py"))


def node(*arguments: str) -> None:
    run("node", *arguments)


def npm(*arguments: str) -> None:
    run(shutil.which("npm") or "npm", *arguments)
