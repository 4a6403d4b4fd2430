"""Takes the interpreter down paths that any call may need, whether or not a sample happens to."""

import gc
import itertools
import json
import math
import re


def containers() -> list[object]:
    numbers = [n * 7919 % 1000 for n in range(1000)]
    table = {(n, str(n)): n / 3 for n in numbers}
    copy, some, others = table | {(0, ""): 0.0}, set(numbers[:50]), frozenset(numbers[25:75])
    copy.pop((0, ""))
    copy.popitem()
    copy.setdefault((1, ""), 1.0)
    copy.clear()
    some |= {1}
    some -= {2}
    some.discard(1)
    numbers.insert(0, numbers.pop(numbers.index(0)))
    numbers.remove(1)
    numbers[2:4] = reversed(numbers[5:8])
    del numbers[-1]
    return [
        [sorted(numbers), sorted(table), sorted(table.values()), sorted(map(str, numbers))],
        [some & others, some ^ others, some - others, some <= others, some.isdisjoint(others)],
        [table == copy, numbers < numbers[::2], numbers.count(5), tuple(numbers).index(5)],
        [*itertools.product("ab", "cd"), *itertools.combinations("abc", 2)],
        [*itertools.chain("a", "b"), *itertools.permutations("ab"), *itertools.pairwise("abc")],
        [*itertools.accumulate(numbers[:3]), *itertools.islice(numbers, 2), *reversed(table)],
    ]


def arithmetic(whole: int, part: float) -> list[object]:
    return [
        [whole // 7, whole % 7, -whole >> 3, whole**2, whole / 7, divmod(whole, whole - 1)],
        [whole.bit_count(), whole.bit_length(), abs(-whole), ~whole ^ 5, round(whole, -2)],
        [part**2, part // 1, part % 1, -part, abs(part), round(part), round(part, 2), int(part)],
        [math.ceil(part), math.floor(part), math.comb(9, 2), math.prod([part, whole])],
        [f"{part:.2f} {whole:>4} {part!r}", sum([part, part]), min(part, whole)],
    ]


def words(text: str) -> list[object]:
    return [
        [text.lower(), text.upper(), text.strip(), text.split(), text.splitlines(), text * 2],
        [text.replace("a", "é"), text.partition("b"), text.rpartition(text[0]), text.count("a")],
        [text.isdigit(), text.isalpha(), text.isspace(), text.find(text[1:]), text.endswith("b")],
        [repr(text), text.encode().decode(), json.loads(json.dumps([text, 1.5, None, True]))],
        [re.sub(r"(\w)\s*", r"\1", text), re.findall(r"\d|[^a]+?", text), re.split("a|b", text)],
    ]


gc.set_threshold(1, 1000)
# Python specialises code that has run often.
for _ in range(3):
    containers()
for turn in range(20):
    arithmetic(3 ** (3 * turn + 1), turn + 0.5)
    words([' a"b\n1', "é ab", "東a b", "🀇a b"][turn % 4])
gc.collect()
