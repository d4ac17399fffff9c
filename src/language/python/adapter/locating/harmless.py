"""Keeps edited code from changing anything outside its process.

An edit may swap two file names, and a student's own check has no sandbox. This guards against such accidents. It is no
defence against a solution that means harm, which is the sandbox's job.
"""

from __future__ import annotations

import builtins
import io
import os
import sys
from typing import Any

REFUSED_EVENTS = {
    *(f"os.{name}" for name in ("chmod", "chown", "link", "mkdir", "remove", "rename", "rmdir", "symlink", "truncate")),
    *(f"os.{name}" for name in ("exec", "fork", "forkpty", "kill", "killpg", "posix_spawn", "spawn", "system")),
    "shutil.move",
    "shutil.rmtree",
    "socket.__new__",
    "sqlite3.connect",
    "subprocess.Popen",
}
WRITING = os.O_WRONLY | os.O_RDWR
# What an edit may allocate before it fails. One that doubles a list in a loop gets there at once.
ROOM_TO_GROW = 96 << 20


def forbid_side_effects() -> None:
    """From now on, what is written to a file is thrown away, and any other change fails."""
    real_open = io.open

    def open_without_writing(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        if not isinstance(file, int) and set(mode) & set("wax+"):
            return real_open(os.devnull, mode.replace("x", "w"), *more, **options)
        return real_open(file, mode, *more, **options)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in REFUSED_EVENTS or event == "open" and arguments[2] & WRITING and arguments[0] != os.devnull:
            raise PermissionError(f"{event} is not allowed while edits are tried")

    setattr(builtins, "open", open_without_writing)
    setattr(io, "open", open_without_writing)
    sys.addaudithook(audit)


def limit_growth() -> None:
    """Lets the process grow only a little more. Where that cannot be arranged, the grader's own limit holds."""
    try:
        import resource

        used = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss << 10
        _, hard_limit = resource.getrlimit(resource.RLIMIT_DATA)
        resource.setrlimit(resource.RLIMIT_DATA, (2 * used + ROOM_TO_GROW, hard_limit))
    except (ImportError, OSError, ValueError):
        pass
