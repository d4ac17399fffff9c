# yaml-language-server: $schema=../../../docs/schemas/task.json
# Try it with: grader check examples/tasks/greeting examples/tasks/greeting/solution.py
task: greeting
title: A greeting for the hour
description: >-
  Ask for a name, and then for the hour, from 0 to 23. Ask again until the name is not empty, and until
  the hour is valid. Then greet the person by name: with "good morning" before 12, "good afternoon"
  before 18, and "good evening" after that. The rest of the wording is yours.
program: true
compare: {ignore_case: true}

rules:
  greet: the greeting suits the hour, and the name follows it
  again: an empty name or an invalid hour is asked for again
