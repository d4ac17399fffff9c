"""Measures the grader beside bare starts of Python, the solution alone, an earlier release, xargs, pytest and check50.

Run: python3 benches/speed.py [ROW ...] [--grader PATH] [--released PATH] [--runs N]
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import measuring
import workloads
from measuring import Command, Measure
from workloads import ROOT

PYTEST = "pytest==9.2.0"
CHECK50 = "check50==3.5.0"
# The search for the faulty line has a benchmark of its own, in faulty_lines.py.
NO_HINTS = ("--hints", "none")


class Bench:
    """Each method in `ROWS` writes what it needs into `folder`, measures it and prints the result."""

    def __init__(self, grader: str, released: str | None, folder: Path, runs: int) -> None:
        self.grader = grader
        self.released = released
        self.folder = folder
        self.runs = runs
        # Installed packages can make each start of Python several times slower, which would flatter the ratios.
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", str(folder / "bare")], check=True)
        self.python = str(folder / "bare/bin/python")
        shutil.copy(workloads.RIGHT_2048, folder / "solution.py")

    def medians(self, *commands: Command) -> list[Measure]:
        return measuring.medians(commands, self.folder, self.runs)

    def check(self, *arguments: str, exit_code: int = 0) -> Command:
        return Command([self.grader, "check", *arguments, *NO_HINTS, "--python", self.python], exit_code)

    def check_by_protocol(self, cases: str) -> Command:
        return Command([self.grader, "check", cases, "--cmd", f"{self.python} solution.py"])

    def starts(self, command: Command, runs: int) -> float:
        return measuring.in_bare_starts(command, self.python, self.folder, runs)

    def install(self, package: str) -> Path:
        """Gives the folder that holds the package's programs."""
        peers = self.folder / "peers"
        subprocess.run([sys.executable, "-m", "venv", str(peers)], check=True)
        subprocess.run([str(peers / "bin/python"), "-m", "pip", "install", "-q", package], check=True)
        return peers / "bin"

    def whole_programs(self) -> None:
        workloads.write_sum_task(self.folder / "sum", 1000)
        workloads.write(self.folder / "student/add.py", workloads.SUM_PROGRAM)
        runs = min(self.runs, 3)
        free = self.starts(self.check("sum", "student/add.py"), runs)
        confined = self.starts(self.check("sum", "student/add.py", "--sandbox"), runs)
        print(f"1,000 cases of a whole program: {free:.0f} starts, {confined:.0f} in the sandbox")

    def filter(self) -> None:
        workloads.write(self.folder / "upper.c", workloads.FILTER_PROGRAM)
        subprocess.run(["cc", "-O2", "-o", "upper", "upper.c"], cwd=self.folder, check=True)
        workloads.write_filter_task(self.folder / "some", 2000)
        workloads.write_filter_task(self.folder / "many", 20_000)
        inputs = self.folder / "inputs"
        workloads.write(inputs, "".join(f"{path}\n" for path in self.folder.glob("some/data/*.in")))
        jobs = str(os.cpu_count())
        flags = ["--bin", "./upper", "--jobs", jobs]
        some, many = (Command([self.grader, "check", task, *flags]) for task in ("some", "many"))
        # The first only starts the program. The second does a check's work, in the least that a shell allows.
        bare = Command(["xargs", "-P", jobs, "-n", "1", "./upper"], stdin=inputs)
        compare = './upper < "$0" | cmp -s - "${0%.in}.out"'
        comparing = Command(["xargs", "-P", jobs, "-n", "1", "sh", "-c", compare], stdin=inputs)
        ours, started, compared = self.medians(some, bare, comparing)
        print(f"2,000 cases of a C filter: {ours.seconds:.2f} s and {ours.mebibytes:.0f} MiB")
        print(f"  {ours.seconds / started.seconds:.2f} times `xargs -P` that only runs it ({started.seconds:.2f} s)")
        print(f"  {ours.seconds / compared.seconds:.2f} times `xargs -P` with `cmp` ({compared.seconds:.2f} s)")
        tenfold = measuring.measure(many, self.folder)
        each = (tenfold.mebibytes - ours.mebibytes) * 1024 / 18_000
        print(f"20,000 cases: {tenfold.mebibytes:.0f} MiB; each further case adds {each:.1f} KiB, and its files hold 4")

    def referee(self) -> None:
        starts = self.starts(self.check(str(workloads.RIGHT_TICTACTOE)), self.runs)
        print(f"a right tic-tac-toe file, with the referee: {starts:.0f} starts")

    def findings(self) -> None:
        checks = [self.check(str(file), exit_code=1) for file in workloads.WRONG_2048]
        starts = [self.starts(check, min(self.runs, 3)) for check in checks]
        print(f"a wrong 2048 file, with its findings: {statistics.median(starts):.1f} starts")
        print(f"  the median of {len(starts)} files, which take {min(starts):.1f} to {max(starts):.1f}")

    def whole_class(self) -> None:
        workloads.write_class(self.folder / "class", 300)
        ours = self.grade(self.grader, *NO_HINTS)
        print(f"300 submissions: {ours.seconds:.1f} s, and {ours.processor_seconds:.1f} s of processor time")
        if self.released:
            theirs = self.grade(self.released)
            print(f"  the release: {theirs.seconds:.1f} s and {theirs.processor_seconds:.1f} s")
            wall = ours.seconds / theirs.seconds
            processor = ours.processor_seconds / theirs.processor_seconds
            print(f"  {wall:.2f} of its time, and {processor:.2f} of its processor time")

    def grade(self, grader: str, *flags: str) -> Measure:
        shutil.rmtree(self.folder / "marks", ignore_errors=True)
        words = [grader, "grade", "class", "--task", "2048", "--out", "marks", "--python", self.python, *flags]
        return measuring.measure(Command(words), self.folder)

    def protocol(self) -> None:
        workloads.write_2048_cases(self.grader, self.folder / "one.yaml", 10_000)
        by_itself = Command([self.python, "solution.py"], stdin=self.folder / "one.jsonl")
        alone, ours = self.medians(by_itself, self.check_by_protocol("one.yaml"))
        print(f"10,000 protocol cases: {ours.seconds:.3f} s, the solution alone {alone.seconds:.3f} s")
        print(f"  {ours.seconds / alone.seconds:.2f} times the solution alone")

    def memory(self) -> None:
        for number in range(10):
            workloads.write_2048_cases(self.grader, self.folder / f"many/part{number}.yaml", 10_000)
        commands = [self.check_by_protocol("many/part0.yaml"), self.check_by_protocol("many")]
        one, ten = measuring.medians(commands, self.folder, min(self.runs, 3))
        print(f"100,000 cases: {ten.mebibytes:.0f} MiB and {ten.seconds:.2f} s")
        print(f"  {ten.seconds / one.seconds:.1f} times the time of 10,000")

    def built_in(self) -> None:
        [run] = self.medians(Command([self.grader, "run", str(ROOT / "cases")]))
        print(f"run cases/: {run.seconds * 1000:.0f} ms")

    def deep(self) -> None:
        for name, tasks in (("2048", ["--task", "2048"]), ("all tasks", [])):
            words = [self.grader, "check", "--deep", "--cmd", f"{self.grader} serve", *tasks]
            report = json.loads(subprocess.run([*words, "--format", "json"], capture_output=True, check=True).stdout)
            inputs = sum(int(case["message"].split()[1]) for case in report["cases"] if "/deep/" in case["id"])
            [deep] = self.medians(Command(words))
            print(f"--deep against serve, {name}: {inputs:,} inputs, {inputs / deep.seconds:,.0f} a second")

    def pytest(self) -> None:
        cases = workloads.write_2048_cases(self.grader, self.folder / "one.yaml", 10_000)
        workloads.write_pytest_cases(self.folder, cases)
        pytest = Command([str(self.install(PYTEST) / "pytest"), "-q", "-p", "no:cacheprovider", "test_moves.py"])
        ours, peer = self.medians(self.check_by_protocol("one.yaml"), pytest)
        print(f"10,000 cases: grader {ours.seconds:.3f} s, pytest {peer.seconds:.2f} s")
        print(f"  {peer.seconds / ours.seconds:.0f} times as fast as pytest")

    def check50(self) -> None:
        cases = workloads.write_2048_cases(self.grader, self.folder / "hundred.yaml", 100)
        workloads.write_check50_cases(self.folder / "checks", cases)
        program = str(self.install(CHECK50) / "check50")
        check50 = Command([program, "--dev", "checks", "-o", "json", "--log-level", "error"])
        ours, peer = self.medians(self.check("hundred.yaml", "solution.py"), check50)
        print(f"100 cases: grader --file {ours.seconds:.3f} s, check50 {peer.seconds:.2f} s")
        print(f"  {peer.seconds / ours.seconds:.0f} times as fast as check50")


ROWS = {
    "programs": Bench.whole_programs,
    "filter": Bench.filter,
    "referee": Bench.referee,
    "findings": Bench.findings,
    "class": Bench.whole_class,
    "protocol": Bench.protocol,
    "memory": Bench.memory,
    "built-in": Bench.built_in,
    "deep": Bench.deep,
    "pytest": Bench.pytest,
    "check50": Bench.check50,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(ROWS)} [default: all]")
    parser.add_argument("--grader", type=os.path.abspath, help="the binary to time [default: a fresh release build]")
    parser.add_argument("--released", type=os.path.abspath, help="an earlier binary, to grade the class beside")
    parser.add_argument("--runs", type=int, default=11, help="how often a quick command is run [default: 11]")
    options = parser.parse_args()
    for row in options.rows:
        if row not in ROWS:
            parser.error(f"there is no row `{row}`; the rows are {', '.join(ROWS)}")
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    if not options.grader:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    grader = options.grader or str(ROOT / "target/release/grader")
    measuring.adopt_orphans()
    for row in options.rows or ROWS:
        with tempfile.TemporaryDirectory() as folder:
            ROWS[row](Bench(grader, options.released, Path(folder), options.runs))


if __name__ == "__main__":
    main()
