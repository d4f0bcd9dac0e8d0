#!/usr/bin/env python3
"""Loads a private match server on loopback, and prints what a move costs it. Linux only.

usage: server_load.py PATH/TO/fiveline-cli [BASELINE/fiveline-cli]

Each match has two connections. A move is one act and the long poll that it wakes. The servers take
turns at the same games, flat out and then at 500 moves a second. Speeds are medians of the runs.
"""

import collections
import contextlib
import dataclasses
import gc
import http.client
import json
import os
import pathlib
import random
import resource
import select
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from typing import Any

Point = tuple[int, int]
Terms = dict[str, str]
RENJU = {"rule": "renju", "clock": "60+5"}
MATCHES = 1000
RUNS = 3
PLIES = 40
IN_FLIGHT = 64
STALL_SECONDS = 20


def makes_five(stones: set[Point], point: Point) -> bool:
    x, y = point
    return any(all(step == 0 or (x + step * dx, y + step * dy) in stones
                   for step in range(start, start + 5))
               for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)) for start in range(-4, 1))


class Server:
    def __init__(self, cli: str, home: str) -> None:
        self.cli, self.home = cli, home
        self.database = os.path.join(home, "load.db")
        env = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE", "DATA")}
        self.process = subprocess.Popen([cli, "serve", "--port", "0", "--db", self.database],
                                        env=env, stdout=subprocess.PIPE)
        assert self.process.stdout
        self.port = int(self.process.stdout.readline().rsplit(b":", 1)[1])
        self.proc = pathlib.Path(f"/proc/{self.process.pid}")
        self.control = http.client.HTTPConnection("127.0.0.1", self.port)
        self.tickets: list[str] = []

    def call(self, method: str, route: str, ticket: str, body: object = None) -> Any:
        self.control.request(method, "/v1/" + route, None if body is None else json.dumps(body),
                             {"Authorization": "Bearer " + ticket} if ticket else {})
        return json.load(self.control.getresponse())

    def new_match(self, terms: Terms) -> list[str]:
        """Black's ticket, then white's."""
        tickets = [entry["ticket"] for entry in self.call("POST", "matches", "", terms)["tickets"]]
        self.tickets.append(tickets[0])
        return sorted(tickets, key=lambda ticket: str(self.call("GET", "view", ticket)["role"]))

    def cpu_seconds(self) -> float:
        """User and system time of all its threads."""
        return sum(int(path.read_text().split()[0])
                   for path in self.proc.glob("task/*/schedstat")) / 1e9

    def peak_mib(self) -> float:
        return int((self.proc / "status").read_text().split("VmHWM:")[1].split()[0]) / 1024

    def stored_moves(self) -> int:
        """Kills it, and asks a new server on the same database."""
        self.process.kill()
        self.process.wait()
        second = Server(self.cli, self.home)
        self.process = second.process
        return sum(len(second.call("POST", "watch", ticket)["moves"]) for ticket in self.tickets)


@contextlib.contextmanager
def running_server(cli: str) -> Iterator[Server]:
    # Not /tmp, which is often kept in memory.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as home:
        server = Server(cli, home)
        try:
            yield server
        finally:
            server.process.terminate()
            server.process.wait()


class Side:
    def __init__(self, match: "Match", port: int, ticket: str) -> None:
        self.match = match
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.headers = f" HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {ticket}\r\n"
        self.received = b""
        self.waiting = False

    def post(self, route: str, body: str) -> None:
        self.waiting = route == "wait"
        self.socket.sendall(
            f"POST /v1/{route}{self.headers}Content-Length: {len(body)}\r\n\r\n{body}".encode())

    def wait(self) -> None:
        self.post("wait", '{"timeoutSeconds":30}')

    def has_reply(self) -> bool:
        """Any reply but the expected one ends the benchmark."""
        piece = self.socket.recv(65536)
        self.received += piece
        if piece and not self.received.endswith(b"}\n"):
            return False
        turn = b'"yourTurn":true' if self.waiting else b'"yourTurn":false'
        if not self.received.startswith(b"HTTP/1.1 200") or turn not in self.received:
            sys.exit(f"unexpected reply: {self.received[:400]!r}")
        self.received = b""
        return True


class Match:
    def __init__(self, server: Server, moves: list[Point], terms: Terms) -> None:
        self.sides = [Side(self, server.port, ticket) for ticket in server.new_match(terms)]
        self.moves = moves
        self.ply = 0
        self.owed_replies = 0
        self.moved_at = 0.0
        self.sides[1].wait()

    def move(self) -> None:
        x, y = self.moves[self.ply]
        self.owed_replies = 2
        self.moved_at = time.perf_counter()
        self.sides[self.ply % 2].post("act", f'{{"type":"place","x":{x},"y":{y}}}')
        self.ply += 1


