# yaml-language-server: $schema=../../../../docs/schemas/cases.json
task: longest-run
hidden: true
cases:
  - name: one number
    rules: [end]
    args: {numbers: [3]}
    expect: [0, 1]
    hint: Try a very short list.

  - name: all different
    rules: [tie]
    args: {numbers: [0, 1, 2, 3]}
    expect: [0, 1]
