"""Measures checking a 2048 file in each language, beside compiling that file and starting its runtime once.

Run: python3 benches/languages.py [LANGUAGE ...] [--grader PATH] [--runs N]
"""

from __future__ import annotations

import argparse
import os
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import measuring
from measuring import Command
from workloads import ROOT

FIXTURES = ROOT / "tests/languages/fixtures"
TARGET = 1.5


class Language(NamedTuple):
    fixture: str
    file: str
    # What a student would type to compile the file and run it once.
    by_hand: list[list[str]]


LANGUAGES = {
    "javascript": Language("2048.js", "tiles.js", [["node", "tiles.js"]]),
    "java": Language(
        "2048.java",
        "Tiles.java",
        [["javac", "-d", "classes", "Tiles.java"], ["java", "-cp", "classes", "games.tiles.Tiles"]],
    ),
    "rust": Language("2048.rs", "tiles.rs", [["rustc", "-O", "tiles.rs"], ["./tiles"]]),
}


def measure(name: str, grader: str, folder: Path, runs: int) -> None:
    language = LANGUAGES[name]
    file = folder / language.file
    shutil.copy(FIXTURES / language.fixture, file)
    check = Command([grader, "check", language.file])
    by_hand = [Command(words) for words in language.by_hand]

    def seconds(*commands: Command) -> float:
        return sum(measuring.measure(command, folder).processor_seconds for command in commands)

    first_ever = seconds(check)
    turns = []
    for _ in range(runs):
        # A changed file is not in the cache.
        with file.open("a") as source:
            source.write("// changed\n")
        turns.append((seconds(*by_hand), seconds(check), seconds(check)))
    alone, changed, unchanged = (statistics.median(column) for column in zip(*turns))
    verdict = "met" if changed <= TARGET * alone else "MISSED"
    print(
        f"{name}: by hand {alone:.3f} s; check {changed:.3f} s, {changed / alone:.2f}x (at most {TARGET}x: {verdict}); "
        f"unchanged {unchanged:.3f} s; with an empty cache {first_ever:.3f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help=f"of {', '.join(LANGUAGES)}; default: all")
    parser.add_argument("--grader", help="the binary to measure; default: a release build")
    parser.add_argument("--runs", type=int, default=11)
    arguments = parser.parse_args()
    for name in set(arguments.languages) - set(LANGUAGES):
        parser.error(f"unknown language: {name}")
    if not arguments.grader:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    grader = os.path.abspath(arguments.grader or ROOT / "target/release/grader")

    measuring.adopt_orphans()
    print(f"Processor time, as the median of {arguments.runs} runs:")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GRADER_CACHE_DIR"] = os.path.join(folder, "cache")
        for name in arguments.languages or LANGUAGES:
            measure(name, grader, Path(folder), arguments.runs)


if __name__ == "__main__":
    main()
