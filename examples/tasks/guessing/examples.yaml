# yaml-language-server: $schema=../../../docs/schemas/cases.json
# A case's `stdin` goes to the interactor, and here it is the secret number.
task: guessing
cases:
  - {name: the middle, stdin: [50]}
  - {name: a low number, stdin: [12]}
  - {name: the highest, stdin: [100]}
