import socket
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from tests.support.cases import ROOT
from tools import install
from tools.serve import serve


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


@pytest.mark.parametrize("python", ["3.11", "3.14", "3.15"])
def test_each_python_has_one_numpy(python):
    lines = (ROOT / "tools/requirements.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if line.startswith("numpy")]
    assert sum(pin.marker.evaluate({"python_version": python}) for pin in pins) == 1


@pytest.mark.parametrize("path", ["chrome", "Google/Chrome/Application/chrome.exe"])
def test_finding_a_browser(tmp_path, monkeypatch, path):
    monkeypatch.setattr(
        install, "_CHROMIUM_NAMES", [n for n in install._CHROMIUM_NAMES if "/" not in n]
    )
    monkeypatch.setattr("os.environ", {"PATH": str(tmp_path), "LOCALAPPDATA": str(tmp_path)})
    with pytest.raises(SystemExit, match="CHROMIUM"):
        install.chromium()
    (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / path).touch(0o755)
    assert install.find_chromium() == str(tmp_path / path)
    monkeypatch.setenv("CHROMIUM", "nowhere")
    with pytest.raises(SystemExit, match="CHROMIUM is set to nowhere"):
        install.chromium()


def test_a_busy_port_is_refused():
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        pytest.raises(SystemExit, match="Cannot serve"),
    ):
        serve("127.0.0.1", busy.getsockname()[1])
