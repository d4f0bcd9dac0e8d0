"""Master, solve and bench, as a user of fiveline-cli meets them."""
import re
import unittest
from pathlib import Path

from program import ProgramTest

TWO_THREES = "f8 a1 g8 a15 h9 o1 h10 o15"


class Solve(ProgramTest):
    def test_a_win_is_a_line_that_ends_the_game(self):
        answer = self.json("solve", "--moves", TWO_THREES)
        self.assertEqual(answer["result"], "win")
        line = " ".join(answer["line"])
        self.assertEqual(self.json("analyze", "--moves", f"{TWO_THREES} {line}")["result"], "black")
        self.assertEqual(self.cli("solve", "--moves", TWO_THREES)[0], f"win for black: {line}\n")

    def test_unknown_has_no_line(self):
        unknown = {"result": "unknown", "line": []}
        self.assertEqual(self.json("solve", "--moves", "e5", "--size", 9), unknown)
        self.assertEqual(self.json("solve", "--moves", TWO_THREES, "--fours"), unknown)

    def test_bad_input(self):
        self.assert_refused(["solve", "--moves", "a1 b1 a2 b2 a3 b3 a4 b4 a5"], 1, "is over")
        self.assert_refused(["solve", "--moves", "h8 h8"], 1, "move 2")
        self.assert_refused(["solve", "--time", 0], 2, "--time")


class Bench(ProgramTest):
    def test_the_node_count_repeats_and_grows_with_depth(self):
        counts = [self.json("bench", "--depth", depth)["nodes"] for depth in (6, 6, 7)]
        self.assertEqual(counts[0], counts[1])
        self.assertGreater(counts[2], counts[0])
        self.assertRegex(self.cli("bench", "--depth", 6)[0],
                         rf"^{counts[0]} nodes\n\d+ nodes a second\n$")

    def test_an_ai_without_analysis_is_refused(self):
        self.assert_refused(["bench", "--ai", "rookie"], 1, "Rookie")


class Master(ProgramTest):
    HOUR_MS = 3600000

    def move(self, ai, moves, *flags):
        return self.cli("move", "--ai", ai, "--moves", moves, *flags)[0].strip()

    def test_every_strength_makes_five_and_blocks_a_four(self):
        for strength in range(1, 6):
            ai = f"master:strength={strength}"
            four = "a1 a3 b1 b3 c1 c3 d1"
            self.assertEqual(self.move(ai, four, "--time", self.HOUR_MS), "E1")
            self.assertEqual(self.move(ai, four + " d3", "--time", self.HOUR_MS), "E1")

    def test_the_arena_takes_every_step_of_the_ladder(self):
        ladder = self.json("plugins")["ladder"]
        self.assertEqual([step["step"] for step in ladder], list(range(1, len(ladder) + 1)))
        self.assertEqual(ladder[0], {"step": 1, "name": "Rookie", "ai": "rookie", "rating": 600})
        self.assertEqual(ladder[-1]["ai"], "master")
        for step in ladder:
            self.assertEqual(self.move(step["ai"], "a1 a3 b1 b3 c1 c3 d1"), "E1")

    def test_the_manual_gives_the_ratings_that_the_program_uses(self):
        manual = (Path(__file__).parents[2] / "docs/learn.md").read_text(encoding="utf-8")
        rows = re.findall(r"^\| (\d+) \| ([\w ]+) \| `(\S+)` \|.*\| (\d+)[^|]*\|$", manual, re.M)
        self.assertEqual(rows, [(str(step["step"]), step["name"], step["ai"], str(step["rating"]))
                                for step in self.json("plugins")["ladder"]])

    def test_either_limit_ends_the_thinking(self):
        """It would run into the test's time limit otherwise."""
        for ai, turn_ms in [("master:time=50,threads=2", self.HOUR_MS), ("master:time=600000", 1)]:
            self.assertRegex(self.move(ai, "h8 i9 j8", "--time", turn_ms), r"^[A-O]\d+$")

    def test_openings_vary_with_the_seed(self):
        replies = {self.move("master", "h8", "--seed", seed, "--time", 30) for seed in range(12)}
        self.assertGreaterEqual(len(replies), 3)

    def test_it_beats_sharp_with_a_few_thousand_nodes(self):
        result = self.json("arena", "master:strength=3", "sharp", "--games", 10, "--time", 10000)
        self.assertGreaterEqual(result["wins"], 9)
        self.assertEqual(result["forfeits"], 0)


if __name__ == "__main__":
    unittest.main()
