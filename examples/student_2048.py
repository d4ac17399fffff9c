"""One move of 2048, as a student might hand it in. It has one mistake, on purpose.

Find it with: grader check examples/student_2048.py
"""

from __future__ import annotations


def push_left(row: list[int]) -> list[int]:
    tiles = [tile for tile in row if tile]
    pushed = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        pushed.append(tile)
    return pushed + [0] * (4 - len(pushed))


def transpose(board: list[list[int]]) -> list[list[int]]:
    return [list(column) for column in zip(*board)]


def push(board: list[list[int]], move: str) -> list[list[int]]:
    if move == "left":
        return [push_left(row) for row in board]
    if move == "right":
        return [push_left(row[::-1])[::-1] for row in board]
    return transpose(push(transpose(board), "left" if move == "up" else "right"))


def move2048(state: list[list[int]], move: str) -> list[list[int]] | list[list[str]]:
    board = push(state, move)
    if any(2048 in row for row in board):
        return [list("UWIN") for _ in range(4)]

    empty = [(r, c) for r in range(4) for c in range(4) if board[r][c] == 0]
    if empty:
        r, c = empty[-1]
        board[r][c] = 2

    if all(0 not in row for row in board):
        return [list(word) for word in ("GAME", "OVER", "GAME", "OVER")]
    return board
