"""Runs inside Pyodide at build time: uses every feature, then packs the modules that got loaded."""

import importlib.util
import json
import marshal
import sys
import traceback
import zipfile
from collections.abc import Iterable
from pathlib import Path

STDLIB = "/lib/python{}{}.zip".format(*sys.version_info)
ENGINE = Path("/project/py")
SAMPLES = json.loads(Path(__file__).with_name("samples.json").read_text("utf-8"))


async def write_all(folder: str) -> None:
    use_features(SAMPLES["basic"])
    with zipfile.ZipFile(STDLIB) as stdlib:
        basic = loaded_from(STDLIB)
        write_zip(f"{folder}/stdlib.zip", ((name, stdlib.read(name)) for name in basic))
    write_zip(f"{folder}/engine.zip", engine_sources())


def use_features(samples: list[tuple[str, object]]) -> None:
    from hairi._bridge import run

    for operation, request in samples:
        *_, reply = run(operation, json.dumps(request))
        if "result" not in json.loads(str(reply)):
            raise RuntimeError(f"the sample for {operation} failed: {reply}")
    try:
        json.loads("an exception, whose report loads modules of its own")
    except ValueError:
        traceback.format_exc()


def loaded_from(place: str) -> list[str]:
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return sorted({file[len(place) + 1 :] for file in files if file.startswith(place + "/")})


def engine_sources() -> Iterable[tuple[str, bytes]]:
    for path in sorted(ENGINE.rglob("*.py")):
        if "_cli" not in path.parts and path.name != "__main__.py":
            yield str(path.relative_to(ENGINE)), path.read_bytes()


def write_zip(path: str, files: Iterable[tuple[str, bytes]]) -> None:
    """Sources go in as bytecode. Entries are stored, for the archive compresses better whole."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files:
            if name.endswith(".py"):
                name, content = name + "c", bytecode(name, content)
            archive.writestr(zipfile.ZipInfo(name), content)


def bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    unchecked = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code)
