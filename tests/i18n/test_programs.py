"""An installation with a made-up translation: the window uses it, and the command line does not.

Usage: test_programs.py PREFIX OVERSIZE [EMULATOR]
"""
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from pseudo import write_catalogue

PREFIX, OVERSIZE, EMULATOR = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]
SETTINGS = 'volume = "loud";\nplayer_one = "a name of thirty-three characters";\n'


class Programs(unittest.TestCase):
    prefix: Path

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.prefix = Path(folder.name) / "Дом 五"
        for part in "bin", "lib", "share":
            shutil.copytree(PREFIX / part, cls.prefix / part)
        write_catalogue(cls.prefix / "share/fiveline/locale")
        # glibc translates only under a locale that it can load, and that is not C.
        shutil.copytree("/usr/lib/locale/C.utf8", cls.prefix / "locales/qq.UTF-8")

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(dir=self.prefix))

    def run_program(self, name, *arguments, language="qq"):
        homes = ["XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"]
        environment = {**os.environ, **dict.fromkeys(homes, str(self.home)), "LANGUAGE": language,
                       "LOCPATH": str(self.prefix / "locales"), "LC_ALL": "qq.UTF-8",
                       "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        command = [self.prefix / "bin" / name, *arguments]
        if EMULATOR:
            # Wine sets APPDATA itself.
            command = [*EMULATOR, "cmd", "/c", "set", "APPDATA=.&&", f"..\\bin\\{name}", *arguments]
        result = subprocess.run(command, env=environment, cwd=self.home, timeout=120,
                                capture_output=True, encoding="utf-8")
        return result.stdout + result.stderr

    def window(self, *arguments, language="qq"):
        return self.run_program("fiveline", *arguments, "--screenshot", "a.png", language=language)

    def write(self, name, text):
        path = self.home / ("Fiveline" if EMULATOR else "fiveline") / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def test_the_engines_errors_and_plurals(self):
        self.write("fiveline.cfg", SETTINGS)
        printed = self.window()
        self.assertIn('[!volume should be a whole number from 0 to 100, not "loud"!]', printed)
        self.assertIn("[!1:a player's name may have at most 32 characters!]", printed)

    def test_a_language_with_no_catalogue_is_english(self):
        self.write("fiveline.cfg", SETTINGS)
        printed = self.window(language="zz:C")
        self.assertIn(": a player's name may have at most 32 characters", printed)

    def test_a_bundled_plugins_errors(self):
        self.write("themes/mine/theme.cfg", 'stones = { black = "gone.png"; };')
        self.assertIn('[!"gone.png" is missing!]', self.window("--theme", "mine"))

    def test_the_plugin_hosts_errors(self):
        shutil.copy(OVERSIZE, self.write(f"plugins/odd{OVERSIZE.suffix}", ""))
        self.assertIn("[!board.sprite is larger than 16 MiB!]", self.window("--theme", "oversize"))

    def test_the_command_line_stays_english(self):
        self.write("fiveline.cfg", SETTINGS)
        self.write("themes/mine/theme.cfg", "name = ")
        plugin = shutil.copy(OVERSIZE, self.home)
        printed = self.run_program("fiveline-cli", "plugins")
        printed += self.run_program("fiveline-cli", "check", Path(plugin).name)
        for english in "volume should be", "32 characters", "syntax error", "larger than", "Wood":
            self.assertIn(english, printed)
        self.assertNotIn("[!", printed)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
