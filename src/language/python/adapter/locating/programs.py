"""Runs a whole program inside this process, which is far quicker than a process for each edit."""

from __future__ import annotations

import builtins
import io
import sys
from binascii import a2b_base64
from typing import Any

from .. import faults
from ..reports import Fault
from ..source import Source
from ..stage import Stage, Stop


class ProgramRun:
    """One run on what the grader's `describe_program` tells."""

    def __init__(self, stage: Stage, given: dict[str, Any]) -> None:
        self.stage = stage
        self.given = given
        # For each call of `input`: how many pieces had been printed by then, and its prompt.
        self.reads: list[tuple[int, str]] = []

    def run(self, source: Source, namespace: dict[str, Any], seconds: float) -> dict[str, Any]:
        stage = self.stage
        sys.argv[1:] = self.given["argv"]
        builtins_input = builtins.input
        try:
            try:
                stage.begin([], seconds, prints_its_answer=False)
                sys.stdin = io.TextIOWrapper(io.BytesIO(a2b_base64(self.given["stdin"])), "utf-8", "surrogateescape")
                setattr(builtins, "input", self.input)
                for step in source.steps:
                    exec(step.code, namespace)
            finally:
                stage.end()
                setattr(builtins, "input", builtins_input)
        except SystemExit as ending:
            return self.reply(ending.code if isinstance(ending.code, int) else int(ending.code is not None))
        except Exception as error:
            ends_at_a_read = isinstance(error, EOFError) and not self.given["is_piped"]
            return self.reply(0 if ends_at_a_read else 1)
        except BaseException as error:
            if isinstance(error, Stop) and error.fault is Fault.INPUT:
                return self.reply(None)
            return {"adapter": faults.ended_by(source.path, error, seconds)}
        return self.reply(0)

    def input(self, prompt: object = "") -> str:
        self.reads.append((len(self.stage.printed), str(prompt)))
        line = sys.stdin.readline()
        if not line:
            raise Stop(Fault.INPUT) if self.given["stops_when_waiting"] else EOFError()
        return line[:-1] if line.endswith("\n") else line

    def reply(self, exit_code: int | None) -> dict[str, Any]:
        """A typed program's answer lacks its prompts, and any unfinished line before a read."""
        printed = self.stage.printed
        everything = answer = ""
        start = 0
        for end, prompt in [*self.reads, (len(printed), None)]:
            text = b"".join(printed[start:end]).decode(errors="replace")
            everything += text + (prompt or "")
            answer += text if prompt is None else text[: text.rfind("\n") + 1]
            start = end
        everything = everything.encode(errors="replace").decode()
        stderr = b"".join(self.stage.logged).decode(errors="replace")
        is_typed = not self.given["is_piped"]
        return {
            "result": answer if is_typed else everything,
            "program": {"exit": exit_code, "was_typed_to": is_typed, "with_prompts": everything, "stderr": stderr},
        }
