#!/usr/bin/env python3
"""Synthesises the sounds and music of Paper and Light wood. It needs oggenc (vorbis-tools)."""

import math
import random
import struct
import subprocess
from pathlib import Path

from make_sounds import Partial, strike

THEMES = Path(__file__).resolve().parent.parent / "themes"
RATE = 22050
Timbre = list[Partial]  # as multiples of the note's pitch
Note = tuple[float, int, float]  # start in seconds, MIDI number, level
MUSIC_BOX: Timbre = [(1, 1, 0.55), (2, 0.1, 0.3), (5.4, 0.07, 0.05)]
KALIMBA: Timbre = [(1, 1, 0.7), (2, 0.2, 0.35), (3, 0.06, 0.15), (5.9, 0.05, 0.03)]


def write(name: str, samples: list[float], peak: float, quality: int = 3) -> None:
    gain = 32767 * peak / max(abs(s) for s in samples)
    subprocess.run(["oggenc", "-Q", "--raw", "-C", "1", "-R", str(RATE), "-q", str(quality),
                    "--serial", "1", "-o", str(THEMES / name), "-"], check=True,
                   input=struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


def play(notes: list[Note], timbre: Timbre, seconds: float, loops: bool = False) -> list[float]:
    """What rings past the end of a loop is heard over its start. Anything else fades out."""
    samples = [0.0] * round(seconds * RATE)
    tones: dict[int, list[float]] = {}
    for start, pitch, level in notes:
        if pitch not in tones:
            hertz = 440 * 2 ** ((pitch - 69) / 12)
            tones[pitch] = [0.0] * 4 * RATE
            strike(tones[pitch], RATE, 0, 0.005, [(hertz * times, share, decay) for
                                                  times, share, decay in timbre
                                                  if hertz * times < RATE / 2])
        for i, value in enumerate(tones[pitch], round(start * RATE)):
            if loops or i < len(samples):
                samples[i % len(samples)] += level * value
    if loops:
        return samples
    return [s * min(2 - 2 * i / len(samples), 1) for i, s in enumerate(samples)]


def phrase(pitches: list[int], gap: float, timbre: Timbre, seconds: float) -> list[float]:
    return play([(i * gap, pitch, 1) for i, pitch in enumerate(pitches)], timbre, seconds)


def scratch(samples: list[float], start: float, seconds: float, hertz: float, level: float) -> None:
    """A pen over paper: grainy noise through a resonance that rises as the hand speeds up."""
    rng = random.Random(round(hertz))
    low = band = grain = 0.0
    count = round(seconds * RATE)
    for i in range(count):
        t = i / count
        grain = rng.uniform(0.45, 1) if i % 60 == 0 else grain
        tuning = 2 * math.sin(math.pi * hertz * (0.8 + 0.35 * t) / RATE)
        low += tuning * band
        band += tuning * (rng.uniform(-1, 1) * grain - low - 0.7 * band)
        samples[round(start * RATE) + i] += level * band * math.sin(math.pi * t ** 0.6) ** 1.5


def tune(chords: list[list[int]], melody: str, beat: float, timbre: Timbre) -> list[float]:
    """Each chord is a bar of four beats. The melody has a pitch, or a dot, for every beat."""
    rng = random.Random(4)
    notes = [((4 * bar + i) * beat, pitch, 0.55 if i == 0 else 0.3)
             for bar, chord in enumerate(chords) for i, pitch in enumerate(chord)]
    notes += [(i * beat + rng.uniform(0.005, 0.025), int(word), rng.uniform(0.55, 0.75))
              for i, word in enumerate(melody.split()) if word != "."]
    echoes = [(start + 0.75 * beat, pitch, level / 6) for start, pitch, level in notes]
    return play(notes + echoes, timbre, 4 * len(chords) * beat, loops=True)


def paper() -> None:
    mark = [0.0] * round(0.24 * RATE)
    strike(mark, RATE, 0, 0.0005, [(210, 0.5, 0.012), (640, 0.3, 0.007)])
    scratch(mark, 0.004, 0.09, 2500, 1)
    scratch(mark, 0.115, 0.11, 2900, 0.85)
    write("paper/mark.ogg", mark, 0.4)
    win = [0.0] * round(0.4 * RATE) + phrase([79, 83, 86, 91], 0.1, MUSIC_BOX, 1.5)
    scratch(win, 0.16, 0.4, 2100, 1)
    write("paper/win.ogg", win, 0.45)
    write("paper/lose.ogg", phrase([79, 76, 71], 0.2, MUSIC_BOX, 1.5), 0.35)
    write("paper/draw.ogg", phrase([74, 74], 0.18, MUSIC_BOX, 1.2), 0.35)
    g, e, c, d = [55, 62, 67, 62], [52, 59, 64, 59], [48, 55, 64, 55], [50, 57, 66, 57]
    write("paper/music.ogg", tune(
        [g, e, c, d, g, e, c, d, c, g, e, d, c, g, d, g],
        "79 . 83 81  79 . 76 .  76 79 84 83  81 . . .  79 . 83 86  88 . 83 .  "
        "84 83 79 76  78 . 74 .  76 . 79 .  74 . 71 .  76 79 83 79  81 . . 78  "
        "79 . 76 72  74 . 83 .  81 . 78 81  79 . . .",
        0.6, MUSIC_BOX), 0.4, quality=0)


def light() -> None:
    stone = [0.0] * round(0.16 * RATE)
    strike(stone, RATE, 0, 0.0004, [(285, 0.4, 0.022), (610, 0.7, 0.018), (1120, 0.6, 0.012),
                                    (1930, 0.35, 0.007), (3350, 0.25, 0.004), (5200, 0.15, 0.002)])
    write("light/stone.ogg", stone, 0.65)
    write("light/win.ogg", phrase([62, 66, 69, 71, 74], 0.1, KALIMBA, 1.8), 0.5)
    write("light/lose.ogg", phrase([66, 62, 59], 0.22, KALIMBA, 1.7), 0.4)
    write("light/draw.ogg", phrase([69, 64], 0.22, KALIMBA, 1.4), 0.4)
    d, b, g, a = [50, 57, 64], [47, 54, 62], [43, 50, 59], [45, 52, 59]
    write("light/music.ogg", tune(
        [d, b, g, a, d, b, g, a, b, g, d, a],
        "69 . . 66  71 . 69 66  . 62 . 64  . . . .  69 . 74 76  78 . 74 .  71 . 69 71  64 . . ."
        " 66 . 71 74  . 71 . 69  66 . 64 62  64 . . .", 0.9, KALIMBA), 0.4, quality=0)


if __name__ == "__main__":
    paper()
    light()
