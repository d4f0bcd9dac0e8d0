"""At every scale the picture fills the window, is sharp, and takes clicks where it is drawn."""
import os
import re
import subprocess
import unittest

import desktop
from desktop import BACKGROUND, BOARD, GRID, PREFIX, PROBE_THEME, Box, until

WIDTH, HEIGHT = 800, 520
SETTINGS = f"window_width = {WIDTH}; window_height = {HEIGHT};"


class Scaling(desktop.Desktop):
    screen = (1700, 1200)

    def check_sharp(self, picture, window, grid):
        # Stretched smoothly, the lines would have soft edges.
        y = grid.y + grid.height // 28
        self.assertEqual({picture.pixel(grid.x + x, y) for x in range(grid.width)}, {GRID, BOARD})
        # Stretched in blocks, columns would repeat. In text, six in a row differ: in more places
        # than the pointer can account for.
        places = set()
        for row in picture.rows[window.y:window.y + window.height:4]:
            green = row[3 * window.x + 1:3 * (window.x + window.width):3]
            steps = bytes(left != right for left, right in zip(green, green[1:]))
            places |= {run.start() // 50 for run in re.finditer(b"\1{5}", steps)}
        self.assertGreater(len(places), 3)

    def check(self, window, scale):
        """Returns the grid's width in points."""
        def filled():
            picture = self.picture()
            corner = picture.pixel(window.x + window.width - 1, window.y + window.height - 1)
            return corner == BACKGROUND and picture.grid() and picture

        picture = until(filled)
        self.check_sharp(picture, window, picture.grid())
        self.check_corners(picture.grid())
        return picture.grid().width / scale

    def check_window(self, game, scale):
        until(lambda: self.geometry(game)[2:] == (WIDTH * scale, HEIGHT * scale))
        return self.check(self.geometry(game), scale)

    def assert_same_layout(self, widths):
        """Lines lie on whole pixels, so each of the 14 gaps may be a point off."""
        self.assertLessEqual(max(widths) - min(widths), 15, widths)


class X11(Scaling):
    def set_dpi(self, dpi):
        self.output("xrdb", "-nocpp", "-merge", text=f"Xft.dpi: {dpi}\n")

    def start_with(self, settings=""):
        self.write(".config/fiveline/fiveline.cfg", SETTINGS + settings)
        return self.start("--new-match", *self.probe_theme())

    def test_the_desktops_scale_is_followed_as_it_changes(self):
        self.set_dpi(144)
        game = self.start_with()
        widths = [self.check_window(game, 1.5)]
        for scale in (2, 1, 1.25):
            self.keys("ctrl+r")
            self.await_moves(0)
            other = self.start(user="two")
            self.set_dpi(96 * scale)
            self.end(other)
            self.focus(game)
            widths.append(self.check_window(game, scale))
        self.assert_same_layout(widths)
        self.keys("ctrl+q")
        game.wait(60)
        self.assertEqual((self.home / "one/.config/fiveline/fiveline.cfg").read_text(), SETTINGS)

    def test_the_setting_overrides_the_desktop(self):
        self.set_dpi(192)
        self.check_window(self.start_with("scale = 1.25;"), 1.25)

    def test_a_monitors_millimetres_are_ignored(self):
        self.variables["SDL_VIDEO_X11_XRANDR"] = "0"  # Xvfb's screen has a size, its output none
        self.output("xrandr", "--fbmm", "160x90")
        self.assertIn("(160x90 millimeters)", self.output("xdpyinfo"))
        self.check_window(self.start_with(), 1)


class Wayland(Scaling):
    def check_scale(self, scale):
        """Weston runs as a window on Xvfb, which gives it a mouse and shows what it composes."""
        runtime = self.home / f"run{scale}"
        runtime.mkdir(0o700)
        self.variables["XDG_RUNTIME_DIR"] = str(runtime)
        self.variables.pop("WAYLAND_DISPLAY", None)
        weston = subprocess.Popen(
            ["weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman",
             "--no-config", "--socket=test", f"--width={WIDTH}", f"--height={HEIGHT}",
             f"--scale={scale}"], env=self.environment(), stderr=subprocess.DEVNULL)
        self.addCleanup(self.end, weston)
        until((runtime / "test").exists)
        self.variables["WAYLAND_DISPLAY"] = "test"
        with (self.home / "protocol.log").open("w") as errors:
            game = subprocess.Popen([desktop.GAME, "--new-match", *self.probe_theme()],
                                    env={**self.environment(), "WAYLAND_DEBUG": "1"}, stderr=errors)
        self.addCleanup(self.end, game)
        until(lambda: (grid := self.picture().grid()) and grid.y + grid.height < HEIGHT * scale)
        width = self.check(Box(0, 0, WIDTH * scale, HEIGHT * scale), scale)
        self.end(game)
        self.end(weston)
        return width

    def test_scales_1_and_2(self):
        self.write(".config/fiveline/fiveline.cfg", SETTINGS)
        self.assert_same_layout([self.check_scale(scale) for scale in (1, 2)])
        ids = re.findall(r'set_app_id\("(.*)"', (self.home / "protocol.log").read_text())
        self.assertEqual(set(ids), {"org.fiveline.Fiveline"})

    def test_x11_serves_when_wayland_cannot(self):
        self.variables["WAYLAND_DISPLAY"] = "absent"
        self.start()
        self.play("h8")
        self.await_moves(1)


class Windows(Scaling):
    """The Windows build, under Wine."""

    def command(self, program):
        return ["wine", PREFIX / "bin" / f"{program}.exe"]

    def wine(self, *command):
        """With no pipes, which Wine's background programs would keep open."""
        subprocess.run(command, env=self.environment(), check=True, timeout=300,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def test_every_common_scale(self):
        self.variables |= {name: value for name, value in os.environ.items() if "WINE" in name}
        self.variables |= {"WINEPREFIX": str(self.home / "one"), "USER": "one"}
        self.addCleanup(self.wine, "wineserver", "--wait")
        roaming = "drive_c/users/one/AppData/Roaming/Fiveline"
        self.wine("wineboot", "--init")
        self.write(f"{roaming}/fiveline.cfg", SETTINGS)
        self.write(f"{roaming}/themes/probe/theme.cfg", PROBE_THEME)
        widths = []
        for scale in (1, 1.25, 1.5, 2):
            self.wine("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t",
                      "REG_DWORD", "/d", str(int(96 * scale)), "/f")
            self.wine("wineserver", "--wait")
            game = self.start("--new-match", "--theme", "probe")
            widths.append(self.check_window(game, scale))
            self.keys("ctrl+q")
            self.assertEqual(game.wait(60), 0)
        self.assert_same_layout(widths)


if __name__ == "__main__":
    unittest.main()
