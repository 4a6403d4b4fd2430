"""Shanten of bare counts, unrolled: simulations call this millions of times."""

from collections.abc import Sequence

from . import tables


def quick_shanten(counts: Sequence[int]) -> int | None:
    """Four players, all forms, the default number of sets. None if the counts are not valid."""
    core = tables.loaded or tables.core()
    suit, merge = core.suit.root, core.merge
    try:
        # The input checks cost nothing extra: bytes() refuses fractions and negative numbers,
        # unpacking refuses a wrong length, and a node has no child for a fifth copy.
        held = bytes(counts)
        (
            m1, m2, m3, m4, m5, m6, m7, m8, m9,
            p1, p2, p3, p4, p5, p6, p7, p8, p9,
            s1, s2, s3, s4, s5, s6, s7, s8, s9,
            z1, z2, z3, z4, z5, z6, z7,
        ) = counts  # fmt: skip
        man = suit[m1][m2][m3][m4][m5][m6][m7][m8][m9]
        pin = suit[p1][p2][p3][p4][p5][p6][p7][p8][p9]
        sou = suit[s1][s2][s3][s4][s5][s6][s7][s8][s9]
        honours = core.honours.root[z1][z2][z3][z4][z5][z6][z7]
    except (IndexError, TypeError, ValueError):
        return None
    whole: int = merge[merge[man][pin]][merge[sou][honours]]
    size = sum(held)
    if size < 12:
        return core.entries[5 + size // 3][whole] - 1
    lacking = core.entries[9][whole]
    kinds = 34 - held.count(0)
    pairs = kinds - held.count(1)
    seven_pairs = 14 - (kinds if kinds < 7 else 7) - (pairs if pairs < 7 else 7)
    if seven_pairs < lacking:
        lacking = seven_pairs
    orphans = (m1, m9, p1, p9, s1, s9, z1, z2, z3, z4, z5, z6, z7)
    missing = orphans.count(0)
    if missing < lacking:
        lacking = missing + (max(orphans) < 2)
    return lacking - 1
