"""Ordinary shanten and effective tiles, from the core tables."""

from collections.abc import Iterator
from functools import cache
from itertools import compress

from . import forms
from .goal import Shape, liveliest
from .plans import strict_goal
from .tables import core
from .tiles import HONOURS, IN_GAME, KINDS, changed, either
from .vectors import IMPOSSIBLE, PAIR


class Combiner:
    """The goal of any winning hand: `sets` sets and a pair, or with `all_forms` any form."""

    def __init__(self, sets: int, players: int, all_forms: bool) -> None:
        tables = core()
        self._sets = sets
        self._players = players
        self.all_forms = all_forms
        self._usable = IN_GAME[players]
        self._man, self._suit, self._honours = tables.man[players], tables.suit, tables.honours
        self._merge = tables.merge
        self._lacking = tables.entries[PAIR + sets]
        self._is_nearer_than = [
            self._lacking.translate((b"\1" * limit).ljust(256, b"\0"))
            for limit in range(IMPOSSIBLE)
        ]

    def shanten(self, counts: bytes) -> int:
        merge, suit = self._merge, self._suit
        man_pin = merge[self._man[counts[:9]][0]][suit[counts[9:18]][0]]
        sou_honours = merge[suit[counts[18:27]][0]][self._honours[counts[27:]][0]]
        lacking = self._lacking[merge[man_pin][sou_honours]]
        if self.all_forms:
            lacking = min(lacking, forms.seven_pairs_lacking(counts), forms.orphans_lacking(counts))
        return lacking - 1

    def measure(self, counts: bytes) -> tuple[int, bytes]:
        merge, suit = self._merge, self._suit
        man, man_draws, man_orphans = self._man[counts[:9]]
        pin, pin_draws, pin_orphans = suit[counts[9:18]]
        sou, sou_draws, sou_orphans = suit[counts[18:27]]
        honours, honour_draws, honour_orphans = self._honours[counts[27:]]
        with_man_pin = merge[merge[man][pin]]
        sou_honours = merge[sou][honours]
        with_sou_honours = merge[sou_honours]
        lacking = self._lacking[with_man_pin[sou_honours]]
        # A draw changes one suit, so each suit's draws meet the other three combined once.
        effective = (
            man_draws.translate(merge[with_sou_honours[pin]])
            + pin_draws.translate(merge[with_sou_honours[man]])
            + sou_draws.translate(merge[with_man_pin[honours]])
            + honour_draws.translate(merge[with_man_pin[sou]])
        ).translate(self._is_nearer_than[lacking])
        if self.all_forms:
            other = forms.seven_pairs_lacking(counts)
            if other <= lacking:
                flags = forms.seven_pairs_effective(counts, self._usable)
                lacking, effective = other, either(effective, flags) if other == lacking else flags
            if 13 - man_orphans - pin_orphans - sou_orphans - honour_orphans <= lacking:
                other = forms.orphans_lacking(counts)
                if other <= lacking:
                    flags = forms.orphans_effective(counts)
                    effective = either(effective, flags) if other == lacking else flags
                    lacking = other
        return lacking - 1, effective

    def shapes(self, counts: bytes, live: bytes) -> list[Shape]:
        return liveliest(self._nearest_targets(counts, live), counts, live)

    def _nearest_targets(self, counts: bytes, live: bytes) -> Iterator[list[Shape]]:
        standard = combiner(self._sets, self._players, False)
        shanten = self.shanten(counts)
        if standard.shanten(counts) == shanten:
            shapes = _split(standard._complete(counts, live), pair_wanted=True)
            assert shapes is not None, "a hand that lacks nothing always splits"
            yield shapes
            if shanten > 0:
                # One live draw may leave only dead ones to follow. The slower search sees that.
                yield strict_goal(self._sets, self._players, bytes(34)).shapes(counts, live)
        if self.all_forms and forms.seven_pairs_lacking(counts) - 1 == shanten:
            yield forms.seven_pairs_shapes(counts, live, self._usable)
        if self.all_forms and forms.orphans_lacking(counts) - 1 == shanten:
            yield forms.orphans_shapes(counts, live)

    def _complete(self, counts: bytes, live: bytes) -> bytes:
        """Draw effective tiles until nothing lacks, then drop what is spare."""
        shanten, effective = self.measure(counts)
        left = list(live)
        while shanten >= 0:
            drawn = max(compress(KINDS, effective), key=left.__getitem__)
            left[drawn] -= 1
            counts = changed(counts, drawn, 1)
            shanten, effective = self.measure(counts)
        for kind in KINDS:
            while counts[kind] and self.shanten(fewer := changed(counts, kind, -1)) < 0:
                counts = fewer
        return counts


@cache
def combiner(sets: int, players: int, all_forms: bool) -> Combiner:
    return Combiner(sets, players, all_forms)


def _split(counts: bytes, pair_wanted: bool) -> list[Shape] | None:
    """Sets and a pair that use up the tiles exactly."""
    first = next(compress(KINDS, counts), None)
    if first is None:
        return None if pair_wanted else []
    shapes: list[Shape] = [(first,) * 3]
    if first not in HONOURS and first % 9 < 7:
        shapes.append((first, first + 1, first + 2))
    if pair_wanted:
        shapes.append((first,) * 2)
    for shape in shapes:
        if all(counts[kind] >= shape.count(kind) for kind in shape):
            rest = bytearray(counts)
            for kind in shape:
                rest[kind] -= 1
            others = _split(bytes(rest), pair_wanted and len(shape) == 3)
            if others is not None:
                return [shape, *others]
    return None
