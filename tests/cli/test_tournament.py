"""fiveline-cli tournament, and what it shares with the arena: allowances and saved scores."""
import csv
import json
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

from program import CLI, ProgramTest

EXAMPLES = Path(CLI).parent.parent / "share/fiveline/examples"
ROOMY = ["--time", "60000"]


class Case(ProgramTest):
    def bot(self, name, before_start="pass", before_move="pass"):
        text = (EXAMPLES / "pbrain-example.py").read_text()
        text = text.replace("import sys\n", "import os, sys, time\n")
        text = text.replace("    board: Board = {}\n", f"    {before_start}\n    board = {{}}\n")
        text = text.replace("    middle = ", f"    {before_move}\n    middle = ")
        return self.write(name, text)


class Tournament(Case):
    def test_a_round_robin_ranks_and_adds_up(self):
        arguments = ["tournament", "rookie", "sharp", "steady", "--games", 30, "--seed", 1]
        result = self.json(*arguments, "--csv", "table.csv")
        rows = result["standings"]
        self.assertEqual([row["name"] for row in rows], ["Sharp", "Steady", "Rookie"])
        self.assertEqual([row["games"] for row in rows], [60] * 3)
        self.assertAlmostEqual(sum(row["elo"] for row in rows), 0, delta=0.1)
        for i, row in enumerate(rows):
            self.assertEqual(row["points"], row["wins"] + row["draws"] / 2)
            self.assertEqual(row["points"], sum(filter(None, row["against"])))
            for j in range(i):
                self.assertEqual(row["against"][j] + rows[j]["against"][i], 30)
        self.assertEqual(self.json(*arguments, "--jobs", 3), result)
        with open(self.home / "table.csv", newline="") as file:
            table = list(csv.DictReader(file))
        self.assertEqual([float(line["points"]) for line in table], [r["points"] for r in rows])
        self.assertEqual(float(table[0]["Rookie"]), rows[0]["against"][2])
        self.assertRegex(self.cli(*arguments)[0], rf"\n  1  Sharp +\+{rows[0]['elo']:.0f} ")
        self.assertEqual(list(self.home.glob("fiveline/tournaments/*")), [])

    def test_a_gauntlet_plays_only_the_first(self):
        rows = self.json("tournament", "steady", "rookie", "sharp", "rookie", "--gauntlet",
                         "--games", 3)["standings"]
        self.assertEqual({row["name"]: row["games"] for row in rows},
                         {"Steady": 9, "Sharp": 3, "rookie #2": 3, "rookie #4": 3})

    def test_a_folder_with_namesakes_odd_names_and_broken_entries(self):
        for name in "ann/pbrain-bot.py", "bob/pbrain-bot.py", '=1+"2",é.py', "007.py":
            self.bot(f"class/{name}")
        self.write("class/junk.so", "junk")
        self.write("class/crash.py", "raise SystemExit(3)")
        self.write("class/empty/notes.txt", "")
        output, errors = self.cli("tournament", "class", "--games", 2, "--csv", "out.csv", "--json",
                                  *ROOMY)
        forfeits = {row["name"]: row["forfeits"] for row in json.loads(output)["standings"]}
        self.assertEqual(forfeits, {"ann": 0, "bob": 0, '=1+"2",é': 0, "007": 0, "junk.so": 9,
                                    "Crash": 9})
        self.assertIn("class/empty is left out", errors)
        self.assertIn("Crash forfeits every game from here on: Crash exited with status 3", errors)
        with open(self.home / "out.csv", newline="", encoding="utf-8-sig") as file:
            header, *lines = csv.reader(file)
        self.assertEqual(header[10:], [line[1] for line in lines])
        self.assertLessEqual({"'=1+\"2\",é", "'007", "ann"}, set(header))

    def test_folders_as_students_hand_them_in(self):
        for name in "ann/main.py", "bob/bob/bot.py", "cy/pbrain-cy.py", "di/build/pbrain-di.py":
            self.bot(f"class/{name}")
        for name in ("ann/board.py", "bob/__MACOSX/._bob", "__MACOSX/._ann", "cy/pbrain-cy.spec",
                     "di/pbrain-di.cpp"):
            self.write(f"class/{name}", "")
        output, errors = self.cli("tournament", "class", "--games", 1, "--json", *ROOMY)
        forfeits = {row["name"]: row["forfeits"] for row in json.loads(output)["standings"]}
        self.assertEqual(list(forfeits.values()), [0] * 4)
        self.assertNotIn("left out", errors)

    def test_an_ai_that_never_moves_is_not_awaited_in_every_game(self):
        mute = self.bot("mute.py", before_move="open('asked', 'a').write('x'); time.sleep(600)")
        output, errors = self.cli("tournament", "rookie", mute, "--games", 40, "--json")
        self.assertEqual(json.loads(output)["standings"][1]["forfeits"], 40)
        self.assertIn("Mute forfeits every game from here on", errors)
        self.assertLess(len((self.home / "asked").read_text()), 10)

    def stop_at_the_gate(self, arguments, how):
        """The third AI waits at its first move while the file `closed` exists."""
        closed, waiting = self.write("closed", ""), self.home / "waiting"
        with self.start(*arguments) as process:
            while not waiting.exists():
                self.assertIsNone(process.poll())
                time.sleep(0.02)
            process.send_signal(how)
            outputs = process.communicate()
        closed.unlink()
        waiting.unlink()
        return outputs

    def gated(self):
        self.bot("gate.py", before_move="while os.path.exists('closed'): "
                 "os.path.exists('waiting') or open('waiting', 'w').close(); time.sleep(0.02)")
        return ["tournament", "rookie", self.bot("first.py"), "gate.py", "--games", 4, "--json",
                *ROOMY]

    def test_it_resumes_after_a_stop_or_a_kill_to_the_same_result(self):
        arguments = self.gated()
        output, errors = self.stop_at_the_gate(arguments, signal.SIGINT)
        self.assertIn("Stopped after 4 of 12 games", errors)
        partial = json.loads(output)
        self.assertEqual((partial["finished"], partial["standings"][-1]["elo"]), (False, None))
        self.stop_at_the_gate(arguments, signal.SIGKILL)
        with open(next(self.home.glob("fiveline/tournaments/*.jsonl")), "a") as journal:
            journal.write('{"game": 5, "hal')
        output, errors = self.cli(*arguments, "--jobs", 2)
        self.assertIn("Resuming after 4 of 12 games", errors)
        self.assertEqual(output, self.cli(*arguments, "--seed", partial["seed"])[0])

    def test_a_changed_ai_or_fresh_plays_again(self):
        arguments = self.gated()
        self.stop_at_the_gate(arguments, signal.SIGKILL)
        self.assertNotIn("Resuming", self.stop_at_the_gate([*arguments, "--fresh"],
                                                           signal.SIGKILL)[1])
        self.bot("first.py", before_start="pass  # mended")
        self.assertIn("since an AI's file has changed: 4", self.cli(*arguments)[1])

    def test_results_that_cannot_be_written_are_not_lost(self):
        arguments = ["tournament", "rookie", "steady", "--csv", "absent/table.csv"]
        self.assertIn("absent", self.cli(*arguments, status=1)[1])
        (self.home / "absent").mkdir()
        self.assertIn("Resuming after 20 of 20", self.cli(*arguments)[1])

    def test_bad_input(self):
        (self.home / "none").mkdir()
        self.assert_refused(["tournament", "rookie"], 1, "at least two")
        self.assert_refused(["tournament", "rookie", "none"], 1, "there is no AI in none")
        self.assert_refused(["tournament", "rookie", "shrap"], 1, 'did you mean "sharp"')
        self.assert_refused(["tournament", *["rookie"] * 3, "--games", 400000], 1, "the limit")
        self.assert_refused(["tournament", "rookie", "sharp", "--scores"], 2, "--save")


