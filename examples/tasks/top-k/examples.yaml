# yaml-language-server: $schema=../../../docs/schemas/cases.json
task: top-k
cases:
  - name: two of four
    rules: [order]
    args: {lst: [3, 9, 1, 7], k: 2}
    expect: [9, 7]
  - name: a repeated number
    rules: [repeats]
    args: {lst: [5, 2, 5], k: 2}
    expect: [5, 5]
