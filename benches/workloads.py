"""Writes the seeded cases, solutions and classes that the benchmark runs."""

from __future__ import annotations

import json
import random
import shutil
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RIGHT_2048 = ROOT / "examples/solution.py"
WRONG_2048 = sorted(ROOT.glob("tests/fixtures/beginners/2048_*.py"))
RIGHT_TICTACTOE = ROOT / "tests/fixtures/habits/tictactoe_plain.py"

SUM_PROGRAM = """\
first = int(input())
second = int(input())
print(first + second)
"""
# With an argument it reads that file, so that `xargs` needs no shell to redirect.
FILTER_PROGRAM = """\
#include <ctype.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc > 1 && !freopen(argv[1], "r", stdin)) return 1;
    for (int letter; (letter = getchar()) != EOF;) putchar(toupper(letter));
    return 0;
}
"""
FILTER_CASES = """\
task: upper
cases:
  - each: data/*.in
    stdin: {file: "{path}"}
    expect: {file: "{stem}.out"}
"""
PYTEST = """\
import json, pytest
from solution import move2048

@pytest.mark.parametrize("case", json.load(open("cases.json")))
def test_move(case):
    assert move2048(case["args"]["state"], case["args"]["move"]) == case["expect"]
"""
CHECK50_HEAD = "import check50\nimport check50.py\n\ndef fail():\n    raise check50.Failure('wrong')\n"
CHECK50_CHECK = """
@check50.check()
def case_{number}():
    "case {number}"
    check50.py.import_("solution.py").move2048({state}, {move!r}) == {expect} or fail()
"""
CHECK50_SETTINGS = 'check50:\n  files:\n    - !exclude "*"\n    - !require solution.py\n'


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def write_2048_cases(grader: str, path: Path, count: int) -> list[dict[str, Any]]:
    """Writes a case file, and beside it the same calls as protocol requests, in a `.jsonl` file."""
    rng = random.Random(path.name)
    tiles = [0, 0, 0, 2, 2, 4, 4, 8, 16, 32, 64, 128, 256, 512]
    boards = [[rng.choices(tiles, k=4) for _ in range(4)] for _ in range(count)]
    calls = [{"state": board, "move": rng.choice(["up", "down", "left", "right"])} for board in boards]
    requests = "".join(
        json.dumps({"id": number, "task": "2048", "function": "move2048", "args": args}) + "\n"
        for number, args in enumerate(calls)
    )
    write(path.with_suffix(".jsonl"), requests)

    replies = subprocess.run([grader, "serve"], input=requests, capture_output=True, text=True, check=True)
    answers = [json.loads(line)["result"] for line in replies.stdout.splitlines()]
    cases = [{"args": args, "expect": answer} for args, answer in zip(calls, answers)]
    items = (
        f"  - name: case {number}\n    args:\n      state: {case['args']['state']}\n"
        f"      move: {case['args']['move']}\n    expect: {json.dumps(case['expect'])}\n"
        for number, case in enumerate(cases)
    )
    write(path, "task: 2048\ncases:\n" + "".join(items))
    return cases


def write_pytest_cases(folder: Path, cases: list[dict[str, Any]]) -> None:
    write(folder / "cases.json", json.dumps(cases))
    write(folder / "test_moves.py", PYTEST)


def write_check50_cases(folder: Path, cases: list[dict[str, Any]]) -> None:
    checks = [
        CHECK50_CHECK.format(number=number, expect=case["expect"], **case["args"]) for number, case in enumerate(cases)
    ]
    write(folder / "__init__.py", CHECK50_HEAD + "".join(checks))
    write(folder / ".cs50.yml", CHECK50_SETTINGS)


def write_sum_task(folder: Path, count: int) -> None:
    """A task for a whole program that adds two numbers."""
    rng = random.Random("sum")
    pairs = [(rng.randrange(10**6), rng.randrange(10**6)) for _ in range(count)]
    items = (
        f"  - name: case {number}\n    stdin: [{first}, {second}]\n    expect: {first + second}\n"
        for number, (first, second) in enumerate(pairs)
    )
    write(folder / "task.yaml", "task: sum\nprogram: true\n")
    write(folder / "cases.yaml", "task: sum\ncases:\n" + "".join(items))


def write_class(folder: Path, students: int) -> None:
    """Submissions of 2048, two in three of them wrong. No two files are equal, so none can stand in for another."""
    sources = WRONG_2048 + [RIGHT_2048] * (len(WRONG_2048) // 2)
    shutil.rmtree(folder, ignore_errors=True)
    for number in range(students):
        source = sources[number % len(sources)].read_text()
        write(folder / f"student {number}.py", f"{source}\n# student {number}\n")


def write_filter_task(folder: Path, count: int) -> None:
    """A piped task whose cases are files of about 2 KiB, each to be put in upper case."""
    rng = random.Random("filter")
    words = ["".join(rng.choices("abcdefghij", k=7)) for _ in range(1000)]
    for number in range(count):
        text = " ".join(rng.choices(words, k=256)) + "\n"
        write(folder / f"data/{number}.in", text)
        write(folder / f"data/{number}.out", text.upper())
    write(folder / "task.yaml", "task: upper\nprogram: piped\n")
    write(folder / "cases.yaml", FILTER_CASES)
