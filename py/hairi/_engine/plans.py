"""Goals that restrict each suit's targets. They share the ordinary min-plus step."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import compress

from . import readings, vectors
from .goal import Goal, Shape, liveliest
from .readings import WAITS, Readings, sharing
from .tiles import FULL_SET, SUITS, either
from .vectors import IMPOSSIBLE, PAIR, SPLITS

Plan = tuple[int, ...]
"""For each suit, the subset of its readings that a target may use."""

_SIZES = [3 * (entry % PAIR) + 2 * (entry >= PAIR) for entry in range(10)]


def suit_readings(with_waits: bool = False) -> tuple[Readings, ...]:
    numbers = readings.numbers_with_waits() if with_waits else readings.numbers()
    return (numbers, numbers, numbers, readings.honours())


def open_plan(suits: Sequence[Readings], players: int, taken: bytes) -> Plan:
    """Every target that the game's tiles allow, less the copies `taken`."""
    most = bytes(map(int.__sub__, FULL_SET[players], taken))
    return tuple(suit.within(most[at], suit.legal) for suit, at in zip(suits, SUITS, strict=True))


class Choice:
    """One suit's part of a plan."""

    def __init__(self, suit: Readings, subset: int) -> None:
        self.suit = suit
        # A set of readings is an int with a bit for each, so & is intersection and | is union.
        self.parts = [subset & entry for entry in suit.entries]

    def nearest(self, counts: bytes, entry: int) -> int:
        """The entry's readings that lack the fewest tiles."""
        shared = _SIZES[entry] - _vector(self, counts)[entry]
        return sharing(self.suit, counts)[shared] & self.parts[entry]


# Plans often agree on a suit. Sharing the Choice lets them share its remembered vectors.
_choice = lru_cache(maxsize=512)(Choice)


@lru_cache(maxsize=8192)
def _vector(choice: Choice, counts: bytes) -> bytes:
    levels = sharing(choice.suit, counts)
    vector = bytearray([IMPOSSIBLE] * 10)
    for entry, (part, size) in enumerate(zip(choice.parts, _SIZES, strict=True)):
        if part:
            # shared = max(tiles_in_common(reading, counts) for reading in part)
            shared = min(size, len(levels) - 1)
            while not levels[shared] & part:
                shared -= 1
            vector[entry] = size - shared
    return bytes(vector)


@lru_cache(maxsize=8192)
def _wanted(choice: Choice, counts: bytes, entry: int) -> int:
    """Flags, as a little-endian number, for the kinds that some nearest reading lacks."""
    nearest = choice.nearest(counts, entry)
    # flags[kind] = any(reading.count(kind) > counts[kind] for reading in nearest), a byte each
    pairs = zip(choice.suit.holding, counts, strict=True)
    return sum(256**kind for kind, (holding, held) in enumerate(pairs) if nearest & holding[held])


@lru_cache(maxsize=4096)
def _liveliest(choice: Choice, counts: bytes, most: bytes, entry: int) -> tuple[int, list[Shape]]:
    """The nearest reading that needs the fewest copies beyond `most`, after their number."""
    dead, subset = choice.suit.least_beyond(most, choice.nearest(counts, entry))
    return dead, choice.suit.first(subset)


@lru_cache(maxsize=8192)
def _combine(first: bytes, second: bytes) -> bytes:
    return bytes(vectors.combine(first, second))


def _least(first: bytes, second: bytes, entry: int) -> int:
    return min([first[a] + second[b] for a, b in SPLITS[entry]])


def _shares(suits: list[bytes], entry: int, lacking: int) -> Iterator[tuple[int, ...]]:
    """Each way to share an entry among the suits' vectors so that just `lacking` tiles lack."""
    own, *others = suits
    if not others:
        yield (entry,)
        return
    rest = reduce(_combine, others)
    for mine, theirs in SPLITS[entry]:
        if own[mine] + rest[theirs] == lacking:
            for share in _shares(others, theirs, rest[theirs]):
                yield (mine, *share)


