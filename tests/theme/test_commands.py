"""Themes through fiveline-cli, with the links and special files that only Unix has.

Usage: test_commands.py FIVELINE_CLI CHALK_LIBRARY
"""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI, CHALK = sys.argv[1:3]


class Commands(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.theme = self.home / "fiveline/themes/Sea Glass"
        self.run_cli(0, "new", "theme", self.theme)

    def run_cli(self, status, *arguments):
        homes = {f"XDG_{kind}_HOME": str(self.home) for kind in ("CONFIG", "DATA", "STATE")}
        result = subprocess.run([CLI, *arguments], env={**os.environ, **homes}, timeout=60,
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def move_and_link(self, name, target):
        (self.theme / name).rename(target)
        (self.theme / name).symlink_to(target)

    def test_a_new_theme_passes_and_is_listed(self):
        self.run_cli(0, "check", self.theme)
        self.assertIn("sea-glass", self.run_cli(0, "plugins"))

    def test_the_compiled_example_passes(self):
        self.assertIn("enough contrast", self.run_cli(0, "check", CHALK))

    def write_theme(self, name, config):
        folder = self.theme.with_name(name)
        folder.mkdir(exist_ok=True)
        (folder / "theme.cfg").write_text(config)
        return folder

    def test_the_bundled_folders_pass_as_other_peoples_would(self):
        for name in "paper", "light":
            self.assertTrue(self.run_cli(0, "check", name).endswith("\nPassed.\n"))

    def test_a_theme_extends_a_folder_or_a_library_but_not_itself(self):
        self.write_theme("a", 'extends = "Sea Glass";')
        self.assertIn("#a9cbb7", self.run_cli(1, "check", self.write_theme(
            "b", 'grid.color = "#a9cbb7"; extends = "a";')).split("on board.color")[1])
        (self.home / "fiveline/plugins").mkdir()
        (self.home / "fiveline/plugins/chalk.so").symlink_to(CHALK)
        self.run_cli(0, "check", self.write_theme("c", 'extends = "chalk";'))
        self.write_theme("a", 'extends = "b";')
        self.assertIn("extends itself", self.run_cli(1, "check", "a"))
        self.assertIn('"gone", which is not installed',
                      self.run_cli(1, "check", self.write_theme("d", 'extends = "gone";')))
        for number in range(5):
            self.write_theme(f"t{number}", f'extends = "t{number + 1}";')
        self.write_theme("t5", "")
        self.run_cli(0, "check", "t1")
        self.assertIn("limit of 5 themes", self.run_cli(1, "check", "t0"))

    def test_plugins_marks_a_broken_theme_and_gives_warnings(self):
        (self.theme / "black.svg").unlink()
        self.write_theme("newer", "sparkles = 3;")
        themes = {t["id"]: t for t in json.loads(self.run_cli(0, "plugins", "--json"))["themes"]}
        self.assertEqual([name for name in themes if themes[name]["broken"]], ["sea-glass"])
        self.assertIn("unknown setting sparkles", themes["newer"]["warnings"][0])
        self.assertRegex(self.run_cli(0, "plugins"), r'BROKEN: .*"black.svg" is missing')

    def test_an_older_theme_keeps_an_id_that_the_game_has_since_taken(self):
        mine = self.write_theme("paper", "")
        themes = {t["id"]: t for t in json.loads(self.run_cli(0, "plugins", "--json"))["themes"]}
        self.assertEqual(themes["paper"]["path"], str(mine))

    def test_links_within_the_theme_and_to_it_are_followed(self):
        self.move_and_link("black.svg", self.theme / "other.svg")
        (self.home / "link").symlink_to(self.theme)
        self.run_cli(0, "check", self.home / "link")

    def test_a_link_to_a_neighbour_with_a_longer_name_is_refused(self):
        self.move_and_link("black.svg", self.theme.with_name("Sea Glass.svg"))
        self.assertRegex(self.run_cli(1, "check", self.theme),
                         r'theme.cfg:\d+: stones.black: "black.svg" leaves the theme')

    def test_a_linked_subfolder_outside_is_refused(self):
        (self.theme / "black.svg").rename(self.home / "black.svg")
        (self.theme / "art").symlink_to(self.home)
        (self.theme / "theme.cfg").write_text('stones = { black = "art/black.svg"; };')
        self.assertIn("leaves the theme's folder", self.run_cli(1, "check", self.theme))

    def test_a_theme_cfg_from_outside_is_refused(self):
        self.move_and_link("theme.cfg", self.home / "other.cfg")
        self.assertIn("leaves the theme's folder", self.run_cli(1, "check", self.theme))

    def test_a_pipe_is_refused_without_waiting_on_it(self):
        (self.theme / "board.svg").unlink()
        os.mkfifo(self.theme / "board.svg")
        self.assertIn('"board.svg" is not a file', self.run_cli(1, "check", self.theme))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
