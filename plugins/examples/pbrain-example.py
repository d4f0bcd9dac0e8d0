#!/usr/bin/env python3
"""Starter, a Gomocup engine. It plays where it makes, or blocks, the longest line.

Change value() and it plays your way. Flush every line that you print. Windows runs this file too,
if it has Python 3.9 or later; there "pyinstaller --onefile FILE" makes a program that needs none.
"""
import sys

OWN, OPPONENT = 1, 2
WIN = 10000
EXACT, CARO = 1, 8  # bits of the rule
Point = tuple[int, int]  # x runs right and y runs down, from 0
Board = dict[Point, int]


def value(board: Board, point: Point, side: int, rule: int) -> int:
    """What a stone of that side would be worth at the point."""
    total = 0
    for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
        joined = shut_ends = 0
        for sign in 1, -1:
            x, y = point
            while (stone := board.get((x := x + sign * dx, y := y + sign * dy))) == side:
                joined += 1
            shut_ends += stone is not None
        if joined < 4:
            total += (0, 1, 8, 64)[joined]
        elif not (rule & EXACT if joined > 4 else rule & CARO and shut_ends == 2):
            return WIN
    return total


def choose(board: Board, size: int, rule: int) -> tuple[Point, int]:
    """The move and its score. A longer search must keep to INFO timeout_turn."""
    near = {(x + dx, y + dy) for x, y in board for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    middle = size // 2
    empty = [(x, y) for x, y in sorted(near) if 0 <= x < size > y >= 0 and (x, y) not in board]
    worth = {point: (value(board, point, OWN, rule), value(board, point, OPPONENT, rule))
             for point in empty or [(middle, middle)]}
    best = max(worth, key=lambda p: (5 * worth[p][0] + 4 * worth[p][1],
                                     -abs(p[0] - middle) - abs(p[1] - middle)))
    mine, theirs = worth[best]
    return best, WIN if mine == WIN else mine - min(theirs, 200)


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
        elif command in ("BEGIN", "TURN", "DONE") and rule & ~(EXACT | CARO):
            print("ERROR this engine does not know Renju's fouls", flush=True)
        elif command in ("BEGIN", "TURN", "DONE"):
            if command == "TURN":
                board[int(words[0]), int(words[1])] = OPPONENT
            (x, y), score = choose(board, size, rule)
            board[x, y] = OWN
            # Its analysis, for Watch and Study. The line after "pv" may go on: 7,7 8,8 6,7
            print(f"MESSAGE depth 1 eval {score} pv {x},{y}", flush=True)
            print(f"{x},{y}", flush=True)
        elif command == "ABOUT":
            print('name="Starter", version="1"', flush=True)
        elif command == "END":
            break
        elif command not in ("INFO", ""):
            print("UNKNOWN", flush=True)


if __name__ == "__main__":
    main()
