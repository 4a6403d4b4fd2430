"""Scoring."""

from .._engine.errors import HandError, check_option
from .._notation.positions import HandLike, position_of
from .._scoring.score import Score, check_win, score_or_none
from .._scoring.worth import Circumstances
from .arguments import one_tile, tiles_in

MOST_STICKS = 99


def score(
    hand: HandLike,
    win: str,
    tsumo: bool = False,
    *,
    riichi: int = 0,
    ippatsu: bool = False,
    last_tile: bool = False,
    rinshan: bool = False,
    chankan: bool = False,
    first_turn: bool = False,
    dora: HandLike | None = None,
    ura: HandLike | None = None,
    norths: int | None = None,
    seat: str | None = None,
    round: str | None = None,
    honba: int = 0,
    sticks: int = 0,
    players: int | None = None,
    open_tanyao: bool | None = None,
    red: bool | None = None,
    rounded_mangan: bool | None = None,
    double_yakuman: bool | None = None,
) -> Score:
    """The yaku, han, fu and points of a winning hand, by its best reading.

    `hand` includes the winning tile `win`. `riichi` is 2 for a double riichi. `dora` and `ura` are
    indicators. `first_turn` is a self-draw before any discard or call. The East `seat`, which is
    the default, deals. A hand with no yaku raises `HandError`.

    >>> result = score("123m456p789s23455s", "4s", riichi=1, dora="1m", seat="S")
    >>> [(item.name, item.han) for item in result.yaku], result.fu, result.points
    ([('riichi', 1), ('pinfu', 1), ('dora', 1)], 30, 3900)
    """
    arguments = locals()
    position = position_of(**arguments)
    switches = ("tsumo", "ippatsu", "last_tile", "rinshan", "chankan", "first_turn")
    how = Circumstances(
        riichi=check_option(
            "riichi", int(riichi) if isinstance(riichi, bool) else riichi, range(3)
        ),
        **{name: check_option(name, arguments[name], (False, True)) for name in switches},
    )
    tile, hidden = one_tile("win", win), tiles_in(ura)
    check_win(position, tile, how, hidden)
    honba = check_option("honba", honba, range(MOST_STICKS + 1))
    sticks = check_option("sticks", sticks, range(MOST_STICKS + 1))
    if found := score_or_none(position, tile, how, hidden, honba, sticks):
        return found
    raise HandError("no_yaku")
