"""How the adapter tells the grader why it ended. The grader reads these in `ending.rs`.

A program may exit with any of these codes itself, so each counts only beside certain words on standard error.
"""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

# These follow a traceback.
SLIP = 86
END_OF_INPUT = 87
END_OF_INPUT_AT_A_PAUSE = 88
# This follows `FAILURE_HEADING`.
ADAPTER_FAILED = 89
FAILURE_HEADING = "grader adapter failed: "


def fail(why: str) -> NoReturn:
    """Ends the process for a reason that is not the solution's fault."""
    os.write(2, f"{FAILURE_HEADING}{why}\n".encode(errors="replace"))
    os._exit(ADAPTER_FAILED)