class PlanGoal:
    """The goal of `sets` sets and a pair that follow any one of the plans."""

    def __init__(self, suits: Sequence[Readings], plans: Sequence[Plan], sets: int) -> None:
        self._plans = [tuple(map(_choice, suits, plan)) for plan in plans]
        self._entry = PAIR + sets

    def is_possible(self) -> bool:
        return bool(self._plans) and self.shanten(bytes(34)) + 1 < IMPOSSIBLE

    def _best(self, suits: list[bytes]) -> tuple[int, list[tuple[tuple[Choice, ...], list[bytes]]]]:
        """The fewest tiles lacking, and the plans that manage it, each with its vectors."""
        scored = []
        for plan in self._plans:
            man, pin, sou, honours = four = list(map(_vector, plan, suits))
            lacking = _least(_combine(man, pin), _combine(sou, honours), self._entry)
            scored.append((lacking, plan, four))
        least = min([lacking for lacking, _, _ in scored])
        return least, [(plan, four) for lacking, plan, four in scored if lacking == least]

    def shanten(self, counts: bytes) -> int:
        return self._best([counts[at] for at in SUITS])[0] - 1

    def measure(self, counts: bytes) -> tuple[int, bytes]:
        suits = [counts[at] for at in SUITS]
        lacking, best = self._best(suits)
        flags = 0
        for plan, four in best:
            halves = _combine(four[0], four[1]), _combine(four[2], four[3])
            for index, own in enumerate(four):
                # The other three suits: this one's partner (0-1, 2-3), and the other half.
                rest = _combine(four[index ^ 1], halves[1 - index // 2])
                for mine, theirs in SPLITS[self._entry]:
                    if own[mine] and own[mine] + rest[theirs] == lacking:
                        # flags[SUITS[index]] |= wanted: a suit is 9 bytes, or 72 bits
                        flags |= _wanted(plan[index], suits[index], mine) << 72 * index
                        if lacking == 1:
                            flags |= _waits(plan[index], suits[index], mine) << 72 * index
        return lacking - 1, flags.to_bytes(34, "little")

    def shapes(self, counts: bytes, live: bytes) -> list[Shape]:
        suits = [counts[at] for at in SUITS]
        within_reach = bytes(map(int.__add__, counts, live))
        most = [within_reach[at] for at in SUITS]
        lacking, best = self._best(suits)
        shares = ((plan, s) for plan, four in best for s in _shares(four, self._entry, lacking))
        fewest, chosen = IMPOSSIBLE, []
        for plan, share in shares:
            parts = list(map(_liveliest, plan, suits, most, share))
            dead = sum([dead for dead, _ in parts])
            if dead < fewest:
                fewest, chosen = dead, parts
            if not dead:
                break
        return [
            tuple([at.start + kind for kind in shape])
            for at, (_, reading) in zip(SUITS, chosen, strict=True)
            for shape in reading
        ]


def _waits(choice: Choice, counts: bytes, entry: int) -> int:
    """Where all that lacks is the end of a two-sided wait, flags for its two winning tiles."""
    if WAITS[0] not in choice.suit.using:
        return 0
    nearest, flags = choice.nearest(counts, entry), 0
    for low, high in WAITS:
        if nearest & choice.suit.using[low, high][0]:
            # flags[low - 1] = flags[high + 1] = 1, unless the hand holds all four
            flags |= sum(256**kind for kind in (low - 1, high + 1) if counts[kind] < 4)
    return flags


class AnyOf:
    """Whichever of the goals is nearest."""

    def __init__(self, goals: Sequence[Goal]) -> None:
        self._goals = goals

    def shanten(self, counts: bytes) -> int:
        return min([goal.shanten(counts) for goal in self._goals])

    def measure(self, counts: bytes) -> tuple[int, bytes]:
        measured = [goal.measure(counts) for goal in self._goals]
        least = min(measured)[0]
        return least, reduce(either, [flags for shanten, flags in measured if shanten == least])

    def shapes(self, counts: bytes, live: bytes) -> list[Shape]:
        distances = [goal.shanten(counts) for goal in self._goals]
        nearest = compress(self._goals, map(min(distances).__eq__, distances))
        return liveliest((goal.shapes(counts, live) for goal in nearest), counts, live)


@lru_cache(maxsize=16)
def strict_goal(sets: int, players: int, melded: bytes) -> Goal:
    """Any winning hand that, with the melds, holds no kind more than four times."""
    suits = suit_readings()
    return PlanGoal(suits, [open_plan(suits, players, melded)], sets)
