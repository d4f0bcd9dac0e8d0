"""What a player does with an installed Fiveline, whichever package it came from."""

import contextlib
import itertools
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 120
AWKWARD_NAME = "Пять в ряд 五目"
MIB = 1 << 20


def package(pattern):
    [path] = (ROOT / "dist").glob(pattern)
    return path


def run(*command, status=0, **options):
    """Through files, since Wine's background programs would keep a pipe open."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        done = subprocess.run(command, stdout=output, stderr=errors, text=True, timeout=1800,
                              **options)
        output.seek(0)
        errors.seek(0)
        printed = output.read() + (errors.read() if done.returncode else "")
    assert done.returncode == status, f"{command} gave {done.returncode}:\n{printed}"
    return printed


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return value


def dead_links(folder):
    """Those in the Markdown files under `folder` that name a file which is not there."""
    links = [(page, link) for page in folder.rglob("*.md")
             for link in re.findall(r"\]\((?![a-z]+:)([^)#]+)", page.read_text())]
    assert links
    return [f"{page.name}: {link}" for page, link in links if not (page.parent / link).exists()]


def stop(process):
    process.terminate()
    process.communicate()


def start_display(add_cleanup):
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x1000x24"],
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    add_cleanup(stop, server)
    assert server.stdout
    return ":" + server.stdout.readline().strip()


def photograph(window, name, env):
    """For a person to look at, if FIVELINE_PICTURES names a folder. Needs ImageMagick."""
    if folder := os.environ.get("FIVELINE_PICTURES"):
        time.sleep(2)  # for animations to end
        run("import", "-window", window, f"{folder}/{name}.png", env=env)


class Acceptance(unittest.TestCase):
    """A subclass installs a package, and sets `prefix`, `config`, `data` and `home`."""

    scratch: Path
    prefix: Path
    home: Path
    config: Path
    data: Path
    env: dict[str, str]

    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(tempfile.mkdtemp(prefix="fiveline-"))
        cls.addClassCleanup(shutil.rmtree, cls.scratch)
        cls.env = {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "SDL_AUDIODRIVER": "dummy",
                   "HOME": str(cls.scratch), "DISPLAY": start_display(cls.addClassCleanup)}

    def command(self, program):
        """The words that start one of the installed programs."""
        raise NotImplementedError

    def build_plugin(self, folder):
        """Builds what `new ai` wrote, into the user's plugins folder."""
        raise NotImplementedError

    def native(self, path):
        """A path as the programs see it."""
        return str(path)

    def cli(self, *arguments, **options):
        return run(*self.command("fiveline-cli"), *arguments, env=self.env, **options)

    def status(self):
        return json.loads(self.cli("status", "--json"))

    def start(self, program, *arguments, **variables):
        process = subprocess.Popen([*self.command(program), *arguments], text=True,
                                   env={**self.env, **variables}, stdout=subprocess.PIPE)
        self.addCleanup(stop, process)
        return process

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *arguments], env=self.env, text=True,
                              capture_output=True, timeout=PATIENCE).stdout.strip()

    @contextlib.contextmanager
    def game(self, *arguments):
        process = self.start("fiveline", *arguments)
        window = eventually(lambda: self.xdotool("search", "--onlyvisible", "--class", "fiveline"))
        self.xdotool("mousemove", "--window", window, "2", "2", "windowfocus", "--sync", window)
        time.sleep(1)  # SDL drops the keys that come with a change of focus
        yield window
        self.xdotool("key", "ctrl+q")
        self.assertEqual(process.wait(PATIENCE), 0)

    def await_moves(self, count):
        eventually(lambda: len(self.status()["moves"]) == count)
        return self.status()

    def type_move(self, point):
        self.xdotool("key", *point.lower(), "Return")

    def new_ai(self, name, first_statement=""):
        folder = self.home / name
        self.cli("new", "ai", self.native(folder))
        source = next(folder.glob("*.c"))
        start = "const Bot *bot = instance;"
        self.assertIn(start, source.read_text())
        source.write_text(source.read_text().replace(start, first_statement + start, 1))
        self.build_plugin(folder)

    def test_all_that_is_bundled_loads(self):
        found = json.loads(self.cli("plugins", "--json"))
        ids = {item["id"] for item in found["ais"] + found["themes"]}
        self.assertLessEqual(
            {"rookie", "steady", "sharp", "master", "wood", "night", "contrast"}, ids)
        self.assertEqual(found["refused"], [])

    def test_master_has_its_network_for_every_rule(self):
        for rule in ["freestyle", "standard", "renju", "caro", "caro-exact"]:
            self.assertEqual(self.cli("move", "--ai", "master", "--rule", rule).strip(), "H8")

    def test_the_manual_has_no_dead_link(self):
        self.assertEqual(dead_links(self.prefix / "share/doc/fiveline"), [])

    def test_the_gomocup_engine_blocks_a_four(self):
        stones = "".join(f"{x},0,2\r\n{2 * x},9,1\r\n" for x in range(4))
        answers = run(*self.command("pbrain-fiveline"), env=self.env,
                      input=f"START 15\r\nBOARD\r\n{stones}DONE\r\nEND\r\n")
        self.assertEqual(answers.split()[-1], "4,0")

    def test_a_setting_made_in_the_window_survives_a_restart(self):
        settings = self.config / "fiveline.cfg"
        self.config.mkdir(parents=True, exist_ok=True)
        settings.write_text('opponent = "sharp"; # mine\n')
        with self.game("--new-match"):
            self.xdotool("key", "Left", "Tab", "Return")  # from the board to "2 players"
            eventually(lambda: 'opponent = "human"; # mine' in settings.read_text())
        with self.game():
            self.type_move("O1")
            self.type_move("O15")
            self.assertEqual(self.await_moves(2)["moves"], ["O1", "O15"])

    def test_a_round_against_sharp_goes_on_after_a_restart(self):
        kept = set(self.data.glob("games/*.sgf"))
        with self.game("--ai", "sharp", "--new-match"):
            self.await_moves(0)
            self.type_move("A15")
            match = self.await_moves(2)
        with self.game("--ai", "sharp"):
            for point in (column + row for row in "13" for column in "ACEGIKM"):
                if match["result"] == "playing" and point not in match["moves"]:
                    self.type_move(point)
                    match = self.await_moves(len(match["moves"]) + 2)
        self.assertEqual(match["moves"][0], "A15")
        self.assertEqual((match["result"], match["score"]), ("white", [0, 1]))
        self.assertEqual(len(set(self.data.glob("games/*.sgf")) - kept), 1)

    def test_a_round_against_master_by_mouse(self):
        """The clicks are two lines or more apart, so they threaten nothing and Master wins."""
        kept = set(self.data.glob("games/*.sgf"))
        with self.game("--ai", "master", "--new-match") as window:
            size = self.xdotool("getwindowgeometry", window).split()[-1]
            width, height = map(int, size.split("x"))
            places = itertools.cycle((width // 2 + x * height // 9, height // 2 + y * height // 9)
                                     for y in range(-2, 3) for x in range(-3, 2))

            def click_on_our_turn():
                match = self.status()
                if match["result"] == "playing" and len(match["moves"]) % 2 == 0:
                    x, y = next(places)
                    self.xdotool("mousemove", "--window", window, str(x), str(y), "click", "1")
                    time.sleep(1)  # a click on a stone changes nothing that could be waited for
                return match["result"] != "playing" and match

            self.await_moves(0)
            match = eventually(click_on_our_turn)
            photograph(window, type(self).__name__.lower(), self.env)
        self.assertEqual((match["result"], match["score"]), ("white", [0, 1]))
        self.assertEqual(len(set(self.data.glob("games/*.sgf")) - kept), 1)

    def test_the_users_plugin_plays_and_its_crash_is_contained(self):
        self.new_ai("mine")
        self.new_ai("faulty", "if (request->size) *(volatile int *)8 = 0;")
        moves = ("--moves", "a1 h8 a2 h10 a3 h12 a4")
        self.assertEqual(self.cli("move", "--ai", "mine", *moves), "A5\n")
        self.assertIn("segmentation fault", self.cli("move", "--ai", "faulty", *moves, status=1))

    def test_the_users_theme_folder_is_drawn(self):
        self.cli("new", "theme", self.native(self.data / "themes" / "paper"))
        pictures = [self.home / "paper.png", self.home / "wood.png"]
        for picture in pictures:
            run(*self.command("fiveline"), "--theme", picture.stem, "--screenshot",
                self.native(picture), env=self.env)
        self.assertNotEqual(pictures[0].read_bytes(), pictures[1].read_bytes())

    def test_the_server_plays_a_match(self):
        address = self.start("fiveline-cli", "serve", "--port", "0").stdout.readline().strip()
        self.assertRegex(address, r"^http://127\.0\.0\.1:\d+$")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(address + "/v1/matches", b"{}", PATIENCE) as reply:
            seats = json.load(reply)["tickets"]
        bots = [self.start("fiveline-cli", "bot", address, "--ai", level,
                           FIVELINE_TICKET=seat["ticket"])
                for level, seat in zip(("sharp", "rookie"), seats)]
        results = sorted(bot.stdout.read().split()[0] for bot in bots)
        self.assertEqual(results, ["lost", "won"])
