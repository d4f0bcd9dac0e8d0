"""No text of a user's reaches the terminal with its control characters."""
import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from program import CLI, ProgramTest

# An escape sequence, its one-character form, a bell, a delete, and a mark that reverses the line.
NASTY = "x\x1b[2J\x9b1m\x07\x7f\u202ey"
UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e]")
PROGRAMS = Path(CLI).parent
ENGINE = """#!/bin/sh
while read -r line; do
    case $line in
    START*) echo OK ;;
    ABOUT*) echo 'name="NASTY"' ;;
    BEGIN* | TURN* | DONE*) echo 'MESSAGE NASTY'; echo 'NASTY' >&2; echo 'ERROR NASTY' ;;
    END*) exit ;;
    esac
done
""".replace("NASTY", NASTY)


class Terminal(ProgramTest):
    def assert_safe(self, *arguments, program="fiveline-cli"):
        environment = {**self.environment, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        result = subprocess.run([PROGRAMS / program, *arguments], env=environment, cwd=self.home,
                                stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
        printed = (result.stdout + result.stderr).decode()
        with self.subTest(ascii(arguments)):
            self.assertEqual([line for line in printed.split("\n") if UNSAFE.search(line)], [])
            self.assertGreaterEqual(result.returncode, 0)
        return printed

    def test_arguments(self):
        commands = re.findall(r"^  ([a-z]+) ", self.cli("--help")[0], re.M)
        self.assertIn("analyze", commands)
        self.assertIn("x?[2J?1m", self.assert_safe(NASTY))
        for command in commands:
            self.assert_safe(command, f"--{NASTY}")
            if command not in ("serve", "bot"):
                self.assert_safe(command, NASTY, NASTY)
        for command in "analyze", "check", "solve":
            self.assert_safe(command, NASTY)
        for flag in "--moves", "--size", "--rule":
            self.assert_safe("analyze", flag, NASTY)
        for ai in NASTY, f"master:{NASTY}", f"master:strength={NASTY}", f"pbrain:{NASTY}":
            self.assert_safe("move", "--ai", ai, "--moves", "h8")
            self.assert_safe("--ai", ai, program="pbrain-fiveline")
        for flag in "--config", "--ai", "--theme":
            self.assert_safe(flag, NASTY, "--screenshot", f"{NASTY}/a.png", program="fiveline")
        self.assert_safe(NASTY, "--screenshot", "a.png", program="fiveline")

    def test_records(self):
        record = self.write(f"{NASTY}.sgf", f"(;GM[4]SZ[15]PB[{NASTY}]PW[{NASTY}]EV[{NASTY}]"
                            f"RE[{NASTY}]DT[{NASTY}]C[{NASTY}];B[hh];W[hh])")
        record.write_text(record.read_text().replace("W[hh]", "W[ii]"))
        self.assert_safe("analyze", record, "--json")
        for _ in "new", "there already":
            self.assert_safe("convert", record, f"{NASTY}.psq")
        self.assert_safe("convert", record, f"a.{NASTY}")

    def test_plugins_and_themes(self):
        self.environment["XDG_DATA_HOME"] = str(self.home / NASTY)
        theme = self.home / NASTY / "fiveline/themes" / NASTY
        self.assert_safe("new", "theme", theme)
        self.assert_safe("new", "ai", NASTY + "-ai")
        self.assert_safe("check", theme)
        (theme / "theme.cfg").write_text(f'name = "{NASTY}"; stones = {{ black = "{NASTY}"; }};')
        broken = self.write(f"{NASTY}/fiveline/plugins/{NASTY}.so", NASTY)
        copy = broken.with_name(f"{NASTY}-rookie.so")
        shutil.copy(next(PROGRAMS.parent.glob("**/bundled/rookie.so")), copy)
        engine = self.write(f"{NASTY}/fiveline/plugins/pbrain-{NASTY}", ENGINE)
        engine.chmod(0o755)
        for path in theme, broken, copy, engine:
            self.assert_safe("check", path)
        self.assert_safe("arena", f"pbrain:{engine}", "rookie", "--games", "2", "--save", NASTY)
        self.assert_safe("move", "--ai", f"pbrain:{engine}", "--moves", "h8")
        self.assertIn("x?[2J", self.assert_safe("plugins"))
        self.assertIsInstance(json.loads(self.assert_safe("plugins", "--json")), dict)

    def test_settings_and_the_saved_match(self):
        self.write("fiveline/fiveline.cfg", f'rule = "{NASTY}"; player_one = "{NASTY}";'
                   f'ai = {{ master = {{ strength = "{NASTY}"; }}; }};')
        self.assertIn("x?[2J", self.assert_safe("plugins"))
        self.write("fiveline/match.cfg", NASTY)
        self.assert_safe("status")


if __name__ == "__main__":
    unittest.main()
