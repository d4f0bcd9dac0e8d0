#!/usr/bin/env python3
"""Paints wood/board.png and night/board.png. As SVG they would be too slow for the first frame."""

import math
import random
import struct
import zlib
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent
Color = tuple[float, ...]


class Noise:
    """Smooth value noise in [-1, 1], with features about one unit apart."""

    def __init__(self, seed: int) -> None:
        rng = random.Random(seed)
        self.grid = [[rng.uniform(-1, 1) for _ in range(512)] for _ in range(64)]

    def __call__(self, x: float, y: float) -> float:
        column, row = math.floor(x), math.floor(y)
        across, down = ease(x - column), ease(y - row)
        top, bottom = self.grid[row % 64], self.grid[(row + 1) % 64]
        left, right = column % 512, (column + 1) % 512
        upper = top[left] + (top[right] - top[left]) * across
        lower = bottom[left] + (bottom[right] - bottom[left]) * across
        return upper + (lower - upper) * down


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def mix(a: Color, b: Color, t: float) -> Color:
    return tuple(p + (q - p) * t for p, q in zip(a, b))


def write_png(path: Path, rows: list[bytes], palette: bytes = b"") -> None:
    """Rows hold palette indices, or RGB if there is no palette."""
    above = bytes(len(rows[0]))
    filtered = bytearray()
    for row in rows:
        filtered += b"\x02" + bytes((p - q) & 255 for p, q in zip(row, above))
        above = row
    width = len(rows[0]) // (1 if palette else 3)
    header = struct.pack(">IIBBBBB", width, len(rows), 8, 3 if palette else 2, 0, 0, 0)
    chunks = [(b"IHDR", header)] + ([(b"PLTE", palette)] if palette else [])
    chunks += [(b"IDAT", zlib.compress(filtered, 9)), (b"IEND", b"")]
    with path.open("wb") as out:
        out.write(b"\x89PNG\r\n\x1a\n")
        for kind, data in chunks:
            out.write(struct.pack(">I", len(data)) + kind + data)
            out.write(struct.pack(">I", zlib.crc32(kind + data)))


def wood_darkness(noise: Noise, x: float, y: float) -> float:
    """Quarter-sawn grain: growth rings seen edge on, drifting and parting round a distant knot."""
    knot = math.exp(-((x - 0.7) / 0.2) ** 2 - ((y - 0.64) / 0.36) ** 2)
    across = x + 0.011 * noise(x * 3 + 9, y * 2.1) + 0.0016 * noise(x * 15 + 40, y * 7)
    across -= 0.3 * knot * (x - 0.7)
    rings = across * 62 + 2.4 * noise(across * 7 + 70, 20) + 0.5 * noise(across * 29 + 90, 23)
    phase = rings % 1
    latewood = math.pow(phase / 0.8, 2.6) if phase < 0.8 else 1 - ease((phase - 0.8) / 0.2)
    strength = 0.17 + 0.08 * noise(math.floor(rings) + 130, y * 2.5 + 30)
    bands = 0.075 * noise(across * 6 + 230, y * 0.8 + 9) + 0.04 * noise(across * 21, y * 1.4 + 40)
    fibres = 0.05 * noise(across * 420, y * 24) + 0.03 * noise(across * 170 + 7, y * 9 + 45)
    light = 0.3 * ((x - 0.36) ** 2 + (y - 0.28) ** 2)
    return 0.27 + strength * latewood + bands + fibres + light


def paint_wood(side: int = 896, shades: int = 48) -> None:
    noise = Noise(5)
    ramp = [mix((244, 211, 146), (184, 128, 58), i / (shades - 1)) for i in range(shades)]
    rows = []
    for y in range(side):
        darkness = (wood_darkness(noise, x / side, y / side) for x in range(side))
        rows.append(bytes(round(min(max(d, 0), 1) * (shades - 1)) for d in darkness))
    write_png(ASSETS / "wood/board.png", rows, bytes(round(c) for color in ramp for c in color))


def sky_color(noise: Noise, x: float, y: float) -> Color:
    """Dusk blue, light enough to show a black stone, with two faint curtains of aurora."""
    color = mix((76, 91, 152), (84, 96, 156), ease(y))
    for hem, slope, tint in ((0.5, -0.3, (36, 140, 146)), (1.0, -0.26, (136, 92, 176))):
        height = hem + slope * x + 0.07 * math.sin(x * 6.5 + hem * 5) - y
        glow = math.exp(-((height / (0.24 if height > 0 else 0.07)) ** 2))
        rays = 0.8 + 0.14 * noise((x + y * 0.12) * 13, hem * 9) + 0.06 * noise(x * 40 + y * 5, 3)
        color = mix(color, tint, 0.36 * glow * rays)
    return color


def paint_night(side: int = 448) -> None:
    noise = Noise(11)
    rows = []
    for y in range(side):
        colors = (sky_color(noise, x / side, y / side) for x in range(side))
        rows.append(bytes(round(c) for color in colors for c in color))
    write_png(ASSETS / "night/board.png", rows)


if __name__ == "__main__":
    paint_wood()
    paint_night()
