"""Checks the C files given: no ring of modules calls itself, and no function is there for tests."""

import re
import sys
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Iterator

NOT_CODE = re.compile(r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'', re.S)
# clang-format puts a function's opening brace, and no other, at the start of a line.
DEFINITION = re.compile(r"^(static )?[^\s#{}][^(;{}\n]*?\b(\w+)\([^;{}]*\)\n\{", re.M)
PROTOTYPE = re.compile(r"^[^\s#{}][^(;{}\n]*?\b\w+\([^;{}]*\);", re.M)
NAME = re.compile(r"(?<![.>\w])[A-Za-z_]\w*")
ENTRY_POINT = re.compile(r"main$|fiveline_")


def rings(code: dict[str, str], homes: dict[str, list[str]]) -> Iterator[str]:
    calls = {}
    for path, text in code.items():
        own = {name for _, name in DEFINITION.findall(text)}
        names = set(NAME.findall(text)) - own
        calls[path] = {home for name in names for home in homes.get(name, [])}
    while True:
        try:
            TopologicalSorter(calls).prepare()
            return
        except CycleError as error:
            ring = error.args[1][::-1]
            yield "these call each other in a ring: " + " -> ".join(ring)
            calls[ring[0]].remove(ring[1])


def unused(code: dict[str, str], homes: dict[str, list[str]]) -> Iterator[str]:
    mentions = Counter(NAME.findall("\n".join(PROTOTYPE.sub("", text) for text in code.values())))
    for name, paths in homes.items():
        if mentions[name] <= len(paths):
            yield f"{paths[0]}: the product never calls {name}"


def main() -> int:
    code = {
        path: NOT_CODE.sub("", Path(path).read_text(encoding="utf-8"))
        for path in sys.argv[1:]
        if not path.startswith(("tests/", "packaging/"))
    }
    sources = {path: text for path, text in code.items() if path.endswith(".c")}
    homes: dict[str, list[str]] = {}
    for path, text in sources.items():
        for static, name in DEFINITION.findall(text):
            if not static and not ENTRY_POINT.match(name):
                homes.setdefault(name, []).append(path)
    found = [*rings(sources, homes), *unused(code, homes)]
    for fault in found:
        print(fault)
    return 1 if found or not homes else 0


if __name__ == "__main__":
    sys.exit(main())
