"""Holds the secret number and replies to guesses. Run as: interactor.py INPUT ANSWER FEEDBACK_FOLDER"""

from __future__ import annotations

import sys
from pathlib import Path

RIGHT, WRONG = 42, 43
MOST_GUESSES = 7


def complaint(secret: int) -> str | None:
    for _ in range(MOST_GUESSES):
        line = sys.stdin.buffer.readline()
        if not line:
            return "The program ended before it had found the number."
        try:
            guess = int(line)
        except ValueError:
            return "A guess must be a number on a line of its own."
        if guess == secret:
            print("correct", flush=True)
            return None
        print("higher" if guess < secret else "lower", flush=True)
    return f"The number was not found in {MOST_GUESSES} guesses."


message = complaint(int(Path(sys.argv[1]).read_text()))
if message:
    Path(sys.argv[3], "judgemessage.txt").write_text(message)
sys.exit(WRONG if message else RIGHT)
