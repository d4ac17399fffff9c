"""Stands in for `python -m unittest`: it takes the same arguments, and keeps a journal of the run."""

from __future__ import annotations

import inspect
import sys
import unittest
from collections.abc import Iterator
from typing import Any

from .journal import Journal


class Result(unittest.TestResult):
    """What has become of the present test."""

    def __init__(self) -> None:
        super().__init__()
        self.has_started = False
        self.error: BaseException | None = None
        self.is_skipped = False

    def startTest(self, test: unittest.TestCase) -> None:
        """A test whose class could not be set up never starts, so it keeps the error of that."""
        self.has_started = True
        self.error = None
        self.is_skipped = False

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        if self.error is None or not self.has_started:
            self.error = err[1]

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.addError(test, err)

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err is not None:
            self.addError(test, err)

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self.error = AssertionError("unexpected success")

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        if not self.has_started:
            self.error = None
        is_a_subtest = hasattr(test, "test_case")
        self.is_skipped = self.is_skipped or not is_a_subtest

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.is_skipped = True


class JournalledSuite(unittest.TestSuite):
    """Tells of a test before its class is set up, so that a hang there has a test to blame."""

    def __init__(self, tests: list[unittest.TestCase], journal: Journal) -> None:
        super().__init__(tests)
        self.journal = journal
        self.result = Result()

    def __iter__(self) -> Iterator[unittest.TestCase]:
        for test in tests_in(list(super().__iter__())):
            self.journal.started(test.id(), *source_of(test))
            self.result.has_started = False
            yield test
            error = self.result.error
            failure = None if error is None else self.journal.describe(error)
            self.journal.ended(test.id(), failure, self.result.is_skipped or not self.result.has_started)


def tests_in(suite: Any) -> Iterator[unittest.TestCase]:
    for member in suite:
        if isinstance(member, unittest.TestSuite):
            yield from tests_in(member)
        else:
            yield member


def source_of(test: unittest.TestCase) -> tuple[str, int]:
    """The file and the line of a test."""
    method = inspect.unwrap(getattr(test, test.id().rpartition(".")[2], source_of))
    code = getattr(method, "__code__", source_of.__code__)
    return code.co_filename, code.co_firstlineno


class Program(unittest.TestProgram):
    """Reads the arguments and loads the tests as unittest does, and leaves running them to us."""

    test: unittest.TestSuite

    def runTests(self) -> None:
        pass


def tell_of_failed_imports(journal: Journal) -> None:
    """unittest would turn each into a test, and keep only the text of its error."""

    def failed_import(_name: str, suite_class: Any) -> tuple[Any, str]:
        journal.not_loaded(sys.exc_info()[1] or ImportError())
        return suite_class(), ""

    setattr(unittest.loader, "_make_failed_import_test", failed_import)


def main() -> None:
    journal = Journal.open()
    if journal is None:
        sys.exit("only the grader runs this module")
    journal.ready()
    tell_of_failed_imports(journal)
    try:
        loaded = Program(module=None).test
    except BaseException as error:
        journal.not_loaded(error)
    else:
        suite = JournalledSuite([test for test in tests_in(loaded) if test.id() not in journal.left_out], journal)
        suite.run(suite.result)
    journal.finished()


if __name__ == "__main__":
    main()
