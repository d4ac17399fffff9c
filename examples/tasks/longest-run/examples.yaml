# yaml-language-server: $schema=../../../docs/schemas/cases.json
task: longest-run
cases:
  - name: a run in the middle
    rules: [run]
    args: {numbers: [1, 2, 2, 2, 3]}
    expect: [1, 3]

  - name: equal numbers that are not neighbours
    rules: [run]
    args: {numbers: [1, 0, 0, 1, 2, 1]}
    expect: [1, 2]

  - name: a run at the end
    rules: [end]
    args: {numbers: [3, 1, 1]}
    expect: [1, 2]
    hint: What happens to the run that is still open when the loop ends?

  - name: two runs of one length
    rules: [tie]
    args: {numbers: [2, 2, 0, 0, 1]}
    expect: [0, 2]

  - name: no numbers
    rules: [empty]
    args: {numbers: []}
    expect: null
