"""Installs what the build and the tests need. All but a browser stays inside the checkout."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from .run import ROOT, VENV, VENV_PYTHON, npm, run

WHEELS = ROOT / ".cache/wheels"
_GECKO = ROOT / ".cache/geckodriver"
_CHROMIUM_NAMES = (
    *("chromium", "chromium-browser", "chrome", "google-chrome", "google-chrome-stable"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_BROWSERS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_NO_CHROMIUM = "The tests need Chromium or Chrome on PATH, or its path in the variable CHROMIUM."


def node_packages() -> None:
    node = shutil.which("node")
    if not node or not shutil.which("npm"):
        raise SystemExit("Hairi's site needs Node 20 or later, with npm: https://nodejs.org/")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < 20:
        raise SystemExit(f"Hairi's site needs Node 20 or later; this is Node {version}.")
    _once("package-lock.json", ROOT / "node_modules", lambda: npm("ci", "--ignore-scripts"))


def python_tools() -> None:
    requirements = "tools/requirements.txt"
    _once(requirements, VENV, lambda: _pip("install", "-r", requirements))


def browser_wheels() -> None:
    def download() -> None:
        shutil.rmtree(WHEELS, ignore_errors=True)
        _pip(
            *("download", "-r", "tools/wheels.txt", "--require-hashes", "--no-deps"),
            *("--only-binary=:all:", "--platform=pyemscripten_2026_0_wasm32"),
            *("--python-version=3.14", "--dest", str(WHEELS.relative_to(ROOT))),
        )

    _once("tools/wheels.txt", WHEELS, download)


def find_chromium() -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    folders = [os.environ[name] for name in _WINDOWS_FOLDERS if name in os.environ]
    installed = [str(Path(folder, path)) for path in _WINDOWS_BROWSERS for folder in folders]
    return next(filter(None, map(shutil.which, [*_CHROMIUM_NAMES, *installed])), None)


def chromium() -> None:
    if find_chromium():
        return
    if chosen := os.environ.get("CHROMIUM"):
        raise SystemExit(f"CHROMIUM is set to {chosen}, which is not a program.")
    if shutil.which("apt-get"):
        print(f"{_NO_CHROMIUM} Installing it.", flush=True)
        debian_packages("chromium")
    if not find_chromium():
        raise SystemExit(_NO_CHROMIUM)


def find_geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which(_GECKO / "bin/geckodriver")


def other_browsers() -> None:
    programs = {
        "firefox-esr": "firefox-esr",
        "WebKitWebDriver": "webkit2gtk-driver",
        "Xvfb": "xvfb",
    }
    if missing := [package for program, package in programs.items() if not shutil.which(program)]:
        debian_packages(*missing)
    if not find_geckodriver():
        if not shutil.which("micromamba"):
            raise SystemExit("Please put geckodriver on PATH, or micromamba to install it with.")
        run("micromamba", "create", "-qy", "-p", _GECKO, "-c", "conda-forge", "geckodriver")


def debian_packages(*names: str) -> None:
    if not shutil.which("apt-get"):
        raise SystemExit(f"Please install {', '.join(names)} and put it on PATH.")
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    run(*apt, "update", "-qq")
    run(*apt, "install", "-qq", "-y", *names, DEBIAN_FRONTEND="noninteractive")


def _pip(*arguments: str) -> None:
    if not VENV_PYTHON.exists():
        made = subprocess.run([sys.executable, "-m", "venv", VENV], check=False)
        if made.returncode:
            shutil.rmtree(VENV, ignore_errors=True)
            raise SystemExit("Python's venv module is needed. On Debian, install python3-venv.")
    run(VENV_PYTHON, "-m", "pip", "--quiet", *arguments)


def _once(pins: str, folder: Path, step: Callable[[], None]) -> None:
    """Run the step unless the folder was filled from these very pins."""
    wanted, stamp = (ROOT / pins).read_bytes(), folder / ".installed"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        step()
        stamp.write_bytes(wanted)
