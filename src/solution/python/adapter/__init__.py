"""Lets the grader call a student's Python file. Standard library only, Python 3.8 and later.

It starts for every batch and every game, so each mode imports no more than it needs.
"""

import os
import sys


def main() -> None:
    path, mode, *settings = sys.argv[1:]
    if sys.hexversion < 0x03080000:
        sys.exit("This Python is older than 3.8.")
    if mode == "inspect":
        from . import survey

        survey.report(path)
    elif mode == "serve":
        from . import serving

        serving.serve(path, settings[0])
    else:
        from . import running

        running.run(path, prompts=mode == "run")
    sys.stdout.flush()
    os._exit(0)
