#!/usr/bin/env python3
"""Draws the Paper theme: the sheet, and pen strokes that swell and fade with the hand."""

import math
import random
from pathlib import Path
from typing import Callable

from make_boards import Noise, mix, write_png

PAPER = Path(__file__).resolve().parent.parent / "themes/paper"
BLUE, RED, GREEN, PENCIL = "#1c3f9e", "#c62a2f", "#0f8a55", "#565b66"
Point = tuple[float, float]


def stroke(curve: Callable[[float], Point], width: float, color: str, rng: random.Random,
           steps: int = 14, opacity: float = 0.94) -> str:
    """The pen lands firmly, and lifts as it ends."""
    phase = rng.uniform(0, 6)
    edges: tuple[list[Point], list[Point]] = ([], [])
    radii = []
    for i in range(steps + 1):
        t = i / steps
        (x, y), before, after = curve(t), curve(t - 0.002), curve(t + 0.002)
        angle = math.atan2(after[1] - before[1], after[0] - before[0])
        radii.append(width / 2 * (1 + 0.07 * math.sin(7 * t + phase)) * (1 - 0.5 * t ** 5))
        for edge, side in zip(edges, (radii[-1], -radii[-1])):
            edge.append((x + side * math.sin(angle), y - side * math.cos(angle)))
    there, back = (" ".join(f"{x:.1f} {y:.1f}" for x, y in edge)
                   for edge in (edges[0], edges[1][::-1]))
    tip, start = (f"A{r:.1f} {r:.1f} 0 0 1" for r in (radii[-1], radii[0]))
    x, y = edges[1][-1]
    return (f'<path fill="{color}" fill-opacity="{opacity}" d="M{there}{tip} {x:.1f} {y:.1f}L{back}'
            f'{start} {edges[0][0][0]:.1f} {edges[0][0][1]:.1f}Z"/>')


def bowed(start: Point, end: Point, bow: float) -> Callable[[float], Point]:
    dx, dy = end[0] - start[0], end[1] - start[1]

    def curve(t: float) -> Point:
        aside = bow * math.sin(math.pi * t)
        return start[0] + dx * t - dy * aside, start[1] + dy * t + dx * aside
    return curve


def cross(rng: random.Random) -> list[str]:
    def near(x: float, y: float) -> Point:
        return x + rng.uniform(-4.5, 4.5), y + rng.uniform(-4, 4)
    return [stroke(bowed(near(23, 21), near(78, 80), rng.uniform(-0.055, 0.04)), 9.5, BLUE, rng),
            stroke(bowed(near(78, 19), near(22, 81), rng.uniform(-0.06, 0.02)), 9.5, BLUE, rng)]


def nought(rng: random.Random) -> list[str]:
    """Anticlockwise from the top, a little more than once round, so that the ends miss."""
    start, turn = rng.uniform(-1.5, -0.8), rng.uniform(6.65, 7.0)
    radius, oval, lean = rng.uniform(28.5, 31), rng.uniform(0.03, 0.08), rng.uniform(1.7, 2.5)
    drift = rng.choice((-1, 1)) * rng.uniform(4, 6.5)

    def curve(t: float) -> Point:
        angle = start - turn * t
        r = radius * (1 + oval * math.cos(2 * (angle - lean))) + drift * (2 * t - 1) ** 5 / 1.4
        return 50 + r * math.cos(angle), 50 + r * math.sin(angle)
    return [stroke(curve, 9, RED, rng, steps=44)]


def through_five(rng: random.Random) -> list[str]:
    def curve(t: float) -> Point:
        return 12 + 478 * t, 46 - 9 * math.sin(math.pi * t) + 1.8 * math.sin(8.5 * t) - 7 * t ** 14
    return [stroke(curve, 12, GREEN, rng, steps=48, opacity=0.8)]


def corners(rng: random.Random) -> list[str]:
    """Pencilled round the last mark."""
    return [stroke(bowed((x, y), end, rng.uniform(-0.05, 0.05)), 5, PENCIL, rng, steps=4)
            for x, dx in ((6, 19), (94, -19)) for y, dy in ((6, 19), (94, -19))
            for end in ((x + dx, y), (x, y + dy))]


def write_svg(name: str, shapes: list[str], width: int = 100) -> None:
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 100">', *shapes]
    (PAPER / name).write_text("\n".join(lines) + "\n</svg>\n")


def paint_sheet(side: int = 768, shades: int = 12) -> None:
    """Faint fibres, and an exercise book's red margin."""
    noise = Noise(3)
    paper = [mix((255, 254, 250), (243, 239, 226), i / (shades - 1)) for i in range(shades)]
    margin = round(0.052 * side)
    rows = []
    for y in range(side):
        darkness = (0.3 + 0.1 * noise(x / 2.3, y / 2.3 + x // 97 * 7) + 0.06 * noise(x / 70, y / 90)
                    + 0.75 * ((x / side - 0.42) ** 2 + (y / side - 0.34) ** 2) for x in range(side))
        row = bytearray(round(min(max(d, 0), 1) * (shades - 1)) for d in darkness)
        row[margin:margin + 2] = shades, shades + 1
        rows.append(bytes(row))
    palette = [*paper, (228, 120, 124), (244, 190, 186)]
    write_png(PAPER / "sheet.png", rows, bytes(round(c) for color in palette for c in color))


if __name__ == "__main__":
    hand = random.Random(12)
    for number in range(1, 7):
        write_svg(f"x-{number}.svg", cross(hand))
        write_svg(f"o-{number}.svg", nought(hand))
    write_svg("stroke.svg", through_five(hand), width=500)
    write_svg("last.svg", corners(hand))
    paint_sheet()
