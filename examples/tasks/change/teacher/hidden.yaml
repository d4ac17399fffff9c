# yaml-language-server: $schema=../../../../docs/schemas/cases.json
task: change
hidden: true
cases:
  - name: sums of different lengths
    rules: [coins]
    stdin: [9, 10]
    expect: 1 x 1
    hint: Do you compare numbers, or their text?
