"""Times grader beside the solution alone, pytest and check50, and prints the ratios.

Run: python3 benches/speed.py [--grader PATH] [--runs N]
"""

from __future__ import annotations

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PEERS = ["pytest==9.2.0", "check50==3.5.0"]

PYTEST = """\
import json, pytest
from solution import move2048

@pytest.mark.parametrize("case", json.load(open("cases.json")))
def test_move(case):
    assert move2048(case["args"]["state"], case["args"]["move"]) == case["expect"]
"""
CHECK50 = """
@check50.check()
def case_{number}():
    "case {number}"
    check50.py.import_("solution.py").move2048({state}, {move!r}) == {expect} or fail()
"""
CHECK50_HEAD = "import check50\nimport check50.py\n\ndef fail():\n    raise check50.Failure('wrong')\n"


class Measure(NamedTuple):
    seconds: float
    mebibytes: float


class Bench:
    def __init__(self, grader: str, folder: Path, runs: int) -> None:
        self.grader, self.folder, self.runs = grader, folder, runs
        self.python = str(folder / "venv/bin/python")

    def once(self, command: Sequence[str]) -> Measure:
        """The wall time of a whole process, and its largest resident size. It must succeed."""
        with open(self.folder / "requests.jsonl") as requests:
            started = time.perf_counter()
            process = subprocess.Popen(command, cwd=self.folder, stdin=requests, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"failed: {' '.join(command)}")
        return Measure(time.perf_counter() - started, usage.ru_maxrss / 1024)

    def time(self, *commands: Sequence[str]) -> list[Measure]:
        """The median time of each. They take turns, so that a slow spell of the machine falls on all alike."""
        turns = [[self.once(command) for command in commands] for _ in range(self.runs)]
        return [
            Measure(statistics.median(run.seconds for run in runs), max(run.mebibytes for run in runs))
            for runs in zip(*turns)
        ]

    def write_cases(self, name: str, count: int) -> list[dict[str, Any]]:
        rng = random.Random(name)
        tiles = [0, 0, 0, 2, 2, 4, 4, 8, 16, 32, 64, 128, 256, 512]
        boards = [[rng.choices(tiles, k=4) for _ in range(4)] for _ in range(count)]
        calls = [{"state": board, "move": rng.choice(["up", "down", "left", "right"])} for board in boards]
        requests = "".join(
            json.dumps({"id": number, "task": "2048", "function": "move2048", "args": args}) + "\n"
            for number, args in enumerate(calls)
        )
        (self.folder / "requests.jsonl").write_text(requests)
        replies = subprocess.run([self.grader, "serve"], input=requests, capture_output=True, text=True, check=True)
        answers = [json.loads(line)["result"] for line in replies.stdout.splitlines()]
        cases = [{"args": args, "expect": answer} for args, answer in zip(calls, answers)]
        items = (
            f"  - name: case {number}\n    args:\n      state: {case['args']['state']}\n"
            f"      move: {case['args']['move']}\n    expect: {json.dumps(case['expect'])}\n"
            for number, case in enumerate(cases)
        )
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text("task: 2048\ncases:\n" + "".join(items))
        return cases

    def against_pytest(self) -> None:
        (self.folder / "cases.json").write_text(json.dumps(self.write_cases("one.yaml", 10_000)))
        (self.folder / "test_moves.py").write_text(PYTEST)
        measures = self.time(
            [self.python, "solution.py"],
            [self.grader, "check", "one.yaml", "--cmd", f"{self.python} solution.py"],
            [self.python, "-m", "pytest", "-q", "-p", "no:cacheprovider"],
        )
        alone, ours, peer = (measure.seconds for measure in measures)
        print(f"10,000 cases: solution alone {alone:.3f} s, grader {ours:.3f} s, pytest {peer:.2f} s")
        print(f"  {ours / alone:.2f} times the solution alone, {peer / ours:.0f} times as fast as pytest")

    def against_check50(self) -> None:
        cases = self.write_cases("hundred.yaml", 100)
        checks = [CHECK50.format(number=n, expect=case["expect"], **case["args"]) for n, case in enumerate(cases)]
        (self.folder / "checks").mkdir()
        (self.folder / "checks/__init__.py").write_text(CHECK50_HEAD + "".join(checks))
        (self.folder / "checks/.cs50.yml").write_text(
            'check50:\n  files:\n    - !exclude "*"\n    - !require solution.py\n'
        )
        ours, peer = self.time(
            [self.grader, "check", "hundred.yaml", "solution.py", "--python", self.python],
            [str(self.folder / "venv/bin/check50"), "--dev", "checks", "-o", "json", "--log-level", "error"],
        )
        print(f"100 cases: grader --file {ours.seconds:.3f} s, check50 {peer.seconds:.2f} s")
        print(f"  {peer.seconds / ours.seconds:.0f} times as fast as check50")

    def scaling(self) -> None:
        for number in range(10):
            self.write_cases(f"many/part{number}.yaml", 10_000)
        check = [self.grader, "check", "--cmd", f"{self.python} solution.py"]
        one, ten = self.time([*check, "many/part0.yaml"], [*check, "many"])
        print(f"100,000 cases: {ten.seconds:.2f} s and {ten.mebibytes:.0f} MiB")
        print(f"  {ten.seconds / one.seconds:.1f} times the time of 10,000")

    def built_in(self) -> None:
        [run] = self.time([self.grader, "run", str(ROOT / "cases")])
        print(f"run cases/: {run.seconds * 1000:.0f} ms")
        game = str(ROOT / "tests/fixtures/habits/tictactoe_plain.py")
        [check] = self.time([self.grader, "check", game, "--python", self.python])
        print(f"tic-tac-toe file: {check.seconds:.1f} s")

    def deep(self) -> None:
        for name, tasks in (("2048", ["--task", "2048"]), ("all tasks", [])):
            command = [self.grader, "check", "--deep", "--cmd", f"{self.grader} serve", *tasks]
            report = json.loads(subprocess.run([*command, "--format", "json"], capture_output=True, check=True).stdout)
            inputs = sum(int(case["message"].split()[1]) for case in report["cases"] if "/deep/" in case["id"])
            [deep] = self.time(command)
            print(f"--deep against serve, {name}: {inputs:,} inputs, {inputs / deep.seconds:,.0f} a second")

    def whole_class(self) -> None:
        sources = [*sorted(ROOT.glob("tests/fixtures/beginners/2048_*.py")), *[self.folder / "solution.py"] * 6]
        (self.folder / "class").mkdir()
        for number in range(300):
            shutil.copy(sources[number % len(sources)], self.folder / f"class/student {number}.py")
        grade = (self.grader, "grade", "class", "--task", "2048", "--out", "marks", "--python", self.python)
        print(f"300 submissions, two in three wrong: {self.once(grade).seconds:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grader", help="the binary to time [default: a fresh release build]")
    parser.add_argument("--runs", type=int, default=11)
    options = parser.parse_args()
    if not options.grader:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(os.path.abspath(options.grader or ROOT / "target/release/grader"), Path(folder), options.runs)
        subprocess.run([sys.executable, "-m", "venv", f"{folder}/venv"], check=True)
        subprocess.run([bench.python, "-m", "pip", "install", "-q", *PEERS], check=True)
        shutil.copy(ROOT / "examples/solution.py", folder)
        bench.against_pytest()
        bench.against_check50()
        bench.scaling()
        bench.built_in()
        bench.deep()
        bench.whole_class()


if __name__ == "__main__":
    main()
