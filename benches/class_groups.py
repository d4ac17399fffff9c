"""Measures the groups of the class page on the wrong submissions of the Refactory corpus, which you have unpacked.

    python3 benches/class_groups.py FOLDER [--every N] [--keep FOLDER]

Each question is graded as one class, and the figures are read off its `index.html`. A catch-all would hold many
students and tell nothing, so a second run tries each group's smallest input on all its members.
"""

from __future__ import annotations

import argparse
import csv
import html
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from faulty_lines import parameters_of, refactory_task, share, write_cases

GROUPS = 10


class Group(NamedTuple):
    title: str
    # The smallest input, as a call. A file that does not load has none.
    call: str | None
    students: set[str]


def grade(grader: list[str], submissions: Path, task: Path, out: Path, *flags: str) -> None:
    words = [*grader, str(submissions), "--cases", str(task), "--out", str(out), *flags]
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)


def as_text(markup: str) -> str:
    return html.unescape(re.sub("<[^>]*>", "", markup)).strip()


def groups_on(page: str) -> list[Group]:
    rows = re.findall('<tr data-row="([^"]*)"><th scope="row">(.*?)</th>', page)
    groups = []
    for tag, card in re.findall(r'<article id="(mistake-\d+)"(.*?)</article>', page, re.DOTALL)[:GROUPS]:
        call = re.search(r'<div class="input"><h4>.*?<pre>(\w+\(.*?\))</pre>', card, re.DOTALL)
        title = as_text(re.findall("<h3>(.*?)</h3>", card)[0])
        students = {as_text(name) for tags, name in rows if tag in tags.split()}
        groups.append(Group(title, as_text(call[1]) if call else None, students))
    return groups


def write_inputs_as_task(groups: list[Group], task: Path, copy: Path) -> None:
    """The same task, with each group's input as a case and the reference's answer to it."""
    shutil.copytree(task, copy)
    reference = copy / "reference.py"
    functions: dict[str, Any] = {}
    exec((copy / "given.py").read_text() + "\n" + reference.read_text(), functions)
    cases = []
    for number, group in enumerate(groups):
        if group.call:
            function, _, arguments = group.call.partition("(")
            args = dict(zip(parameters_of(reference, function), eval(f"(lambda *values: values)({arguments}")))
            answer = eval(group.call, functions)
            cases.append({"name": f"group {number}", "function": function, "args": args, "expect": answer})
    write_cases(copy, task.name, cases)


def failing_students(out: Path, number: int) -> set[str]:
    """Those who fail the input of the group with this number."""
    reports = (json.loads(path.read_text()) for path in out.glob("teacher/*.json"))
    return {
        report["run"]["solution"]
        for report in reports
        for case in report["cases"]
        if case["id"].endswith(f"/group {number}") and case["verdict"] != "pass"
    }


def measure(grader: list[str], question: Path, scratch: Path, every: int) -> None:
    task, submissions, marks = scratch / question.name, scratch / "submissions", scratch / "marks"
    inputs_task, inputs_marks = scratch / "inputs", scratch / "inputs-marks"
    for folder in (task, submissions, inputs_task):
        shutil.rmtree(folder, ignore_errors=True)
    submissions.mkdir(parents=True)
    refactory_task(question, task)
    for solution in sorted(question.glob("code/wrong/*.py"))[::every]:
        shutil.copy(solution, submissions)
    grade(grader, submissions, task, marks)
    with open(marks / "grades.csv", encoding="utf-8-sig") as table:
        wrong = {row["student"] for row in csv.DictReader(table) if row["score"] != row["max_score"]}
    groups = groups_on((marks / "index.html").read_text())

    write_inputs_as_task(groups, task, inputs_task)
    grade(grader, submissions, inputs_task, inputs_marks, "--hints", "none")
    print(question.name)
    confirmed = tried = 0
    for number, group in enumerate(groups):
        failing = len(group.students & failing_students(inputs_marks, number))
        outcome = f"{failing} fail {group.call}" if group.call else "no input"
        print(f"  {len(group.students):4} in {group.title}: {outcome}")
        confirmed += failing
        tried += len(group.students) if group.call else 0
    held = wrong & {student for group in groups for student in group.students}
    print(f"  Wrong submissions in the first {GROUPS} groups: {share(len(held), len(wrong))}")
    print(f"  Members who fail the input that their group shows: {share(confirmed, tried)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--grader", default="target/release/grader")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth submission")
    parser.add_argument("--question", default="question_*", metavar="GLOB", help="take only these questions")
    parser.add_argument("--jobs", metavar="N", help="how many students are graded at once")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the pages here, and go on from them")
    options = parser.parse_args()
    grader = [str(Path(options.grader).resolve()), "grade", *(["--jobs", options.jobs] if options.jobs else [])]
    with tempfile.TemporaryDirectory() as scratch:
        for question in sorted(options.folder.glob(options.question)):
            measure(grader, question, (options.keep or Path(scratch)) / question.name, options.every)


if __name__ == "__main__":
    main()
