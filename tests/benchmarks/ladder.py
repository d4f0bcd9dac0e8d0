#!/usr/bin/env python3
"""Plays each step of the ladder against the one below it, and prints a Markdown table.

Other flags, such as --rule, go to the arena."""
import argparse
import json
import math
import subprocess
from typing import Any

# The top step uses its time. The others are bounded by work, and get more than they can use.
TOP_STEP_MS, OTHER_STEPS_MS = "100", "60000"


def run(*command: str) -> Any:
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of fiveline-cli")
    parser.add_argument("--games", default="200", help="for each match (default 200)")
    parser.add_argument("--first", type=int, default=1, help="the step to count from")
    parser.add_argument("--last", type=int, help="the step to stop at")
    options, arena_flags = parser.parse_known_args()

    ladder = run(options.cli, "plugins", "--json")["ladder"]
    steps = ladder[options.first - 1:options.last]
    rating, variance = steps[0]["rating"], 0.0
    print("| Step | Name | AI | Won, lost, drawn | Gain | Rating |\n|---|---|---|---|---|---|")
    print(f"| {steps[0]['step']} | {steps[0]['name']} | `{steps[0]['ai']}` | | | {rating} |")
    for below, step in zip(steps, steps[1:]):
        match = run(options.cli, "arena", step["ai"], below["ai"], "--games", options.games,
                    "--time", TOP_STEP_MS if step is ladder[-1] else OTHER_STEPS_MS,
                    "--seed", "1", "--json", *arena_flags)
        rating += match["elo"]
        variance += match["eloError"] ** 2
        print(f"| {step['step']} | {step['name']} | `{step['ai']}` "
              f"| {match['wins']}, {match['losses']}, {match['draws']} "
              f"| {match['elo']:+.0f} ± {match['eloError']:.0f} "
              f"| {round(rating, -1):.0f} ± {math.sqrt(variance):.0f} |", flush=True)


if __name__ == "__main__":
    main()
