"""What a script can see of the programs. v1/NAME.json is what each function here saw of version 1.

A later version may add fields, and entries to a list of things with ids. Under the keys in `FREE`
it may also change values, but not their types."""
import json
import re
from typing import Any

from user import FROZEN, User

WORDING = {"message", "text", "description", "warnings"}
FREE = {
    "usage": set(),
    "stored": WORDING,
    "commands": WORDING | {"review", "arena", "bench", "name", "path", "rank", "max",
                           "step", "default", "refused", "line"},
    "routes": WORDING | {"POST /v1/matches {}", 'POST /v1/matches {"opponent": "rookie"}'},
    "database": WORDING,
}
UNORDERED = {"threats", "cells", "winPoints", "winningStones"}


def fields(value, path=""):
    """Every path into the value, with its type. Any field may be null."""
    if isinstance(value, dict):
        return {path + " {}"}.union(*(fields(item, f"{path}.{key}") for key, item in value.items()))
    if isinstance(value, list):
        return {path + " []"}.union(*(fields(item, path + "[]") for item in value))
    if value is None:
        return {path}
    return {path, f"{path} {'number' if type(value) in (int, float) else type(value).__name__}"}


def by_id(items):
    return {item["id"]: item for item in items}


def losses(old, new, free, path="", key=""):
    """What `new` has lost or changed of `old`."""
    if key in free:
        return [f"{lost} has gone" for lost in sorted(fields(old, path) - fields(new, path))]
    if isinstance(old, dict) and isinstance(new, dict):
        return [loss for name in old for loss in (
            losses(old[name], new[name], free, f"{path}.{name}", name) if name in new
            else [f"{path}.{name} has gone"])]
    if isinstance(old, list) and isinstance(new, list):
        if old and isinstance(old[0], dict) and "id" in old[0]:
            return losses(by_id(old), by_id(new), free, path)
        if len(old) == len(new) and key in UNORDERED:
            return [f"{path} lacks {item}" for item in old
                    if all(losses(item, other, free) for other in new)]
        if len(old) == len(new):
            return [loss for index, pair in enumerate(zip(old, new))
                    for loss in losses(pair[0], pair[1], free, f"{path}[{index}]")]
    if old == new and isinstance(old, bool) == isinstance(new, bool):
        return []
    return [f"{path} was {old!r:.200} and is {new!r:.200}"]


def usage():
    """For each program and command, its flags and whether each takes a value."""
    with User() as user:
        commands = re.findall(r"^  ([a-z]+)  ", user.cli("--help").stdout, re.M)
        names = ["fiveline", "pbrain-fiveline", "fiveline-cli"]
        return {name: {flag: bool(value) for flag, value in re.findall(
            r"^  (--[a-z-]+)( \S)?", user.run(*name.split(), "--help").stdout, re.M)}
            for name in names + [f"fiveline-cli {command}" for command in commands]}


def printed(user, *arguments):
    result = user.cli(*arguments, "--json")
    assert result.returncode == 0, (arguments, result.stderr)
    # A path keeps only its last part.
    return json.loads(re.sub(r'(?<=[" \'])/[^" ]*/', "", result.stdout))


def stored():
    seen = {}
    for match in ("playing", "ended", None):
        with User(match) as user:
            seen[f"status of {match or 'no match'}"] = printed(user, "status")
    with User() as user:
        for path in sorted([*FROZEN.glob("games/*"), *FROZEN.glob("converted/*")]):
            name = str(path.relative_to(FROZEN))
            seen[name] = printed(user, "analyze", name)
            seen[name]["warningCount"] = len(seen[name]["record"]["warnings"])
    return seen


