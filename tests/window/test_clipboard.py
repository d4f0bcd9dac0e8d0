"""Pictures on the clipboard, as another program gets them."""
import struct
import subprocess
import unittest

import desktop


class Clipboard(desktop.Desktop):
    def start_copier(self, driver):
        copier = subprocess.Popen(
            [desktop.PREFIX / "test-bin/linux_copier"], stdout=subprocess.PIPE, text=True,
            env={**self.environment(), "SDL_VIDEODRIVER": driver})
        self.addCleanup(self.end, copier)
        assert copier.stdout
        self.answers = copier.stdout
        self.output("xdotool", "mousemove", 50, 50)
        self.assertEqual(self.answers.readline(), "focused\n")

    def press(self, key):
        self.keys(key)
        while (line := self.answers.readline()) == "focused\n":
            pass
        return line.strip()

    def check(self, paste_picture, paste_text):
        def paste(command):
            return subprocess.run(command, env=self.environment(), capture_output=True,
                                  check=True, timeout=60).stdout

        for key in "9", "2", "t", "3":
            self.assertEqual(self.press(key), "copied")
            if key == "t":
                self.assertEqual(paste(paste_text), b"h8i9")
                self.assertEqual(self.press("v"), "h8i9")
                continue
            png = paste(paste_picture)
            self.assertEqual(struct.unpack(">II", png[16:24]), (100 * int(key), 500))
            self.assertEqual(png[-8:-4], b"IEND")
        self.assertEqual(self.press("v"), "")

    def test_x11(self):
        self.start_copier("x11")
        xclip = ["xclip", "-selection", "clipboard", "-out"]
        self.check([*xclip, "-target", "image/png"], xclip)

    def test_wayland(self):
        self.variables["XDG_RUNTIME_DIR"] = str(self.home)
        weston = subprocess.Popen(
            ["weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman",
             "--no-config", "--socket=test"], env=self.environment(), stderr=subprocess.DEVNULL)
        self.addCleanup(self.end, weston)
        desktop.until((self.home / "test").exists)
        self.variables["WAYLAND_DISPLAY"] = "test"
        self.start_copier("wayland")
        self.check(["wl-paste", "--type", "image/png"], ["wl-paste", "--no-newline"])


if __name__ == "__main__":
    unittest.main()
