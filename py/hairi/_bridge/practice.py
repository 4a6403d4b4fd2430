"""Operations of the drills."""

from typing import TypedDict

from .._engine.errors import HairiError
from .._engine.work import Work
from .._practice.questions import Asking, Card
from .._practice.review import recall
from .._practice.rounds import Progress, advance


class StoredCard(TypedDict):
    asking: Asking
    fields: dict[str, str]


def play(
    fields: dict[str, str], moves: list[str], graded: int, cards: list[StoredCard]
) -> Work[Progress]:
    return advance(fields, moves, graded, [Card(**card) for card in cards])


def check_cards(cards: list[StoredCard]) -> Work[int | None]:
    """The index of the first card that makes no question."""
    for index, card in enumerate(cards):
        try:
            recall(Card(**card))
        except HairiError:
            return index
        yield index / len(cards)
    return None