def play(matches: list[Match], plies: int, rate: float) -> list[float]:
    """The matches move in turn. Returns the time from each act to the end of the wait it woke."""
    sides = {side.socket.fileno(): side for match in matches for side in match.sides}
    ready = collections.deque(matches)
    wakes: list[float] = []
    sent = done = 0
    start = time.perf_counter()
    with select.epoll() as poller:
        for number in sides:
            poller.register(number, select.EPOLLIN)
        while done < len(matches) * plies:
            timeout = float(STALL_SECONDS)
            while ready and sent - done < IN_FLIGHT:
                if (early := start + sent / rate - time.perf_counter()) > 0:
                    timeout = early
                    break
                ready.popleft().move()
                sent += 1
            events = poller.poll(timeout)
            if not events and timeout == STALL_SECONDS:
                sys.exit("the server has stalled")
            for side in (sides[number] for number, _ in events if sides[number].has_reply()):
                match = side.match
                if side.waiting:
                    wakes.append(time.perf_counter() - match.moved_at)
                match.owed_replies -= 1
                if match.owed_replies == 0:
                    done += 1
                    match.sides[(match.ply - 1) % 2].wait()
                    if match.ply < plies:
                        ready.append(match)
    return wakes


def crowded_game(server: Server, seed: int) -> list[Point]:
    """Random moves near the centre, so that views carry threats, but with no five and no foul."""
    tickets = server.new_match(RENJU)
    free = [(x, y) for x in range(3, 12) for y in range(3, 12)]
    random.Random(seed).shuffle(free)
    moves: list[Point] = []
    for x, y in free:
        if len(moves) < PLIES and not makes_five(set(moves[len(moves) % 2::2]), (x, y)):
            act = {"type": "place", "x": x, "y": y}
            if "error" not in server.call("POST", "act", tickets[len(moves) % 2], act):
                moves.append((x, y))
    return moves


@dataclasses.dataclass
class Figures:
    wakes: list[float] = dataclasses.field(default_factory=list)
    speeds: list[float] = dataclasses.field(default_factory=list)  # moves a second, by run
    costs: list[float] = dataclasses.field(default_factory=list)  # moves a CPU second, by run
    mib: float = 0

    def percentile_ms(self, share: float) -> float:
        return sorted(self.wakes)[int(share * (len(self.wakes) - 1))] * 1000


def measure(server: Server, matches: list[Match], plies: int, rate: float,
            figures: Figures) -> None:
    cpu, wall = server.cpu_seconds(), time.perf_counter()
    wakes = play(matches, plies, rate)
    figures.costs.append(len(wakes) / (server.cpu_seconds() - cpu))
    figures.speeds.append(len(wakes) / (time.perf_counter() - wall))
    figures.wakes += wakes
    figures.mib = max(figures.mib, server.peak_mib())
    for match in matches:
        match.move()  # ends the last wait, which would otherwise stay parked
        for side in match.sides:
            while not side.has_reply():
                pass
            side.socket.close()
    if server.stored_moves() != len(matches) * (plies + 1):
        sys.exit("the database lacks some acknowledged moves")


def main() -> None:
    if len(sys.argv) not in (2, 3) or not all(map(os.path.isfile, sys.argv[1:])):
        sys.exit(__doc__)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    gc.disable()
    with running_server(sys.argv[1]) as server:
        games = [crowded_game(server, seed) for seed in range(100)]
    rows: list[tuple[str, str, Terms]] = [("baseline", cli, {}) for cli in sys.argv[2:]]
    rows += [("default", sys.argv[1], {}), ("renju, clock", sys.argv[1], RENJU)]
    print("server          moves  moves/s  moves/CPU s (least, most)  wake ms: 50%    99%   MiB")
    for plies, rate in ((PLIES - 1, float("inf")), (3, 500)):
        results = {name: Figures() for name, _, _ in rows}
        for name, cli, terms in rows * RUNS:
            with running_server(cli) as server:
                matches = [Match(server, games[i % len(games)], terms) for i in range(MATCHES)]
                measure(server, matches, plies, rate, results[name])
        for name, run in results.items():
            print(f"{name:13} {len(run.wakes):7} {statistics.median(run.speeds):8.0f} "
                  f"{statistics.median(run.costs):12.0f} {min(run.costs):6.0f} "
                  f"{max(run.costs):6.0f} {run.percentile_ms(0.5):13.2f} "
                  f"{run.percentile_ms(0.99):6.2f} {run.mib:5.1f}", flush=True)
    print("No errors, and every move is in the database.")


if __name__ == "__main__":
    main()
