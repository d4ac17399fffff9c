task: ini
title: A parser of a small INI format
description: |
  Read an INI file on stdin, and print it as a JSON object of sections. Exit with 1 if it is not valid.

  A line is blank, a comment that starts with `;`, a `[section]`, or a `key = value` inside a section.
  Spaces around a name or a value do not count, and the first `=` ends the key. No name is empty or used twice.
  The file is UTF-8, and its lines end with LF or CRLF.
program: piped
reference: solution.py
