from pathlib import Path

from hairi._engine.pack import seal

from .encode import payload

PACK = Path(__file__).parent.parent / "py/hairi/packs/core.pack"
BUDGET = 32_000

pack = seal(payload())
if len(pack) > BUDGET:
    raise SystemExit(f"The core pack takes {len(pack):,} bytes; its budget is {BUDGET:,}.")
PACK.write_bytes(pack)
print(f"{PACK.name}: {len(pack):,} bytes")
