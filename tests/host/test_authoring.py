"""The starting point in each language, and what check says of the usual slips."""
import json
import os
import random
import runpy
import shutil
import subprocess
import unittest

from test_commands import PREFIX, Case

EXAMPLES = PREFIX / "share/fiveline/examples"
WINDOWS_TARGET = "x86_64-pc-windows-gnu"
WIN_AT_E1 = ["--moves", "a1 h8 b1 h9 c1 k3 d1 k5", "--time", "60000"]


def needs(*programs):
    return unittest.skipUnless(all(map(shutil.which, programs)), f"needs {' and '.join(programs)}")


class AuthorCase(Case):
    def setUp(self):
        super().setUp()
        # rustup finds its compilers through the real home.
        self.environment.setdefault("RUSTUP_HOME", os.path.expanduser("~/.rustup"))

    def json(self, *arguments):
        return json.loads(self.cli(*arguments, "--json"))

    def edit(self, source, target, *changes):
        text = source.read_text()
        for old, new in changes:
            self.assertIn(old, text)
            text = text.replace(old, new, 1)
        (self.home / target).write_bytes(text.encode())
        return self.home / target


class Starters(AuthorCase):
    def assert_works(self, path):
        report = self.cli("check", path)
        self.assertIn("AI My bot (my-bot)", report)
        self.assertNotIn("warning", report)
        move = self.json("move", "--ai", path, *WIN_AT_E1)
        self.assertEqual((move["move"], move["score"], move["depth"]), ("E1", 10000, 1))
        self.assertEqual(self.json("evaluate", "--ai", path, *WIN_AT_E1[:2])["lines"][0]["move"],
                         "E1")

    def assert_needs_only_windows(self, path):
        listing = self.run_program("x86_64-w64-mingw32-objdump", "-p", path)
        self.assertIn("fiveline_plugin_entry", listing)
        self.assertNotIn("DLL Name: lib", listing)

    def build(self, *options, status=0):
        self.run_program("cmake", "-S", "my-bot", "-B", "build", *options)
        return self.run_program("cmake", "--build", "build", status=status)

    def test_c_links_libm_and_rejects_undefined_symbols(self):
        self.cli("new", "ai", "my-bot")
        source = self.home / "my-bot/ai.c"
        self.edit(source, source, ("#include <stdio.h>", "#include <math.h>\n#include <stdio.h>"),
                  ("100 * mine", "(int)log(size) + 100 * mine"))
        self.build()
        self.assert_works("build/my-bot.so")
        self.edit(source, source, ("enum { WIN", "double missing(int);\nenum { WIN"),
                  ("(int)log(", "(int)missing("))
        shutil.rmtree(self.home / "build")
        self.assertIn("undefined reference to `missing'", self.build(status=2))

    @needs("c++")
    def test_cpp(self):
        self.cli("new", "ai", "my-bot", "--language", "cpp")
        self.build("-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror")
        self.assert_works("build/my-bot.so")

    @needs("x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-g++")
    def test_c_and_cpp_for_windows(self):
        for language in "c", "cpp":
            self.cli("new", "ai", "my-bot", "--language", language)
            self.build("-DCMAKE_TOOLCHAIN_FILE=windows.cmake")
            self.assert_needs_only_windows("build/my-bot.dll")
            shutil.rmtree(self.home / "build")
            shutil.rmtree(self.home / "my-bot")

    def cargo(self, *options):
        self.assertIn("check target/release/libmy_bot.so",
                      self.cli("new", "ai", "my-bot", "--language", "rust"))
        output = self.run_program("cargo", "build", "--release", "--offline", "--manifest-path",
                                  "my-bot/Cargo.toml", *options)
        self.assertNotIn("warning", output)

    @needs("cargo")
    def test_rust(self):
        self.cargo()
        self.assert_works("my-bot/target/release/libmy_bot.so")

    @needs("cargo", "x86_64-w64-mingw32-gcc")
    def test_rust_for_windows(self):
        library = subprocess.check_output(["rustc", "--print", "target-libdir", "--target",
                                           WINDOWS_TARGET], text=True)
        if not os.path.isdir(library.strip()):
            self.skipTest(f"needs Rust's library for {WINDOWS_TARGET}")
        self.cargo("--target", WINDOWS_TARGET)
        self.assert_needs_only_windows(f"my-bot/target/{WINDOWS_TARGET}/release/my_bot.dll")

    def test_python(self):
        self.cli("new", "ai", "my-bot", "--language", "Python")
        report = self.cli("check", "my-bot/pbrain-my-bot.py")
        self.assertIn("(my-bot)", report)
        bot = ["--ai", "my-bot/pbrain-my-bot.py"]
        self.assertEqual(self.json("move", *bot, *WIN_AT_E1)["score"], 10000)
        self.assertEqual(self.json("evaluate", *bot, *WIN_AT_E1[:2])["lines"][0]["move"], "E1")

    def test_python_reviews_a_game(self):
        review = self.json("analyze", "--ai", EXAMPLES / "pbrain-example.py", "--rule", "renju",
                           "--moves", "h8 i9 h9 a1", "--time", "60000")["review"]
        self.assertEqual(review["ai"], "example")
        self.assertGreater(review["positions"][4]["blackPercent"], 50)

    def test_python_knows_the_fouls_that_fiveline_does(self):
        is_foul = runpy.run_path(str(EXAMPLES / "pbrain-example.py"))["is_foul"]
        points = [(x, y) for x in range(9) for y in range(9)]
        chance, kinds = random.Random(1), set()
        for _ in range(60):
            board = dict(zip(chance.sample(points, 32), [1] * 26 + [2] * 6))
            stones = ["".join(f"[{chr(97 + x)}{chr(97 + y)}]" for x, y in board
                              if board[x, y] == side) for side in (1, 2)]
            record = self.home / "position.sgf"
            record.write_text("(;GM[4]SZ[9]AB{}AW{}PL[B])".format(*stones))
            process = self.start(PREFIX / "bin/fiveline-cli", "analyze", record, "--rule", "renju",
                                 "--json")
            output = process.communicate()[0]
            if process.returncode or json.loads(output)["result"] != "playing":
                continue
            fouls = json.loads(output)["forbidden"]
            kinds |= {foul["kind"] for foul in fouls}
            self.assertEqual({f"{chr(65 + x)}{9 - y}" for x, y in points
                              if (x, y) not in board and is_foul(board, 9, (x, y))},
                             {foul["at"] for foul in fouls}, stones)
        self.assertEqual(kinds, {"overline", "double_four", "double_three"})

    def test_python_may_make_two_threes_only_as_white(self):
        bot = ["--ai", EXAMPLES / "pbrain-example.py", "--rule", "renju", "--time", "60000"]
        moves = "f8 a1 g8 a3 h9 a5 h10 a7"
        self.assertNotEqual(self.cli("move", *bot, "--moves", moves), "H8\n")
        self.assertEqual(self.cli("move", *bot, "--moves", f"o15 {moves}"), "H8\n")

    def test_an_edited_script_plays_the_next_move(self):
        bot = self.edit(EXAMPLES / "pbrain-example.py", "bot.py")
        with self.start(PREFIX / "bin/pbrain-fiveline", "--ai", bot) as engine:
            engine.stdin.write("START 15\nBEGIN\n")
            engine.stdin.flush()
            self.assertIn("7,7\n", iter(engine.stdout.readline, ""))
            self.edit(bot, bot, ("= choose(board, size, rule)", "= (0, 1), 0"))
            engine.stdin.write("TURN 8,8\n")
            engine.stdin.flush()
            self.assertEqual(engine.stdout.readline(), "0,1\n")

    def test_an_unknown_language_writes_nothing(self):
        self.assertIn("c, cpp, rust or python", self.cli("new", "ai", "x", "--language", "go",
                                                         status=2))
        self.assertFalse((self.home / "x").exists())


