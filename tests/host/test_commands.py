"""plugins, move, new, check and pbrain-fiveline, as people run them."""
import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PREFIX = Path(os.environ["FIVELINE_PREFIX"])
ROGUE_ID_MARK = b"the-rogue-id-is-written-here-----"


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="five line ")
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.plugins = self.home / "fiveline/plugins"
        names = ["HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"]
        self.environment = {**os.environ, **dict.fromkeys(names, folder.name)}
        self.prefix = PREFIX

    def start(self, *command):
        return subprocess.Popen(command, env=self.environment, cwd=self.home, encoding="utf-8",
                                stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT)

    def run_program(self, *command, status=0, text=""):
        """Returns the standard output and error together."""
        process = self.start(*command)
        output = process.communicate(text)[0]
        self.assertEqual(process.returncode, status, output)
        return output

    def cli(self, *arguments, status=0):
        return self.run_program(self.prefix / "bin/fiveline-cli", *arguments, status=status)

    def rogue(self, habit, folder=None):
        path = (folder or self.plugins) / f"{habit}.so"
        path.parent.mkdir(parents=True, exist_ok=True)
        own_id = habit.encode().ljust(len(ROGUE_ID_MARK), b"\0")
        original = (PREFIX / "test-bin/host_rogue.so").read_bytes()
        path.write_bytes(original.replace(ROGUE_ID_MARK, own_id))
        return path

    def copy_prefix(self):
        """Moves the test to a copy of the programs and their files."""
        self.prefix = self.home / "moved $x"
        for part in "lib", "share", "include":
            shutil.copytree(PREFIX / part, self.prefix / part)
        (self.prefix / "bin").mkdir()
        for program in "fiveline-cli", "pbrain-fiveline":
            shutil.copy(PREFIX / "bin" / program, self.prefix / "bin")


class Authoring(Case):
    def test_a_new_ai_builds_passes_and_installs(self):
        self.copy_prefix()
        self.cli("new", "ai", "My Bot")
        self.run_program("cmake", "-S", "My Bot", "-B", "build")
        self.run_program("cmake", "--build", "build")
        report = self.cli("check", "build/my-bot.so")
        self.assertIn("plays legally under freestyle standard renju caro caro-exact\n", report)
        self.assertIn("Passed.", report)
        self.run_program("cmake", "--install", "build")
        ais = {ai["id"]: ai for ai in json.loads(self.cli("plugins", "--json"))["ais"]}
        self.assertEqual(ais["my-bot"]["name"], "My bot")
        self.assertEqual(ais["my-bot"]["options"][0]["value"], 80)
        self.assertEqual(len(ais["my-bot"]["rules"]), 5)
        overline = ["--ai", "my-bot", "--moves", "b5 a1 c5 i1 d5 a9 f5 i9 g5 c1"]
        self.assertEqual(self.cli("move", *overline), "E5\n")
        self.assertNotEqual(self.cli("move", *overline, "--rule", "renju"), "E5\n")
        four = ["--moves", "a1 h8 b1 h9 c1 k3 d1"]
        self.assertEqual(self.cli("move", "--ai", "my-bot", *four), "E1\n")
        for flag in "--seed=1", "--no-isolation":
            self.assertIn("E1 is worth", self.cli("move", "--ai", "my-bot", *four, "--log", flag))

    def test_new_names_safely_and_overwrites_nothing(self):
        for folder, own_id in ("sharp", "my-sharp"), ('2 "x"%s', "ai-2-x-s"), ("a/b/", "b"):
            self.cli("new", "ai", folder)
            self.assertIn(f'.id = "{own_id}",', (self.home / folder / "ai.c").read_text())
        (self.home / "sharp/ai.c").write_text("mine")
        self.assertIn("not empty", self.cli("new", "ai", "sharp", status=1))
        self.assertEqual((self.home / "sharp/ai.c").read_text(), "mine")
        self.cli("new", "level", "x", status=2)

    def test_a_new_theme_passes(self):
        self.cli("new", "theme", "mine")
        self.assertIn("Passed.", self.cli("check", "mine"))

    def test_check_says_what_to_fix(self):
        cases = {
            "future": "version 2",
            "unsized": "set it to sizeof(FivelineAi)",
            "crash-loading": "crashed (segmentation fault) while loading",
            "sharp": "reserved",
            "occupied": 'A9 is already taken, after --size 9 --moves "A9 I9 A1 I1 I5"',
            "lost-when-full": "nearly full board: lost-when-full played an illegal move",
            "late": "answer within turn_time_ms",
            "deaf": "call should_stop",
            "fickle": "drop FIVELINE_AI_DETERMINISTIC",
            "silent": "without a report",
            "fragile": "with loud=true, fragile crashed",
        }
        checks = {habit: self.start(PREFIX / "bin/fiveline-cli", "check", self.rogue(habit))
                  for habit in cases}
        for habit, process in checks.items():
            lines = process.communicate()[0].splitlines()
            with self.subTest(habit):
                self.assertEqual(process.returncode, 1)
                self.assertIn(cases[habit], "\n".join(line for line in lines if "FAILED" in line))

    def test_check_tries_the_rules_and_openings_that_are_claimed(self):
        scholar = PREFIX / "test-bin/host_scholar.so"
        self.assertIn("takes each step of pro swap swap2 rif soosyrv8 taraguchi10",
                      self.cli("check", scholar))
        self.assertRegex(self.cli("check", f"{scholar}:habit=careless", status=1),
                         r"under renju, .* E5 is a foul \(double three\), after --rule renju")
        self.assertIn("at step 1 of pro", self.cli("check", f"{scholar}:habit=wild", status=1))

    def test_check_passes_an_ai_that_uses_its_time(self):
        report = self.cli("check", self.rogue("patient"))
        self.assertIn("answers when asked to stop", report)

    def test_the_python_example_needs_no_execute_permission(self):
        self.plugins.mkdir(parents=True)
        example = PREFIX / "share/fiveline/examples/pbrain-example.py"
        script = example.read_text().replace("\n", "\r\n")
        (self.plugins / "pbrain-snake.py").write_bytes(script.encode("utf-8-sig"))
        report = self.cli("check", "snake")
        self.assertIn("under freestyle standard renju caro caro-exact\n", report)
        self.assertIn("Passed.", report)


