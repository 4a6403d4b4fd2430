import base64
import hashlib
import random
import re
import zlib

from tests.support.cases import ROOT
from tests.support.host import DIST
from tests.support.rebuild import rebuild


def test_every_file_but_the_entry_points_carries_a_hash():
    fixed = {"index.html", "404.html", "sw.js", "app.webmanifest", ".nojekyll", "assets"}
    assert {path.name for path in DIST.iterdir()} == fixed
    for path in (DIST / "assets").iterdir():
        assert re.fullmatch(r"[a-z][a-zA-Z-]*-\w{8,10}\.(?!gz)\w+", path.name)


def test_build_fails_past_a_budget_and_shows_what_takes_the_space(tmp_path):
    noise = base64.b64encode(random.Random(1).randbytes(40_000)).decode()
    done = rebuild(tmp_path, {"web/styles/base.css": f'a::after {{ content: "{noise}" }}'})
    assert done.returncode == 1
    assert "Over budget before the picker" in done.stderr
    assert re.match(r" +[\d,]+  assets/app-\w+\.css", done.stderr)
    assert not (tmp_path / "dist").exists()


def test_the_service_worker_knows_each_files_true_checksum():
    listed = re.findall(r'path:"(.+?)",size:(\w+),crc:(\w+)', (DIST / "sw.js").read_text("utf-8"))
    files = {f"assets/{path.name}": path.read_bytes() for path in DIST.glob("assets/*")}
    # The device makes this one, from the two parts of it.
    whole = (ROOT / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()
    files[f"assets/pyodide-{hashlib.sha256(whole).hexdigest()[:10]}.wasm"] = whole
    assert {path for path, _, _ in listed} == set(files)
    for path, size, crc in listed:
        assert (len(files[path]), zlib.crc32(files[path])) == (float(size), float(crc))
