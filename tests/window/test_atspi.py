"""The game as a screen reader meets it, on a session bus and an accessibility bus of its own."""
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

from desktop import Desktop, until

RUNTIME = tempfile.TemporaryDirectory()
BUS_VARIABLES = {"XDG_RUNTIME_DIR": RUNTIME.name,
                 "DBUS_SESSION_BUS_ADDRESS": f"unix:path={RUNTIME.name}/bus"}
for inherited in "DISPLAY", "AT_SPI_BUS_ADDRESS":  # either would lead to the desktop's own bus
    os.environ.pop(inherited, None)
os.environ.update(BUS_VARIABLES)

import gi  # type: ignore  # noqa: E402
gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # type: ignore  # noqa: E402

Role, State = Atspi.Role, Atspi.StateType
LINES = (0, 1), (1, 0), (1, 1), (1, -1)


def setUpModule():
    """The accessibility bus and its registry are started by this one, and end with it."""
    bus = subprocess.Popen(
        ["dbus-daemon", "--session", "--print-address", "--address",
         BUS_VARIABLES["DBUS_SESSION_BUS_ADDRESS"]], stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={"PATH": os.environ["PATH"], "HOME": RUNTIME.name, "GSETTINGS_BACKEND": "memory",
             **BUS_VARIABLES})
    assert bus.stdout
    bus.stdout.readline()
    bus.stdout.close()
    unittest.addModuleCleanup(RUNTIME.cleanup)
    unittest.addModuleCleanup(bus.wait)
    unittest.addModuleCleanup(bus.terminate)
    Atspi.init()


def switch_readers(on):
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.set_exit_on_close(False)
    bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set",
                  GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", on))),
                  None, Gio.DBusCallFlags.NONE, -1)


def eventually(condition):
    """An object may go while it is being asked, as it does for a real reader."""
    def attempt():
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            return condition()
        except GLib.Error:
            return None
    return until(attempt)


def children(parent):
    found = (parent.get_child_at_index(i) for i in range(parent.get_child_count()))
    return [child for child in found if child]


def controls(parent):
    """All within it but the board's points."""
    for child in children(parent):
        yield child
        if child.get_role() != Role.TABLE:
            yield from controls(child)


def has(control, state):
    return control.get_state_set().contains(state)


