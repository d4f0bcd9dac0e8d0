"""The real window, under Xvfb, takes up where version 1 left off."""
import json
import subprocess
import time
import unittest

from user import FROZEN, PATIENCE, PREFIX, User, until


class Window(unittest.TestCase):
    def test_the_saved_round_is_played_to_its_end_and_kept(self):
        user = User("playing")
        self.addCleanup(user.close)
        display = user.start("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24",
                             "-dpi", "96", "-nolisten", "tcp", "-noreset")
        user.env["DISPLAY"] = ":" + display.stdout.readline().strip()

        def xdotool(*arguments):
            return subprocess.run(["xdotool", *map(str, arguments)], env=user.env, text=True,
                                  capture_output=True, timeout=PATIENCE).stdout.strip()

        def status():
            return json.loads(user.cli("status", "--json").stdout)

        before = status()
        game = user.start(PREFIX / "bin/fiveline")
        window = until(lambda: xdotool("search", "--all", "--onlyvisible", "--pid", game.pid,
                                       "--name", "Fiveline"))
        self.assertIn("1100x760", xdotool("getwindowgeometry", window))
        xdotool("windowfocus", "--sync", window)
        time.sleep(0.5)  # SDL drops the keys that come with a change of focus
        xdotool("key", "i", "1", "Return")
        until(lambda: status()["result"] == "black")  # Sharp has an open four
        xdotool("key", "ctrl+q")
        self.assertEqual(game.wait(PATIENCE), 0)

        after = status()
        self.assertEqual(after["moves"][:-1], before["moves"] + ["I1"])
        self.assertEqual([after[name] for name in ("round", "score", "blackSeat", "opponent")],
                         [2, [0, 2], 2, "sharp"])
        kept = {path.name: path.read_text() for path in (user.data / "games").iterdir()}
        for path in FROZEN.glob("games/*"):
            self.assertEqual(kept.pop(path.name), path.read_text())
        [text] = kept.values()
        for note in (f"id={12516812320330565092:016x}", "started=1798219357", "person=white",
                     "seed=5648752755288459100", "takebacks=1", "opponents=sharp,steady"):
            self.assertIn(note, text)
        settings = user.settings.read_text().splitlines()
        for line in (FROZEN / "fiveline.cfg").read_text().splitlines():
            if not line.startswith("version"):
                self.assertIn(line, settings)


if __name__ == "__main__":
    unittest.main()
