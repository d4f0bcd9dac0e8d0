"""The packages, and a clone, on minimal Debian systems that debootstrap makes. Needs root.

FIVELINE_ROOTS names a folder in which to keep those systems from one run to the next.
"""

import http.server
import os
import shlex
import shutil
import ssl
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import test_linux
from acceptance import ROOT, eventually, package, photograph, run, start_display, stop

PLAYER = "1000:1000"
BASE = Path(tempfile.mkdtemp(prefix="fiveline-debian-"))
ROOTS = Path(os.environ.get("FIVELINE_ROOTS", BASE))
MIRROR, THIS_RELEASE = run("apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE)",
                           "Label: Debian", "Identifier: Packages").split()[:2]


def setUpModule():
    unittest.addModuleCleanup(shutil.rmtree, BASE)


def make_system(root, release=THIS_RELEASE):
    system = ROOTS / release
    # debootstrap removes its own folder when it has succeeded.
    if not system.exists() or (system / "debootstrap").exists():
        run("debootstrap", "--variant=minbase", release, system, MIRROR)
    run("cp", "--archive", system, root)
    shutil.copy("/etc/hosts", root / "etc")
    # It uses this system's mirror, so it gets this system's settings for that.
    settings = run("apt-config", "dump", "Acquire").splitlines(keepends=True)
    (root / "etc/apt/apt.conf.d/50mirror").write_text(
        "".join(line for line in settings if line.startswith(("Acquire::Check-", "Acquire::http"))))
    run("chroot", root, "useradd", "--uid", "1000", "--create-home", "player")
    apt(root, "update")
    return root


def enter(root, user="0:0"):
    """The mounts are private to the command, and end with it."""
    script = ('mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && '
              'PATH=/usr/sbin:/usr/bin:/sbin:/bin exec chroot "$@"')
    return ["unshare", "--mount", "sh", "-c", script, root, "--userspec=" + user, root]


