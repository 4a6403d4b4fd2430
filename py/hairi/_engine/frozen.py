"""A read-only dict. Unlike MappingProxyType, it can be hashed, pickled and written as JSON."""

from typing import Any, NoReturn, TypeVar

Value = TypeVar("Value")


class FrozenDict(dict[str, Value]):
    __slots__ = ()

    def _refuse(self, *_args: Any, **_keywords: Any) -> NoReturn:
        raise TypeError("results are read-only; dict(...) makes a copy that can change")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)
