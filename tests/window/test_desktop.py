"""Playing in the real window."""
import json
import struct
import subprocess
import unittest

import desktop
from desktop import GAME, NO_LEAK_CHECK, PREFIX, until

BLACK_WINS = "h8 h9 i8 i9 j8 j9 k8 g8 l8".split()


class Playing(desktop.Desktop):
    def test_a_match_survives_kill_9(self):
        game = self.start()
        for move in BLACK_WINS + ["a1"]:
            self.play(move)
        self.await_moves(9)
        game.kill()
        game.wait()
        game = self.start()
        self.assertEqual(self.status()["score"], [1, 0])
        self.keys("Return", "ctrl+q")
        self.assertEqual(game.wait(60), 0)
        status = self.status()
        self.assertEqual((status["round"], status["score"], status["blackSeat"]), (2, [1, 0], 2))

    def test_the_computer_answers_and_both_stones_come_back(self):
        self.start("--ai", "sharp", "--size", "9")
        self.play("e5")
        self.await_moves(2)
        self.keys("ctrl+z")
        self.await_moves(0)

    def test_corners_after_a_resize_which_is_remembered(self):
        game = self.start(*self.probe_theme())
        for width, height in ((360, 640), (1000, 700)):
            before = until(lambda: self.picture().grid())
            self.output("xdotool", "windowsize", "--sync", game.window, width, height)
            self.check_corners(until(lambda: (now := self.picture().grid()) != before and now))
            self.keys("ctrl+r")
            self.await_moves(0)
        self.keys("ctrl+q")
        game.wait(60)
        self.assertEqual(self.geometry(self.start())[2:], (1000, 700))

    def test_scripts_find_the_title_in_a_utf8_locale(self):
        self.variables["LC_ALL"] = "C.UTF-8"
        self.assertIn('WM_NAME(STRING) = "Fiveline"',
                      self.output("xprop", "-id", self.start().window, "WM_NAME"))

    def test_the_class_is_the_app_id(self):
        self.assertIn('"org.fiveline.Fiveline"',
                      self.output("xprop", "-id", self.start().window, "WM_CLASS"))

    def check_picture_is_saved_in(self, folder):
        game = self.start()
        self.keys("ctrl+s", "ctrl+q")
        game.wait(60)
        [picture] = self.home.glob("one/**/*.png")
        self.assertEqual(picture.parent, self.home / "one" / folder)
        picture.unlink()

    def test_a_picture_goes_where_the_desktop_keeps_them(self):
        self.write(".config/user-dirs.dirs", 'XDG_PICTURES_DIR="$HOME/"\n')
        self.check_picture_is_saved_in(".local/share/fiveline/pictures")
        (self.home / "one/Pictures").mkdir()
        self.check_picture_is_saved_in("Pictures")
        self.write(".config/user-dirs.dirs", 'XDG_PICTURES_DIR="$HOME/Изображения"\n')
        self.check_picture_is_saved_in("Изображения")
        self.variables["XDG_PICTURES_DIR"] = str(self.home / "one/Bilder")
        self.check_picture_is_saved_in("Bilder")

    def test_a_second_copy_leaves_the_match_alone(self):
        self.start()
        self.play("h8")
        self.await_moves(1)
        second = self.start()
        self.play("a1")
        self.keys("ctrl+q")
        self.assertIn("already running", second.communicate(timeout=60)[1])
        self.assertEqual(self.status()["moves"], ["H8"])

    def test_two_windows_play_each_other(self):
        host = self.start()
        self.play("a1")
        self.await_moves(1)
        window = self.geometry(host)
        self.click(window.x + 1100, window.y + 38)  # Play online
        self.keys("shift+Tab", "Return")  # Host, on this computer
        guest = self.start(user="two")
        self.focus(host)
        self.keys("ctrl+c")
        self.focus(guest)
        self.keys("ctrl+v")
        joined = self.home / "two/.local/state/fiveline/online"
        until(joined.exists, lambda: self.keys("Return"))

        # Colours are drawn by lot, so each window tries its own row, from the left.
        def take_turns():
            for game, row in ((host, "8"), (guest, "2")):
                self.focus(game)
                self.keys(*(key for column in "hijkl" for key in (column, row, "Return")))

        def kept(user):
            return list((self.home / user / ".local/share/fiveline/games").glob("*.sgf"))

        until(lambda: kept("one") and kept("two"), take_turns)
        games = [json.loads(self.output(PREFIX / "bin/fiveline-cli", "analyze", kept(user)[0],
                                        "--json")) for user in ("one", "two")]
        self.assertEqual(games[0]["moves"], games[1]["moves"])
        self.assertEqual(len(games[0]["winningStones"]), 5)
        self.assertEqual(self.status()["moves"], ["A1"])

    def test_touch(self):
        result = subprocess.run([PREFIX / "test-bin/window_touch"], capture_output=True, text=True,
                                env={**self.environment(), "SDL_VIDEODRIVER": "x11"})
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_without_a_display(self):
        bare = {"HOME": str(self.home), **NO_LEAK_CHECK}
        result = subprocess.run([GAME], env=bare, capture_output=True, text=True, timeout=60)
        self.assertEqual(result.returncode, 1)
        self.assertIn("no display", result.stderr)
        picture = self.home / "shot.png"
        subprocess.run([GAME, "--theme", "night", "--screenshot", picture], env=bare, check=True)
        self.assertEqual(struct.unpack(">II", picture.read_bytes()[16:24]), (1280, 800))
        result = subprocess.run([GAME, "--theme", "nope", "--screenshot", picture], env=bare,
                                capture_output=True, text=True)
        self.assertEqual((result.returncode, "nope" in result.stderr), (1, True))


if __name__ == "__main__":
    unittest.main()
