"""Measures how well `grader` finds the faulty line, on a public corpus that you have unpacked.

    python3 benches/faulty_lines.py quixbugs FOLDER     a folder for each program: faulty.py, fixed.py, cases.json
    python3 benches/faulty_lines.py refactory FOLDER    a folder for each question, as the Refactory project has them

A Refactory question needs its signatures and preconditions. Those of two questions are below; for another, put a
`task.yaml` whose reference is `reference.py` into the question's folder.
"""

from __future__ import annotations

import argparse
import ast
import difflib
import json
import shutil
import statistics
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import measuring

BIRTHDAYS = """
task: question_2
reference: reference.py
prelude: given.py
functions:
  unique_day:
    args:
      day: &day one_of("1", "2", "3", "10", "14", "15", "16", "17", "18", "19")
      possible_birthdays: &dates >-
        tuple[tuple[one_of("January", "February", "May", "June", "July", "August"),
        one_of("1", "2", "10", "14", "15", "16", "17", "18", "19")], ...]
    assume: &distinct len(set(possible_birthdays)) == len(possible_birthdays)
  unique_month:
    args:
      month: &month one_of("January", "February", "March", "May", "June", "July", "August")
      possible_birthdays: *dates
    assume: *distinct
  contains_unique_day:
    args: {month: *month, possible_birthdays: *dates}
    assume: *distinct
"""
SEARCH = """
task: question_1
reference: reference.py
functions:
  search:
    args: {x: int, seq: "tuple[int, ...]"}
    assume: list(seq) == sorted(seq)
"""
# In seconds. Many wrong solutions never end, and no right one needs longer.
TIME_FOR_A_CASE = 0.5
TASKS = {"question_1": SEARCH, "question_2": BIRTHDAYS}


class Checked(NamedTuple):
    """One check of one solution."""

    findings: list[dict[str, Any]]
    passed: bool
    processor_seconds: float


def check(grader: str, task: Path, solution: Path, *flags: str) -> Checked:
    with tempfile.TemporaryDirectory() as folder:
        words = [grader, "check", str(task), "--file", str(solution.resolve()), "--min-score", "0", *flags]
        words += ["--timeout", str(TIME_FOR_A_CASE)]
        measured = measuring.measure(measuring.Command([*words, "--report", "json=report.json"]), Path(folder))
        report = json.loads(Path(folder, "report.json").read_text())
    return Checked(report["findings"], report["summary"]["failed"] == 0, measured.processor_seconds)


def write_cases(task: Path, name: str, cases: list[dict[str, Any]]) -> None:
    named = [{"name": f"case {number}", **case} for number, case in enumerate(cases, 1)]
    (task / "cases.yaml").write_text(json.dumps({"task": name, "cases": named}, indent=1))


def parameters_of(source: Path, function: str) -> list[str]:
    definitions = [node for node in ast.parse(source.read_text()).body if isinstance(node, ast.FunctionDef)]
    return [parameter.arg for node in definitions if node.name == function for parameter in node.args.args]


def faulty_lines(faulty: Path, fixed: Path) -> set[int]:
    """The lines that the fix changes. For a line that it adds, those on both sides."""

    def code_of(path: Path) -> list[tuple[int, str]]:
        lines = enumerate(path.read_text().partition('\n"""')[0].splitlines(), 1)
        return [(number, line.rstrip()) for number, line in lines if line.strip() and not line.startswith("#")]

    before, after = code_of(faulty), code_of(fixed)
    matcher = difflib.SequenceMatcher(None, [line for _, line in before], [line for _, line in after])
    lines: set[int] = set()
    for change, start, end, _, _ in matcher.get_opcodes():
        if change != "equal":
            lines.update(number for number, _ in (before[start:end] or before[max(start - 1, 0) : start + 1]))
    return lines


def quixbugs(grader: str, corpus: Path, scratch: Path) -> None:
    ranks, extra = [], []
    for program in sorted(path.parent for path in corpus.glob("*/faulty.py")):
        name = program.name
        task = scratch / name
        task.mkdir()
        shutil.copy(program / "fixed.py", task / "reference.py")
        (task / "task.yaml").write_text(f"task: {name}\nreference: reference.py\ncompare: {{tolerance: 0.0001}}\n")
        parameters = parameters_of(program / "fixed.py", name)
        pairs = [json.loads(line) for line in (program / "cases.json").read_text().splitlines() if line.strip()]
        write_cases(task, name, [{"function": name, "args": dict(zip(parameters, a)), "expect": e} for a, e in pairs])
        plain = check(grader, task, program / "faulty.py", "--hints", "none")
        findings, _, seconds = check(grader, task, program / "faulty.py")
        extra.append(seconds - plain.processor_seconds)
        suspects = [suspect["line"] for suspect in findings[0].get("suspects", [])] if findings else []
        truth = faulty_lines(program / "faulty.py", program / "fixed.py")
        ranks.append(next((rank for rank, line in enumerate(suspects, 1) if line in truth), 0))
        print(f"{name:30} faulty {sorted(truth)}, suspects {suspects}, {extra[-1]:.2f} s more")
    print(f"The faulty line is first for {share(ranks.count(1), len(ranks))}")
    print(f"and in the top three for {share(len(ranks) - ranks.count(0), len(ranks))}.")
    print_times(extra)


