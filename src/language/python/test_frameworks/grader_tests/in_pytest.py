"""A plugin that keeps the journal of a pytest run. pytest calls the hooks by their names."""

from __future__ import annotations

import importlib
from collections.abc import Generator
from typing import Any

from .journal import Journal

# Imported by name, so that checking this file's types needs no pytest.
pytest = importlib.import_module("pytest")


def pytest_addoption(pluginmanager: Any) -> None:
    """The earliest hook: it comes before any `conftest.py`, which may import the solution."""
    journal = Journal.open()
    if journal is not None:
        pluginmanager.register(Plugin(journal))


def name_of(node_id: str) -> str:
    """`tests/a.py::Class::test[1]` is `tests.a.Class.test[1]`, as in a JUnit report."""
    file, _, rest = node_id.partition("::")
    path, bracket, parameters = rest.partition("[")
    module = file.rsplit(".", 1)[0].replace("/", ".")
    return f"{module}.{path.replace('::', '.')}{bracket}{parameters}"


def cause_of(error: BaseException) -> BaseException:
    """The solution's own error, where pytest has wrapped it."""
    is_wrapper = type(error).__name__ in ("CollectError", "ConftestImportFailure")
    return (error.__cause__ or error) if is_wrapper else error


class Plugin:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        # By node id. A test has several reports: of its setup, its call, its subtests and its teardown.
        self.failures: dict[str, dict[str, Any]] = {}
        self.skipped: set[str] = set()

    def pytest_load_initial_conftests(self) -> Generator[None, Any, None]:
        outcome = yield
        if outcome.excinfo and type(outcome.excinfo[1]).__name__ != "UsageError":
            self.journal.not_loaded(cause_of(outcome.excinfo[1]))

    def pytest_sessionstart(self) -> None:
        self.journal.ready()

    def pytest_internalerror(self, excinfo: Any) -> None:
        # An exit during collection comes here.
        self.journal.not_loaded(excinfo.value)

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        items[:] = [item for item in items if name_of(item.nodeid) not in self.journal.left_out]

    def pytest_runtest_logstart(self, nodeid: str, location: tuple[str, int | None, str]) -> None:
        self.journal.started(name_of(nodeid), nodeid.partition("::")[0], (location[1] or 0) + 1)

    def pytest_report_teststatus(self, report: Any) -> tuple[str, str, str]:
        """Keeps pytest's dots out of what a test printed."""
        return report.outcome, "", ""

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.failed:
            # Not every failure has an exception. One that has is described again below.
            last_line = report.longreprtext.strip().rpartition("\n")[2]
            self.failures.setdefault(report.nodeid, {"text": last_line})
        elif report.skipped and type(report).__name__ == "TestReport":
            self.skipped.add(report.nodeid)

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        error = cause_of(call.excinfo.value)
        if call.when == "collect":
            self.journal.not_loaded(error)
        elif node.nodeid in self.failures and "exception" not in self.failures[node.nodeid]:
            self.failures[node.nodeid] = self.journal.describe(error)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        self.journal.ended(name_of(nodeid), self.failures.get(nodeid), nodeid in self.skipped)

    def pytest_sessionfinish(self) -> None:
        self.journal.finished()


pytest.hookimpl(hookwrapper=True)(Plugin.pytest_load_initial_conftests)
pytest.hookimpl(tryfirst=True)(Plugin.pytest_report_teststatus)
# These come after pytest has printed a test's name, and after it has written its JUnit report.
pytest.hookimpl(trylast=True)(Plugin.pytest_runtest_logstart)
pytest.hookimpl(trylast=True)(Plugin.pytest_sessionfinish)