class Listing(Case):
    def listing(self):
        return json.loads(self.cli("plugins", "--json"))

    def test_a_missing_bundled_plugin_is_named_and_the_rest_play(self):
        self.copy_prefix()
        (self.prefix / "lib/fiveline/bundled/steady.so").unlink()
        self.assertIn("steady.so, which comes with the game, is missing",
                      self.listing()["refused"][0]["reason"])
        self.assertIn("is missing", self.cli("move", "--ai", "steady", status=1))
        self.assertRegex(self.cli("move", "--ai", "sharp"), r"^[A-O]\d+\n$")

    def test_a_damaged_network_is_named_and_the_other_rules_play(self):
        self.copy_prefix()
        weights = self.prefix / "lib/fiveline/bundled/networks/renju.weights"
        weights.write_bytes(weights.read_bytes()[:-1])
        self.assertIn(f"Master could not start: {weights} is damaged",
                      self.cli("move", "--ai", "master", "--rule", "renju", status=1))
        self.assertEqual(self.cli("move", "--ai", "master"), "H8\n")

    def test_the_user_wins_over_the_system(self):
        self.copy_prefix()
        system = self.rogue("twin", self.prefix / "lib/fiveline/plugins")
        self.assertEqual(self.listing()["ais"][-1]["origin"], "system")
        self.rogue("twin")
        listing = self.listing()
        self.assertEqual(listing["ais"][-1]["origin"], "user")
        self.assertEqual(listing["refused"][0]["path"], str(system))

    def test_the_working_directory_is_not_searched(self):
        self.rogue("local", self.home)
        self.assertIn('no AI "local"', self.cli("move", "--ai", "local", status=1))
        self.assertEqual(self.cli("move", "--ai", "local.so"), "A15\n")

    def test_an_ai_is_listed_and_used_only_under_its_rules(self):
        self.rogue("plain")
        self.assertEqual(self.listing()["ais"][-1]["rules"], ["freestyle"])
        self.assertIn("plain does not play Caro",
                      self.cli("move", "--ai", "plain", "--rule", "caro", status=1))

    def test_a_file_name_need_not_be_utf8(self):
        self.rogue("odd").rename(self.plugins / os.fsdecode(b"\xff.so"))
        self.assertEqual(self.listing()["ais"][-1]["id"], "odd")

    def test_a_hung_child_dies_with_a_killed_parent(self):
        def hosts():
            found = []
            for command in Path("/proc").glob("[0-9]*/cmdline"):
                try:
                    found += [command] if b"host\0" + bytes(library) in command.read_bytes() else []
                except OSError:
                    continue
            return found

        library = self.rogue("hang-thinking").resolve()
        with self.start(PREFIX / "bin/fiveline-cli", "move", "--ai", library, "--time", "600000",
                        "--log") as parent:
            self.assertIn("thinking about", parent.stdout.readline())
            self.assertEqual(len(hosts()), 1)
            parent.send_signal(signal.SIGKILL)
        deadline = time.monotonic() + 30
        while hosts() and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertEqual(hosts(), [])


