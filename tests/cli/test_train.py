"""fiveline-train's fit, as somebody who slips meets it."""
import os
import subprocess
import unittest
from pathlib import Path

from program import ProgramTest

GAMES = "fiveline-games 2 renju 15\nH8 I9 J8=10 I8=-20 I7=15\n"


class Fit(ProgramTest):
    def fit(self, *files):
        return subprocess.run([os.environ["TRAIN"], "fit", *files, "--epochs", "1"],
                              capture_output=True, text=True, check=False)

    def test_the_weights_take_the_rule_of_the_games(self):
        weights = self.write("new.weights", "")
        done = self.fit(weights, self.write("games.txt", GAMES))
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn("held back", done.stderr)
        self.assertEqual(Path(weights).read_bytes().split(b"\n")[1], b"rule renju")

    def test_games_are_not_overwritten(self):
        games = self.write("first.txt", GAMES)
        done = self.fit(games, self.write("second.txt", GAMES))
        self.assertEqual(done.returncode, 1)
        self.assertIn("first.txt does not hold weights", done.stderr)
        self.assertEqual(Path(games).read_text(encoding="utf-8"), GAMES)

    def test_weights_are_not_replaced_without_positions(self):
        weights = self.write("old.weights", "fiveline-weights 1")
        done = self.fit(weights)
        self.assertEqual(done.returncode, 1)
        self.assertIn("no positions", done.stderr)
        self.assertEqual(Path(weights).read_text(encoding="utf-8"), "fiveline-weights 1")


if __name__ == "__main__":
    unittest.main()
