"""Runs inside Pyodide at build time: uses every feature, then packs the modules that got loaded."""

import importlib.util
import json
import marshal
import site
import sys
import traceback
import zipfile
from collections.abc import Awaitable, Iterable
from pathlib import Path
from types import CodeType

STDLIB = "/lib/python{}{}.zip".format(*sys.version_info)
ENGINE = Path("/project/py")
WHEELS = Path("/project/.cache/wheels")
FIRST = Path(__file__).with_name("sitecustomize.py")
SAMPLES = json.loads(Path(__file__).with_name("samples.json").read_text("utf-8"))


def write_all(folder: str) -> Awaitable[None]:
    use_features(SAMPLES["basic"])
    importlib.import_module("encodings.cp437")  # the worker needs it to open the optional archives
    basic = loaded_from(STDLIB)
    write_zip(f"{folder}/stdlib.zip", [*entries(STDLIB, basic), (FIRST.name, FIRST.read_bytes())])
    write_zip(f"{folder}/engine.zip", engine_sources())
    importlib.import_module(FIRST.stem).start_event_loop()
    return write_optional(folder, basic)


async def write_optional(folder: str, basic: set[str]) -> None:
    (micropip,), (numpy,) = WHEELS.glob("micropip-*.whl"), WHEELS.glob("numpy-*.whl")
    sys.path.append(str(micropip))
    await importlib.import_module("micropip").install(f"emfs:{numpy}", deps=False)
    importlib.import_module("numpy")
    use_features(SAMPLES["numpy"])
    write_zip(f"{folder}/stdlib-extra.zip", entries(STDLIB, loaded_from(STDLIB) - basic))
    write_zip(f"{folder}/micropip.zip", trimmed_wheel(micropip, loaded_from(str(micropip))))
    installed = loaded_from(site.getsitepackages()[0]) - {FIRST.name}
    write_zip(f"{folder}/numpy.zip", trimmed_wheel(numpy, installed))
    Path(folder, "wheel-name.txt").write_text(numpy.name)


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


def loaded_from(place: str) -> set[str]:
    """By origin, which leaves out the modules that are frozen into the interpreter."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin for spec in specs if spec and spec.origin)
    return {file[len(place) + 1 :] for file in files if file.startswith(place + "/")}


def entries(path: str | Path, names: set[str]) -> Iterable[tuple[str, bytes]]:
    with zipfile.ZipFile(path) as archive:
        yield from ((name, archive.read(name)) for name in sorted(names))


def trimmed_wheel(path: Path, used: set[str]) -> Iterable[tuple[str, bytes]]:
    """The modules in use, the metadata and the licences. The list of files no longer holds."""
    with zipfile.ZipFile(path) as wheel:
        about = {name for name in wheel.namelist() if ".dist-info/" in name or "LICENSE" in name}
    for name, content in entries(path, used | about):
        yield name, b"" if name.endswith("/RECORD") else content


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
    if not name.startswith("hairi/"):
        code = without_positions(code)
    unchecked = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code)


def without_positions(code: CodeType) -> CodeType:
    """Line tables are a quarter of the download. Tracebacks still name the file and function."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    # In CPython's format, 0xE8 + n - 1 then 0 says "n instructions on the same line".
    table = b"\xef\0" * eights + (bytes([0xE8 + rest - 1, 0]) if rest else b"")
    inner = (without_positions(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))
