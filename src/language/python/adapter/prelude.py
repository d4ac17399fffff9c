"""Loads the code that a course supplies, as if it stood above the solution's first line."""

from __future__ import annotations

import os
import sys
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Prelude:
    """The task's prelude. With none, its text is empty and loading it does nothing."""

    def __init__(self) -> None:
        self.path = os.environ.get("GRADER_PRELUDE", "")
        self.name = ""
        self.text = b""
        self.code: types.CodeType | None = None
        if self.path:
            self.name = os.path.splitext(os.path.basename(self.path))[0]
            with open(self.path, "rb") as file:
                self.text = file.read()

    def load_into(self, namespace: dict[str, Any]) -> None:
        """Runs it in `namespace`. A solution that imports it by its file's name gets the very same definitions."""
        if not self.path:
            return
        module = sys.modules[self.name] = types.ModuleType(self.name)
        own_name = namespace.get("__name__")
        namespace["__name__"] = self.name
        self.code = self.code or compile(self.text, self.path, "exec", dont_inherit=True)
        exec(self.code, namespace)
        module.__dict__.update(namespace)
        namespace["__name__"] = own_name
