# yaml-language-server: $schema=../../../docs/schemas/task.json
# Try it with: grader check examples/tasks/longest-run examples/tasks/longest-run/solution.py
task: longest-run
title: The longest run of equal numbers
description: >-
  Write longest_run(numbers). It returns the tuple (start, length) of the longest stretch of
  equal neighbours, or None for an empty list.

functions:
  longest_run:
    args:
      numbers: list[int(0..3)](0..12)
    returns: tuple[int, int] | none

rules:
  run: {text: a run is a stretch of equal neighbours, points: 4}
  end: {text: a run may reach the end of the list, points: 3}
  tie: {text: of equally long runs the first counts, points: 2}
  empty: {text: an empty list has no run, points: 1}

reference: teacher/reference.py
