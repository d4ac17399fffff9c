# yaml-language-server: $schema=../../../docs/schemas/task.json
# Try it with: grader check examples/tasks/change examples/tasks/change/solution.py
task: change
title: Giving change
description: >-
  Read a price and then the sum paid, each a whole number on its own line. Print the change in the
  fewest coins of 10, 5, 2 and 1, the largest first, with a line such as "10 x 3" for each coin used.
  Print "No change" if the sum is exact, and "Not enough" if it is too small.
program: true
compare: {ignore_case: true}

rules:
  coins: the change comes in the fewest coins, the largest first
  exact: an exact sum gives "No change"
  short: too small a sum gives "Not enough"

reference: teacher/reference.py
