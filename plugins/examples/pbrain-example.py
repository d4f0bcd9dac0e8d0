#!/usr/bin/env python3
"""A Gomocup engine that plays where it makes, or blocks, the longest line.

Copy it into Fiveline's plugins folder as pbrain-NAME.py, and change choose().
"""
import sys

OWN, OPPONENT = 1, 2
Point = tuple[int, int]
Board = dict[Point, int]


def value(board: Board, point: Point, side: int) -> int:
    """What a stone of that side would be worth at the point."""
    total = 0
    for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
        joined = 0
        for sign in 1, -1:
            x, y = point
            while board.get((x := x + sign * dx, y := y + sign * dy)) == side:
                joined += 1
        total += (0, 1, 8, 64, 10000)[min(joined, 4)]
    return total


def choose(board: Board, size: int) -> Point:
    empty = [(x, y) for x in range(size) for y in range(size) if (x, y) not in board]
    return max(empty, key=lambda p: (5 * value(board, p, OWN) + 4 * value(board, p, OPPONENT),
                                     -abs(p[0] - size // 2) - abs(p[1] - size // 2)))


def main() -> None:
    board: Board = {}
    size = rule = 0
    for line in sys.stdin:
        command, *words = line.upper().replace(",", " ").split() or [""]
        if command in ("START", "RESTART"):
            board, size = {}, int(words[0]) if words else size
            print("OK", flush=True)
        elif command == "BOARD":
            board = {}
        elif command.isdigit():  # one of BOARD's lines: x,y,side
            board[int(command), int(words[0])] = int(words[1])
        elif command == "INFO" and words[:1] == ["RULE"]:
            rule = int(words[1])
        elif command in ("BEGIN", "TURN", "DONE") and rule != 0:
            print("ERROR this engine knows only rule 0, freestyle", flush=True)
        elif command in ("BEGIN", "TURN", "DONE"):
            if command == "TURN":
                board[int(words[0]), int(words[1])] = OPPONENT
            x, y = choose(board, size)
            board[x, y] = OWN
            print(f"{x},{y}", flush=True)
        elif command == "ABOUT":
            print('name="Example", version="1"', flush=True)
        elif command == "END":
            break
        elif command not in ("INFO", ""):
            print("UNKNOWN", flush=True)


if __name__ == "__main__":
    main()