class Slips(AuthorCase):
    def python(self, *changes, name="bot.py"):
        return self.edit(EXAMPLES / "pbrain-example.py", name, *changes)

    def c(self, *changes, flags=()):
        self.edit(EXAMPLES / "ai/ai.c", "ai.c", *changes)
        self.run_program("cc", "-shared", "-fPIC", "-g", "-I", PREFIX / "include", *flags, "ai.c",
                         "-o", "bot.so")
        return "./bot.so"

    def test_a_crash_at_any_number_of_stones_is_found(self):
        for stones in "request->stone_count - 14 < 16", "request->stone_count == 141":
            bot = self.c(("    int me =", f"    if ({stones}) abort();\n    int me ="))
            self.assertRegex(self.cli("check", bot, status=1), "FAILED +stones on the .*abort")
        self.assertIn("with 141 stones", self.cli("check", bot, status=1))

    def test_wrong_coordinates_are_named(self):
        for answer, hint in [("{y},{x}", "x and y look swapped"), ("{x+1},{y+1}", "count from 0"),
                             ("{x},{size-1-y}", "upside down")]:
            bot = self.python(('print(f"{x},{y}"', f'print(f"{answer}"'))
            self.assertIn(hint, self.cli("check", bot, status=1))
        bot = self.c(("*move = (FivelinePoint){x, y}", "*move = (FivelinePoint){y, x}"))
        self.assertIn("x and y look swapped", self.cli("check", bot, status=1))
        stuck = self.python(('print(f"{x},{y}"', 'print("0,0"'))
        self.assertNotIn("hint", self.cli("check", stuck, status=1))

    def test_no_flush(self):
        self.environment.pop("PYTHONUNBUFFERED", None)
        bot = self.python(('print("OK", flush=True)', 'print("OK")'))
        self.assertIn("flush after every line", self.cli("check", bot, "--start-time", "500",
                                                         status=1))

    def test_a_move_in_another_form(self):
        report = self.cli("check", self.python(('print(f"{x},{y}"', "print((x, y)")), status=1)
        self.assertIn("two whole numbers with a comma", report)

    def test_a_board_that_is_not_kept(self):
        bot = self.python(("board[x, y] = OWN", "pass"))
        self.assertIn("put TURN's stone and its own move", self.cli("check", bot, status=1))

    def test_starting_again_is_not_thinking_time(self):
        """From the timed moves on, this bot lacks RESTART and is slow to start."""
        bot = self.python(
            ("import sys\n", "import os, sys, time\ntime.sleep(0.4 * os.path.exists('timed'))\n"),
            ('        if command in ("START", "RESTART"):', """\
        if words == ["TIMEOUT_TURN", "200"]:
            open("timed", "w").close()
        if command == "START" or command == "RESTART" and not os.path.exists("timed"):"""))
        self.assertRegex(self.cli("check", bot), "ok +time budget")
        self.assertTrue((self.home / "timed").exists())

    def test_crlf_after_the_interpreter(self):
        for name, status in ("bot.py", 0), ("bot", 1):
            bot = self.python(("python3\n", "python3\r\n"), name=name)
            bot.chmod(0o755)
            self.assertIn("#! line ends in CRLF", self.cli("check", bot, status=status))

    def test_what_is_no_library(self):
        bot = self.c(("enum { WIN", "int missing(int);\nenum { WIN"), ("100 * mine", "missing(1)"))
        self.assertIn("-lm", self.cli("check", bot, status=1))
        self.assertIn("build it", self.cli("check", "ai.c", status=1))
        self.assertIn("pbrain:PATH", self.cli("check", PREFIX / "bin/fiveline-cli", status=1))

    def test_address_sanitizer_runs_and_names_the_line(self):
        flags = ["-fsanitize=address"]
        self.assertEqual(self.cli("move", "--ai", self.c(flags=flags), *WIN_AT_E1), "E1\n")
        bot = self.c(("calloc(1, sizeof *bot)", "calloc(1, 1)"), flags=flags)
        self.assertRegex(self.cli("move", "--ai", bot, status=1),
                         r"AddressSanitizer: .*ai\.c:\d+")
        self.assertIn("the sanitizer's whole report", self.cli("check", bot, status=1))

    def test_a_library_that_overruns(self):
        bot = self.c(("#include <stdio.h>", "#include <stdio.h>\n#include <unistd.h>"),
                     ("    int me =", "    sleep(600);\n    int me ="))
        self.assertIn("keep to turn_time_ms", self.cli("check", bot, status=1))

    def test_an_ai_that_only_analyses_is_asked_for_its_score(self):
        bot = self.c(("if (bot->reporter)", "if (0)"))
        self.assertEqual(self.json("move", "--ai", bot, *WIN_AT_E1)["winIn"], 1)


if __name__ == "__main__":
    unittest.main()
