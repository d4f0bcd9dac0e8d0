"""The .deb and the tarball that packaging/build-linux left in dist/, and `cmake --install`."""

import os
import re
import shutil
import unittest
from pathlib import Path

import acceptance
from acceptance import AWKWARD_NAME, MIB, ROOT, eventually, package, run

APP_ID = "org.fiveline.Fiveline"
ATK_MODULE = "fiveline-atk.so"
OLDEST_GLIBC = (2, 35)
GLIBC = r"(ld-linux-x86-64|lib(c|m|dl|rt|pthread|resolv))\.so"
DISPLAY_AND_SOUND = r"lib(X|xcb|xkb|wayland|decor|drm|gbm|E?GL|asound|pulse|pipewire|jack|dbus)"


def binaries(folder):
    return [path for path in folder.rglob("*")
            if path.is_file() and not path.is_symlink() and path.read_bytes()[:4] == b"\x7fELF"]


def real_name(library):
    return library.name.removeprefix("fiveline-")


class Linux(acceptance.Acceptance):
    bindir = "bin"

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
        return [*self.enter(), self.native(self.prefix / self.bindir / program)]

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
        self.assertLess(package("*.deb").stat().st_size, 10 * MIB)
        run("lintian", "--fail-on", "error", package("*.deb"))

    def test_the_desktop_files_are_valid(self):
        share = self.prefix / "share"
        entry = share / f"applications/{APP_ID}.desktop"
        self.assertEqual(run("desktop-file-validate", entry), "")
        run("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*.xml"))
        self.assertIn(f">{entry.name}</launchable>",
                      (share / f"metainfo/{APP_ID}.metainfo.xml").read_text())
        self.assertLessEqual({f"Icon={APP_ID}", f"StartupWMClass={APP_ID}"},
                             set(entry.read_text().splitlines()))
        self.assertEqual({icon.stem for icon in share.glob("icons/*/*/apps/*")}, {APP_ID})
        self.assertTrue((share / f"icons/hicolor/48x48/apps/{APP_ID}.png").exists())

    def test_the_window_has_the_class_that_its_desktop_entry_names(self):
        with self.game() as window:
            self.assertIn(window, self.xdotool("search", "--class", f"^{APP_ID}$").split())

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

    def test_it_brings_its_font_and_every_library_but_glibc(self):
        self.assertTrue((self.prefix / "share/fiveline/fonts/Inter-Regular.otf").exists())
        ours = [path for path in binaries(self.prefix) if path.name != ATK_MODULE]
        found = run("ldd", "--function-relocs", *ours, env=self.env)
        self.assertNotRegex(found, "not found|undefined symbol|no version information")
        places = set(re.findall(r"(\S+) => (.*) \(0x", found))
        self.assertIn("fiveline-libSDL2-2.0.so.0", dict(places))
        self.assertEqual([name for name, path in places if not re.match(GLIBC, name)
                          and not path.startswith(str(self.prefix))], [])

    def test_it_leaves_screen_readers_to_the_systems_atk(self):
        found = run("ldd", "--function-relocs", self.prefix / "lib/fiveline" / ATK_MODULE)
        self.assertIn("libatk-bridge-2.0.so.0", found)
        self.assertNotRegex(found, "fiveline-lib|not found|undefined symbol")
        run("/usr/bin/python3", "-B", ROOT / "tests/window/test_atspi.py",
            env={**os.environ, "FIVELINE_PREFIX": str(self.prefix)})

    def test_it_leaves_the_display_and_sound_libraries_to_the_system(self):
        self.assertEqual([path.name for path in binaries(self.prefix)
                          if re.match(f"{GLIBC}|{DISPLAY_AND_SOUND}", real_name(path))], [])
        sdl = (self.prefix / "lib/fiveline/libraries/fiveline-libSDL2-2.0.so.0").read_bytes()
        for on_demand in b"libX11.so.6", b"libwayland-client.so", b"libasound.so", b"libpulse":
            self.assertTrue(on_demand in sdl, on_demand)

    def test_a_plugin_gets_the_systems_libraries_and_not_ours(self):
        self.new_ai("curious", 'extern const unsigned glib_minor_version __attribute__((weak));'
                    'if (&glib_minor_version) *(volatile int *)8 = 0;')
        for options in "", "--no-isolation":
            move = self.cli("move", "--ai", "curious", "--moves", "", *options.split())
            self.assertEqual(move, "H8\n")

    def test_nothing_needs_a_newer_glibc(self):
        needs = {(binary.name, version) for binary in binaries(self.prefix) for version in
                 re.findall(r" GLIBC_(\S+)", run("objdump", "-p", binary, env=self.env))}
        self.assertIn(("fiveline", "2.34"), needs)
        for name, version in needs:
            with self.subTest(name):
                # Such a name as ABI_DT_RELR stands for a newer loader.
                self.assertRegex(version, r"^[\d.]+$")
                self.assertLessEqual(tuple(map(int, version.split("."))), OLDEST_GLIBC)

    def test_each_library_has_its_licence(self):
        licences = self.prefix / "share/doc/fiveline/licenses"
        for library in (self.prefix / "lib/fiveline/libraries").glob("fiveline-lib*"):
            name = run("dpkg-query", "--search", f"*/{real_name(library)}").split(":")[0]
            source = run("dpkg-query", "--show", "--showformat=${source:Package}", name)
            self.assertTrue((licences / f"{source}.txt").exists(), library.name)

    def test_the_menu_entry_of_version_1_0_is_replaced(self):
        share, defaults = self.data.parent, self.config.parent / "mimeapps.list"
        old = [share / "applications/fiveline.desktop",
               share / "icons/hicolor/scalable/apps/fiveline.svg"]
        choices = "[Default Applications]\napplication/x-go-sgf={};my-fiveline.desktop;\n"
        for arguments in "", "--remove":
            for path in *old, defaults:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch()
            defaults.write_text(choices.format("fiveline.desktop"))
            run(self.prefix / "add-to-menu", *arguments.split(), env=self.env)
            self.assertEqual([path for path in old if path.exists()], [])
            if not arguments:
                self.assertEqual(defaults.read_text(), choices.format(f"{APP_ID}.desktop"))

    def test_it_joins_and_leaves_the_menu(self):
        entry = self.data.parent / f"applications/{APP_ID}.desktop"
        icon = self.data.parent / f"icons/hicolor/scalable/apps/{APP_ID}.svg"
        run(self.prefix / "add-to-menu", env=self.env)
        self.assertEqual(run("desktop-file-validate", entry), "")
        self.assertIn(f'Exec="{self.prefix}/bin/fiveline" %f', entry.read_text())
        self.assertTrue(icon.exists())
        run(self.prefix / "add-to-menu", "--remove", env=self.env)
        self.assertFalse(entry.exists() or icon.exists())

    def test_a_renlib_library_is_known_by_its_content_alone(self):
        run(self.prefix / "add-to-menu", env=self.env)
        self.addCleanup(run, self.prefix / "add-to-menu", "--remove", env=self.env)
        ours, theirs = self.home / "openings.lib", self.home / "code.lib"
        ours.write_bytes(b"\xffRenLib\xff\x03\x04" + b"\xff" * 10 + b"\x78\x40")
        theirs.write_bytes(b"!<arch>\n")
        for path in ours, theirs:
            kind = run("gio", "info", "-a", "standard::content-type", path, env=self.env)
            self.assertEqual("application/x-renlib" in kind, path == ours)

    def test_the_menu_starts_it_from_a_folder_with_a_percent_sign(self):
        moved = self.home / "100% sure"
        shutil.copytree(self.prefix, moved, symlinks=True)
        (moved / "bin/fiveline").write_text('#!/bin/sh\ntouch "$0.started"\n')
        run(moved / "add-to-menu", env=self.env)
        self.addCleanup(run, moved / "add-to-menu", "--remove", env=self.env)
        run("gio", "launch", self.data.parent / f"applications/{APP_ID}.desktop", env=self.env)
        eventually((moved / "bin/fiveline.started").exists)