def apt(root, *arguments):
    run(*enter(root), "apt-get", "--yes", "--no-install-recommends", *arguments,
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


class Bare(test_linux.Linux):
    """The X server runs outside, so that it brings no libraries in."""

    release = THIS_RELEASE
    root: Path

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.root = make_system(cls.scratch / "root", cls.release)
        cls.make_home(cls.root / "home/player")
        cls.env["HOME"] = "/" + str(cls.home.relative_to(cls.root))

    def enter(self):
        run("chown", "--recursive", PLAYER, self.home)
        return enter(self.root, PLAYER)

    def native(self, path):
        return "/" + str(path.relative_to(self.root))


class Installed(Bare):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.prefix = cls.root / "usr"
        shutil.copy(package("*.deb"), cls.root / "fiveline.deb")
        apt(cls.root, "install", "/fiveline.deb")

    def build_plugin(self, folder):
        apt(self.root, "install", "gcc", "libc6-dev", "make", "cmake")
        super().build_plugin(folder)

    def test_upgrading_and_purging_spare_the_users_files(self):
        self.cli("new", "theme", self.native(self.data / "themes/kept"))
        before = sorted(self.home.rglob("*"))
        apt(self.root, "reinstall", "/fiveline.deb")
        self.addCleanup(apt, self.root, "install", "/fiveline.deb")
        apt(self.root, "purge", "fiveline")
        self.assertEqual(list(self.prefix.rglob("*fiveline*")), [])
        self.assertEqual(sorted(self.home.rglob("*")), before)


class Refusal(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(401)

    def log_message(self, *arguments):
        pass


class Tarball(Bare):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        apt(cls.root, "install", "libx11-6", "libxext6")
        run("tar", "-C", cls.home, "-xf", package("*.tar.gz"))
        [cls.prefix] = cls.home.glob("fiveline-*")

    def build_plugin(self, folder):
        """Outside, since a compiler would bring libraries in."""
        (self.data / "plugins").mkdir(parents=True, exist_ok=True)
        run("cc", "-shared", "-fPIC", "-I", self.prefix / "include", *folder.glob("*.c"),
            "-o", self.data / "plugins" / f"{folder.name}.so")

    def test_one_window_hosts_a_match_for_another(self):
        """The window's own test, given programs that run inside the system."""
        programs, homes = self.scratch / "outside/bin", self.root / "homes"
        programs.mkdir(parents=True)
        homes.mkdir()
        # The paths that it passes then mean the same inside.
        alias = self.root / self.root.relative_to("/")
        alias.parent.mkdir(parents=True)
        alias.symlink_to("/")
        for name in "fiveline", "fiveline-cli":
            words = [*enter(self.root), self.native(self.prefix / "bin" / name)]
            (programs / name).write_text(f'#!/bin/sh\nexec {shlex.join(map(str, words))} "$@"\n')
            (programs / name).chmod(0o755)
        run(sys.executable, "-B", ROOT / "tests/window/test_desktop.py",
            "Playing.test_two_windows_play_each_other",
            env={**os.environ, "FIVELINE_PREFIX": str(programs.parent), "TMPDIR": str(homes)})

    def test_https_finds_the_certificates_where_each_distribution_keeps_them(self):
        key, certificate = self.scratch / "key.pem", self.scratch / "certificate.pem"
        run("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
            "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1",
            "-keyout", key, "-out", certificate)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        server = http.server.HTTPServer(("127.0.0.1", 0), Refusal)
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)

        def complaint():
            return run(*self.command("fiveline-cli"), "bot", "--ai", "rookie",
                       f"https://127.0.0.1:{server.server_port}", status=1,
                       env={**self.env, "FIVELINE_TICKET": "t" * 40})

        self.assertIn("certificate", complaint())
        for place in ("ssl/certs/ca-certificates.crt", "pki/tls/certs/ca-bundle.crt",
                      "pki/ca-trust/extracted/pem/tls-ca-bundle.pem", "ssl/ca-bundle.pem",
                      "ssl/cert.pem"):
            with self.subTest(place):
                bundle = self.root / "etc" / place
                bundle.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(certificate, bundle)
                said = complaint()
                bundle.unlink()
                self.assertIn("401", said)


class Trixie(Tarball):
    release = "trixie"


class Wayland(unittest.TestCase):
    def test_the_systems_gtk_draws_the_title_bar(self):
        """It needs a newer GLib than the one that the tarball brings."""
        root = make_system(BASE / "wayland", "trixie")
        apt(root, "install", "libwayland-cursor0", "libwayland-egl1", "libxkbcommon0", "libegl1",
            "libgl1", "libdecor-0-plugin-1-gtk")
        run("tar", "-C", root / "opt", "--strip-components=1", "-xf", package("*.tar.gz"))
        runtime, log = root / "run/player", root / "protocol.log"
        runtime.mkdir(0o700)
        # Weston is a window on Xvfb, since GTK needs a keyboard.
        env = {"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": str(runtime),
               "DISPLAY": start_display(self.addCleanup)}
        self.addCleanup(stop, subprocess.Popen(
            ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=test",
             "--width=1400", "--height=1000"], env=env, stderr=subprocess.DEVNULL))
        eventually((runtime / "test").exists)
        with log.open("w") as errors:
            game = subprocess.Popen([*enter(root), "/opt/fiveline"], stderr=errors, env={
                "PATH": env["PATH"], "HOME": "/root", "XDG_RUNTIME_DIR": "/run/player",
                "WAYLAND_DISPLAY": "test", "WAYLAND_DEBUG": "1"})
        self.addCleanup(stop, game)
        eventually(lambda: game.poll() is not None or ".attach(wl_buffer" in log.read_text())
        photograph("root", "wayland", env)
        self.assertIsNone(game.poll(), log.read_text()[-2000:])
        self.assertIn("libdecor-gtk.so", Path(f"/proc/{game.pid}/maps").read_text())


class Clone(unittest.TestCase):
    release = THIS_RELEASE

    def test_an_ordinary_user_plays_and_runs_the_tests(self):
        root = make_system(BASE / f"clone-{self.release}", self.release)
        apt(root, "install", "git", "sudo")
        (root / "etc/sudoers.d/player").write_text("player ALL=(ALL) NOPASSWD: ALL\n")
        run("git", "clone", "--bare", "--no-hardlinks", ROOT, root / "fiveline.git")
        run("chown", "--recursive", PLAYER, root / "fiveline.git")
        script = ('cd && git clone file:///fiveline.git "my games" && cd "my games" && '
                  './play --screenshot ~/board.png && tests/run')
        output = run(*enter(root, PLAYER), "sh", "-c", script,
                     env={"HOME": "/home/player", "PATH": os.environ["PATH"]})
        self.assertTrue((root / "home/player/board.png").read_bytes().startswith(b"\x89PNG"))
        self.assertIn("100% tests passed", output)


class Sid(Clone):
    release = "sid"


if __name__ == "__main__":
    unittest.main(defaultTest=["Installed", "Tarball", "Trixie", "Wayland", "Clone", "Sid"])
