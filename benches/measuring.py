"""Runs commands and measures them: wall time, processor time and memory."""

from __future__ import annotations

import ctypes
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

PR_SET_CHILD_SUBREAPER = 36


class Command(NamedTuple):
    words: Sequence[str]
    # Any other exit code stops the benchmark, since work that failed is often quick.
    exit_code: int = 0
    stdin: Path = Path(os.devnull)


class Measure(NamedTuple):
    seconds: float
    # User and system time of the command and all its descendants.
    processor_seconds: float
    # The largest resident size of any one of those processes.
    mebibytes: float


def adopt_orphans() -> None:
    """Makes descendants that a command leaves behind our children, so that their time is counted too."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def measure(command: Command, folder: Path) -> Measure:
    with open(command.stdin) as stdin:
        started = time.perf_counter()
        process = subprocess.Popen(
            command.words, cwd=folder, stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
    assert process.stderr
    with process.stderr:
        errors = process.stderr.read().decode(errors="replace")
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    process.returncode = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -os.WTERMSIG(status)
    if process.returncode != command.exit_code:
        sys.exit(f"exit code {process.returncode} from: {' '.join(command.words)}\n{errors}")
    processor_seconds = usage.ru_utime + usage.ru_stime + time_of_orphans()
    return Measure(seconds, processor_seconds, usage.ru_maxrss / 1024)


def time_of_orphans() -> float:
    seconds = 0.0
    while True:
        try:
            _, _, usage = os.wait4(-1, 0)
        except ChildProcessError:
            return seconds
        seconds += usage.ru_utime + usage.ru_stime


def medians(commands: Sequence[Command], folder: Path, runs: int) -> list[Measure]:
    """The median of each command. They take turns, so that a slow spell of the machine falls on all alike."""
    turns = [[measure(command, folder) for command in commands] for _ in range(runs)]
    return [
        Measure(
            statistics.median(run.seconds for run in runs_of_one),
            statistics.median(run.processor_seconds for run in runs_of_one),
            max(run.mebibytes for run in runs_of_one),
        )
        for runs_of_one in zip(*turns)
    ]


def in_bare_starts(command: Command, python: str, folder: Path, runs: int) -> float:
    """The command's processor time, in units of `python -c pass`.

    The unit is measured around each run, so the result changes little with the machine and its load.
    """

    def bare_starts() -> list[float]:
        return [measure(Command([python, "-c", "pass"]), folder).processor_seconds for _ in range(5)]

    ratios = []
    for _ in range(runs):
        before = bare_starts()
        taken = measure(command, folder).processor_seconds
        ratios.append(taken / statistics.median(before + bare_starts()))
    return statistics.median(ratios)
