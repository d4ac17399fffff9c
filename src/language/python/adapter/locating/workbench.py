"""Answers the grader's requests while it looks for the faulty line. Its `locate/workbench.rs` describes them."""

from __future__ import annotations

import ast
import json
import marshal
import os
import time
import warnings
from bisect import bisect_right
from collections import Counter
from typing import Any

from .. import places
from ..reports import Fault
from . import harmless
from .edit import Edit, last_line
from .proposing import edits_of
from .runner import Reply, Runner
from .scope import FUNCTIONS
from .tracing import Coverage, Meter, Observer, TypeNotes
from .values import PrintWatch, ValueWatch
from .variants import Variant, Version

# How many lines the original may run on one input, and to load. Fewer are watched, since that is slow.
MOST_LINES = 10_000
MOST_LINES_TO_LOAD = 100_000
MOST_LINES_WATCHED = 1_000
# An edit may run so many lines more than the original did, and so many times as many.
SPARE_LINES = 600
SLOWEST_EDIT = 4
# Where the original never ended, the input's length must tell what is needed.
LINES_FOR_A_CHARACTER = 8
# The original may have ended far too early. So an edit that is tried on many inputs may run `MOST_LINES` on each,
# until it has been stopped so often.
STOPS_FORGIVEN = 2

# Work is counted in lines that run. These are what other things cost in that measure.
WORK_OF_A_RUN = 400
WORK_OF_A_BYTE_COMPILED = 4
WORK_OF_A_BYTE_CHECKED = 30
WORK_OF_AN_EDIT = 60
WORK_OF_A_RUNAWAY = 400_000

# Time limits, in seconds, for what no count of lines stops: a huge power, say, or a slow library.
TIME_FOR_A_BRIEF_RUN = 0.1
TIME_FOR_A_THOROUGH_RUN = 0.5
TIME_FOR_THE_SEARCH = 1.4
ENDLESS_WORK = 1 << 60

NOT_RUN = {"adapter": {"fault": Fault.TIMEOUT}}
DECLARING_WORDS = ("def ", "class ", "import ", "from ", "@")


