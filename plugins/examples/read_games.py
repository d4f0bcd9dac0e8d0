#!/usr/bin/env python3
"""Prints a line of JSON for each scored move of games from "fiveline-cli arena --save --scores".

Usage: read_games.py FILE...
"""
import json
import re
import sys
from pathlib import Path
from typing import Iterator

TOKEN = re.compile(r"(;)|([A-Z]*)\[((?:\\.|[^\]\\])*)\]", re.DOTALL)


def nodes(text: str) -> list[dict[str, str]]:
    """The arena writes one line of play, with no variations."""
    found: list[dict[str, str]] = []
    for new_node, name, value in TOKEN.findall(text):
        if new_node:
            found.append({})
        elif name:
            found[-1][name] = value
    return found


def samples(path: Path) -> Iterator[dict[str, object]]:
    root, *events = nodes(path.read_text(encoding="utf-8"))
    if root["RE"].endswith(("+F", "+T")):
        return  # a forfeit or a loss on time says nothing of the positions
    stones: dict[str, list[tuple[int, int]]] = {"B": [], "W": []}
    for node in events:
        color = "B" if "B" in node else "W"
        if not node.get(color):
            continue  # a pass, or a step of the opening
        x, y = (ord(letter) - ord("a") for letter in node[color])
        said = dict(item.split("=") for item in node.get("FS", "").split())
        if "score" in said:
            # The score and the result are for the side that moves.
            yield {"size": int(root["SZ"]), "black": list(stones["B"]), "white": list(stones["W"]),
                   "color": color, "move": (x, y), "score": int(said["score"]),
                   "depth": int(said["depth"]), "ms": float(said["ms"]),
                   "result": {color: 1, "0": 0.5}.get(root["RE"][0], 0)}
        stones[color].append((x, y))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        for sample in samples(Path(argument)):
            print(json.dumps(sample))
