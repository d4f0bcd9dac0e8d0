#!/usr/bin/env python3
"""Paints the Light wood theme's board and wall, and the frames of its ripple."""

import math
from pathlib import Path

from make_boards import Noise, ease, mix, write_png

LIGHT = Path(__file__).resolve().parent.parent / "themes/light"
RIPPLES = 8


def maple_darkness(noise: Noise, x: float, y: float) -> float:
    """Flat-sawn grain: the saw cuts the rings at a slant, so they stand in tall arches."""
    across = x - 0.58 + 0.02 * noise(x * 2 + 3, y * 2.6) + 0.003 * noise(x * 24 + 50, y * 9)
    rings = 40 * math.hypot(across, 0.13 + 0.11 * y) + 0.7 * noise(across * 9 + 80, y * 1.3 + 12)
    phase = rings % 1
    latewood = math.pow(phase / 0.82, 3.2) if phase < 0.82 else 1 - ease((phase - 0.82) / 0.18)
    strength = 0.2 + 0.09 * noise(math.floor(rings) + 140, y * 3 + x * 2 + 30)
    fibres = 0.055 * noise(x * 380, y * 22) + 0.03 * noise(x * 140 + 7, y * 7 + 45)
    bands = 0.08 * noise(across * 5 + 230, y * 0.7 + 9)
    return 0.24 + strength * latewood + fibres + bands + 0.25 * ((x - 0.36) ** 2 + (y - 0.3) ** 2)


def paint_board(side: int = 896, shades: int = 28) -> None:
    noise = Noise(8)
    ramp = [mix((252, 239, 210), (216, 181, 130), i / (shades - 1)) for i in range(shades)]
    rows = []
    for y in range(side):
        darkness = (maple_darkness(noise, x / side, y / side) for x in range(side))
        rows.append(bytes(round(min(max(d, 0), 1) * (shades - 1)) for d in darkness))
    write_png(LIGHT / "board.png", rows, bytes(round(c) for color in ramp for c in color))


def paint_wall(side: int = 128) -> None:
    """Daylight from the upper left. It is so smooth that a small picture will do."""
    rows = []
    for y in range(side * 5 // 8):
        away = (math.hypot(x / side - 0.2, y / side) / 0.95 for x in range(side))
        colors = (mix((251, 249, 244), (232, 229, 218), ease(min(d, 1))) for d in away)
        rows.append(bytes(round(c) for color in colors for c in color))
    write_png(LIGHT / "wall.png", rows)


def draw_ripples() -> None:
    for frame in range(RIPPLES):
        t = (frame + 0.5) / RIPPLES
        (LIGHT / f"ripple-{frame + 1}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\n'
            f'<circle cx="50" cy="50" r="{29 + 18 * math.sin(t * math.pi / 2):.1f}" fill="none" '
            f'stroke="#8a6230" stroke-width="{3 - 2 * t:.1f}" '
            f'stroke-opacity="{0.45 * math.sin(math.pi * t ** 0.7):.2f}"/>\n</svg>\n')


if __name__ == "__main__":
    paint_board()
    paint_wall()
    draw_ripples()
