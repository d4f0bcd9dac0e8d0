"""Help, usage errors, analyze and status."""
import os
import re
import unittest
from pathlib import Path

from program import ProgramTest

SAVED_MATCH = """version = 1; rule = "freestyle"; size = 15; opponent = "sharp";
earlier = { seat_one = 1; seat_two = 0; draws = 0; };
round = { id = "1"; started = "2"; seed = "3"; take_backs = 0; opponents = []; moves = "%s"; };
"""


class Usage(ProgramTest):
    def commands(self):
        return re.findall(r"^  ([a-z]+) ", self.cli("--help")[0], re.MULTILINE)

    def test_every_command_has_help_and_version(self):
        version = self.cli("--version")[0]
        self.assertRegex(version, r"^fiveline-cli \d+\.\d+\.\d+\n$")
        self.assertIn("analyze", self.commands())
        for command in self.commands():
            self.assertTrue(self.cli(command, "--help")[0].startswith(
                f"Usage: fiveline-cli {command}"))
            self.assertEqual(self.cli("help", command), self.cli(command, "-h"))
            self.assertEqual(self.cli(command, "--version")[0], version)

    def test_the_manual_names_every_command(self):
        manual = (Path(__file__).parents[2] / "docs" / "cli.md").read_text(encoding="utf-8")
        for command in self.commands():
            self.assertIn(f"`{command}", manual)

    def test_wrong_usage_exits_with_2(self):
        for arguments, message in [
            ([], "a command must come first"),
            (["analyse"], "did you mean 'analyze'?"),
            (["%n%s"], "unknown command '%n%s'"),
            (["analyze", "--move", "h8"], "did you mean --moves?"),
            (["analyze", "--moves"], "--moves needs a value"),
            (["analyze", "--moves", "--json"], "--moves needs a value"),
            (["analyze", "--moves", "h8", "i9"], "in quotes"),
            (["analyze", "--size", "4294967305"], "from 9 to 22, not '4294967305'"),
            (["analyze", "--size=9x9"], "from 9 to 22"),
            (["analyze", "--json=no"], "--json takes no value"),
            (["status", "--", "--json"], "unexpected argument '--json'"),
        ]:
            self.assert_refused(arguments, 2, message)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_output_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "w") as full:
            self.assertIn("cannot write", self.cli("analyze", stdout=full, status=1)[1])


class Analyze(ProgramTest):
    def test_an_open_three(self):
        cells = ["H8", "I8", "J8"]
        self.assertEqual(self.json("analyze", "--moves", "h8,a1 I8a3 j8"), {
            "size": 15, "moves": ["H8", "A1", "I8", "A3", "J8"], "result": "playing",
            "rule": "freestyle", "opening": "free", "clock": "none", "toMove": "white",
            "events": ["H8", "A1", "I8", "A3", "J8"], "reason": None, "forbidden": [],
            "setup": {"black": [], "white": []}, "winningStones": [], "decidingMove": None,
            "threats": [{"type": "live_three", "color": "black", "cells": cells,
                         "winPoints": ["G8", "K8"]}],
            "notes": [{"move": 5, "color": "black", "shape": "open_three", "cells": cells}]})

    def test_a_win_for_white_on_the_small_board(self):
        position = ["--size=9", "--moves", "a1 c5 a3 d5 a5 e5 a7 f5 b5 g5"]
        analysis = self.json("analyze", *position)
        self.assertEqual(analysis["result"], "white")
        self.assertEqual(analysis["winningStones"], ["C5", "D5", "E5", "F5", "G5"])
        self.assertEqual(analysis["decidingMove"], {"move": 8, "at": "F5", "shape": "open_four"})
        text = self.cli("analyze", *position)[0]
        self.assertIn(" 5  X X O O O O(O). .\n", text)
        self.assertIn("Deciding move: move 8 at F5 (open four)", text)

    def test_an_illegal_list_gets_the_moves_number_and_the_cause(self):
        self.assert_refused(["analyze", "--moves", "h8 i9 h8"], 1,
                            "move 3 (H8) is on a point that is already taken")
        self.assert_refused(["analyze", "--size", 9, "--moves", "e5 j1"], 1,
                            "move 2 (J1) is off the board")


class Puzzles(ProgramTest):
    def test_puzzles_are_positions_that_the_other_commands_take(self):
        puzzles = self.json("puzzles")["puzzles"]
        self.assertEqual(len(self.cli("puzzles")[0].splitlines()), len(puzzles) + 1)
        for puzzle in puzzles[::100]:
            self.assertEqual(set(puzzle), {"id", "rule", "size", "moves", "goal", "length",
                                           "rating", "answers"})
            position = ["--rule", puzzle["rule"], "--size", puzzle["size"], "--moves",
                        " ".join(puzzle["moves"])]
            self.assertEqual(self.json("analyze", *position)["result"], "playing")
            if puzzle["goal"] == "win":
                self.assertIn(self.json("solve", *position)["line"][0], puzzle["answers"])


class Status(ProgramTest):
    def test_the_saved_match(self):
        self.write("fiveline/match.cfg", SAVED_MATCH % "H8")
        self.assertEqual(self.json("status"), {
            "size": 15, "round": 2, "score": [1, 0], "draws": 0, "blackSeat": 2, "moves": ["H8"],
            "opening": "free", "clock": "none", "events": ["H8"], "toMove": "white", "reason": None,
            "result": "playing", "opponent": "sharp", "rule": "freestyle", "saved": True})
        self.assertIn("Score: you 1, sharp 0, draws 0.", self.cli("status")[0])

    def test_a_decided_round_is_in_the_score(self):
        self.write("fiveline/match.cfg", SAVED_MATCH % "a1b1a2b2a3b3a4b4a5")
        status = self.json("status")
        self.assertEqual((status["round"], status["score"], status["result"]), (2, [1, 1], "black"))

    def test_with_no_match_it_describes_a_new_one_and_writes_nothing(self):
        settings = self.write("fiveline/fiveline.cfg", "board_size = 9;")
        status = self.json("status")
        self.assertEqual((status["size"], status["moves"], status["saved"]), (9, [], False))
        self.assertEqual(list(settings.parent.iterdir()), [settings])

    def test_a_damaged_match_is_named_and_left_in_place(self):
        path = self.write("fiveline/match.cfg", SAVED_MATCH % "H8 H8")
        self.assert_refused(["status"], 1, "match.cfg:3: move 2 (H8)")
        self.assertEqual(list(path.parent.iterdir()), [path])


if __name__ == "__main__":
    unittest.main()