class FromSource(Linux):
    """What ./play built, installed into folders such as a distribution chooses."""

    bindir = "games/board"
    libdir = "lib/x86_64-linux-gnu"
    build: Path

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.make_home(cls.scratch)
        cls.build = cls.scratch / "build"
        run("cmake", "-S", ROOT, "-B", cls.build, "-DCMAKE_INSTALL_PREFIX=/usr",
            f"-DCMAKE_INSTALL_BINDIR={cls.bindir}", f"-DCMAKE_INSTALL_LIBDIR=/usr/{cls.libdir}")
        run(ROOT / "play", "--version", env={**os.environ, "FIVELINE_BUILD": str(cls.build)})
        run("cmake", "--install", cls.build, env={**os.environ, "DESTDIR": str(cls.scratch)})
        cls.prefix = cls.scratch / "usr"

    def test_the_folders_are_those_asked_for(self):
        folders = {path.parent.relative_to(self.prefix) for path in binaries(self.prefix)}
        private = Path(self.libdir, "fiveline")
        self.assertEqual(folders, {Path(self.bindir), private, private / "bundled"})

    def test_other_packages_are_told_the_plugins_folder(self):
        folder = run("pkg-config", "--variable=plugindir", "fiveline",
                     env={**self.env, "PKG_CONFIG_PATH": str(self.prefix / "share/pkgconfig")})
        project = self.scratch / "asker"
        project.mkdir()
        (project / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.18)\nproject(Asker NONE)\n"
            'find_package(Fiveline 1 REQUIRED)\nmessage(STATUS "${Fiveline_PLUGIN_DIR}")\n')
        plugins = self.prefix / self.libdir / "fiveline/plugins"
        self.assertEqual(Path(folder.strip()).resolve(), plugins)
        self.assertIn(f"-- {plugins}\n", run("cmake", "-S", project, "-B", project / "build",
                                             f"-DCMAKE_PREFIX_PATH={self.prefix}"))
        run("cc", "-shared", "-fPIC", "-I", self.prefix / "include",
            ROOT / "plugins/examples/ai/ai.c", "-o", plugins / "starter.so")
        self.addCleanup((plugins / "starter.so").unlink)
        self.assertEqual(self.cli("move", "--ai", "starter", "--moves", ""), "H8\n")

    def test_the_build_tree_still_finds_its_files(self):
        self.assertEqual(run(self.build / "bin/fiveline-cli", "move", "--ai", "sharp", "--moves",
                             "a1 h8 a2 h10 a3 h12 a4", env=self.env), "A5\n")


if __name__ == "__main__":
    unittest.main(defaultTest=["Deb", "Tarball", "FromSource"])
