"""Coordinates and shortcuts on other layouts. Keys are pressed by their places, as fingers do."""
import unittest

import desktop

# X11's codes for the keys that bear these on a US keyboard.
PLACES = {"1": 10, "0": 19, "8": 17, "q": 24, "w": 25, "a": 38, "h": 43, "j": 44, "z": 52,
          "x": 53, "m": 58, ";": 47, "/": 61, "\n": 36, "ctrl": 37}


class Keyboards(desktop.Desktop):
    def check(self, layout, typed, moves, take_back="z", quit="q"):
        self.output("setxkbmap", *layout.split())
        self.assertIn(layout.split()[0], self.output("setxkbmap", "-query").split())
        game = self.start()
        self.keys(*(PLACES[key] for key in typed))
        self.await_moves(len(moves))
        self.assertEqual(self.status()["moves"], moves)
        self.keys(*(f"{PLACES['ctrl']}+{PLACES[key]}" for key in (take_back, quit)))
        self.assertEqual(game.wait(60), 0)
        self.assertEqual(self.status()["moves"], moves[:-1])

    def test_russian(self):
        self.check("ru", "h8\na10\nm1\n", ["H8", "A10", "M1"])

    def test_greek(self):
        self.check("gr", "h8\na10\nm1\n", ["H8", "A10", "M1"])

    def test_hebrew(self):
        self.check("il", "h8\na10\nm1\n", ["H8", "A10", "M1"])

    def test_azerty(self):
        # The key in M's place types a comma, and must not start a new coordinate.
        self.check("fr", "hm8\nq10\n;1\n", ["H8", "A10", "M1"], take_back="w", quit="a")

    def test_dvorak(self):
        self.check("us dvorak", "j8\na10\nm1\n", ["H8", "A10", "M1"], take_back="/", quit="x")


if __name__ == "__main__":
    unittest.main()