class Workbench:
    """Keeps the variants of one solution, and runs them. Making it runs none of the student's code."""

    def __init__(self, path: str, text: bytes, settings: str) -> None:
        self.runner = Runner(path, text, settings)
        self.time_limit = self.runner.seconds
        # A variant's number is its place here. Most are never run, so an edit is made only on demand.
        self.variants: list[Variant | tuple[Variant, Version, Edit]] = [{}]
        # The number of each edit of a variant's file, so that it is compiled once however many inputs it is tried on.
        self.numbers: dict[tuple[int, str, int, int, str], int] = {}
        self.frozen: dict[int, bytes] = {}
        self.stops: Counter[int] = Counter()
        # How many lines an edit may run, by the id of an input, and to load.
        self.allowances: dict[int, int] = {}
        self.allowance_to_load = MOST_LINES_TO_LOAD
        self.kept_by_the_original: list[bool] = []
        self.work = 0

    def serve(self) -> None:
        warnings.simplefilter("ignore")
        harmless.forbid_side_effects()
        channel = self.runner.channel
        for line in channel.requests:
            request = json.loads(line)
            answer = getattr(self, request.pop("do"))(**request)
            channel.write(channel.encode(answer))
        os._exit(0)

    def run(self, variants: list[int], inputs: list[dict[str, Any]], manner: str) -> dict[str, Any]:
        if manner == "covering":
            runs = self.cover(inputs)
        elif manner == "thorough":
            runs = self.run_thoroughly(variants[0], inputs)
        else:
            # A function may change its arguments, so each run reads its own copy.
            for each in inputs:
                if each["id"] not in self.frozen:
                    self.frozen[each["id"]] = self.runner.frozen(each)
            frozen = [self.frozen[each["id"]] for each in inputs]
            runs = [run for number in variants for run in self.run_briefly(number, frozen, len(variants) > 1)]
        return {"runs": runs, "work": self.work}

    def cover(self, inputs: list[dict[str, Any]]) -> list[Reply]:
        is_the_first_run = not self.allowances
        if is_the_first_run:
            # Imports may take long, but only once.
            self.runner.choose({}, False, self.runner.settings.load_limit)
            self.load(inputs[0], MOST_LINES_TO_LOAD)
        runs = []
        self.runner.choose({}, False, self.time_limit if is_the_first_run else TIME_FOR_A_BRIEF_RUN)
        self.allowance_to_load = allowance_after(self.load(inputs[0], MOST_LINES_TO_LOAD))
        for request in inputs:
            coverage = Coverage()
            by_length = min(SPARE_LINES + LINES_FOR_A_CHARACTER * len(json.dumps(request)), MOST_LINES)
            run, meter = self.metered(request, MOST_LINES if self.stops[0] < STOPS_FORGIVEN else by_length, coverage)
            is_endless = meter.is_spent or run.get("adapter", {}).get("exception") == "RecursionError"
            self.stops[0] += is_endless
            self.allowances[request["id"]] = by_length if is_endless else allowance_after(meter)
            runs.append({**run, "lines": self.working_lines(coverage)})
        if is_the_first_run:
            harmless.limit_growth()
        return runs

    def run_briefly(self, number: int, inputs: list[bytes], may_give_up: bool) -> list[Reply]:
        if may_give_up and time.process_time() > TIME_FOR_THE_SEARCH:
            self.work = ENDLESS_WORK
            return [NOT_RUN] * len(inputs)
        self.runner.choose(self.variant(number), False, TIME_FOR_A_BRIEF_RUN)
        runs = []
        for request in map(marshal.loads, inputs):
            allowance = self.allowances.get(request["id"], MOST_LINES)
            if len(inputs) > 1 and self.stops[number] < STOPS_FORGIVEN:
                allowance = max(allowance, MOST_LINES)
            run, meter = self.metered(request, allowance)
            self.stops[number] += meter.is_spent
            runs.append(run)
        return runs

    def run_thoroughly(self, number: int, inputs: list[dict[str, Any]]) -> list[Reply]:
        """After a timeout the rest is not run, since one failure is enough to know."""
        self.runner.choose(self.variant(number), True, min(self.time_limit, TIME_FOR_A_THOROUGH_RUN))
        runs: list[Reply] = []
        for request in inputs:
            if runs and has_fault(runs[-1], Fault.TIMEOUT):
                runs.append(NOT_RUN)
            else:
                self.runner.load_once(request)
                runs.append(self.runner.answer(request))
        return runs

    def load(self, request: dict[str, Any], most_lines: int, observer: Observer = None) -> Meter:
        with Meter(self.runner.originals, most_lines, observer) as meter:
            self.runner.load_once(request)
        if meter.is_spent:
            self.runner.load_failure = {"fault": Fault.LOAD_TIMEOUT}
        self.work += meter.lines
        return meter

    def metered(self, request: dict[str, Any], most_lines: int, observer: Observer = None) -> tuple[Reply, Meter]:
        """Answers the request with the chosen variant, which may run so many lines."""
        if not self.runner.is_loaded:
            self.load(request, self.allowance_to_load)
        with Meter(self.runner.originals, most_lines, observer) as meter:
            run = self.runner.answer(request)
        self.work += WORK_OF_A_RUN + meter.lines
        if has_fault(run, Fault.MEMORY) or has_fault(run, Fault.TIMEOUT) and not meter.is_spent:
            self.work += WORK_OF_A_RUNAWAY
        return NOT_RUN if meter.is_spent else run, meter

    def variant(self, number: int) -> Variant:
        variant = self.variants[number]
        if isinstance(variant, tuple):
            base, version, edit = variant
            edited = version.edited(edit)
            variant = self.variants[number] = {**base, version.path: edited}
            try:
                self.work += WORK_OF_A_BYTE_COMPILED * edited.patched[1]
            except Exception:
                pass  # The edit is no Python, which shows again when it is loaded.
        return variant

    def edits(self, variant: int, inputs: list[dict[str, Any]], spared: list[list[int]]) -> list[dict[str, Any]]:
        base = self.variant(variant)
        for version in base.values():
            # Coverage needs true line numbers.
            version.patched = (version.whole, 0)
        coverage, notes = Coverage(), TypeNotes()
        self.runner.choose(base, False, TIME_FOR_A_THOROUGH_RUN)
        self.load(inputs[0], MOST_LINES_TO_LOAD, coverage)
        self.metered(json.loads(json.dumps(inputs[0])), self.allowances[inputs[0]["id"]], coverage)
        for request in inputs:
            self.metered(request, MOST_LINES_WATCHED, notes)
        proposals = []
        for path, original in self.runner.originals.items():
            version = base.get(path, original)
            lines_run = {line for file, line in coverage.lines if file == path}
            lines_run -= {line for line in lines_run if list(self.line(path, version.original_line(line))) in spared}
            for edit in edits_of(version.text, lines_run, notes.by_function):
                proposals.append(self.register(variant, version, edit))
        self.work += WORK_OF_AN_EDIT * len(proposals)
        return proposals

    def register(self, base: int, version: Version, edit: Edit) -> dict[str, Any]:
        """Gives the edit a number, and describes it as the grader's `Edit` has it."""
        key = (base, version.path, *edit[:3])
        if key not in self.numbers:
            self.numbers[key] = len(self.variants)
            self.variants.append((self.variant(base), version, edit))
        number = version.original_line(edit.line)
        is_untouched = self.runner.originals[version.path].text.lines[number - 1] == version.text.lines[edit.line - 1]
        return {
            "variant": self.numbers[key],
            "line": self.line(version.path, number),
            "columns": version.text.columns(edit) if is_untouched else None,
            "kind": edit.kind,
            "weight": edit.weight,
        }

    def without(self, variant: int, earlier: int) -> int | None:
        """The number of the variant less the edit that gave `earlier`. None if that cannot be taken back."""
        path = next(key[1] for key, number in self.numbers.items() if number == earlier)
        version = self.variant(variant)[path]
        undo = version.undoing(self.variant(earlier)[path])
        if not undo:
            return None
        line = min(bisect_right(version.text.line_starts, undo.start), len(version.text.lines) - 1)
        self.variants.append((self.variant(variant), version, undo._replace(line=line)))
        return len(self.variants) - 1

    def files(self, variant: int) -> list[dict[str, str]]:
        versions = {**self.runner.originals, **self.variant(variant)}
        return [
            {"name": places.place(self.runner.path, path, 1)["file"], "text": version.data.decode()}
            for path, version in versions.items()
        ]

    def rules(self, variant: int, rules: list[dict[str, Any]]) -> bool:
        """Whether the variant keeps each of these rules on the source that the original keeps."""
        from .. import uses

        def are_kept(edited: dict[str, bytes]) -> list[bool]:
            found = uses.find(self.runner.path, rules, edited)["found"]
            return [bool(use) == rule["is_required"] for use, rule in zip(found, rules)]

        self.kept_by_the_original = self.kept_by_the_original or are_kept({})
        texts = {path: version.data for path, version in self.variant(variant).items()}
        self.work += WORK_OF_A_BYTE_CHECKED * sum(map(len, texts.values()))
        return all(now or not before for before, now in zip(self.kept_by_the_original, are_kept(texts)))

    def watch(self, inputs: list[dict[str, Any]], line: tuple[int, int]) -> dict[str, Any]:
        file, number = line
        version = list(self.runner.originals.values())[file]
        values = ValueWatch(version.path, function_around(version, number), number)
        prints = PrintWatch(self.runner.stage.printed)

        def observe(*event: Any) -> None:
            values(*event)
            prints(*event)

        self.runner.choose({}, False, TIME_FOR_A_THOROUGH_RUN)
        self.metered(inputs[0], MOST_LINES_WATCHED, observe)
        printed = [(self.line(*line), text) for line, text in prints.pieces if line[0] in self.runner.originals]
        return {"values": values.table(version.text.line(number)), "printed": printed}

    def line(self, path: str, number: int) -> tuple[int, int]:
        """As the grader's `Line`."""
        return list(self.runner.originals).index(path), number

    def working_lines(self, coverage: Coverage) -> list[tuple[int, int]]:
        """The lines that do more than declare a name, in the order of their last runs.

        A loop's heading always runs after its body, which says nothing. So headings come first.
        """
        code = {line: self.runner.originals[line[0]].text.line(line[1]).lstrip() for line in coverage.lines}
        lines = [line for line in code if not code[line].startswith(DECLARING_WORDS)]
        lines.sort(key=lambda line: not code[line].startswith(("for ", "while ")))
        return [self.line(*line) for line in lines]


def allowance_after(meter: Meter) -> int:
    """How many lines an edit may run where the original ran these."""
    return meter.most_lines if meter.is_spent else SPARE_LINES + SLOWEST_EDIT * meter.lines


def has_fault(run: Reply, fault: Fault) -> bool:
    last = run["steps"][-1] if run.get("steps") else run
    return bool(last.get("adapter", {}).get("fault") == fault)


def function_around(version: Version, line: int) -> str:
    """The name of the innermost function that holds the line, as its code has it."""
    functions = [node for node in ast.walk(ast.parse(version.data.decode())) if isinstance(node, FUNCTIONS)]
    around = [function for function in functions if function.lineno <= line <= last_line(function)]
    return max(around, key=lambda function: function.lineno).name if around else "<module>"
