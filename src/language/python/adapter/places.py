"""Finds the line of the student's own code at which something went wrong.

Throughout the adapter, `path` is the solution's main file.
"""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .reports import Report

LONGEST_CODE = 200


def package_depth() -> int:
    """How many folders above the main file's own its outermost package is."""
    return int(os.environ["GRADER_PACKAGE_DEPTH"])


def is_students(path: str, file: str) -> bool:
    """Whether `file` belongs to the solution."""
    if file == path:
        return True
    if file.startswith(os.path.dirname(__file__)) or "/lib/python" in file or "\\Lib\\" in file:
        return False
    root = os.path.dirname(path)
    for _ in range(package_depth()):
        root = os.path.dirname(root)
    return file.startswith(os.path.join(root, ""))


def place(path: str, file: str, line: int) -> Report:
    """A line of the student's code, with its file named as the user would name it."""
    name = os.environ.get("GRADER_LABEL", path)
    if file != path:
        name = os.path.join(os.path.dirname(name), os.path.relpath(file, os.path.dirname(path)))
    return {"file": name.replace(os.sep, "/"), "line": line, "code": text_of_line(file, line).strip()[:LONGEST_CODE]}


def place_of(path: str, error: BaseException) -> Report:
    """The place of the error's deepest frame that is the student's own. Empty if there is none."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno and is_students(path, error.filename):
        return place(path, error.filename, error.lineno)
    deepest = None
    frame = error.__traceback__
    while frame:
        if is_students(path, frame.tb_frame.f_code.co_filename) and frame.tb_lineno:
            deepest = frame
        frame = frame.tb_next
    if deepest is None:
        return {}
    return place(path, deepest.tb_frame.f_code.co_filename, deepest.tb_lineno)


def deepest_function(error: BaseException) -> str:
    """The name of the function in which the error began."""
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    return frame.tb_frame.f_code.co_name if frame else ""


def text_of_line(file: str, line: int) -> str:
    import linecache

    try:
        return linecache.getline(file, line)
    except (SyntaxError, UnicodeError):
        return ""