def refactory_task(question: Path, task: Path) -> None:
    """Writes the question as a task, with the corpus's own tests as its cases."""
    task.mkdir()
    reference = task / "reference.py"
    shutil.copy(question / "code/reference/reference.py", reference)
    own_file = question / "task.yaml"
    (task / "task.yaml").write_text(own_file.read_text() if own_file.exists() else TASKS[question.name])
    given = (question / "code/global.py").read_text() if (question / "code/global.py").exists() else ""
    (task / "given.py").write_text(given)
    constants: dict[str, Any] = {}
    exec(given + "\n" + reference.read_text(), constants)
    cases = []
    for test in sorted(question.glob("ans/input_*.txt")):
        function, _, arguments = test.read_text().strip().partition("(")
        values = eval(f"(lambda *values: values)({arguments}", constants)
        expected = ast.literal_eval(test.with_name(test.name.replace("input", "output")).read_text().strip())
        args = dict(zip(parameters_of(reference, function), values))
        cases.append({"function": function, "args": args, "expect": expected})
    write_cases(task, question.name, cases)


def apply(repair: dict[str, Any], solution: Path, repaired: Path) -> None:
    lines = solution.read_text().split("\n")
    start = repair["line"] - 1
    end = start + len(repair["old"].split("\n"))
    assert "\n".join(lines[start:end]) == repair["old"], solution
    repaired.write_text("\n".join([*lines[:start], repair["new"], *lines[end:]]))


class Measured(NamedTuple):
    """What the search did for one wrong submission."""

    has_repair: bool
    repair_fails: bool
    extra_seconds: float


def measure(grader: str, task: Path, solution: Path) -> Measured | None:
    """None for a submission that passes: the corpus labels by tests that a task does not repeat exactly."""
    plain = check(grader, task, solution, "--hints", "none")
    if plain.passed:
        return None
    hinted = check(grader, task, solution, "--hints", "repair")
    repair = next((finding["repair"] for finding in hinted.findings if finding.get("repair")), None)
    repair_fails = False
    if repair:
        with tempfile.TemporaryDirectory() as folder:
            repaired = Path(folder, "repaired.py")
            apply(repair, solution, repaired)
            repair_fails = not check(grader, task, repaired, "--deep", "--seed", "7", "--hints", "none").passed
    if repair_fails:
        print(f"the repair of {solution.name} fails on a fresh input")
    return Measured(bool(repair), repair_fails, hinted.processor_seconds - plain.processor_seconds)


def refactory(grader: str, corpus: Path, scratch: Path, sample: slice, jobs: int) -> None:
    results: list[Measured] = []
    for question in sorted(corpus.glob("question_*")):
        task = scratch / question.name
        refactory_task(question, task)
        solutions = sorted(question.glob("code/wrong/*.py"))[sample]
        with ProcessPoolExecutor(jobs, initializer=measuring.adopt_orphans) as pool:
            measured = pool.map(measure, [grader] * len(solutions), [task] * len(solutions), solutions)
        wrong = [result for result in measured if result]
        print(f"{question.name}: a verified repair for {share(sum(one.has_repair for one in wrong), len(wrong))}")
        results += wrong
    repairs = sum(result.has_repair for result in results)
    print(f"Wrong submissions with a verified repair: {share(repairs, len(results))}")
    print(f"Repairs that fail on fresh inputs: {share(sum(result.repair_fails for result in results), repairs)}")
    print_times([result.extra_seconds for result in results])


def print_times(extra: list[float]) -> None:
    print(f"Extra processor time: {statistics.median(extra):.2f} s at the median, {max(extra):.2f} s at most")


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part / max(whole, 1):.1f}%)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", choices=["quixbugs", "refactory"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--grader", default="target/release/grader")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth submission")
    parser.add_argument("--skip", type=int, default=0, metavar="N", help="first skip N submissions of each question")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="measure N submissions at once")
    options = parser.parse_args()
    options.grader = str(Path(options.grader).resolve())
    measuring.adopt_orphans()
    with tempfile.TemporaryDirectory() as scratch:
        if options.corpus == "quixbugs":
            quixbugs(options.grader, options.folder, Path(scratch))
        else:
            sample = slice(options.skip, None, options.every)
            refactory(options.grader, options.folder, Path(scratch), sample, options.jobs)


if __name__ == "__main__":
    main()
