"""The arena, as a program."""
import json
import math
import os
import signal
import time
import unittest

from program import ProgramTest

FAULTY = os.environ["FAULTY"]


class Arena(ProgramTest):
    def saved_games(self):
        return [self.json("analyze", path) for path in sorted(self.home.glob("games/*.sgf"))]

    def test_the_result_agrees_with_the_saved_games(self):
        result = self.json("arena", "steady", "sharp", "--games", 21, "--size", 9, "--seed", 1,
                           "--save", "games")
        outcomes = [{"draw": "draws", ["black", "white"][index % 2]: "wins"}.get(
            game["result"], "losses") for index, game in enumerate(self.saved_games())]
        self.assertEqual(len(outcomes), 21)
        for name in ["wins", "losses", "draws"]:
            self.assertEqual(result[name], outcomes.count(name))
        score = (result["wins"] + result["draws"] / 2) / 21
        self.assertAlmostEqual(result["elo"], 400 * math.log10(score / (1 - score)), delta=0.01)
        self.assertAlmostEqual(result["eloError"], (result["eloHigh"] - result["eloLow"]) / 2,
                               delta=0.02)
        self.assertEqual(result["forfeits"], 0)

    def test_each_opening_is_played_with_both_colours_and_no_game_is_overwritten(self):
        self.write("book.txt", "a1 b2\n0,0\n")
        for _ in range(2):
            self.cli("arena", "rookie", "steady", "--games", 4, "--openings", "book.txt",
                     "--save", "games")
        self.assertEqual([game["moves"][0] for game in self.saved_games()],
                         ["A1", "A1", "H8", "H8"] * 2)
        self.assertIn("PB[Rookie]", (self.home / "games/game-0001.sgf").read_text())
        self.assertIn("PB[Steady]", (self.home / "games/game-0002.sgf").read_text())

    def test_the_terms_are_played_and_saved_and_wins_go_by_seat(self):
        result = self.json("arena", "sharp", "rookie", "--rule", "renju", "--opening", "soosyrv8",
                           "--clock", "5+1", "--games", 10, "--seed", 1, "--save", "games")
        self.assertEqual([result[key] for key in ("rule", "opening", "clock", "stepsByHost")],
                         ["renju", "soosyrv8", "5+1", [0, 0]])
        games = self.saved_games()
        self.assertEqual({game["rule"] for game in games}, {"renju"})
        texts = [path.read_text() for path in sorted(self.home.glob("games/*.sgf"))]
        won = [f"P{game['result'][0].upper()}[Sharp]" in text for game, text in zip(games, texts)]
        self.assertEqual(result["wins"], sum(won))
        self.assertEqual(result["blackWins"], sum(game["result"] == "black" for game in games))

    def test_the_host_says_that_it_took_the_steps_of_an_ai_that_only_moves(self):
        output = self.cli("arena", FAULTY, "sharp", "--opening", "swap", "--games", 2)[0]
        self.assertIn("the host decided 4 of Faulty's steps", output)

    def test_a_clock_that_runs_out_loses_and_is_no_forfeit(self):
        self.write("book.txt", "h8\n")
        result = self.json("arena", "rookie", f"{FAULTY}:white=hang", "--clock", "0.02+0",
                           "--games", 1, "--openings", "book.txt")
        self.assertEqual((result["wins"], result["endings"]["time"], result["forfeits"]), (1, 1, 0))

    def test_two_arenas_share_a_folder(self):
        arenas = [self.start("arena", ai, ai, "--games", 300, "--size", 9, "--save", "games")
                  for ai in ["rookie", "steady"]]
        for arena in arenas:
            errors = arena.communicate()[1]
            self.assertEqual(arena.returncode, 0, errors)
        games = [path.read_text() for path in self.home.glob("games/*.sgf")]
        self.assertEqual([sum(f"PB[{ai}" in game for game in games) for ai in ["rookie", "steady"]],
                         [300, 300])

    def test_a_seed_repeats_the_match_with_any_number_of_jobs(self):
        results = [self.json("arena", "steady", "steady", "--games", 200, "--seed", seed,
                             "--jobs", jobs) for seed, jobs in [(5, 1), (5, 4), (6, 1)]]
        figures = [(result["wins"], result["draws"], result["eloError"]) for result in results]
        self.assertEqual(figures[0], figures[1])
        self.assertNotEqual(figures[0], figures[2])
        self.assertEqual(results[0]["names"], ["steady #1", "steady #2"])

    def test_the_sequential_test_stops_early_either_way(self):
        for ais, verdict in [(["sharp", "rookie"], "H1"), (["rookie", "sharp"], "H0")]:
            result = self.json("arena", *ais, "--sprt", "-10,40", "--seed", 1)
            self.assertEqual(result["sprt"]["result"], verdict)
            self.assertLess(result["games"], 200)

    def test_a_fault_forfeits_that_game_alone(self):
        for fault, kind in [("crash", "crash"), ("hang", "timeout"), ("illegal", "illegal"),
                            ("refuse", "refused")]:
            with self.subTest(fault):
                output, errors = self.cli("arena", f"{FAULTY}:white={fault}", "sharp", "--games", 3,
                                          "--save", fault, "--json")
                result = json.loads(output)
                self.assertEqual((result["losses"], result["forfeits"]), (3, 1))
                [reason] = result["forfeitReasons"]
                self.assertEqual((reason["game"], reason["ai"], reason["kind"]), (2, 1, kind))
                self.assertIn(f"Game 2: Faulty forfeits: {reason['reason']}", errors)
                self.assertIn("RE[B+F]", (self.home / fault / "game-0002.sgf").read_text())

    def test_forfeits_count_both_sides(self):
        result = self.json("arena", FAULTY, FAULTY, "--games", 4, "--jobs", 2)
        self.assertEqual((result["wins"], result["losses"], result["forfeits"]), (2, 2, 4))

    @unittest.skipUnless(os.name == "posix", "needs signals and a terminal")
    def test_ctrl_c_prints_the_result_so_far_and_a_terminal_gets_a_bar(self):
        terminal, errors = os.openpty()
        self.addCleanup(os.close, terminal)
        process = self.start("arena", "sharp", "steady", "--games", 1000000, "--jobs", 2,
                             "--save", "games", "--json", stderr=errors)
        os.close(errors)
        while process.poll() is None and not (self.home / "games/game-0003.sgf").exists():
            time.sleep(0.01)
        self.assertIn(b"/1000000", os.read(terminal, 4096))
        process.send_signal(signal.SIGINT)
        result = json.loads(process.communicate()[0])
        self.assertEqual(process.returncode, 0)
        self.assertEqual(result["games"], len(list(self.home.glob("games/*.sgf"))))
        self.assertEqual(result["forfeits"], 0)

    def test_bad_input_is_refused_before_any_game(self):
        self.write("book.txt", "h8\nz9\n")
        cases: list[tuple[list[object], int, str]] = [
            (["sharp"], 2, "missing"),
            (["sharp", "sharp", "--games", 0], 2, "--games"),
            (["sharp", "sharp", "--sprt", "5,0"], 2, "--sprt"),
            (["sharp", "sharp", "--sprt", "nan,1"], 2, "--sprt"),
            (["sharp", "sharp", "--rule", "pente"], 2, "caro-exact"),
            (["sharp", "sharp", "--opening", "rif"], 2, 'needs the rule "renju"'),
            (["sharp", "sharp", "--clock", "soon"], 2, "soon"),
            (["sharp", FAULTY, "--rule", "renju"], 1, "Faulty does not play Renju"),
            (["sharp", "nobody"], 1, "nobody"),
            (["sharp", FAULTY, "--size", 9], 1, "9x9"),
            (["sharp", "sharp", "--openings", "book.txt"], 1, "book.txt:2: move 1 (Z9)"),
            (["sharp", "sharp", "--openings", "absent.txt"], 1, "absent.txt"),
            (["sharp", "sharp", "--save", "book.txt"], 1, "book.txt"),
        ]
        for arguments, status, message in cases:
            self.assert_refused(["arena", *arguments], status, message)


if __name__ == "__main__":
    unittest.main()
