#!/usr/bin/env python3
"""The faulty student_2048.py behind the protocol: a solution of one task.

Try it with: grader check --task 2048 --cmd 'python3 examples/wrong_2048.py'
"""

import json
import sys

from student_2048 import move2048


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        reply = {"id": request["id"]}
        if request["task"] == "2048":
            reply["result"] = move2048(**request["args"])
        else:
            reply["unsupported"] = True
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