def commands():
    won = "h8 a1 i8 a3 j8 a5 k8 o1 l8"
    with User() as user:
        (user.data / "plugins/broken.so").write_text("not a library")
        seen = {f"analyze {moves}": printed(user, "analyze", "--moves", moves) for moves in (
            "", "h8 a1 i8 a3 j8", "h8 g8 i8 a1 j8 a3 k8", "h8 a1 i8 a3 j9 a5 j10 o1 j8", won)}
        wrong = (["analyze", "--moves", "h8 h8"], ["analyze", "--nonsense"], ["nonsense"])
        return {
            **seen,
            "review": printed(user, "analyze", "--moves", won, "--time", 2000, "--ai",
                              "master:strength=5,threads=1")["review"],
            "solve a win": printed(user, "solve", "--moves", "h8 a1 i8 a3 j8 a5"),
            "solve nothing": printed(user, "solve", "--size", 9, "--moves", "e5", "--fours"),
            "move": user.cli("move", "--ai", "sharp", "--moves", "h8 g8 i8 a1 j8 a3 k8").stdout,
            "plugins": printed(user, "plugins"),
            "arena": [printed(user, "arena", "rookie", other, "--games", 2, "--seed", 1, "--sprt",
                              "0,10") for other in ("steady", "cheat")],
            "bench": printed(user, "bench", "--depth", 3),
            "exit statuses": [user.cli(*arguments).returncode for arguments in wrong]}


def tickets():
    return json.loads((FROZEN / "tickets.json").read_text())


def database():
    """Each side of each stored match. It is read after a restart, when any migration is over."""
    reads: Any = (("GET /v1/view", None), ("POST /v1/watch", {}),
                  ("POST /v1/query", {"name": "threats"}))
    with User() as user:
        user.restore_database()
        user.serve()
        user.stop_serving()
        user.serve()
        return {f"{name}: {route}": user.request(route, ticket, body)
                for name, ticket in tickets().items() for route, body in reads}


def place(x, y):
    return {"type": "place", "x": x, "y": y}


REQUESTS: Any = (
    ("GET /v1/game", None, None), ("GET /join", None, None), ("GET /v1/nothing", None, None),
    ("GET /v1/act", None, None), ("GET /v1/view", None, None), ("GET /v1/view", "stranger", None),
    ("POST /v1/matches", None, {}), ("POST /v1/matches", None, {"opponent": "rookie"}),
    ("POST /v1/matches", None, {"opponent": "nobody"}), ("POST /v1/matches", None, {"nothing": 1}),
    ("POST /v1/wait", "playing white", {"timeoutSeconds": 1}),
    ("POST /v1/wait", "playing white", {"timeoutSeconds": 31}),
    ("POST /v1/act", "playing black", place(9, 9)), ("POST /v1/act", "playing white", place(7, 7)),
    ("POST /v1/act", "playing white", place(15, 0)),
    ("POST /v1/act", "playing white", {"type": "pass"}),
    ("POST /v1/act", "playing white", place(0, 8)), ("POST /v1/act", "playing black", place(6, 7)),
    ("POST /v1/query", "playing white", {"name": "threats", "args": {"seat": "black"}}),
    ("POST /v1/rematch", "playing white", {"number": 1, "accept": True}),
    ("POST /v1/act", "playing white", place(0, 6)), ("POST /v1/act", "playing black", place(7, 7)),
    ("POST /v1/act", "playing black", place(8, 7)), ("POST /v1/act", "playing white", place(9, 9)),
    ("POST /v1/rematch", "playing black", {"number": 1, "accept": True}),
    ("POST /v1/rematch", "playing white", {"number": 1, "accept": False}),
    ("POST /v1/watch", "playing black", {"since": 1, "timeoutSeconds": 1}),
    ("POST /v1/leave", "new black", {"reason": "text"}), ("POST /v1/leave", "new white", {}),
)


def routes():
    """Stored matches are played on, so that the colours are known."""
    with User() as user:
        user.restore_database()
        user.serve()
        seen = {}
        for route, side, body in REQUESTS:
            name = " ".join(filter(None, (route, side, None if body is None else json.dumps(body))))
            seen[name] = user.request(route, tickets().get(side, side), body)
        return seen


OBSERVERS = {observer.__name__: observer
             for observer in (usage, stored, commands, database, routes)}
