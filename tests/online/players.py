"""Two players as processes, and a referee that holds every state that either has ever shown."""

import json
import os
import pathlib
import random
import re
import subprocess
import tempfile
import threading
import time
import unittest
from typing import Any

PREFIX = pathlib.Path(os.environ["FIVELINE_PREFIX"])
PATIENCE = 120
FOR_EVER = 1000000


class Player:
    def __init__(self, case, name):
        self.case, self.home = case, case.home / name
        self.states: list[Any] = []
        self.process: Any = None
        self.first = 0  # of the present run's states
        case.addCleanup(self.kill)

    def start(self, *arguments, last_round=FOR_EVER):
        self.first = len(self.states)
        self.process = subprocess.Popen(
            [PREFIX / "test-bin/online_player", str(self.case.random.getrandbits(32)),
             str(last_round), *arguments],
            env={"HOME": str(self.home)}, stdout=subprocess.PIPE, text=True)
        self.reader = threading.Thread(target=self.read)
        self.reader.start()

    def read(self):
        with self.process.stdout as lines:
            for line in lines:
                if line.endswith("\n"):
                    self.states.append(json.loads(line))

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.reader.join()

    def now(self):
        """Empty until this run has shown something."""
        return self.states[-1] if len(self.states) > self.first else {}

    def kept_rounds(self):
        """The id and the number of moves of each game in its folder."""
        games = (self.home / ".local/share/fiveline/games").glob("*.sgf")
        return sorted((path.stem[-16:], len(re.findall(r";[BW]\[", path.read_text())))
                      for path in games)


def position(state):
    return state["round"], len(state["events"])


class Case(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = pathlib.Path(home.name)
        self.random = random.Random(7)
        self.host, self.guest = self.players = Player(self, "host"), Player(self, "guest")

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            self.assertLess(time.monotonic(), deadline, [side.now() for side in self.players])
            for player in self.players:
                self.assertIsNone(player.process and player.process.poll(), "it left the match")
            time.sleep(0.005)
        return value

    def await_end(self, number):
        self.until(lambda: all(side.now().get("round") == number and side.now()["ended"]
                               and not side.now()["writing"] for side in self.players))

    def check_history(self):
        """Once both have seen the last round end. Returns the host's view of each round's end."""
        ends = [{state["round"]: state for state in player.states if state["ended"]}
                for player in self.players]
        numbers = list(range(1, self.host.now()["round"] + 1))
        for player, own in zip(self.players, ends):
            self.assertEqual(list(own), numbers)
            positions = [position(state) for state in player.states]
            self.assertEqual(positions, sorted(positions), "a move was lost")
            for state in player.states:
                events = own[state["round"]]["events"]
                self.assertEqual(state["events"], events[:len(state["events"])])
            self.assertEqual(player.kept_rounds(),
                             sorted((end["id"], end["moves"]) for end in own.values()))
        score = [0, 0, 0]
        for number in numbers:
            ours, theirs = ends[0][number], ends[1][number]
            score[0 if ours["won"] else 1 if theirs["won"] else 2] += 1
            self.assertEqual(ours["score"], score)
            self.assertEqual(theirs["score"], [score[1], score[0], score[2]])
            self.assertEqual((ours["events"], ours["clocks"], ours["id"]),
                             (theirs["events"], theirs["clocks"][::-1], theirs["id"]))
            self.assertNotEqual(ours["opens"], theirs["opens"])
            self.assertEqual(ours["opens"], (ends[0][1]["opens"] + number - 1) % 2)
        return list(ends[0].values())
