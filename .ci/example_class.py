"""Makes up classes for the task examples/tasks/longest-run, to try the pages on.

    example_class.py submissions FOLDER   writes the files of 32 students
    example_class.py multiply MARKS SIZE  repeats the students of a graded shard until there are so many
"""

from __future__ import annotations

import json
import random
import shutil
import sys
from itertools import cycle
from pathlib import Path

RIGHT = '''def longest_run(numbers):
    """Where the longest run starts, and its length."""
    if len(numbers) == 0:
        return None
    best_start, best_length = 0, 0
    start = 0
    for index in range(len(numbers)):
        if numbers[index] != numbers[start]:
            start = index  # a new run begins
        length = index - start + 1
        if length > best_length:
            best_start, best_length = start, length
    return best_start, best_length
'''
LAST_TIE = ("length > best_length", "length >= best_length")
NO_EMPTY = ("    if len(numbers) == 0:\n        return None\n", "")
STOPS_EARLY = ("range(len(numbers))", "range(len(numbers) - 1)")
TOO_SHORT = ("index - start + 1", "index - start")
NO_SINGLE = ("len(numbers) == 0", "len(numbers) <= 1")
NO_COLON = ("(numbers)):", "(numbers))")
# How many students make each set of slips.
STUDENTS = [
    (9, []),
    (7, [LAST_TIE]),
    (4, [STOPS_EARLY]),
    (3, [NO_EMPTY]),
    (3, [LAST_TIE, NO_EMPTY]),
    (2, [TOO_SHORT]),
    (2, [NO_SINGLE]),
    (1, [NO_COLON]),
]


def write_submissions(folder: Path) -> None:
    folder.mkdir()
    students = [slips for count, slips in STUDENTS for _ in range(count)]
    random.Random(1).shuffle(students)
    for number, slips in enumerate(students, 1):
        source = RIGHT
        for right, wrong in slips:
            source = source.replace(right, wrong)
        (folder / f"student-{number:02}.py").write_text(source)
    (folder / "student-32.docx").write_text("The solution, pasted into a document.")


def multiply(marks: Path, size: int) -> None:
    stored = json.loads((marks / "class.json").read_text())
    originals = list(stored["students"])
    for number, original in zip(range(len(originals) + 1, size + 1), cycle(originals)):
        name = f"student-{number}"
        stored["students"].append({**original, "name": name, "stem": name})
        for report in ("students/{}.html", "students/{}.json", "teacher/{}.html", "teacher/{}.json"):
            shutil.copy(marks / report.format(original["stem"]), marks / report.format(name))
    (marks / "class.json").write_text(json.dumps(stored))


if __name__ == "__main__":
    if sys.argv[1] == "submissions":
        write_submissions(Path(sys.argv[2]))
    else:
        multiply(Path(sys.argv[2]), int(sys.argv[3]))
