"""Measures how the time to match submissions with a roster grows with the class, beside an earlier release.

Each class is made up, with patronymics and namesakes. `grade --dry-run` lists it, and the list is checked.

Run: python3 benches/roster.py [--grader PATH] [--released PATH] [--runs N] [--sizes N ...]
"""

from __future__ import annotations

import argparse
import csv
import os
import random
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import measuring
from measuring import Command
from workloads import ROOT

FIRST_NAMES = ["Иван", "Пётр", "Олег", "Павел", "Роман", "Денис", "Антон", "Глеб"]
PATRONYMICS = ["Иванович", "Петрович", "Ильич", "Львович"]
SYLLABLES = [consonant + vowel for consonant in "бвгдзклмнпрст" for vowel in "аеиоу"]
ABSENT_ONE_IN = 10
NAMESAKE_ONE_IN = 50


class Student(NamedTuple):
    id: int
    surname: str
    first_name: str
    patronymic: str


class Layout(NamedTuple):
    name: str
    file_of: Callable[[Student], str]
    has_ids: bool


LAYOUTS = [
    Layout("Canvas's export", lambda one: f"{one.surname}{one.first_name}_{one.id}_{one.id}_hw.py".lower(), True),
    Layout("files named by students", lambda one: f"{one.first_name} {one.surname}.py", False),
]


def make_class(size: int) -> list[Student]:
    """Every fiftieth student has the name of the one before."""
    chance = random.Random(size)
    students: list[Student] = []
    for number in range(size):
        syllables = (SYLLABLES[number // len(SYLLABLES) ** place % len(SYLLABLES)] for place in range(3))
        surname, first_name = "".join(syllables).capitalize() + "нов", chance.choice(FIRST_NAMES)
        if number % NAMESAKE_ONE_IN == NAMESAKE_ONE_IN - 1:
            surname, first_name = students[-1].surname, students[-1].first_name
        students.append(Student(number + 1, surname, first_name, chance.choice(PATRONYMICS)))
    return students


def lay_out(folder: Path, students: list[Student], layout: Layout) -> int:
    """Writes the gradebook and the work. Gives the number of students for whom no work can be counted."""
    with open(folder / "roster.csv", "w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Homework (1)"])
        table.writerow(["Points Possible", "", "", "", "", "10"])
        for one in students:
            table.writerow([f"{one.surname}, {one.first_name} {one.patronymic}", one.id, "", f"u{one.id}", "A", ""])
    (folder / "in").mkdir()
    absent = {one.id for one in students if one.id % ABSENT_ONE_IN == 5}
    for one in students:
        if one.id not in absent:
            (folder / "in" / layout.file_of(one)).write_text("def digit_sum(number):\n    return 0\n")
    namesakes = 0 if layout.has_ids else 2 * (len(students) // NAMESAKE_ONE_IN)
    return len(absent) + namesakes


def measure_class(size: int, layout: Layout, graders: list[str], runs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        expected = lay_out(folder, make_class(size), layout)
        subprocess.run([graders[-1], "new", "t"], cwd=folder, check=True, capture_output=True)
        flags = ["grade", "in", "--cases", "t", "--dry-run", "--lang", "en"]
        commands = [Command([grader, *flags, "--roster", "roster.csv"]) for grader in graders]
        *with_roster, without = measuring.medians([*commands, Command([graders[0], *flags])], folder, runs)
        cells = [layout.name, size, expected, f"{without.processor_seconds:.2f} s"]
        for command, taken in zip(commands, with_roster):
            listed = subprocess.run(command.words, cwd=folder, check=True, capture_output=True, text=True).stdout
            cells.append(f"{taken.processor_seconds:.2f} s, {listed.count('Nothing was handed in')} missing")
        print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grader", default=str(ROOT / "target/release/grader"))
    parser.add_argument("--released", help="the binary of an earlier release")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--sizes", type=int, nargs="+", default=[750, 3000])
    options = parser.parse_args()
    graders = [os.path.abspath(path) for path in (options.grader, options.released) if path]
    headings = ["Work", "Students", "Truly missing or unsure", "No roster", "With the roster", "The release"]
    print("|", " | ".join(headings[: 4 + len(graders)]), "|")
    for layout in LAYOUTS:
        for size in options.sizes:
            measure_class(size, layout, graders, options.runs)


if __name__ == "__main__":
    main()
