import base64
import random
import re

from tests.support.host import DIST
from tests.support.rebuild import rebuild


def test_every_file_but_the_entry_points_carries_a_hash():
    assert {path.name for path in DIST.iterdir()} == {"index.html", "sw.js", ".nojekyll", "assets"}
    for path in (DIST / "assets").iterdir():
        assert re.fullmatch(r"[a-z][a-z-]*-\w{8,10}\.(?!gz)\w+", path.name)


def test_build_fails_past_a_budget_and_shows_what_takes_the_space(tmp_path):
    noise = base64.b64encode(random.Random(1).randbytes(40_000)).decode()
    done = rebuild(tmp_path, {"web/styles/base.css": f'a::after {{ content: "{noise}" }}'})
    assert done.returncode == 1
    assert "Over budget before the picker" in done.stderr
    assert re.match(r" +[\d,]+  assets/app-\w+\.css", done.stderr)
    assert not (tmp_path / "dist").exists()
