#!/usr/bin/env python3
"""Rates every level by a match against the one below it, and prints a Markdown table."""
import argparse
import json
import math
import subprocess

LEVELS = ["rookie", "steady", "sharp"] + [f"master:strength={step}" for step in range(1, 6)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of fiveline-cli")
    parser.add_argument("--games", default="200", help="for each match (default 200)")
    options, arena_flags = parser.parse_known_args()

    print("| Level | Won, lost, drawn | Step | Elo |\n|---|---|---|---|")
    print(f"| `{LEVELS[0]}` | | | 0 |")
    elo = variance = 0.0
    for below, level in zip(LEVELS, LEVELS[1:]):
        command = [options.cli, "arena", level, below, "--games", options.games, "--seed", "1",
                   "--json", *arena_flags]
        match = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        elo += match["elo"]
        variance += match["eloError"] ** 2
        print(f"| `{level}` | {match['wins']}, {match['losses']}, {match['draws']} "
              f"| {match['elo']:+.0f} ± {match['eloError']:.0f} "
              f"| {elo:.0f} ± {math.sqrt(variance):.0f} |", flush=True)


if __name__ == "__main__":
    main()
