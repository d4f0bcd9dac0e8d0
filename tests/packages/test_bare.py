"""The .deb, and a clone, each on a minimal Debian that debootstrap makes. Needs root."""

import os
import shutil
import tempfile
import unittest
from pathlib import Path

import test_linux
from acceptance import ROOT, package, run

PLAYER = "1000:1000"
BASE = Path(tempfile.mkdtemp(prefix="fiveline-debian-"))


def setUpModule():
    unittest.addModuleCleanup(shutil.rmtree, BASE)
    mirror, release = run("apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE)",
                          "Label: Debian", "Identifier: Packages").split()[:2]
    run("debootstrap", "--variant=minbase", release, BASE / "system", mirror)


def make_system(root):
    run("cp", "--archive", BASE / "system", root)
    shutil.copy("/etc/hosts", root / "etc")
    run("chroot", root, "useradd", "--uid", "1000", "--create-home", "player")
    return root


def enter(root, user="0:0"):
    """The mounts are private to the command, and end with it."""
    script = ('mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && '
              'PATH=/usr/sbin:/usr/bin:/sbin:/bin exec chroot "$@"')
    return ["unshare", "--mount", "sh", "-c", script, root, "--userspec=" + user, root]


def apt(root, *arguments):
    run(*enter(root), "apt-get", "--yes", "--no-install-recommends", *arguments,
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


class Installed(test_linux.Linux):
    """The X server runs outside, so that nothing but the package brings libraries in."""

    root: Path

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.root = make_system(cls.scratch / "root")
        cls.prefix = cls.root / "usr"
        cls.make_home(cls.root / "home/player")
        cls.env["HOME"] = "/" + str(cls.home.relative_to(cls.root))
        shutil.copy(package("*.deb"), cls.root / "fiveline.deb")
        apt(cls.root, "update")
        apt(cls.root, "install", "/fiveline.deb")

    def enter(self):
        run("chown", "--recursive", PLAYER, self.home)
        return enter(self.root, PLAYER)

    def native(self, path):
        return "/" + str(path.relative_to(self.root))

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


class Clone(unittest.TestCase):
    def test_an_ordinary_user_plays_and_runs_the_tests(self):
        root = make_system(BASE / "clone")
        apt(root, "update")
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


if __name__ == "__main__":
    unittest.main()
