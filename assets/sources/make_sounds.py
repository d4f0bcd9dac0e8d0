#!/usr/bin/env python3
"""Synthesises the stone, win and draw sounds as sums of decaying partials."""

import math
import random
import struct
import wave
from pathlib import Path

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
Partial = tuple[float, float, float]  # hertz, level, seconds to fall to 1/e


def strike(samples: list[float], rate: int, start: float, attack: float,
           partials: list[Partial]) -> None:
    first = round(start * rate)
    for i in range(len(samples) - first):
        t = i / rate
        samples[first + i] += min(t / attack, 1) * sum(
            level * math.exp(-t / decay) * math.sin(2 * math.pi * hertz * t)
            for hertz, level, decay in partials)


def write(name: str, samples: list[float], rate: int, peak: float) -> None:
    """Fades the last quarter, so that the end does not click."""
    gain = 32767 * peak / max(abs(s) for s in samples)
    count = len(samples)
    frames = [round(s * gain * min(4 * (count - 1 - i) / count, 1)) for i, s in enumerate(samples)]
    with wave.open(str(SOUNDS / name), "wb") as out:
        out.setnchannels(1)
        out.setsampwidth(2)
        out.setframerate(rate)
        out.writeframes(struct.pack(f"<{count}h", *frames))


def stone(rate: int = 44100) -> None:
    """The stone's hard click, over the knock of a thick board."""
    samples = [0.0] * round(0.14 * rate)
    rng = random.Random(9)
    board = [(196.0, 0.3, 0.026), (437.0, 0.5, 0.02), (822.0, 0.6, 0.014), (1310.0, 0.6, 0.01)]
    click = [(rng.uniform(1800, 6200), 0.2, rng.uniform(0.002, 0.006)) for _ in range(14)]
    strike(samples, rate, 0, 0.0003, board + click)
    write("stone.wav", samples, rate, 0.7)


def chime(name: str, notes: list[int], gap: float, seconds: float, rate: int = 22050) -> None:
    """A soft mallet on wooden bars. Notes are MIDI numbers, and the last one rings on."""
    samples = [0.0] * round(seconds * rate)
    for i, note in enumerate(notes):
        hertz = 440 * 2 ** ((note - 69) / 12)
        ring = 0.3 if i == len(notes) - 1 else 0.17
        strike(samples, rate, i * gap, 0.004,
               [(hertz, 1, ring), (2 * hertz, 0.12, ring / 2), (4 * hertz, 0.14, 0.035)])
    write(name, samples, rate, 0.5)


if __name__ == "__main__":
    stone()
    chime("win.wav", [72, 74, 76, 79, 84], 0.09, 1.3)  # a note for each stone of the five
    chime("draw.wav", [69, 67], 0.2, 1.0)
