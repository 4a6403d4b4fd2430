"""Installs numpy with micropip, from archives that the worker has put in /tmp."""

import importlib
import sys
import zipfile
from collections.abc import Awaitable


def install_numpy(wheel: str) -> Awaitable[None]:
    # Packages such as importlib are split between the two parts, so they must become one archive.
    library = "/lib/python{}{}.zip".format(*sys.version_info)
    with zipfile.ZipFile(library, "a") as whole, zipfile.ZipFile("/tmp/stdlib.zip") as extra:
        for name in extra.namelist():
            whole.writestr(name, extra.read(name))
    sys.path.append("/tmp/micropip.zip")
    importlib.invalidate_caches()
    importlib.import_module("sitecustomize").start_event_loop()
    return install(wheel)


async def install(wheel: str) -> None:
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    importlib.import_module("numpy")
