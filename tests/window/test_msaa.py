"""The Windows build under Wine, read and worked through MSAA by a second process."""
import os
import subprocess
import tempfile
import unittest

from desktop import PREFIX, Desktop

ALERT, STATUS_BAR, TABLE, CELL, BUTTON, RADIO_BUTTON = 8, 23, 24, 29, 43, 45
UNAVAILABLE, FOCUSED, CHECKED = 0x1, 0x4, 0x10


class Msaa(Desktop):
    def command(self, program):
        return ["wine", PREFIX / "bin" / f"{program}.exe"]

    def wine(self, *command):
        """Through a file, since Wine's background programs would keep a pipe open."""
        with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
            subprocess.run(command, env=self.environment(), check=True, timeout=300, stdout=output,
                           stderr=subprocess.DEVNULL)
            output.seek(0)
            return output.read()

    def read(self, *presses):
        lines = self.wine("wine", PREFIX / "test-bin/windows_reader.exe", *presses).splitlines()
        fields = [line.split("\t") for line in lines if "\t" in line]
        return [(kind, int(role), int(state), name) for kind, role, state, name in fields]

    def test_a_second_process_reads_and_presses_the_controls(self):
        self.variables |= {name: value for name, value in os.environ.items() if "WINE" in name}
        self.variables |= {"WINEPREFIX": str(self.home / "one"), "USER": "one"}
        self.addCleanup(self.wine, "wineserver", "--wait")
        self.wine("wineboot", "--init")
        game = self.start()

        found = self.read()
        states = {(role, name): state for _, role, state, name in found}
        self.assertIn((TABLE, "Board"), states)
        self.assertEqual(sum(role == CELL for role, _ in states), 225)
        self.assertTrue(states[CELL, "H8, empty"] & FOCUSED)
        self.assertTrue(states[BUTTON, "Take back"] & UNAVAILABLE)
        self.assertEqual([name for (role, name), state in states.items()
                          if role == RADIO_BUTTON and state & CHECKED], ["2 players"])

        found = self.read("C12, empty")
        told = {(kind, role): name for kind, role, _, name in found}
        self.assertRegex(told["alert", ALERT], "^Black at C12. White to move")
        self.assertRegex(told["control", STATUS_BAR], "^White to move")
        self.assertEqual(told["focus", CELL], "C12, Black")

        self.assertIn(("alert", ALERT, 0, "Settings"), self.read("Settings"))
        self.keys("ctrl+q")
        self.assertEqual(game.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
