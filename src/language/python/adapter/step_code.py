"""The code of one step of a case, compiled."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

FILE_NAME = "<step>"


class StepCode:
    """A step's statements and, apart from them, the expression that ends it. Making one may raise `SyntaxError`."""

    def __init__(self, text: str) -> None:
        body = ast.parse(text.lstrip(" \t"), FILE_NAME).body
        self.is_empty = not body
        # The solution's globals that the step assigns to.
        self.global_names = [name for node in body if isinstance(node, ast.Global) for name in node.names]
        self.expression: CodeType | None = None
        last = body[-1] if body else None
        if isinstance(last, ast.Expr):
            body.pop()
            self.expression = compile(ast.Expression(last.value), FILE_NAME, "eval", dont_inherit=True)
        self.statements: CodeType = compile(ast.Module(body, []), FILE_NAME, "exec", dont_inherit=True)