class Reader(Desktop):
    def setUp(self):
        super().setUp()
        self.variables |= BUS_VARIABLES
        self.heard: list[str] = []
        self.focused: list[Atspi.Accessible] = []
        self.typed: list[str] = []
        listener = Atspi.EventListener.new(self.note)
        for event in "announcement", "state-changed:focused", "text-changed:insert":
            listener.register(f"object:{event}")
            self.addCleanup(listener.deregister, f"object:{event}")

    def note(self, event):
        if "announcement" in event.type:
            self.heard.append(event.any_data)
        elif "text-changed" in event.type:
            self.typed.append(event.any_data)
        elif event.detail1:
            self.focused.append(event.source)

    def connect(self, game):
        switch_readers(True)
        [self.window] = eventually(lambda: [
            window for application in children(Atspi.get_desktop(0))
            if application.get_process_id() == game.pid for window in children(application)])

    def find(self, role, name):
        return eventually(lambda: [control for control in controls(self.window)
                                   if control.get_role() == role
                                   and re.match(name, control.get_name())])[0]

    def press(self, name, role=Role.PUSH_BUTTON):
        self.assertTrue(self.find(role, name).do_action(0))

    def hear(self, pattern):
        """Waits for it, and gives all that was said up to it."""
        try:
            eventually(lambda: re.search(pattern, " ".join(self.heard)))
        except AssertionError:
            self.fail(f"{pattern} is not among {self.heard}")
        said, self.heard = " ".join(self.heard), []
        return said

    def points(self):
        board = self.find(Role.TABLE, "Board")
        return {(row, column): board.get_accessible_at(row, column)
                for row in range(board.get_n_rows()) for column in range(board.get_n_columns())}

    def test_nothing_is_loaded_until_a_reader_is_on(self):
        switch_readers(False)
        game = self.start()
        self.play("h8")
        self.await_moves(1)
        maps = pathlib.Path(f"/proc/{game.pid}/maps")
        self.assertNotIn("libatk", maps.read_text())
        self.connect(game)
        self.assertIn("libatk", maps.read_text())
        self.assertEqual(self.points()[7, 7].get_name(), "H8, Black")
        self.keys("ctrl+q")
        self.assertEqual((game.wait(60), game.communicate()[1]), (0, ""))

    def test_the_focus_follows_the_keys_and_they_read_the_board(self):
        game = self.start()
        self.connect(game)
        self.assertTrue(has(self.window, State.ACTIVE))
        self.keys("Return", "Up")
        eventually(lambda: self.focused and self.focused[-1].get_name() == "H9, empty")
        self.assertEqual(tuple(Atspi.TableCell.get_position(self.focused[-1]))[1:], (6, 7))
        self.assertEqual(Atspi.TableCell.get_row_header_cells(self.focused[-1]), [])
        self.keys("ctrl+k")
        self.hear("Column: Black at H8")
        box = self.points()[0, 0].get_extents(Atspi.CoordType.SCREEN)
        self.click(box.x + box.width // 2, box.y + box.height // 2)
        self.hear("White at A15")
        self.keys("Tab")
        eventually(lambda: self.focused[-1].get_parent().get_role() != Role.TABLE)
        self.assertTrue(has(self.focused[-1], State.FOCUSED))
        self.keys("ctrl+q")
        self.assertEqual((game.wait(60), game.communicate()[1]), (0, ""))

    def test_settings_and_fields_are_worked(self):
        self.connect(self.launch())
        self.assertFalse(has(self.find(Role.PUSH_BUTTON, "Take back"), State.SENSITIVE))
        self.press("Settings")
        self.press("Look and sound", Role.RADIO_BUTTON)
        volume = self.find(Role.SLIDER, "Volume")
        volume.set_current_value(30)
        eventually(lambda: volume.get_current_value() == 30)
        self.press("Sound", Role.CHECK_BOX)
        eventually(lambda: not has(self.find(Role.CHECK_BOX, "Sound"), State.CHECKED))
        self.press("Back|Done")
        self.press("Change|Rules")
        name = self.find(Role.ENTRY, "")
        name.set_text_contents("Žofie 五")
        eventually(lambda: "Žofie 五" in self.typed)
        self.assertEqual(Atspi.Text.get_text(name, 0, -1), "Žofie 五")
        word = name.get_string_at_offset(6, Atspi.TextGranularity.WORD)
        self.assertEqual((word.content, word.start_offset), ("五", 6))

    def test_a_whole_round_against_sharp(self):
        self.connect(self.launch("--ai", "sharp"))
        points = self.points()
        told = ""
        while not re.search("Black wins|White wins|Draw", told):
            stones = {place: point.get_name().split(", ")[1] for place, point in points.items()}
            point = points[longest_row_point(stones)]
            name = point.get_name().split(",")[0]
            point.do_action(0)
            told += " " + self.hear(rf"Black at {name}\b.*(Your turn|wins|Draw)")
        self.assertRegex(told, "(Black|White): (open three|four|open four|double threat), [A-O]")
        self.heard.insert(0, told)
        self.hear("You win|Sharp wins|Every point is taken")
        announced = re.findall(r"(?:Black|White) at (\w+)", told)
        until(lambda: self.status()["moves"] == announced)
        self.press("Play again")
        eventually(lambda: all("winning" not in point.get_name() for point in points.values()))

    def test_a_puzzle_is_solved(self):
        """Which puzzle comes is left to chance, so each move is had from the spoken hints."""
        self.connect(self.launch())
        self.press("Learn")
        self.press("More puzzles")
        self.hear(r"wins in \d|Find the only defence")
        points = {point.get_accessible_id(): point for point in self.points().values()}
        self.assertGreater(sum("empty" not in point.get_name() for point in points.values()), 4)
        told = ""
        while "Well done" not in told:
            while not (move := re.search(r"Play ([A-O]\d+)\.", told)):
                eventually(lambda: has(self.find(Role.PUSH_BUTTON, "Hint"), State.SENSITIVE))
                self.press("Hint")
                told = self.hear("Look |Stop |Your opponent would|Play ")
            self.assertIn("empty", points[move[1]].get_name())
            points[move[1]].do_action(0)
            told = self.hear(rf"at {move[1]}\b.*(Keep going|Well done)")
            self.assertNotIn("empty", points[move[1]].get_name())
        self.find(Role.PUSH_BUTTON, "Next")


def longest_row_point(stones):
    """The empty point that lengthens or blocks the longest row."""
    def worth(place):
        total = -0.01 * (abs(place[0] - 7) + abs(place[1] - 7))
        for color, weight in ("Black", 1.2), ("White", 1):
            for down, across in LINES:
                length = 0
                for way in 1, -1:
                    steps = 1
                    while stones.get((place[0] + way * steps * down,
                                      place[1] + way * steps * across)) == color:
                        steps += 1
                    length += steps - 1
                total += weight * 6 ** length
        return total
    return max((place for place, stone in stones.items() if stone == "empty"), key=worth)


if __name__ == "__main__":
    unittest.main()
