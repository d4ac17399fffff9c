task: clock
title: A clock without a date
description: |
  Write a class Clock(hours, minutes) that shows itself as HH:MM and goes round at midnight.
  Adding or subtracting minutes gives a new clock, and clocks that show the same time are equal.
reference: teacher/clock.py
tests:
  command: python3 -m unittest clock_test.py teacher/hidden_test.py
  files: [clock_test.py]
  hidden: [teacher/hidden_test.py]
  solution: clock.py
  timeout: 10
