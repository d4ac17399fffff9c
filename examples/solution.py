#!/usr/bin/env python3
"""A right solution of the three built-in tasks that speaks the protocol.

Try it with: grader check --cmd 'python3 examples/solution.py'
"""

from __future__ import annotations

import json
import random
import sys
from collections.abc import Iterator
from typing import Any

# 2048

SIZE = 4


def lines_toward(move: str) -> list[list[tuple[int, int]]]:
    """List the cells of each line, starting at the edge the tiles move to."""
    rows = [[(r, c) for c in range(SIZE)] for r in range(SIZE)]
    columns = [[(r, c) for r in range(SIZE)] for c in range(SIZE)]
    return {
        "left": rows,
        "right": [row[::-1] for row in rows],
        "up": columns,
        "down": [column[::-1] for column in columns],
    }[move]


def push(line: list[int]) -> list[int]:
    """Slide and merge one line toward its start."""
    tiles = [tile for tile in line if tile]
    pushed = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        pushed.append(tile)
    return pushed + [0] * (SIZE - len(pushed))


def move2048(state: list[list[int]], move: str) -> list[list[int]] | list[list[str]]:
    board = [[0] * SIZE for _ in range(SIZE)]
    for line in lines_toward(move):
        for (r, c), tile in zip(line, push([state[r][c] for r, c in line])):
            board[r][c] = tile

    if any(2048 in row for row in board):
        return [list("UWIN") for _ in range(SIZE)]

    # A move that changes anything leaves a gap, so no gap means no change.
    empty = [(r, c) for r in range(SIZE) for c in range(SIZE) if board[r][c] == 0]
    if not empty:
        return [list(word) for word in ("GAME", "OVER", "GAME", "OVER")]

    r, c = empty[-1]
    board[r][c] = 2
    return board


# Arkanoid


def udar(
    myach: tuple[int, int],
    napravlenie: tuple[int, int],
    kirpichi: dict[tuple[int, int], int],
) -> tuple[tuple[int, int], dict[tuple[int, int], int], list[tuple[int, int]]]:
    row, column = myach
    down, side = napravlenie
    vertical = (row + down, column)
    horizontal = (row, column + side)
    diagonal = (row + down, column + side)

    bricks = dict(kirpichi)
    hits = []
    if vertical in bricks:
        hits.append(vertical)
        down = -down
    if side != 0 and horizontal in bricks:
        hits.append(horizontal)
        side = -side
    if side != 0 and not hits and diagonal in bricks:
        hits.append(diagonal)
        down, side = -down, -side

    for cell in hits:
        bricks[cell] -= 1
        if bricks[cell] == 0:
            del bricks[cell]
    return (down, side), bricks, hits


# Tic-tac-toe. Stdin and stdout carry the protocol, so these functions take the
# user's entries as an argument and return what a console game would print.

PROMPT = "Enter your move: "
COMPLAINT = "Pick a free square from 1 to 9."
CLOSING_WORDS = {"user": "You won!", "computer": "I won!", "tie": "Tie!"}
SQUARES = {str(n + 1): divmod(n, 3) for n in range(9)}


def display_board(board: list[list[int | str]]) -> str:
    border = "+-------+-------+-------+\n"
    padding = "|       |       |       |\n"
    text = border
    for a, b, c in board:
        text += padding + f"|   {a}   |   {b}   |   {c}   |\n" + padding + border
    return text


def make_list_of_free_fields(board: list[list[int | str]]) -> list[tuple[int, int]]:
    return [(r, c) for r, c in SQUARES.values() if board[r][c] not in ("X", "O")]


def victory_for(board: list[list[int | str]], sign: str) -> bool:
    columns = [[board[r][c] for r in range(3)] for c in range(3)]
    falling = [board[i][i] for i in range(3)]
    rising = [board[2 - i][i] for i in range(3)]
    return [sign] * 3 in [*board, *columns, falling, rising]


def place(board: list[list[int | str]], square: str, sign: str) -> bool:
    """Put the sign on the named square, or return False if it is not a free one."""
    if SQUARES.get(square) not in make_list_of_free_fields(board):
        return False
    r, c = SQUARES[square]
    board[r][c] = sign
    return True


def enter_move(board: list[list[int | str]], entries: Iterator[str]) -> str:
    dialogue = ""
    for entry in entries:
        dialogue += f"{PROMPT}{entry}\n"
        if place(board, entry.strip(), "O"):
            return dialogue
        dialogue += f"{COMPLAINT}\n"
    raise ValueError("the entries ran out before a valid move")


def draw_move(board: list[list[int | str]]) -> None:
    r, c = random.choice(make_list_of_free_fields(board))
    board[r][c] = "X"


def outcome_of(board: list[list[int | str]]) -> str | None:
    if victory_for(board, "O"):
        return "user"
    if victory_for(board, "X"):
        return "computer"
    return None if make_list_of_free_fields(board) else "tie"


def play(computer: list[int], entries: Iterator[str]) -> dict[str, str]:
    board: list[list[int | str]] = [[1, 2, 3], [4, "X", 6], [7, 8, 9]]
    squares = iter(computer)
    output = display_board(board)
    users_turn = True
    while (outcome := outcome_of(board)) is None:
        if users_turn:
            output += enter_move(board, entries)
        elif not place(board, str(next(squares, "")), "X"):
            raise ValueError("the computer was not given a free square")
        output += display_board(board)
        users_turn = not users_turn
    return {"output": f"{output}{CLOSING_WORDS[outcome]}\n", "outcome": outcome}


# The protocol: one JSON request per line in, one JSON reply per line out.


def answer(request: dict[str, Any]) -> dict[str, Any]:
    name = (request["task"], request["function"])
    args = request["args"]
    entries = iter(request.get("stdin", []))

    if name == ("2048", "move2048"):
        return {"result": move2048(args["state"], args["move"])}
    if name == ("arkanoid", "udar"):
        # JSON has no tuple keys, so the bricks travel as [cell, strength] pairs.
        bricks = {tuple(cell): strength for cell, strength in args["kirpichi"]}
        direction, bricks, hits = udar(
            tuple(args["myach"]), tuple(args["napravlenie"]), bricks
        )
        return {"result": [direction, list(bricks.items()), hits]}
    if name == ("tictactoe", "display_board"):
        return {"result": display_board(args["board"])}
    if name == ("tictactoe", "make_list_of_free_fields"):
        return {"result": make_list_of_free_fields(args["board"])}
    if name == ("tictactoe", "victory_for"):
        return {"result": victory_for(args["board"], args["sign"])}
    if name == ("tictactoe", "enter_move"):
        enter_move(args["board"], entries)
        return {"result": args["board"]}
    if name == ("tictactoe", "draw_move"):
        draw_move(args["board"])
        return {"result": args["board"]}
    if name == ("tictactoe", "play"):
        return {"result": play(args["computer"], entries)}
    return {"unsupported": True}


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        try:
            reply = answer(request)
        except (LookupError, TypeError, ValueError) as error:
            reply = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps({"id": request["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
