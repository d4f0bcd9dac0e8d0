#!/usr/bin/env python3
"""Starter, a Gomocup engine. It plays where it makes, or blocks, the longest line.

Change value() and it plays your way. Flush every line that you print. Windows runs this file too,
if it has Python 3.9 or later; there "pyinstaller --onefile FILE" makes a program that needs none.
"""
import sys

OWN, OPPONENT = 1, 2
WIN = 10000
EXACT, RENJU, CARO = 1, 4, 8  # bits of the rule
DIRECTIONS = (1, 0), (0, 1), (1, 1), (1, -1)
Point = tuple[int, int]  # x runs right and y runs down, from 0
Board = dict[Point, int]


def line(board: Board, point: Point, way: Point, side: int) -> tuple[int, list[Point]]:
    """How long a line a stone of that side makes there, and the points just past its two ends."""
    length, ends = 1, []
    for sign in 1, -1:
        x, y = point
        while board.get((x := x + sign * way[0], y := y + sign * way[1])) == side:
            length += 1
        ends.append((x, y))
    return length, ends


def value(board: Board, point: Point, side: int, rule: int) -> int:
    """What a stone of that side would be worth at the point."""
    total = 0
    exact = rule & EXACT or rule & RENJU and side == black(board)
    for way in DIRECTIONS:
        length, ends = line(board, point, way, side)
        if length < 5:
            total += (0, 1, 8, 64)[length - 1]
        elif not (exact if length > 5 else rule & CARO and all(end in board for end in ends)):
            return WIN
    return total


def choose(board: Board, size: int, rule: int) -> tuple[Point, int]:
    """The move and its score. A longer search must keep to INFO timeout_turn."""
    middle = size // 2
    near = {(x + dx, y + dy) for x, y in board for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    empty = [(x, y) for x in range(size) for y in range(size) if (x, y) not in board]
    worth = {p: (value(board, p, OWN, rule), value(board, p, OPPONENT, rule)) if p in near
             else (0, 0) for p in empty}
    ranked = sorted(worth, key=lambda p: (-5 * worth[p][0] - 4 * worth[p][1],
                                          abs(p[0] - middle) + abs(p[1] - middle)))
    can_foul = rule & RENJU and black(board) == OWN
    best = next((p for p in ranked if not (can_foul and is_foul(board, size, p))), ranked[0])
    mine, theirs = worth[best]
    return best, WIN if mine == WIN else mine - min(theirs, 200)


def black(board: Board) -> int:
    """The side that has Black. Under Renju the stones come in the order of play."""
    return next(iter(board.values()), OWN)


def open_ends(board: Board, size: int, point: Point, way: Point) -> list[Point]:
    ends = line(board, point, way, OWN)[1]
    return [(x, y) for x, y in ends if 0 <= x < size and 0 <= y < size and (x, y) not in board]


def five_points(board: Board, size: int, stone: Point, way: Point) -> int:
    """How many points would make exactly five with that stone of ours."""
    return sum(line(board, end, way, OWN)[0] == 5 for end in open_ends(board, size, stone, way))


def is_open_four(board: Board, size: int, stone: Point, way: Point) -> bool:
    return line(board, stone, way, OWN)[0] == 4 and five_points(board, size, stone, way) == 2


def is_foul(board: Board, size: int, point: Point) -> bool:
    """Renju: unless it makes five, Black may not make six, two fours or two threes."""
    lengths = [line(board, point, way, OWN)[0] for way in DIRECTIONS]
    if max(lengths) >= 5:
        return 5 not in lengths
    after = {**board, point: OWN}
    fours = threes = 0
    for way in DIRECTIONS:
        fours += five_points(after, size, point, way) - is_open_four(after, size, point, way)
        # A three can become an open four, by a stone that is neither a five nor a foul.
        threes += any(is_open_four({**after, end: OWN}, size, end, way)
                      and all(line(after, end, other, OWN)[0] != 5 for other in DIRECTIONS)
                      and not is_foul(after, size, end)
                      for end in open_ends(after, size, point, way))
    return fours > 1 or threes > 1


def main() -> None:
    board: Board = {}
    size = rule = 0
    for text in sys.stdin:
        command, *words = text.upper().replace(",", " ").split() or [""]
        if command in ("START", "RESTART"):
            board, size = {}, int(words[0]) if words else size
            print("OK", flush=True)
        elif command == "BOARD":
            board = {}
        elif command.isdigit():  # one of BOARD's lines: x,y,side
            board[int(command), int(words[0])] = int(words[1])
        elif command == "INFO" and words[:1] == ["RULE"]:
            rule = int(words[1])
        elif command in ("BEGIN", "TURN", "DONE"):
            if command == "TURN":
                board[int(words[0]), int(words[1])] = OPPONENT
            (x, y), score = choose(board, size, rule)
            board[x, y] = OWN
            # Its analysis, for Watch, Review and Study. The line may go on: pv 7,7 8,8 6,7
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
