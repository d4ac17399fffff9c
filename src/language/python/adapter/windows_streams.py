"""Makes a whole program's streams on Windows behave as they do elsewhere.

Lines end in LF, and each read of stdin is announced, since Windows does not show the grader that a program waits. The
grader's `process/windows/streams.rs` describes the announcements.
"""

from __future__ import annotations

import _thread
import io
import os
import stat
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NOT_READING_YET = (1 << 64) - 1


def install() -> None:
    if stat.S_ISFIFO(os.fstat(0).st_mode):
        stdin = io.TextIOWrapper(io.BufferedReader(AnnouncingInput()), "utf-8")
        sys.stdin = stdin
        setattr(sys, "__stdin__", stdin)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        getattr(stream, "reconfigure")(newline="\n")  # noqa: B009


class AnnouncingInput(io.RawIOBase):
    """The bytes behind `sys.stdin`."""

    name = "<stdin>"

    def __init__(self) -> None:
        self.bytes_read = 0
        announce(NOT_READING_YET)

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        # Another thread may yet print, so then the grader is left to wait for silence.
        if not _thread._count():
            announce(self.bytes_read)
        data = os.read(0, len(buffer))
        buffer[: len(data)] = data
        self.bytes_read += len(data)
        return len(data)


def announce(bytes_read: int) -> None:
    try:
        os.write(0, bytes_read.to_bytes(8, "little"))
    except OSError:
        pass  # The grader has closed the input, so no read will wait.
