"""`check` on files that look sound, and that only decoding shows to be slow or broken.

Usage: test_art.py FIVELINE_CLI
"""

import os
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

CLI = sys.argv[1]
SQUARE = [(0, 0), (0, 700), (500, 700), (500, 0)]


def png(side, rows):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIB4x", side, side, 8))
            + chunk(b"IDAT" + zlib.compress(bytes((side + 1) * rows))) + chunk(b"IEND"))


def wav(rate, samples, encoding=1):
    return (b"RIFF" + struct.pack("<I", 36 + samples) + b"WAVEfmt "
            + struct.pack("<IHHIIHH", 16, encoding, 1, rate, rate, 1, 8)
            + b"data" + struct.pack("<I", samples) + bytes(samples))


def jpeg(side):
    """Mid grey: with one code in each table, every block is two zero bits."""
    def segment(marker, body):
        return bytes([0xFF, marker]) + struct.pack(">H", len(body) + 2) + body
    table = b"\1" + bytes(16)
    return (b"\xff\xd8" + segment(0xDB, b"\0" + b"\1" * 64)
            + segment(0xC0, struct.pack(">BHH4B", 8, side, side, 1, 1, 0x11, 0))
            + segment(0xC4, b"\0" + table) + segment(0xC4, b"\x10" + table)
            + segment(0xDA, b"\1\1\0\0\x3f\0") + bytes(side * side // 256) + b"\xff\xd9")


def mp3(frames):
    """Silence, at 128 kbit/s and 44.1 kHz."""
    return (b"\xff\xfb\x90\x00" + bytes(413)) * frames


def ttf(points, em=1000):
    """Two glyphs: a square, which every letter gets, and one that no sample text would show."""
    def glyph(outline):
        data = struct.pack(">h4hHH", 1, 0, 0, 500, 700, len(outline) - 1, 0) + b"\1" * len(outline)
        for axis in zip((0, 0), *outline):
            data += b"".join(struct.pack(">h", b - a) for a, b in zip(axis, axis[1:]))
        return data
    first, second = glyph(SQUARE), glyph(points)
    tables = {
        b"glyf": first + second,
        b"head": struct.pack(">I8xIHH16x4h6xhh", 1 << 16, 0x5F0F3CF5, 0, em, 0, 0, 500, 700, 1, 0),
        b"hhea": struct.pack(">Ihh26xH", 1 << 16, 800, -200, 2),
        b"hmtx": struct.pack(">4H", 600, 0, 600, 0),
        b"loca": struct.pack(">3I", 0, len(first), len(first + second)),
        b"maxp": struct.pack(">IH26x", 1 << 16, 2)}
    header, body = struct.pack(">IH6x", 1 << 16, len(tables)), b""
    for tag, data in tables.items():
        header += tag + struct.pack(">4xII", 12 + 16 * len(tables) + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    return header + body


class Art(unittest.TestCase):
    def check(self, key, name, content, status, expected):
        with tempfile.TemporaryDirectory() as home:
            theme = Path(home, "mine")
            theme.mkdir()
            (theme / name).write_bytes(content)
            group, member = key.split(".")
            (theme / "theme.cfg").write_text(f'{group} = {{ {member} = "{name}"; }};')
            result = subprocess.run([CLI, "check", theme], capture_output=True, text=True,
                                    env={**os.environ, "XDG_STATE_HOME": home}, timeout=60)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        self.assertRegex(result.stdout, expected)

    def passes(self, key, name, content):
        self.check(key, name, content, 0, "decodes in time")

    def fails(self, key, name, content, cause):
        self.check(key, name, content, 1, f'FAILED .*{key}: "{name}" .*{cause}')

    def test_sound_files_pass(self):
        self.passes("stones.black", "a.png", png(64, 64))
        self.passes("sounds.win", "a.wav", wav(8000, 8000))
        self.passes("interface.font", "a.ttf", ttf(SQUARE))

    def test_jpeg_and_mp3(self):
        self.passes("board.sprite", "a.jpg", jpeg(256))
        self.passes("sounds.lose", "a.mp3", mp3(20))
        self.passes("sounds.music", "a.mp3", b"ID3\4" + bytes(6) + mp3(200))
        self.fails("board.sprite", "a.jpg", jpeg(256)[:-9], "cut short")
        self.fails("stones.black", "a.jpg", jpeg(2048), "2048x2048, past the limit")
        self.fails("sounds.music", "a.mp3", b"ID3\4" + bytes(60), "cannot be used")

    def test_a_picture_that_never_ends(self):
        self.fails("markers.last", "a.svg", b"<svg viewBox='0 0 9 9'><line x2='9e13' stroke='#111'"
                   b" stroke-dasharray='1 2'/></svg>", "takes too long|cannot be used")

    def test_a_png_with_too_few_rows(self):
        self.fails("stones.white", "a.png", png(64, 10), "cannot be used")

    def test_a_small_sound_that_lasts_for_minutes(self):
        self.fails("sounds.stone", "a.wav", wav(1000, 200000), "lasts 200 s|takes too long")

    def test_a_sound_in_an_unknown_encoding(self):
        self.fails("sounds.draw", "a.wav", wav(8000, 800, encoding=0x7777), "cannot be used")

    def test_a_font_with_a_giant_glyph(self):
        self.fails("interface.font", "a.ttf", ttf([(0, 0), (0, 30000), (30000, 0)]), "reach past")

    def test_a_font_whose_lines_are_giant(self):
        self.fails("interface.font", "a.ttf", ttf(SQUARE, em=16), "reach past")

    def test_a_font_with_a_slow_glyph(self):
        # FreeType 2.14 declines at once to draw a glyph of more than ten ems.
        zigzag = [(i // 4, i % 2 * 9000) for i in range(30000)]
        self.fails("interface.font", "a.ttf", ttf(zigzag), "too long")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
