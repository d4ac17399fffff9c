# yaml-language-server: $schema=../../../docs/schemas/task.json
# Try it with: grader check examples/tasks/jar examples/tasks/jar/solution.py
task: jar
title: A jar of sweets
description: >-
  Write the class Jar. Jar(capacity) is empty at first. put(count) adds sweets and take(count) removes them; each
  raises ValueError, and changes nothing, if they do not fit or are not there. len(jar) is the number of sweets,
  and a printed jar shows a star for each.

source:
  forbid: [global]

reference: teacher/reference.py
