"""Installs numpy with micropip, from archives that the worker has put in /tmp."""

import importlib
import sys
from collections.abc import Awaitable


def install_numpy(wheel: str) -> Awaitable[None]:
    sys.path += ["/tmp/stdlib.zip", "/tmp/micropip.zip"]
    import zipfile  # which is itself in the second part of the library

    # Packages such as importlib are split between the two parts, so they must become one archive.
    library = "/lib/python{}{}.zip".format(*sys.version_info)
    with zipfile.ZipFile(library, "a") as whole, zipfile.ZipFile("/tmp/stdlib.zip") as extra:
        for name in extra.namelist():
            whole.writestr(name, extra.read(name))
    importlib.invalidate_caches()
    importlib.import_module("sitecustomize").end_deferrals()
    return install(wheel)


async def install(wheel: str) -> None:
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    importlib.import_module("numpy")
