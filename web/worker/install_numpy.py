"""Installs numpy with micropip, from archives that the worker has put in /tmp."""

import importlib
import sys
import zipfile


async def install_numpy(wheel: str) -> None:
    # Packages such as importlib are split between the two parts, so they must become one archive.
    library = "/lib/python{}{}.zip".format(*sys.version_info)
    with zipfile.ZipFile(library, "a") as whole, zipfile.ZipFile("/tmp/stdlib.zip") as extra:
        for name in extra.namelist():
            whole.writestr(name, extra.read(name))
    sys.path.append("/tmp/micropip.zip")
    importlib.invalidate_caches()
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    importlib.import_module("numpy")
