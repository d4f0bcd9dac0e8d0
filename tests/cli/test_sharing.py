"""pack and install, between two users and with archives from elsewhere."""
import os
import stat
import struct
import subprocess
import unittest
import warnings
import zipfile
from pathlib import Path

from program import CLI, ProgramTest

ROOKIE = Path(CLI).parent.parent / "lib/fiveline/bundled/rookie.so"
EXAMPLE = Path(CLI).parent.parent / "share/fiveline/examples/pbrain-example.py"
THEME = {"t/theme.cfg": 'board.color = "#ddd";'}
WINDOWS_PLUGIN = b"MZ\x90\0fiveline_plugin_entry\0"


def plugin(name="newbie"):
    return ROOKIE.read_bytes().replace(b"rookie\0", name.encode() + b"\0")


class Sharing(ProgramTest):
    def zip(self, entries, name="given.zip"):
        with zipfile.ZipFile(self.home / name, "w", zipfile.ZIP_DEFLATED) as archive, \
                warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for entry, content in entries.items() if isinstance(entries, dict) else entries:
                archive.writestr(entry, content)
        return self.home / name

    def become_another_user(self):
        self.environment["XDG_DATA_HOME"] = str(self.home / "second")
        return self.home / "second/fiveline"

    def install(self, path, answer="", status=0):
        process = self.start("install", path, stdin=subprocess.PIPE)
        output, errors = process.communicate(answer)
        self.assertEqual(process.returncode, status, errors)
        return output, errors

    def assert_nothing_written(self, archive, message, answer="y\n"):
        before = set(self.home.rglob("*"))
        with self.subTest(message):
            self.assertIn(message, self.install(archive, answer, status=1)[1])
            self.assertEqual(set(self.home.rglob("*")), before)

    def test_a_theme_goes_from_one_user_to_another(self):
        self.cli("new", "theme", "Sea Glass 海")
        self.write("Sea Glass 海/.git/HEAD", "")
        self.write("Sea Glass 海/art/make.py", "#!/bin/sh").chmod(0o755)
        out = self.home / "Sea Glass 海/out.zip"
        self.assertEqual(self.cli("pack", "Sea Glass 海/", out), ("", ""))
        first = out.read_bytes()
        self.cli("pack", "Sea Glass 海", out)
        self.assertEqual(out.read_bytes(), first)
        self.assertEqual([name.split("/", 1)[1] for name in zipfile.ZipFile(out).namelist()],
                         ["art/make.py", "black.svg", "board.svg", "theme.cfg", "white.svg"])
        second = self.become_another_user()
        theme_id = self.install(out)[0].strip()
        self.assertEqual(self.install(out)[0].strip(), theme_id)
        self.assertFalse(os.access(second / "themes/Sea Glass 海/art/make.py", os.X_OK))
        listed = {theme["id"]: theme for theme in self.json("plugins")["themes"]}[theme_id]
        self.assertEqual((listed["name"], listed["broken"]), ("Sea Glass 海", None))

    def test_archives_from_other_programs(self):
        for expected, entries in {
                "bare": {"Theme.cfg": ""},
                "mac": {"mac/": "", "mac/theme.cfg": "", "__MACOSX/mac/._theme.cfg": "x"},
                "win": {"win\\theme.cfg": "", "win\\art\\a.txt": ""},
                "twice": {"./outer/twice/theme.cfg": ""},
                "paper-2": {"paper/theme.cfg": ""}}.items():
            self.assertEqual(self.install(self.zip(entries, "bare.ZIP"))[0], expected + "\n")

    def test_a_theme_with_other_files_beside_its_folder(self):
        beside = {"README.txt": "", "set/sea-preview.png": "", "set/sea/theme.cfg": "",
                  "set/sea/art/a.txt": ""}
        self.assert_nothing_written(self.zip({**beside, "setup.exe": ""}), "holds only data")
        self.assert_nothing_written(self.zip({**beside, "sky/theme.cfg": ""}),
                                    'several themes, such as "set/sea" and "sky"')
        self.assert_nothing_written(self.zip({**beside, "pbrain-a.py": EXAMPLE.read_text()}),
                                    '"given" is a program', "n\n")
        self.assertEqual(self.install(self.zip(beside))[0], "sea\n")
        self.assertEqual({path.name for path in (self.home / "fiveline/themes/sea").rglob("*")},
                         {"theme.cfg", "art", "a.txt"})

    def test_what_file_managers_add_is_left_out(self):
        entries = {**THEME, "t/Icon\r": "", "t/theme.cfg:Zone.Identifier": ""}
        self.assert_nothing_written(self.zip({**entries, "../Icon\r": ""}), "leaves its folder")
        self.install(self.zip(entries))
        self.assertEqual(os.listdir(self.home / "fiveline/themes/t"), ["theme.cfg"])
        for name, content in entries.items():
            self.write(name, content)
        self.cli("pack", "t", "t.zip")
        self.assertEqual(zipfile.ZipFile(self.home / "t.zip").namelist(), ["t/theme.cfg"])

    def test_accented_file_names_in_another_form_or_case(self):
        self.cli("new", "theme", "start")
        stone = (self.home / "start/black.svg").read_text()
        config = 'stones.black = "\u010dern\u00fd.svg";'
        for name, stored in ("mac", "c\u030cerny\u0301.svg"), ("win", "\u010cern\u00fd.svg"):
            archive = self.zip({"theme.cfg": config, stored: stone}, name + ".zip")
            self.assertEqual(self.install(archive)[0], name + "\n")
        self.assert_nothing_written(self.zip({"theme.cfg": config, "cerny.svg": stone}), "missing")

    def test_bad_entries_are_refused_before_anything_is_written(self):
        link = zipfile.ZipInfo("t/link")
        link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
        for entry, message in [
                ("../out", "leaves its folder"), ("t/../../out", "leaves its folder"),
                ("t\\..\\..\\out", "leaves its folder"), ("t/.git/../../../out", "leaves its"),
                (f"{self.home}/out", "leaves its folder"), ("C:out", "leaves its folder"),
                (link, "is a link"), ("t/nul.txt", "every system"), ("t/aa:b", "every system"),
                ("t/a.", "every system"), ("t/a\nb", "every system"), ("t//a", "every system"),
                ("t/THEME.cfg", "clashes"), ("t/theme.cfg", "clashes"),
                ("t/theme.cfg/a", "clashes"), ("t/1/2/3/4/5/6/7/a", "6 folders deep"),
                ("t/" + "a" * 200, "200 bytes"), ("t/a.dll", "holds only data"),
                ("t/pbrain-a.py", "holds only data")]:
            self.assert_nothing_written(self.zip([*THEME.items(), (entry, "x")]), message)
        self.assert_nothing_written(self.zip({**THEME, "t/a.png": b"\x7fELF"}), "holds only data")
        self.assert_nothing_written(self.zip({"notes.txt": ""}), "neither a theme nor an AI")

    def test_archives_past_the_limits(self):
        self.assert_nothing_written(self.zip({**THEME, **{f"t/{i}": "" for i in range(512)}}),
                                    "limit of 512 files")
        self.assert_nothing_written(self.zip({**THEME, "t/a": bytes(64 << 20)}), "limit of 64 MiB")

    def test_archives_that_lie_or_are_damaged(self):
        path = self.zip({"t/theme.cfg": "#" * 1000})
        whole = path.read_bytes()
        entry = whole.index(b"PK\1\2")
        for offset, value, message in [(24, 300 << 20, "limit of 256 MiB"), (24, 10, "damaged"),
                                       (24, 2000, "damaged"), (16, 1, "damaged"),
                                       (8, 0x80001, "password")]:
            at = entry + offset
            path.write_bytes(whole[:at] + struct.pack("<I", value) + whole[at + 4:])
            self.assert_nothing_written(path, message)
        path.write_bytes(whole[:-30])
        self.assert_nothing_written(path, "damaged")

    def test_a_broken_theme_is_neither_packed_nor_installed(self):
        self.write("t/theme.cfg", '\nstones.black = "gone.png";')
        self.assert_refused(["pack", "t", "t.zip"], 1, 't/theme.cfg:2: stones.black: "gone.png"')
        archive = self.zip({"t/theme.cfg": '\nstones.black = "gone.png";'})
        self.assertIn("given.zip/theme.cfg:2: ", self.install(archive, status=1)[1])
        self.assertEqual(list(self.home.glob("fiveline/*/*")), [])

    def test_a_theme_whose_base_is_not_the_games_own(self):
        self.write("fiveline/themes/base/theme.cfg", 'extends = "paper";')
        self.write("t/theme.cfg", 'extends = "base";')
        self.assertEqual(self.cli("pack", "fiveline/themes/base", "base.zip"), ("", ""))
        self.assertIn("install first", self.cli("pack", "t", "t.zip")[1])
        self.become_another_user()
        self.assertIn('"base", which is not installed', self.install("t.zip", status=1)[1])
        self.install("base.zip")
        self.assertEqual(self.install("t.zip")[0], "t\n")

    def test_pack_refuses_a_link_out_and_wrong_usage(self):
        self.write("t/theme.cfg", "")
        (self.home / "t/key").symlink_to(self.write("private", ""))
        self.assert_refused(["pack", "t", "t.zip"], 1, "a link that leaves its folder")
        self.assert_refused(["pack", "t", "t/theme.cfg"], 2, "must end in .zip")
        self.assert_refused(["install", "gone.zip"], 1, "gone.zip is missing")

    def test_an_ai_is_asked_about_installed_and_replaced(self):
        self.write("bot/ai.c", "")
        self.write("bot/build/CMakeFiles/junk.o", "")
        self.write("bot/build/newbie.so", "").write_bytes(plugin())
        self.write("bot/build-windows/newbie.dll", "").write_bytes(WINDOWS_PLUGIN)
        self.write("bot/libhelper.so", "not a plugin")
        self.cli("pack", "bot", "bot.zip")
        self.assertEqual(sorted(zipfile.ZipFile(self.home / "bot.zip").namelist()),
                         ["bot/ai.c", "bot/libhelper.so", "bot/newbie.dll", "bot/newbie.so"])
        for answer in "", "n\n", "\n":
            self.assert_nothing_written("bot.zip", '"bot" is a program', answer)
        output, errors = self.install("bot.zip", "Y\r\n")
        self.assertEqual(output, "newbie\n")
        self.assertIn("newbie.dll cannot be used: it is built for Windows", errors)
        self.assertEqual(self.json("plugins")["refused"], [])
        self.assertRegex(self.cli("move", "--ai", "newbie", "--moves", "h8")[0], r"^[A-O]\d+\n$")
        self.write("fiveline/plugins/bot/learnt", "")
        self.assertIn("It replaces", self.install("bot.zip", "y\n")[1])
        self.assertTrue((self.home / "fiveline/plugins/.bot.old/learnt").exists())
        self.assert_refused(["install", "--yes", "bot/build/newbie.so"], 1, "already taken by")

    def test_a_gomocup_program_zipped_on_windows_runs(self):
        archive = self.zip({"pbrain-snake.py": EXAMPLE.read_text()})
        self.assertEqual(self.cli("install", "--yes", archive)[0], "snake\n")
        self.assertTrue(os.access(self.home / "fiveline/plugins/given/pbrain-snake.py", os.X_OK))

    def test_ais_that_cannot_be_used(self):
        self.assert_nothing_written(self.zip({"a.dll": WINDOWS_PLUGIN}), "built for Windows")
        self.assert_nothing_written(self.zip({"pbrain-a.exe": b"MZ\x90\0"}), "built for Windows")
        self.assert_refused(["install", "--yes", ROOKIE], 1, "reserved")
        self.assert_refused(["install", "--yes", self.zip({"a.so": WINDOWS_PLUGIN})], 1, "a.so")
        self.write("fiveline/plugins/given/mine.txt", "")
        self.assert_nothing_written(self.zip({"a.so": plugin()}), "is in its way")

    def test_a_library_for_the_other_system_is_listed_as_refused(self):
        library = self.write("fiveline/plugins/newbie.dll", "MZ")
        self.assertEqual(self.json("plugins")["refused"], [{
            "path": str(library),
            "reason": "newbie.dll cannot be used: it is built for Windows, and this is Linux"}])
        library.with_suffix(".so").write_bytes(plugin())
        self.assertEqual(self.json("plugins")["refused"], [])


if __name__ == "__main__":
    unittest.main()
