"""Tells what a file defines, without running it."""

from __future__ import annotations

import ast
import json
import os
import re
import sys

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def names_in(path: str, follow_stars: bool = True) -> set[str]:
    with open(path, "rb") as file:
        source = file.read()
    try:
        pending: list[ast.AST] = [ast.parse(source)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set(re.findall(r"\bdef\s+(\w+)", source.replace(b"\0", b"").decode("utf-8", "replace")))
    names = set()
    while pending:
        node = pending.pop()
        if isinstance(node, DEFINITIONS):
            names.add(node.name)
            continue
        pending.extend(ast.iter_child_nodes(node))
        if isinstance(node, ast.Assign) and isinstance(node.value, (ast.Name, ast.Lambda, ast.Attribute, ast.Call)):
            names.update(target.id for target in node.targets if isinstance(target, ast.Name))
        if isinstance(node, ast.ImportFrom):
            names.update(alias.asname or alias.name for alias in node.names)
            beside = os.path.join(os.path.dirname(path), *(node.module or "").split(".")) + ".py"
            if follow_stars and node.names[0].name == "*" and os.path.isfile(beside) and os.access(beside, os.R_OK):
                names |= names_in(beside, follow_stars=False)
    return names


def hides_a_module(folder: str) -> bool:
    """Whether the folder has a module of the same name as one that is already imported."""
    try:
        names = os.listdir(folder)
    except OSError:
        return True
    return any(name.partition(".")[0] in sys.modules for name in names)


class Survey:
    def __init__(self, path: str, text: bytes) -> None:
        # Importing the other modes here leaves their bytecode for the many starts to come, which cannot write it.
        sys.dont_write_bytecode = False
        from . import running, serving  # noqa: F401

        prefixes = {sys.prefix, sys.base_prefix, sys.exec_prefix}
        parts = ("bin", "lib", "lib64", "pyvenv.cfg")
        self.facts = {
            "installation": {"executable": sys.executable, "modules": list(sys.modules),
            "folders": [os.path.join(prefix, part) for prefix in prefixes for part in parts]},
            "outline": {
            "names": sorted(names_in(path))[:5000],
            "reads_input": re.search(rb"input\s*\(|stdin|open\(0", text) is not None,
            "mentions_json": b"json" in text, "needs_a_new_process": hides_a_module(os.path.dirname(path))},
        }

    def report(self) -> None:
        print(json.dumps(self.facts))
