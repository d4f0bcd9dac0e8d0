"""Drives the real window under Xvfb, with xdotool."""
import json
import os
import pathlib
import struct
import subprocess
import tempfile
import time
import unittest

PREFIX = pathlib.Path(os.environ["FIVELINE_PREFIX"])
GAME = PREFIX / "bin/fiveline"
BLACK_WINS = "h8 h9 i8 i9 j8 j9 k8 g8 l8".split()
# Xlib and D-Bus keep memory to the end. The in-process tests check ours for leaks.
NO_LEAK_CHECK = {"ASAN_OPTIONS": "detect_leaks=0"}


def until(condition, attempt=lambda: None):
    """The limit only stops a test that would hang."""
    deadline = time.monotonic() + 60
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("it never happened")
        attempt()
        time.sleep(0.05)
    return value


class Game(subprocess.Popen[str]):
    window: str


class Desktop(unittest.TestCase):
    def setUp(self):
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp",
             "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(self.end, server)
        assert server.stdout
        self.display = ":" + server.stdout.readline().strip()
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name)

    @staticmethod
    def end(process):
        process.terminate()
        process.communicate()

    def environment(self, user="one"):
        return {"PATH": os.environ["PATH"], "HOME": str(self.home / user), "DISPLAY": self.display,
                "SDL_AUDIODRIVER": "dummy", **NO_LEAK_CHECK}

    def output(self, *command, user="one"):
        return subprocess.run([str(part) for part in command], env=self.environment(user),
                              capture_output=True, text=True, timeout=60).stdout

    def start(self, *arguments, user="one"):
        game = Game([GAME, *arguments], env=self.environment(user),
                    stderr=subprocess.PIPE, text=True)
        self.addCleanup(self.end, game)
        game.window = until(lambda: self.output(
            "xdotool", "search", "--all", "--onlyvisible", "--pid", game.pid, "--name",
            "Fiveline")).strip()
        self.focus(game)
        return game

    def focus(self, game):
        self.output("xdotool", "windowraise", game.window, "windowfocus", "--sync", game.window)
        time.sleep(0.3)  # SDL drops the keys that come with a change of focus

    def keys(self, *keys):
        self.output("xdotool", "key", *keys)

    def play(self, move):
        self.keys(*move, "Return")

    def click(self, game, x, y):
        self.output("xdotool", "mousemove", "--window", game.window, x, y, "click", 1)

    def status(self, user="one"):
        return json.loads(self.output(PREFIX / "bin/fiveline-cli", "status", "--json", user=user))

    def await_moves(self, count):
        until(lambda: len(self.status()["moves"]) == count)

    def test_a_match_survives_kill_9(self):
        game = self.start()
        for move in BLACK_WINS + ["a1"]:
            self.play(move)
        self.await_moves(9)
        game.kill()
        game.wait()
        game = self.start()
        self.assertEqual(self.status()["score"], [1, 0])
        self.keys("Return", "ctrl+q")
        self.assertEqual(game.wait(60), 0)
        status = self.status()
        self.assertEqual((status["round"], status["score"], status["blackSeat"]), (2, [1, 0], 2))

    def test_the_computer_answers_and_both_stones_come_back(self):
        self.start("--ai", "sharp", "--size", "9")
        self.play("e5")
        self.await_moves(2)
        self.keys("ctrl+z")
        self.await_moves(0)

    def test_corners_after_a_resize_which_is_remembered(self):
        game = self.start()
        # Each layout's top left point, and the distance between its lines.
        for width, height, left, top, cell in ((360, 640, 36, 150, 21), (1000, 700, 78, 147, 35)):
            self.output("xdotool", "windowsize", "--sync", game.window, width, height)
            for column, row in ((0, 0), (14, 0), (0, 14), (14, 14)):
                self.click(game, left + column * cell, top + row * cell)
            self.await_moves(4)
            self.assertEqual(self.status()["moves"], ["A15", "O15", "A1", "O1"])
            self.keys("ctrl+r")
            self.await_moves(0)
        self.keys("ctrl+q")
        game.wait(60)
        self.assertIn("1000x700", self.output("xdotool", "getwindowgeometry", self.start().window))

    def test_a_second_copy_leaves_the_match_alone(self):
        self.start()
        self.play("h8")
        self.await_moves(1)
        second = self.start()
        self.play("a1")
        self.keys("ctrl+q")
        self.assertIn("already running", second.communicate(timeout=60)[1])
        self.assertEqual(self.status()["moves"], ["H8"])

    def test_two_windows_play_each_other(self):
        host = self.start()
        self.play("a1")
        self.await_moves(1)
        self.click(host, 1100, 38)  # Play online
        self.keys("Tab", "Tab", "Return")  # Host on this computer
        guest = self.start(user="two")
        self.focus(host)
        self.keys("ctrl+c")
        self.focus(guest)
        self.keys("ctrl+v")

        # Colours are drawn by lot, so each window tries its own row, from the left.
        def take_turns():
            for game, row in ((host, "8"), (guest, "2")):
                self.focus(game)
                self.keys(*(key for column in "hijkl" for key in (column, row, "Return")))

        def kept(user):
            return list((self.home / user / ".local/share/fiveline/games").glob("*.sgf"))

        until(lambda: kept("one") and kept("two"), take_turns)
        games = [json.loads(self.output(PREFIX / "bin/fiveline-cli", "analyze", kept(user)[0],
                                        "--json")) for user in ("one", "two")]
        self.assertEqual(games[0]["moves"], games[1]["moves"])
        self.assertEqual(len(games[0]["winningStones"]), 5)
        self.assertEqual(self.status()["moves"], ["A1"])

    def test_touch(self):
        result = subprocess.run([PREFIX / "test-bin/window_touch"], capture_output=True, text=True,
                                env={**self.environment(), "SDL_VIDEODRIVER": "x11"})
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_without_a_display(self):
        bare = {"HOME": str(self.home), **NO_LEAK_CHECK}
        result = subprocess.run([GAME], env=bare, capture_output=True, text=True, timeout=60)
        self.assertEqual(result.returncode, 1)
        self.assertIn("no display", result.stderr)
        picture = self.home / "shot.png"
        subprocess.run([GAME, "--theme", "night", "--screenshot", picture], env=bare, check=True)
        self.assertEqual(struct.unpack(">II", picture.read_bytes()[16:24]), (1280, 800))
        result = subprocess.run([GAME, "--theme", "nope", "--screenshot", picture], env=bare,
                                capture_output=True, text=True)
        self.assertEqual((result.returncode, "nope" in result.stderr), (1, True))


if __name__ == "__main__":
    unittest.main()
