"""Tells what a file defines, without running it, and where this Python is installed."""

from __future__ import annotations

import ast
import json
import os
import re
import sys

from .statements import DEFINITIONS

MOST_NAMES = 5000
# Assigning one of these to a name may define a function, as in `solve = memoize(search)`.
POSSIBLE_FUNCTIONS = (ast.Name, ast.Lambda, ast.Attribute, ast.Call)
PARTS_OF_AN_INSTALLATION = ("bin", "lib", "lib64", "pyvenv.cfg")


class Survey:
    """The facts that the grader reads in `interpreter.rs`."""

    def __init__(self, path: str, text: bytes) -> None:
        # Importing the other modes here leaves their bytecode for the many starts to come, which cannot write it.
        sys.dont_write_bytecode = False
        from . import running, serving  # noqa: F401

        self.facts = {"installation": installation(), "outline": outline(path, text)}

    def report(self) -> None:
        print(json.dumps(self.facts))


def installation() -> dict[str, object]:
    prefixes = {sys.prefix, sys.base_prefix, sys.exec_prefix}
    return {
        "executable": sys.executable,
        "folders": [os.path.join(prefix, part) for prefix in prefixes for part in PARTS_OF_AN_INSTALLATION],
    }


def outline(path: str, text: bytes) -> dict[str, object]:
    return {
        "names": sorted(function_names(text, os.path.dirname(path)))[:MOST_NAMES],
        "reads_input": re.search(rb"input\s*\(|stdin|open\(0", text) is not None,
        "mentions_json": b"json" in text,
        "needs_a_new_process": needs_a_new_process(os.path.dirname(path)),
    }


def needs_a_new_process(folder: str) -> bool:
    """Whether the folder may have a module of the same name as one that a warm parent has already imported."""
    if "grader_adapter.forking" not in sys.modules:
        return True  # Only a copy of a warm parent knows what that imports.
    try:
        names = os.listdir(folder)
    except OSError:
        return True
    return any(name.partition(".")[0] in sys.modules for name in names)


def function_names(text: bytes, folder: str | None) -> set[str]:
    """The names under which a file may have a function. With a `folder`, `import *` is followed one step into it."""
    try:
        pending: list[ast.AST] = [ast.parse(text)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set(re.findall(r"\bdef\s+(\w+)", text.replace(b"\0", b"").decode("utf-8", "replace")))
    names = set()
    while pending:
        node = pending.pop()
        if isinstance(node, DEFINITIONS):
            names.add(node.name)
        elif isinstance(node, ast.Assign) and isinstance(node.value, POSSIBLE_FUNCTIONS):
            names.update(target.id for target in node.targets if isinstance(target, ast.Name))
        elif isinstance(node, ast.ImportFrom):
            names.update(alias.asname or alias.name for alias in node.names)
            if folder is not None and node.names[0].name == "*":
                names |= names_of_module(node.module or "", folder)
        else:
            pending.extend(ast.iter_child_nodes(node))
    return names


def names_of_module(module: str, folder: str) -> set[str]:
    path = os.path.join(folder, *module.split(".")) + ".py"
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return set()
    with open(path, "rb") as file:
        return function_names(file.read(), None)
