"""Today's programs open what version 1 stored, and show a script all that version 1 did."""
import hashlib
import http.server
import json
import re
import struct
import threading
import unittest
import zlib
from typing import Any

from observe import FREE, OBSERVERS, losses, tickets
from user import FROZEN, User, until

FROZEN_SHA256 = "9d49686cc5b1f5a15114908f7c33ad89fe0d3bdc2671963779098c87635f2c0f"


def frozen(name):
    return json.loads((FROZEN / f"{name}.json").read_text())


def colours_of(png):
    """Of an 8-bit RGB or RGBA picture, as "rrggbb"."""
    width, _, _, kind = struct.unpack(">IIBB", png[16:26])
    step, at, packed = {2: 3, 6: 4}[kind], 8, b""
    while at < len(png):
        size, name = struct.unpack(">I4s", png[at:at + 8])
        packed += png[at + 8:at + 8 + size] if name == b"IDAT" else b""
        at += size + 12
    data, stride = zlib.decompress(packed), width * step
    above, colours = bytearray(step + stride), set[str]()
    for start in range(0, len(data), 1 + stride):
        method, row = data[start], bytearray(step) + data[start + 1:start + 1 + stride]
        for i in range(step, len(row)) if method else ():
            left, up, corner = row[i - step], above[i], above[i - step]
            guess = (left, up, (left + up) // 2)[method - 1] if method < 4 else min(
                left, up, corner, key=lambda near: abs(left + up - corner - near))
            row[i] = (row[i] + guess) % 256
        colours.update(row[i:i + 3].hex() for i in range(step, len(row), step))
        above = row
    return colours


class Seen(unittest.TestCase):
    def check(self, name):
        lost = losses(frozen(name), OBSERVERS[name](), FREE[name])
        self.assertFalse(lost, "\n".join(["", *lost[:40]]))

    def test_commands_and_flags(self):
        self.check("usage")

    def test_saved_matches_and_records(self):
        self.check("stored")

    def test_json_of_every_command(self):
        self.check("commands")

    def test_server_database(self):
        self.check("database")

    def test_routes(self):
        self.check("routes")

    def test_losses_are_noticed(self):
        old = {"a": [1, True], "text": "x", "cells": [1, 2], "ais": [{"id": "p", "n": 1}]}
        grown = {"a": [1.0, True], "text": "y", "cells": [2, 1], "new": 0,
                 "ais": [{"id": "q"}, {"id": "p", "n": 1, "new": 0}]}
        self.assertEqual(losses(old, grown, {"text"}), [])
        changes: Any = (("a", [1, 1]), ("a", [True, 1]), ("a", [1, True, 2]), ("a", None),
                        ("text", 1), ("cells", [1, 3]), ("ais", []), ("ais", [{"id": "p"}]))
        for key, value in changes:
            self.assertTrue(losses(old, {**old, key: value}, {"text"}), (key, value))
        for key in old:
            self.assertTrue(losses(old, {k: v for k, v in old.items() if k != key}, {"text"}), key)

    def test_the_frozen_files_are_unchanged(self):
        digest = hashlib.sha256()
        for path in sorted(path for path in FROZEN.rglob("*") if path.is_file()):
            digest.update(str(path.relative_to(FROZEN)).encode() + path.read_bytes())
        self.assertEqual(digest.hexdigest(), FROZEN_SHA256)


class Stored(unittest.TestCase):
    def setUp(self):
        self.user = User()
        self.addCleanup(self.user.close)

    def test_every_setting_is_known(self):
        for name in ("fiveline.cfg", "defaults.cfg"):
            text = (FROZEN / name).read_text()
            self.user.settings.write_text(text)
            self.assertEqual(self.user.cli("plugins").stderr, "")
            self.assertEqual(self.user.settings.read_text(), text)
        # Silence means something only because an unknown name is reported.
        self.user.settings.write_text("no_such_setting = 1;")
        self.assertIn("no_such_setting", self.user.cli("plugins").stderr)

    def test_themes_pass_and_are_drawn(self):
        for name in ("harbour", "full"):
            result = self.user.cli("check", f"themes/{name}")
            self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.user.settings.write_text("window_width = 640; window_height = 400;")
        result = self.user.run("fiveline", "--theme", "full", "--screenshot", "shot.png")
        self.assertEqual(result.returncode, 0, result.stderr)
        background, board, black_stone = "f3f1e9", "a9cbb7", "301040"
        self.assertFalse({background, board, black_stone}
                         - colours_of((self.user.data / "shot.png").read_bytes()))

    def test_a_kept_game_written_again_keeps_its_origin(self):
        for path in FROZEN.glob("games/*"):
            self.assertEqual(self.user.cli("convert", path, "copy.sgf", "--force").returncode, 0)
            copy = (self.user.data / "copy.sgf").read_text()
            for note in re.findall(r" ([a-z]+=[^] ]+)", path.read_text()):
                self.assertIn(note, copy)

    def test_a_stored_ai_plays_on(self):
        self.user.restore_database()
        self.user.serve()
        ticket = tickets()["against rookie"]
        before = self.user.request("GET /v1/view", ticket)["body"]["legalActions"]
        self.user.request("POST /v1/act", ticket, before[-1])
        after = until(lambda: self.user.request("POST /v1/wait", ticket)["body"]["legalActions"])
        self.assertEqual(len(after), len(before) - 2)

    def test_the_bot_takes_the_invitation_and_reads_a_view(self):
        asked = []

        class Host(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                asked.append((self.path, self.headers["Authorization"]))
                self.send_response_only(200)
                self.end_headers()
                view = frozen("database")["won black: GET /v1/view"]["body"]
                self.wfile.write(json.dumps(view).encode())

        host = self.user.enter_context(http.server.HTTPServer(("127.0.0.1", 0), Host))
        threading.Thread(target=host.serve_forever).start()
        self.addCleanup(host.shutdown)
        invitation = re.sub(r":\d+/", f":{host.server_port}/",
                            (FROZEN / "invitation.txt").read_text())
        result = self.user.cli("bot", invitation, "--ai", "rookie")
        self.assertEqual(result.stdout, "won as black (five)\n", result.stderr)
        self.assertIn(("/v1/view", "Bearer " + invitation.strip().rsplit(".", 1)[1]), asked)


if __name__ == "__main__":
    unittest.main()
