# yaml-language-server: $schema=../../../docs/schemas/task.json
# Try it with: grader check examples/tasks/top-k examples/tasks/top-k/solution.py --deep
task: top-k
title: The k largest
description: Return the k largest numbers of a list, the largest first.
reference: teacher/reference.py
functions:
  top_k:
    args: {lst: "list[int(-50..50)](0..30)", k: "int(0..30)"}
    returns: list[int]
    assume: k <= len(lst)
rules:
  order: The largest number comes first.
  repeats: A number that stands twice may be taken twice.
