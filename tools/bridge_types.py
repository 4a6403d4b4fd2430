"""Writes the TypeScript types of the bridge's operations from their Python annotations."""

import dataclasses
import json
import string
import types
import typing
from collections import abc
from pathlib import Path
from typing import Any

from hairi._bridge import OPERATIONS, operation
from hairi._engine.errors import MESSAGES

TARGET = Path(__file__).parent.parent / "web/shared/operations.ts"
_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


def typescript() -> str:
    records: dict[str, str] = {}

    def members(hints: dict[str, Any]) -> list[str]:
        return [f"{name}: {translate(hint)}" for name, hint in hints.items()]

    def translate(hint: Any) -> str:
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if origin is typing.Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (types.UnionType, typing.Union):
            return " | ".join(map(translate, arguments))
        if origin is abc.Generator:
            return translate(arguments[2])
        if origin in (list, tuple):
            item = translate(arguments[0])
            return f"readonly ({item})[]" if " " in item else f"readonly {item}[]"
        if origin in (dict, abc.Mapping):
            return f"Readonly<Record<string, {translate(arguments[1])}>>"
        if dataclasses.is_dataclass(hint) or typing.is_typeddict(hint):
            name: str = hint.__qualname__
            records[name] = _interface(name, members(typing.get_type_hints(hint)))
            return name
        raise TypeError(f"{hint} cannot cross the bridge")

    operations = []
    for name in (name for names in OPERATIONS.values() for name in names):
        hints = typing.get_type_hints(operation(name))
        result = translate(hints.pop("return"))
        operations.append(
            f"{name}: {{ request: {{ {'; '.join(members(hints))} }}; result: {result} }}"
        )
    errors = []
    for code, message in MESSAGES.items():
        names = [name for _, name, _, _ in string.Formatter().parse(message) if name]
        errors.append(f"{code}: {' | '.join(map(json.dumps, names)) or 'never'}")
    return "\n".join(
        [
            "// Written by `python3 build.py types` from py/hairi/_bridge. Do not edit.\n",
            *(records[name] for name in sorted(records)),
            _interface("Operations", operations),
            "/** Each error code, with the names of its parameters. */\n"
            + _interface("EngineErrors", errors),
        ]
    )


def _interface(name: str, members: list[str]) -> str:
    return f"export interface {name} {{\n" + "".join(f"  {m};\n" for m in members) + "}\n"


if __name__ == "__main__":
    TARGET.write_text(typescript(), "utf-8")
