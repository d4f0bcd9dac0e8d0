"""An installation with a made-up translation: the window uses it, and the command line does not.

Usage: test_programs.py PREFIX OVERSIZE [EMULATOR]
"""
import gettext
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from pseudo import write_catalogues

PREFIX, OVERSIZE, EMULATOR = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]
SETTINGS = 'volume = "loud";\nplayer_one = "a name of thirty-three characters";\n'
NOT_INSTALLED = 'The theme "%s" is not installed. Choose another in Settings.'
DRAWN_WRONGLY = '%s: "%s" is drawn wrongly, since it has %s. Export it as a PNG.'


class Programs(unittest.TestCase):
    prefix: Path

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.prefix = Path(folder.name) / "Дом 五"
        for part in "bin", "lib", "share":
            shutil.copytree(PREFIX / part, cls.prefix / part)
        write_catalogues(cls.prefix / "share/fiveline/locale")

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(dir=self.prefix))

    def run_program(self, name, *arguments, language="qq", locale="C"):
        homes = ["XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"]
        environment = {**os.environ, **dict.fromkeys(homes, str(self.home)), "LANGUAGE": language,
                       "LANG": locale, "LC_ALL": "", "LC_MESSAGES": "",
                       "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        command = [self.prefix / "bin" / name, *arguments]
        if EMULATOR:
            # Wine sets APPDATA itself, and drops the others.
            command = [*EMULATOR, "cmd", "/c", "set", "APPDATA=.&&", "set", "XDG_DATA_HOME=%CD%&&",
                       "set", "XDG_CACHE_HOME=%CD%&&", f"..\\bin\\{name}", *arguments]
        result = subprocess.run(command, env=environment, cwd=self.home, timeout=120,
                                capture_output=True, encoding="utf-8")
        return result.stdout + result.stderr

    def window(self, *arguments, **environment):
        return self.run_program("fiveline", *arguments, "--screenshot", "a.png", **environment)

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

    def assert_speaks(self, code, printed):
        catalogue = gettext.translation("fiveline", self.prefix / "share/fiveline/locale", [code],
                                        fallback=code == "en")
        self.assertIn(catalogue.gettext(NOT_INSTALLED) % "gone", printed)

    def test_the_system_needs_no_locale(self):
        for locale in "C", "C.UTF-8", "qq_QQ.UTF-8":
            with self.subTest(locale):
                self.assert_speaks("qq", self.window("--theme", "gone", locale=locale))

    @unittest.skipIf(EMULATOR, "Wine takes the language from a locale that is generated")
    def test_the_first_start_takes_the_systems_language(self):
        for listed, locale, code in (("", "zh_SG.UTF-8", "zh_CN"), ("fr:zh", "C", "zh_CN"),
                                     ("en_GB:zh_CN", "zh_CN", "en"), ("", "fr_FR", "en")):
            with self.subTest(listed=listed, locale=locale):
                printed = self.window("--theme", "gone", language=listed, locale=locale)
                self.assert_speaks(code, printed)

    def test_the_setting_comes_before_the_system_and_the_flag_before_both(self):
        self.write("fiveline.cfg", 'volume = "loud";\nlanguage = "ZH-cn";\ntheme = "gone";\n')
        printed = self.window()
        self.assert_speaks("zh_CN", printed)
        self.assertNotIn("[!", printed)
        self.assert_speaks("en", self.window("--language", "en"))
        self.assert_speaks("qq", self.window("--language", "auto"))

    def test_fonts_in_subfolders_are_cached_once(self):
        (self.home / "fonts/mine/old").mkdir(parents=True)
        caches = []
        for _ in range(3):
            self.window("--language", "ko", locale="C.UTF-8")
            caches.append(sorted((self.home / "fontconfig").glob("*.cache-*")))
        self.assertTrue(caches[0])
        self.assertEqual(caches, [caches[0]] * 3)

    def test_an_unknown_language_is_named(self):
        self.assertIn('"tlh" is not a language', self.window("--language", "tlh"))
        self.write("fiveline.cfg", '\nlanguage = "tlh";\n')
        self.assertIn('fiveline.cfg:2: [!"tlh" is not a language', self.window())

    def test_a_bundled_plugins_errors(self):
        self.write("themes/mine/theme.cfg", 'stones = { black = "gone.png"; };')
        self.assertIn('[!"gone.png" is missing!]', self.window("--theme", "mine"))

    def test_the_plugin_hosts_errors(self):
        shutil.copy(OVERSIZE, self.write(f"plugins/odd{OVERSIZE.suffix}", ""))
        self.assertIn("[!board.sprite is larger than 16 MiB!]", self.window("--theme", "oversize"))

    def test_no_sentence_takes_its_verb_or_its_rule_from_a_placeholder(self):
        template = Path(__file__).parents[2] / "assets/po/fiveline.pot"
        sentences = re.findall('^msgid "(.+)"', template.read_text(encoding="utf-8"), re.M)
        self.assertIn("%s does not play Renju", sentences)
        self.assertEqual([s for s in sentences if re.match("%s %s [a-z]|.* not play %s", s)], [])

    def test_an_svgs_faults_need_no_inflecting(self):
        for folder in (PREFIX / "share/fiveline/locale").iterdir():
            with self.subTest(folder.name):
                catalogue = gettext.translation("fiveline", folder.parent, [folder.name])
                self.assertRegex(catalogue.gettext(DRAWN_WRONGLY), "%s.*%s.*[:：] ?%s")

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
