"""The adapter's line to the grader."""

from __future__ import annotations

import json
import os

from .encoding import without_surrogates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .reports import Report

# The parts of a report that may quote the student's text, which need not be valid Unicode.
QUOTING_FIELDS = ("detail", "text", "code", "file", "written")


class Channel:
    """The protocol's streams, moved to private descriptors. What still writes to 1 ends up on standard error."""

    def __init__(self) -> None:
        self.requests = open(os.dup(0), "rb")
        self.replies = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.encode = json.JSONEncoder(check_circular=False).encode

    def write(self, line: str) -> None:
        unwritten = (line + "\n").encode()
        while unwritten:
            unwritten = unwritten[os.write(self.replies, unwritten) :]

    def reply(self, request: dict[str, Any], result: Any, report: Report, step: int | None = None) -> None:
        """Answers a request, or tells of one step of it."""
        reply = {"id": request["id"], "result": result}
        if step is not None:
            reply["step"] = step
        if report:
            reply["adapter"] = printable(report)
        self.write(self.encode(reply))


def printable(report: Report) -> Report:
    """The report, with all that it quotes made valid Unicode."""
    for field in QUOTING_FIELDS:
        if field in report:
            report[field] = without_surrogates(report[field])
    return report
