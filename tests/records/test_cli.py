"""convert, and records as a POSITION. FIVELINE_CLI is the program."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.environ["FIVELINE_CLI"]
GAME = "(;GM[4]SZ[20]PB[Ann]PW[Bö]DT[2024-03-05];B[jj]C[fine];W[ki])"
FOUL = "f8 a1 g8 a15 h9 o1 h10 o15"


class Records(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("game.sgf", GAME)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def run_cli(self, *arguments, status=0):
        homes = {f"XDG_{kind}_HOME": str(self.folder) for kind in ("CONFIG", "STATE", "DATA")}
        done = subprocess.run([CLI, *arguments], cwd=self.folder, env={**os.environ, **homes},
                              capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def analyze(self, *arguments):
        return json.loads(self.run_cli("analyze", "--json", *arguments).stdout)

    def test_a_game_survives_every_format(self):
        names = ["game.sgf", "partie é.PSQ", "moves.txt", "back.sgf"]
        for source, target in zip(names, names[1:]):
            self.assertEqual(self.run_cli("convert", source, target).stdout, "")
            analysis = self.analyze(target)
            self.assertEqual((analysis["size"], analysis["moves"]), (20, ["J11", "K12"]))
        self.assertEqual(self.analyze(names[1])["record"]["white"], "Bö")

    def test_evaluate_prints_the_best_moves_first(self):
        lines = json.loads(self.run_cli("evaluate", "game.sgf", "--lines", "4", "--json").stdout)
        self.assertEqual(len({line["move"] for line in lines["lines"]}), 4)
        chances = [line["winPercent"] for line in lines["lines"]]
        self.assertEqual(chances, sorted(chances, reverse=True))
        won = self.run_cli("evaluate", "--moves", "h8 g8 i8 a1 j8 a3 k8 a5", "--json").stdout
        self.assertEqual(json.loads(won)["lines"], [
            {"move": "L8", "winPercent": 100, "winIn": 1, "depth": 1, "line": ["L8"]}])
        refusal = self.run_cli("evaluate", "--ai", "rookie", status=1).stderr
        self.assertIn("Rookie does not offer analysis", refusal)

    def test_lost_comments_are_mentioned(self):
        self.assertIn("1 comment was left out", self.run_cli("convert", "game.sgf", "a.psq").stderr)
        self.assertEqual(self.run_cli("convert", "game.sgf", "a.sgf").stderr, "")
        self.assertIn("C[fine]", (self.folder / "a.sgf").read_text(encoding="utf-8"))

    def test_sgf_from_another_format_states_the_rule_and_result(self):
        self.write("foul.txt", FOUL + " h8")
        self.run_cli("convert", "foul.txt", "foul.sgf", "--rule", "renju")
        analysis = self.analyze("foul.sgf")
        self.assertEqual([analysis[key] for key in ("rule", "result", "reason", "toMove")],
                         ["renju", "white", "foul", None])
        self.assertEqual(analysis["record"]["resultText"], "W+")
        self.assertEqual(self.analyze("foul.sgf", "--rule", "Caro")["result"], "playing")
        self.assertIn("White won", self.run_cli("analyze", "foul.sgf").stdout)

    def test_forbidden_points_are_blacks_on_blacks_turn(self):
        self.assertEqual(self.analyze("--moves", FOUL, "--rule", "renju")["forbidden"],
                         [{"at": "H8", "kind": "double_three"}])
        self.assertEqual(self.analyze("--moves", FOUL)["forbidden"], [])
        passed = self.analyze("--moves", FOUL + " pass", "--rule", "renju")
        self.assertEqual((passed["forbidden"], passed["moves"][-1], passed["toMove"]),
                         ([], "pass", "white"))

    def test_an_unknown_rule_is_answered_with_the_known_ones(self):
        self.assertIn("standard, renju", self.run_cli("solve", "--rule", "go", status=2).stderr)

    def test_a_game_and_a_variation_can_be_picked(self):
        self.write("two.sgf", "(;B[aa])(;AB[hh]AW[gg]PL[W]C[a](;W[aa]C[b])(;W[bb];B[]))")
        analysis = self.analyze("two.sgf", "--game", "2", "--variation", "2")
        self.assertEqual(analysis["moves"], ["B14", "pass"])
        self.assertEqual(analysis["setup"], {"black": ["H8"], "white": ["G9"]})
        self.assertEqual([analysis["record"][key] for key in ("games", "nodes", "comments")],
                         [2, 3, 2])
        self.run_cli("convert", "two.sgf", "one.sgf", "--game", "2")
        self.assertEqual([self.analyze("one.sgf")["record"][key] for key in ("games", "nodes")],
                         [1, 3])
        self.run_cli("analyze", "two.sgf", "--game", "3", status=1)

    def test_a_resigned_game_has_a_result_and_can_still_be_solved(self):
        self.write("resigned.sgf", "(;RE[B+R];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae])")
        analysis = self.analyze("resigned.sgf")
        self.assertEqual((analysis["result"], analysis["reason"], analysis["record"]["warnings"]),
                         ("black", "resignation", []))
        self.assertIn("win for black", self.run_cli("solve", "resigned.sgf").stdout)

    def test_the_solver_follows_the_rule(self):
        trap = "f8 i9 g8 j10 h9 k11 h10 o1 l12"
        self.assertIn("H8, a foul",
                      self.run_cli("solve", "--moves", trap, "--fours", "--rule", "renju").stdout)
        self.assertIn("unknown", self.run_cli("solve", "--moves", trap, "--fours").stdout)

    def test_a_file_is_replaced_only_when_asked(self):
        self.write("out.txt", "mine")
        self.assertIn("--force", self.run_cli("convert", "game.sgf", "out.txt", status=1).stderr)
        self.assertEqual((self.folder / "out.txt").read_text(), "mine")
        self.run_cli("convert", "game.sgf", "out.txt", "--force")
        self.assertEqual((self.folder / "out.txt").read_text(), "size 20: j11k12\n")

    def test_failures_name_the_file_and_write_nothing(self):
        self.write("cut.sgf", "(;B[hh]\n;W[i")
        for source, target, cause in [("cut.sgf", "out.psq", "cut.sgf: line 2, column 3"),
                                      ("gone.sgf", "out.psq", "gone.sgf"),
                                      ("game.sgf", "out.doc", ".sgf, .lib, .psq, .pos, .txt"),
                                      ("game.sgf", "no/out.psq", "no/out.psq")]:
            self.assertIn(cause, self.run_cli("convert", source, target, status=1).stderr)
            self.assertFalse((self.folder / target).exists())
        self.run_cli("convert", "game.sgf", status=2)

    def test_an_illegal_move_is_a_warning(self):
        self.write("odd.txt", "h8 i9 h8")
        done = self.run_cli("analyze", "--json", "odd.txt")
        self.assertIn("odd.txt: Move 3 (H8, line 1) is illegal", done.stderr)
        self.assertEqual(json.loads(done.stdout)["moves"], ["H8", "I9"])

    def test_size_applies_only_where_the_record_names_none(self):
        self.write("bare.txt", "e5")
        self.assertEqual(self.analyze("bare.txt", "--size", "9")["size"], 9)
        self.assertIn("--size was not used",
                      self.run_cli("analyze", "game.sgf", "--size", "9").stderr)

    def test_a_huge_file_is_refused(self):
        with open(self.folder / "huge.sgf", "wb") as file:
            file.truncate(65 * 1024 * 1024)
        self.assertIn("64 MiB", self.run_cli("analyze", "huge.sgf", status=1).stderr)

    def test_a_review_is_added_to_the_analysis(self):
        self.write("lost.txt", "a1 o15 a2 m15 a3 o11 a4 k13 a5")
        analysis = self.analyze("lost.txt", "--ai", "master", "--time", "2000")
        review = analysis.pop("review")
        self.assertEqual(analysis, self.analyze("lost.txt"))
        self.assertEqual([position["move"] for position in review["positions"]], list(range(10)))
        self.assertEqual(review["positions"][8],
                         {"move": 8, "blackPercent": 100, "forced": "black"})
        self.assertEqual(review["lostAfter"],
                         {"move": 8, "color": "white", "at": "K13", "line": ["A5"]})
        last = review["mistakes"][-1]
        self.assertEqual((last["move"], last["kind"], last["better"]), (8, "losing_move", "A5"))
        text = self.run_cli("analyze", "lost.txt", "--ai", "master", "--time", "1000").stdout
        self.assertIn("Move 8 (K13) was White's losing move", text)

    def test_a_review_needs_an_ai_that_can_analyse(self):
        done = self.run_cli("analyze", "game.sgf", "--ai", "rookie", status=1)
        self.assertIn("Rookie cannot analyse", done.stderr)
        self.assertEqual(done.stdout, "")
        self.run_cli("analyze", "game.sgf", "--time", "1000", status=2)


if __name__ == "__main__":
    unittest.main()