class Arena(Case):
    def arena(self, *ais):
        output = self.cli("arena", *ais, "--games", "2", "--time", "60000", "--json")
        return json.loads(output[output.index("{"):])

    def test_misbehaving_at_any_stage_forfeits_each_game(self):
        cases = [("crash-loading", "crash", "crashed (segmentation fault) while loading"),
                 ("exit-loading", "crash", "while loading"),
                 ("hang-loading", "timeout", "s while loading"),
                 ("flood-loading", "flood", "flooded its output while loading"),
                 ("flood-creating", "flood", "flooded its output while starting"),
                 ("flood-thinking", "flood", "flooded its output while thinking")]
        for habit, kind, cause in cases:
            with self.subTest(habit):
                result = self.arena("rookie", self.rogue(habit, self.home))
                self.assertEqual((result["wins"], result["forfeits"]), (2, 2))
                for forfeit in result["forfeitReasons"]:
                    self.assertEqual((forfeit["ai"], forfeit["kind"]), (2, kind))
                    self.assertIn(cause, forfeit["reason"])

    def test_an_installed_library_that_crashes_while_loading_forfeits_too(self):
        self.rogue("crash-loading")
        result = self.arena("crash-loading:skip=1", "rookie")
        self.assertEqual((result["losses"], result["forfeits"]), (2, 2))
        self.assertIn("crashed", self.cli("move", "--ai", "crash-loading", status=1))

    def test_two_that_cannot_start_lose_in_turn(self):
        for habit in "crash-loading", "crash-creating":
            result = self.arena(*[self.rogue(habit, self.home)] * 2)
            self.assertEqual((result["wins"], result["losses"], result["forfeits"]), (1, 1, 2))

    def test_a_file_that_is_no_plugin_is_an_error(self):
        (self.home / "junk.so").write_text("junk")
        for library in "./junk.so", "./absent.so", self.rogue("future"), "future":
            self.assertNotIn("forfeits", self.cli("arena", library, "rookie", status=1))


class Brain(Case):
    def talk(self, text, *arguments, program="pbrain-fiveline"):
        return self.run_program(self.prefix / "bin" / program, *arguments, text=text).split("\n")

    def test_no_banner_and_the_strongest_by_default(self):
        self.assertRegex(self.talk("ABOUT\nEND\n")[0], r'^name="Fiveline Master", version="')

    def test_a_copy_plays_as_the_ai_in_its_name(self):
        self.copy_prefix()
        shutil.copy(PREFIX / "bin/pbrain-fiveline", self.prefix / "bin/pbrain-fiveline-rookie")
        self.assertIn("Rookie", self.talk("ABOUT", program="pbrain-fiveline-rookie")[0])

    def test_every_line_end_and_size(self):
        for size, end in (9, "\r"), (20, "\r\n"), (22, "\n"):
            lines = ["info timeout_turn 0", f"start {size}", "", "board", "1,8,2", "0,0,1", "2,8,2",
                     "3,8,2", "0,8,1", "5,5,1", "4,8,2", "done", "hello"]
            self.assertEqual(self.talk(end.join(lines), "--ai", "sharp"),
                             ["OK", "5,8", "UNKNOWN command", ""])

    def test_a_fault_is_an_error_and_play_goes_on(self):
        self.rogue("second-crash")
        lines = self.talk("START 20\nSTART 9\nBEGIN\nTURN 4,4\nTURN 5,5\n", "--ai", "second-crash")
        self.assertEqual([line.split(" ")[0] for line in lines],
                         ["ERROR", "OK", "0,0", "ERROR", "1,0", ""])

    def test_swap2_and_yixin_board(self):
        self.rogue("patient")
        lines = self.talk("START 15\nINFO timeout_turn 90\nSWAP2BOARD\nDONE\n", "--ai", "patient")
        self.assertEqual(lines[1], "MESSAGE the host decided this step of the opening")
        self.assertRegex(lines[-2], r"^\d+,\d+ \d+,\d+ \d+,\d+$")
        text = ("info timeout_turn 3600000\nstart 15 15\nyxboard\n0,0,2\ndone\nyxnbest 2\nyxstop\n"
                "yxhashclear\nINFO rule 2\nturn 7,7\n")
        self.assertEqual(self.talk(text, "--ai", "patient"),
                         ["OK", "1,0", "ERROR patient does not play Renju", ""])

    def test_end_cuts_a_move_short(self):
        self.rogue("hang-thinking")
        text = "START 15\nINFO timeout_turn 3600000\nBEGIN\nINFO time_left 5\nEND\n"
        self.assertEqual(self.talk(text, "--ai", "hang-thinking"), ["OK", ""])


if __name__ == "__main__":
    unittest.main()
