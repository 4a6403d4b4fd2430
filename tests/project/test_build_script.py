import subprocess
import sys

import pytest

from tests.support.cases import ROOT


@pytest.mark.parametrize(("node", "words"), [(None, "needs Node 20"), ("v18.2.0", "is Node v18")])
def test_missing_prerequisite_gets_a_plain_message(tmp_path, node, words):
    for program in ("node", "npm") if node else ():
        (tmp_path / program).write_text(f"#!/bin/sh\necho {node}\n")
        (tmp_path / program).chmod(0o755)
    done = subprocess.run(
        [sys.executable, ROOT / "build.py"], env={"PATH": str(tmp_path)}, capture_output=True
    )
    assert done.returncode == 1
    assert words in done.stderr.decode()
    assert b"Traceback" not in done.stderr


def test_lock_files_name_no_registry():
    for name in ("package-lock.json", "tools/requirements.txt", "tools/wheels.txt"):
        text = (ROOT / name).read_text()
        assert '"resolved"' not in text
        assert "file:" not in text
