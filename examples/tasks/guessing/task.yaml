# yaml-language-server: $schema=../../../docs/schemas/task.json
# Try it with: grader check examples/tasks/guessing examples/tasks/guessing/solution.py
task: guessing
title: Guess the number
description: |
  Find a secret number from 1 to 100. Print a guess on a line of its own, and read the reply: `higher`, `lower` or
  `correct`. Stop after `correct`. Seven guesses are enough, and no more are allowed.
program: true
interactor: teacher/interactor.py
reference: teacher/reference.py
