"""Partial replacement numbers, and the min-plus step that combines two suits.

A vector has ten entries: the tiles lacking for 0-4 sets without a pair, then with one.
"""

from collections.abc import Sequence

PAIR = 5
"""Add this to a number of sets for the entry that also has the pair."""

IMPOSSIBLE = 15
"""No such target exists. A real entry is at most 14."""

SPLITS = tuple(
    tuple(
        (part, entry - part)
        for part in range(entry + 1)
        if part % PAIR <= entry % PAIR and part // PAIR <= entry // PAIR
    )
    for entry in range(10)
)
"""For each entry, the ways to share its sets and its pair between two suits."""


def combine(first: Sequence[int], second: Sequence[int]) -> tuple[int, ...]:
    """The vector of two groups of suits taken together."""
    return tuple([min(IMPOSSIBLE, *[first[a] + second[b] for a, b in splits]) for splits in SPLITS])
