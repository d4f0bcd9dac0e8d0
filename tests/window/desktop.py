"""The real window on an Xvfb of its own, driven with xdotool and seen through its pixels."""
import json
import os
import pathlib
import struct
import subprocess
import tempfile
import time
import unittest
from typing import NamedTuple

PREFIX = pathlib.Path(os.environ["FIVELINE_PREFIX"])
GAME = PREFIX / "bin/fiveline"
# Xlib and D-Bus keep memory to the end. The in-process tests check ours for leaks.
NO_LEAK_CHECK = {"ASAN_OPTIONS": "detect_leaks=0"}

# Its colours are easy to find, so that no test needs to know the layout.
PROBE_THEME = """board = { color = "#804080"; }; grid = { color = "#00ff00"; width = 0.05; };
interface = { background = "#102030"; };"""
GRID, BOARD, BACKGROUND = (bytes.fromhex(rgb)[::-1] for rgb in ("00ff00", "804080", "102030"))
CORNERS = ["A15", "O15", "A1", "O1"]


def until(condition, attempt=lambda: None):
    """The limit only stops a test that would hang."""
    deadline = time.monotonic() + 60
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("it never happened")
        attempt()
        time.sleep(0.05)
    return value


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Picture:
    """A copy of the screen: rows of blue, green and red bytes."""

    def __init__(self, xwd):
        width, height = struct.unpack(">II", xwd[16:24])
        pixels = bytearray(xwd[-4 * width * height:])
        del pixels[3::4]
        self.rows = [bytes(pixels[y * 3 * width:(y + 1) * 3 * width]) for y in range(height)]

    def pixel(self, x, y):
        return self.rows[y][3 * x:3 * x + 3]

    def grid(self):
        """The box around the probe theme's lines, if they are on the screen."""
        run = GRID * 100
        lines = [y for y, row in enumerate(self.rows) if run in row]
        if not lines:
            return None
        left = min(self.rows[y].find(run) for y in lines) // 3
        right = max(self.rows[y].rfind(run) + len(run) for y in lines) // 3
        box = Box(left, lines[0], right - left, lines[-1] + 1 - lines[0])
        return box if abs(box.width - box.height) <= 2 else None


class Game(subprocess.Popen[str]):
    window: str


class Desktop(unittest.TestCase):
    screen = (1400, 1000)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name)
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "%dx%dx24" % self.screen, "-nolisten",
             "tcp", "-noreset", "-fbdir", self.home],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(self.end, server)
        assert server.stdout
        self.variables = {"DISPLAY": ":" + server.stdout.readline().strip()}

    @staticmethod
    def end(process):
        process.terminate()
        if process.stderr and process.stderr.closed:
            return
        process.communicate()

    def environment(self, user="one"):
        return {"PATH": os.environ["PATH"], "HOME": str(self.home / user),
                "SDL_AUDIODRIVER": "dummy", **NO_LEAK_CHECK, **self.variables}

    def command(self, program):
        return [PREFIX / "bin" / program]

    def output(self, *command, user="one", text=None):
        return subprocess.run([str(part) for part in command], env=self.environment(user),
                              input=text, capture_output=True, text=True, timeout=60).stdout

    def write(self, name, text):
        path = self.home / "one" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def launch(self, *arguments, user="one"):
        game = Game([*self.command("fiveline"), *arguments], env=self.environment(user),
                    stderr=subprocess.PIPE, text=True)
        self.addCleanup(self.end, game)
        return game

    def start(self, *arguments, user="one"):
        game = self.launch(*arguments, user=user)
        game.window = until(lambda: self.output(
            "xdotool", "search", "--all", "--onlyvisible", "--pid", game.pid, "--name",
            "Fiveline")).strip()
        self.focus(game)
        return game

    def probe_theme(self):
        """Installs it, and gives the arguments that choose it."""
        self.write(".local/share/fiveline/themes/probe/theme.cfg", PROBE_THEME)
        return ["--theme", "probe"]

    def focus(self, game):
        self.output("xdotool", "windowraise", game.window, "windowfocus", "--sync", game.window)
        time.sleep(0.3)  # SDL drops the keys that come with a change of focus

    def geometry(self, game):
        lines = self.output("xdotool", "getwindowgeometry", "--shell", game.window).split()
        values = dict(line.split("=") for line in lines)
        return Box(*(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")))

    def picture(self):
        return Picture((self.home / "Xvfb_screen0").read_bytes())

    def keys(self, *keys):
        self.output("xdotool", "key", *keys)

    def play(self, move):
        self.keys(*move, "Return")

    def click(self, x, y):
        self.output("xdotool", "mousemove", x, y, "click", 1)

    def status(self, user="one"):
        return json.loads(self.output(*self.command("fiveline-cli"), "status", "--json", user=user))

    def await_moves(self, count):
        until(lambda: len(self.status()["moves"]) == count)

    def check_corners(self, grid):
        """Clicks where the corners of an empty board are drawn."""
        for y in (grid.y, grid.y + grid.height - 1):
            for x in (grid.x, grid.x + grid.width - 1):
                self.click(x, y)
        self.await_moves(4)
        self.assertEqual(self.status()["moves"], CORNERS)
