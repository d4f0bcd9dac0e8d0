"""The .deb and the tarball that packaging/build-linux left in dist/."""

import shutil
import unittest

import acceptance
from acceptance import AWKWARD_NAME, MIB, ROOT, eventually, package, run


def binaries(folder):
    return [path for path in folder.rglob("*")
            if path.is_file() and not path.is_symlink() and path.read_bytes()[:4] == b"\x7fELF"]


class Linux(acceptance.Acceptance):
    @classmethod
    def make_home(cls, parent):
        cls.home = parent / AWKWARD_NAME
        cls.home.mkdir()
        cls.config = cls.home / ".config/fiveline"
        cls.data = cls.home / ".local/share/fiveline"
        cls.env["HOME"] = str(cls.home)

    def enter(self):
        """The words that run a command as the player."""
        return []

    def command(self, program):
        return [*self.enter(), self.native(self.prefix / "bin" / program)]

    def build_plugin(self, folder):
        run(*self.enter(), "sh", "-c",
            'cd "$0" && cmake -B build && cmake --build build && cmake --install build',
            self.native(folder), env=self.env)


class Deb(Linux):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.make_home(cls.scratch)
        run("dpkg-deb", "--extract", package("*.deb"), cls.scratch / "root")
        cls.prefix = cls.scratch / "root/usr"

    def test_it_is_small_and_lintian_finds_no_error(self):
        self.assertLess(package("*.deb").stat().st_size, 3 * MIB)
        run("lintian", "--fail-on", "error", package("*.deb"))

    def test_the_desktop_files_are_valid(self):
        share = self.prefix / "share"
        self.assertEqual(run("desktop-file-validate", share / "applications/fiveline.desktop"), "")
        run("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*.xml"))
        self.assertTrue((share / "icons/hicolor/48x48/apps/fiveline.png").exists())

    def test_the_binaries_are_hardened_and_hold_no_path_of_the_build(self):
        for binary in binaries(self.prefix):
            with self.subTest(binary.name):
                facts = run("readelf", "--wide", "--headers", "--dynamic", binary, env=self.env)
                for wanted in (r"Type: +DYN", "GNU_RELRO", "BIND_NOW", r"GNU_STACK.* RW "):
                    self.assertRegex(facts, wanted)
                self.assertNotIn("RUNPATH", facts)
                self.assertFalse(bytes(ROOT) in binary.read_bytes())
        symbols = run("nm", "--dynamic", self.prefix / "bin/fiveline")
        self.assertIn("__stack_chk_fail", symbols)
        self.assertIn("__snprintf_chk", symbols)

    def test_the_manual_covers_the_commands(self):
        page = run("man", "--local-file", self.prefix / "share/man/man1/fiveline-cli.1.gz")
        self.assertIn("--openings", page)

    def completions(self, *words):
        script = ('. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));'
                  '_fiveline "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
        return run("bash", "-c", script, self.prefix / "share/bash-completion/completions/fiveline",
                   self.prefix / "bin" / words[0], *words[1:], env=self.env).split()

    def test_the_shell_completes_commands_options_and_plugins(self):
        self.assertCountEqual(self.completions("fiveline-cli", "a"), ["analyze", "arena"])
        self.assertEqual(self.completions("fiveline-cli", "arena", "--ga"), ["--games"])
        self.assertEqual(self.completions("fiveline", "--ai", "s"), ["steady", "sharp"])
        self.assertEqual(self.completions("fiveline", "--theme", "n"), ["night"])
        self.assertEqual(self.completions("fiveline", "--theme", "ro"), [])

    def test_another_package_can_add_a_plugin_with_pkg_config(self):
        run("sh", "-c", 'cc -shared -fPIC $(pkg-config --cflags fiveline) "$0" '
            '-o "$(pkg-config --variable=plugindir fiveline)/starter.so"',
            ROOT / "plugins/examples/ai/ai.c",
            env={**self.env, "PKG_CONFIG_PATH": str(self.prefix / "share/pkgconfig")})
        self.addCleanup((self.prefix / "lib/fiveline/plugins/starter.so").unlink)
        self.assertEqual(self.cli("move", "--ai", "starter", "--moves", ""), "H8\n")


class Tarball(Linux):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.make_home(cls.scratch)
        run("tar", "-C", cls.home, "-xf", package("*.tar.gz"))
        [cls.prefix] = cls.home.glob("fiveline-*")

    def test_it_brings_its_font_and_libraries(self):
        self.assertTrue((self.prefix / "share/fiveline/fonts/Inter-Regular.otf").exists())
        found = run("ldd", *binaries(self.prefix), env=self.env).splitlines()
        for library in ("libconfig.so", "libjansson.so", "libmicrohttpd.so"):
            places = [line for line in found if library in line and "=>" in line]
            self.assertTrue(places and all(str(self.prefix) in line for line in places), places)

    def test_it_joins_and_leaves_the_menu(self):
        entry = self.data.parent / "applications/fiveline.desktop"
        run(self.prefix / "add-to-menu", env=self.env)
        self.assertEqual(run("desktop-file-validate", entry), "")
        self.assertIn(f'Exec="{self.prefix}/bin/fiveline" %f', entry.read_text())
        run(self.prefix / "add-to-menu", "--remove", env=self.env)
        self.assertFalse(entry.exists())

    def test_the_menu_starts_it_from_a_folder_with_a_percent_sign(self):
        moved = self.home / "100% sure"
        shutil.copytree(self.prefix, moved, symlinks=True)
        (moved / "bin/fiveline").write_text('#!/bin/sh\ntouch "$0.started"\n')
        run(moved / "add-to-menu", env=self.env)
        self.addCleanup(run, moved / "add-to-menu", "--remove", env=self.env)
        run("gio", "launch", self.data.parent / "applications/fiveline.desktop", env=self.env)
        eventually((moved / "bin/fiveline.started").exists)


if __name__ == "__main__":
    unittest.main(defaultTest=["Deb", "Tarball"])
