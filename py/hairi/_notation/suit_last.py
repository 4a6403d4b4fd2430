"""Notations that give a tile's number first: mpsz, mjai, Japanese, Chinese and Unicode."""

from .lexer import Token, joined, tile_of


class SuitLastReader:
    """Reads the runs of tokens between brackets. Made from all the tokens, because what a bare
    number or a capital S means depends on how the rest of the text is written."""

    def __init__(self, tokens: list[Token]) -> None:
        suited = [
            (before, token)
            for before, token in zip(tokens, tokens[1:], strict=False)  # noqa: RUF007
            if token.type in ("suit", "suit_word") and before.type in ("digit", "numeral")
        ]
        self._capital_suits = any(token.text.isupper() for _, token in suited)
        self._names_suits = {before.type for before, _ in suited}
        self._japanese = any(
            token.type == "numeral" or (token.type == "shorthand" and token.value[1] == "p")
            for token in tokens
        )
        pin = [token for token in tokens if token.type == "shorthand" and token.value[1] == "p"]
        self._circled_pin = any(len(token.text) == 1 for token in pin)
        # (3) is pin only where nothing else is: beside 3p or ③ it could be anything.
        if self._circled_pin or any(token.type == "suit" for _, token in suited):
            for token in pin:
                if len(token.text) > 1:
                    raise token.error("ambiguous_digits")
        # Some writers use Roman numbers for sou, or tell suits apart by the digits' width.
        self._digits_unclear = (
            any(token.type == "shorthand" and token.value[1] == "s" for token in tokens)
            or len({token.text.isascii() for token in tokens if token.type == "digit"}) > 1
        )

    def read(self, tokens: list[Token]) -> list[str]:
        tiles: list[str] = []
        numbers: list[tuple[Token, Token | None]] = []
        red_for = _red_marks(tokens)
        for index, token in enumerate(tokens):
            before = tokens[index - 1].type if index else None
            if token.type in ("digit", "numeral"):
                if numbers and numbers[-1][0].type != token.type:
                    tiles += self._bare(numbers)
                numbers.append((token, red_for.get(token)))
            elif token.type in ("suit", "suit_word"):
                if token.text in "SPＳＰ" and not (numbers and before in ("digit", "red")):
                    if self._capital_suits:
                        raise token.error("ambiguous_letter")
                    tiles += [*self._bare(numbers), "2z" if token.value == "s" else "5z"]
                elif numbers:
                    tiles += [tile_of(number, token.value, red) for number, red in numbers]
                    numbers.clear()
                elif before != "shorthand" or tokens[index - 1].value[1] != token.value:
                    raise token.error("no_digits")
            elif token.type in ("tile", "shorthand"):
                tiles += [*self._bare(numbers), tile_of(token, token.value[1], red_for.get(token))]
            elif token.type in ("space", "comma"):
                if numbers and numbers[-1][0].type == "numeral":
                    tiles += self._bare(numbers)
            elif token.type != "red":
                raise token.error("unreadable")
        return tiles + self._bare(numbers)

    def check_not_pin(self, tokens: list[Token]) -> None:
        """Those who cannot type ③④⑤ write (345), which is also how a chi of sou looks."""
        if tokens and not self._circled_pin and all(t.type in ("digit", "red") for t in tokens):
            raise joined(tokens).error("pin_or_meld")

    def _bare(self, numbers: list[tuple[Token, Token | None]]) -> list[str]:
        """Use up numbers that no suit follows. In Japanese, kanji are man and digits are sou."""
        if not numbers:
            return []
        run = joined([number for number, _ in numbers])
        if run.type == "digit" and (not self._japanese or self._names_suits):
            raise run.error("no_suit")
        if self._digits_unclear if run.type == "digit" else "numeral" in self._names_suits:
            raise run.error("ambiguous_digits")
        tiles = [tile_of(n, "s" if run.type == "digit" else "m", red) for n, red in numbers]
        numbers.clear()
        return tiles


def _red_marks(tokens: list[Token]) -> dict[Token, Token]:
    """Pairs each five with its red mark: r5m and 赤5m, but also 5rm, mjai's 5mr and 五筒赤."""

    def at(index: int) -> Token | None:
        return tokens[index] if 0 <= index < len(tokens) else None

    def five_at(index: int) -> Token | None:
        token = at(index)
        return token if token and token.value[:1] == "5" and token.value != "5z" else None

    def type_at(index: int) -> str | None:
        token = at(index)
        return token.type if token else None

    def are_alike(index: int) -> bool:
        """Whether the fives on either side are of one suit, so that either may be the red one."""
        last = tokens[index - 1]
        same = at(index + 2 if last.type in ("suit", "suit_word") else index + 1)
        return same is not None and (same.type, same.value) == (last.type, last.value)

    marks: dict[Token, Token] = {}
    for index, mark in enumerate(tokens):
        if mark.type != "red":
            continue
        ahead = None if mark.value == "after" else five_at(index + 1)
        behind = None
        if mark.value == "after" or mark.text in "rRｒＲ赤":
            if type_at(index - 1) not in ("suit", "suit_word"):
                behind = five_at(index - 1)
            elif mark.value == "after" or type_at(index - 3) not in ("digit", "numeral"):
                behind = five_at(index - 2)
        if behind in marks or (ahead and behind and are_alike(index)):
            behind = None
        if ahead and behind:
            raise mark.error("ambiguous_red")
        five = ahead or behind
        if five is None or five in marks:
            raise mark.error("stray_red")
        marks[five] = mark
    return marks
