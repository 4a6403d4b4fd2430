import shutil
import subprocess

from tests.support.cases import ROOT


def rebuild(folder, additions):
    """Build a copy of the project in which the given files have text added to their ends."""
    caches = (f".cache/{name}" for name in ("python", "glue", "split", "wheels"))
    for name in ("py", "web", "tools", *caches):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("package.json", "LICENSE", "NOTICES.md"):
        shutil.copy(ROOT / name, folder)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    for name, text in additions.items():
        with (folder / name).open("a") as file:
            file.write(text)
    return subprocess.run(["npm", "run", "build"], cwd=folder, capture_output=True, text=True)
