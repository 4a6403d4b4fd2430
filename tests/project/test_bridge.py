import json

from hairi._bridge import OPERATIONS
from tests.support.cases import ROOT


def test_the_build_uses_every_operation_to_find_its_modules():
    samples = json.loads((ROOT / "web/build/python/samples.json").read_text("utf-8"))
    used = {operation for group in samples.values() for operation, _ in group}
    assert used == {name for names in OPERATIONS.values() for name in names}
