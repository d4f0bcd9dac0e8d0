#!/usr/bin/env python3
"""Writes Wood's slate and shell stones, each a little different from the next."""

import math
import random
from pathlib import Path

WOOD = Path(__file__).resolve().parent.parent / "wood"
RADIUS = 49
Stop = tuple[float, str, float]  # offset, colour, opacity


def glow(name: str, x: float, y: float, radius: float, stops: list[Stop]) -> str:
    """A radial gradient, and the stone's disc filled with it."""
    lines = [f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" '
             f'cx="{x:.1f}" cy="{y:.1f}" r="{radius}">']
    lines += [f'  <stop offset="{at}" stop-color="{color}" stop-opacity="{opacity}"/>'
              for at, color, opacity in stops]
    lines += ["</radialGradient>", f'<circle cx="50" cy="50" r="{RADIUS}" fill="url(#{name})"/>']
    return "\n".join(lines)


def growth_lines(rng: random.Random, color: str, opacity: float) -> str:
    """Gently bowed lines from rim to rim, since the rasteriser cannot clip."""
    lines = [f'<g fill="none" stroke="{color}" transform="rotate({rng.randrange(360)} 50 50)">']
    offset = -42.0
    while offset < 42:
        reach = math.sqrt((RADIUS - 1.5) ** 2 - offset ** 2)
        lines.append(f'  <path d="M{50 - reach:.1f} {50 + offset:.1f}'
                     f'q{reach:.1f} {-reach * 0.3:.1f} {2 * reach:.1f} 0" '
                     f'stroke-width="{rng.uniform(1, 2.6):.1f}" '
                     f'stroke-opacity="{opacity * rng.uniform(0.5, 1):.3f}"/>')
        offset += rng.uniform(5, 9)
    return "\n".join(lines + ["</g>"])


def slate(rng: random.Random, tint: str) -> list[str]:
    x, y = 35 + rng.uniform(-1.5, 1.5), 30 + rng.uniform(-1.5, 1.5)
    return [
        glow("body", 38, 33, 68, [(0, tint, 1), (0.5, "#1b1e23", 1), (1, "#060709", 1)]),
        glow("sheen", x, y, 27, [(0, "#e6eefc", 0.34), (0.35, "#e6eefc", 0.2),
                                 (0.7, "#e6eefc", 0.055), (1, "#e6eefc", 0)]),
        glow("bounce", 43, 39, 62, [(0, "#c79550", 0), (0.84, "#c79550", 0), (1, "#c79550", 0.24)]),
    ]


def shell(rng: random.Random, tint: str) -> list[str]:
    return [
        glow("body", 40, 36, 67, [(0, "#ffffff", 1), (0.48, tint, 1), (0.78, "#e0dbcf", 1),
                                  (1, "#b3ab9a", 1)]),
        growth_lines(rng, "#9a8a68", 0.1),
        glow("sheen", 35, 30, 30, [(0, "#ffffff", 1), (0.4, "#ffffff", 0.7), (1, "#ffffff", 0)]),
        '<circle cx="50" cy="50" r="48.5" fill="none" stroke="#5c4a2a" stroke-opacity="0.3"/>',
    ]


def write(name: str, layers: list[str]) -> None:
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">'
    (WOOD / name).write_text("\n".join([head, *layers, "</svg>\n"]), encoding="utf-8")


def main() -> None:
    rng = random.Random(15)
    for number, tint in enumerate(["#3b414b", "#383f45", "#3e414a"], 1):
        write(f"black-{number}.svg", slate(rng, tint))
    for number, tint in enumerate(["#f6f3ec", "#f7f2e8", "#f4f3ee", "#f8f4ec"], 1):
        write(f"white-{number}.svg", shell(rng, tint))


if __name__ == "__main__":
    main()