class Allowances(Case):
    def forfeits(self, bot, *options):
        result = self.json("arena", bot, "rookie", "--games", 1, "--size", 9, *options)
        return [forfeit["reason"] for forfeit in result["forfeitReasons"]]

    def test_warming_up(self):
        lazy = self.bot("lazy.py", before_move="len(board) > 4 or time.sleep(2)")
        self.assertRegex(self.forfeits(lazy)[0], "did not answer within 1.6 s")
        self.assertEqual(self.forfeits(lazy, "--first-move-time", 60000), [])
        slow = self.bot("slow.py", before_start="time.sleep(0.5)")
        self.assertRegex(self.forfeits(slow, "--start-time", 200)[0], "0.2 s while starting")

    def test_strict_forfeits_a_small_overrun(self):
        late = self.bot("late.py", before_move="len(board) > 4 or time.sleep(0.7)")
        self.assertEqual(self.forfeits(late, "--time", 500), [])
        self.assertRegex(self.forfeits(late, "--time", 500, "--strict")[0], r"took \d+ ms of 500")
        self.assertEqual(self.forfeits(late, "--time", 500, "--strict", "--first-move-time", 60000),
                         [])


class Scores(Case):
    def test_saved_scores_are_those_of_move_and_the_example_reads_them(self):
        bot = self.bot("bot.py")
        self.cli("arena", bot, "master:strength=3", "--games", 2, "--save", "games", "--scores",
                 "--seed", 1, *ROOMY)
        for number, bot_color in (1, "B"), (2, "W"):
            path = self.home / f"games/game-000{number}.sgf"
            game = self.json("analyze", path)
            lines = subprocess.check_output([sys.executable, EXAMPLES / "read_games.py", path])
            samples = [json.loads(line) for line in lines.splitlines()]
            self.assertEqual(len(samples), len(game["moves"]) - 3)
            self.assertEqual((samples[-1]["result"], samples[-2]["result"]), (1, 0))
            self.assertGreater(samples[-1]["score"], 9000)
            self.assertGreater(max(sample["depth"] for sample in samples), 2)
            sample = [sample for sample in samples if sample["color"] == bot_color][1]
            moves = game["moves"][:len(sample["black"]) + len(sample["white"])]
            move = self.json("move", "--ai", bot, "--moves", " ".join(moves), *ROOMY)
            self.assertEqual([move["x"], move["y"], move["score"]],
                             [*sample["move"], sample["score"]])

    def test_move_as_json(self):
        for ai in "rookie", "master":
            move = self.json("move", "--ai", ai, "--moves", "a1 h8 b1 h9 c1 k3 d1 k5")
            self.assertEqual([move[key] for key in ("move", "x", "y", "winIn", "line")],
                             ["E1", 4, 14, 1, ["E1"]])
        for moves, win_in in ("b1 h8 c1 h9 d1 k3 e1", -2), ("a1 h8 b1 h9 c1 k3 d1", None):
            self.assertEqual(self.json("move", "--ai", "sharp", "--moves", moves)["winIn"], win_in)
        mute = self.write("mute.py", self.bot("mute.py").read_text().replace(" eval ", " "))
        move = self.json("move", "--ai", mute, *ROOMY)
        self.assertEqual((move["move"], move["score"], move["line"]), ("H8", None, []))


if __name__ == "__main__":
    unittest.main()
