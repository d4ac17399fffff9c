# yaml-language-server: $schema=../../../../docs/schemas/cases.json
task: guessing
hidden: true
cases:
  - {name: the lowest, stdin: [1]}
  - {name: just above the middle, stdin: [51]}
  - {name: next to the highest, stdin: [99]}
