"""Recognises a function that is still as the exercise handed it out."""

from __future__ import annotations

import ast
from enum import Enum

from .statements import names_among, nodes_in


class Stub(Enum):
    # It does nothing, or raises `NotImplementedError`. It is not even called.
    EMPTY = "empty"
    # It only returns a parameter, None or blank lists, which may be right for some cases.
    TRIVIAL = "trivial"


def stub_kind(function: ast.FunctionDef) -> Stub | None:
    if function.decorator_list:
        return None
    first = next((step for step in function.body if not does_nothing(step)), None)
    if first is None:
        return Stub.EMPTY
    if isinstance(first, ast.Raise) and "NotImplementedError" in names_among(nodes_in(first)):
        return Stub.EMPTY
    parameters = {parameter.arg for parameter in function.args.args}
    if parameters and isinstance(first, ast.Return) and is_placeholder(first.value, parameters):
        return Stub.TRIVIAL
    return None


def does_nothing(step: ast.stmt) -> bool:
    """Whether it is `pass`, `...` or a docstring."""
    return isinstance(step, ast.Pass) or (isinstance(step, ast.Expr) and isinstance(step.value, ast.Constant))


def is_placeholder(value: ast.expr | None, parameters: set[str]) -> bool:
    if isinstance(value, ast.List):
        return is_blank(value)
    if isinstance(value, ast.Name):
        return value.id in parameters
    return value is None or (isinstance(value, ast.Constant) and value.value is None)


def is_blank(value: ast.expr) -> bool:
    """Whether it is a constant such as 0, or lists of nothing else."""
    if isinstance(value, ast.List):
        return all(map(is_blank, value.elts))
    return isinstance(value, ast.Constant) and not value.value
