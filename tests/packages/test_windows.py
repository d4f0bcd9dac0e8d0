"""The installer and the .zip files that packaging/build-windows left in dist/, under Wine."""

import os
import re
import subprocess
import unittest
import zipfile
from pathlib import Path

import acceptance
from acceptance import AWKWARD_NAME, MIB, eventually, package, run

UNINSTALL_KEY = r"HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\Fiveline"


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


class Installer(acceptance.Acceptance):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # Wine names the user's folders after USER.
        cls.env |= {name: value for name, value in os.environ.items() if name.startswith("WINE")}
        cls.env |= {"WINEPREFIX": str(cls.scratch / "wine"), "USER": AWKWARD_NAME}
        cls.addClassCleanup(run, "wineserver", "--wait", env=cls.env)
        run("wineboot", "--init", env=cls.env)
        cls.home = cls.scratch / "wine/drive_c/users" / AWKWARD_NAME
        cls.config = cls.data = cls.home / "AppData/Roaming/Fiveline"
        cls.prefix = cls.scratch / "wine/drive_c/Program Files" / AWKWARD_NAME
        cls.install()

    @classmethod
    def install(cls, status=0):
        # NSIS wants the folder last and unquoted, even with spaces.
        folder = rf"/D=C:\Program Files\{AWKWARD_NAME}".split()
        run("wine", package("*-setup.exe"), "/S", *folder, status=status, env=cls.env)
        assert (cls.prefix / "bin/fiveline.exe").exists()

    def command(self, program):
        return ["wine", self.native(self.prefix / "bin" / f"{program}.exe")]

    def native(self, path):
        return "C:\\" + str(path.relative_to(self.scratch / "wine/drive_c")).replace("/", "\\")

    def build_plugin(self, folder):
        (self.data / "plugins").mkdir(parents=True, exist_ok=True)
        run("x86_64-w64-mingw32-gcc-win32", "-shared", "-I", self.prefix / "include",
            *folder.glob("*.c"), "-o", self.data / "plugins" / f"{folder.name}.dll")

    def registry(self, key):
        return subprocess.run(["wine", "reg", "query", key, "/s"], env=self.env,
                              capture_output=True).stdout.decode(errors="replace")

    def shortcuts(self):
        return list((self.scratch / "wine/drive_c/ProgramData").rglob("Fiveline.lnk"))

    def test_it_is_small_and_the_zip_holds_the_same(self):
        self.assertLess(package("*-setup.exe").stat().st_size, 10 * MIB)
        with zipfile.ZipFile(package("*-windows.zip")) as portable:
            names = {name.split("/", 1)[1] for name in portable.namelist() if name[-1] != "/"}
        self.assertEqual(names | {"Uninstall.exe"}, files_in(self.prefix))
        self.assertLessEqual({"share/fiveline/fonts/Inter-Regular.otf",
                              "share/doc/fiveline/licenses/glib2.0.txt",
                              "share/doc/fiveline/licenses/libsdl2.txt"}, names)

    def test_the_entry_for_gomocup_plays_every_rule_by_itself(self):
        archive = package("*-gomocup.zip")
        self.assertLess(archive.stat().st_size, 8_000_000)
        folder = self.scratch / "wine/drive_c/entry"
        with zipfile.ZipFile(archive) as entry:
            entry.extractall(folder)
        self.assertEqual(list(folder.rglob("*.exe")), [folder / "pbrain-fiveline.exe"])
        three = "".join(f"{x},7,1\r\n{x * 3 - 18},0,2\r\n" for x in (6, 7, 8))
        for rule in (0, 1, 4, 8, 9):
            said = subprocess.run(
                ["wine", self.native(folder / "pbrain-fiveline.exe")], env=self.env, timeout=120,
                input=f"ABOUT\r\nSTART 15\r\nINFO rule {rule}\r\nBOARD\r\n{three}DONE\r\n",
                capture_output=True, text=True, check=True).stdout
            self.assertIn("Master", said)
            self.assertIn(said.split()[-1], ("5,7", "9,7"))

    def test_every_import_is_beside_its_program_or_part_of_windows(self):
        """Wine has DLLs that Windows lacks, such as zlib1.dll, so starting proves too little."""
        system = {path.stem[3:] for path in Path("/usr/x86_64-w64-mingw32/lib").glob("lib*.a")}
        imported = set()
        for binary in [*self.prefix.rglob("*.exe"), *self.prefix.rglob("*.dll")]:
            headers = run("x86_64-w64-mingw32-objdump", "-p", binary)
            # The programs in bin/ load the modules.
            is_module = binary.suffix == ".dll" and not (self.prefix / "bin" / binary.name).exists()
            folder = self.prefix / "bin" if is_module else binary.parent
            for name in re.findall(r"DLL Name: (\S+)\.dll", headers, re.IGNORECASE):
                imported.add(name)
                self.assertTrue(name.lower() in system or (folder / f"{name}.dll").exists(),
                                f"{binary.name} imports {name}")
        self.assertIn("libintl-8", imported)

    def test_the_game_has_its_resources_and_no_console(self):
        game = self.prefix / "bin/fiveline.exe"
        self.assertIn("(Windows GUI)", run("x86_64-w64-mingw32-objdump", "-p", game))
        version = self.cli("--version").split()[-1]
        for wanted in (b"PerMonitorV2", b">UTF-8</activeCodePage>", b"\x89PNG",
                       f"ProductVersion\0{version}".encode("utf-16-le")):
            self.assertTrue(wanted in game.read_bytes(), wanted)

    def test_it_does_not_install_over_a_running_copy(self):
        self.start("fiveline-cli", "serve", "--port", "0").stdout.readline()
        before = files_in(self.prefix)
        self.install(status=2)
        self.assertEqual(files_in(self.prefix), before)

    def test_it_replaces_nobodys_files(self):
        shared = self.scratch / "wine/drive_c/Games"
        shared.mkdir()
        (shared / "README.txt").write_text("mine")
        self.addCleanup(self.install)
        run("wine", package("*-setup.exe"), "/S", r"/D=C:\Games", env=self.env)
        self.assertTrue((shared / "Fiveline/bin/fiveline.exe").exists())
        self.assertEqual((shared / "README.txt").read_text(), "mine")

    def test_upgrading_and_uninstalling_spare_the_users_files(self):
        kept = [self.data / "kept.txt", self.prefix / "lib/fiveline/plugins/kept.txt"]
        for path in kept:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        self.addCleanup(kept[1].unlink)
        self.install()
        self.assertEqual(len(self.shortcuts()), 1)
        for extension in (".sgf", ".psq"):
            self.assertIn("Fiveline.Record", self.registry("HKCR\\" + extension))
        self.assertIn('fiveline.exe" "%1"', self.registry(r"HKCR\Fiveline.Record"))
        self.assertIn("Uninstall.exe", self.registry(UNINSTALL_KEY))

        self.addCleanup(self.install)
        run("wine", self.native(self.prefix / "Uninstall.exe"), "/S", env=self.env)
        eventually(lambda: "Uninstall.exe" not in self.registry(UNINSTALL_KEY))
        self.assertEqual(files_in(self.prefix), {"lib/fiveline/plugins/kept.txt"})
        self.assertTrue(kept[0].exists())
        self.assertEqual(self.shortcuts(), [])
        self.assertNotIn("Fiveline.Record", self.registry(r"HKCR\.psq"))


if __name__ == "__main__":
    unittest.main()
