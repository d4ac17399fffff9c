# yaml-language-server: $schema=../../../docs/schemas/cases.json
task: change
cases:
  - name: every coin
    rules: [coins]
    stdin: [72, 100]
    expect: |
      10 x 2
      5 x 1
      2 x 1
      1 x 1

  - name: unused coins are left out
    rules: [coins]
    stdin: [6, 10]
    expect: 2 x 2

  - name: the exact sum
    rules: [exact]
    stdin: [15, 15]
    expect: No change

  - name: too little
    rules: [short]
    stdin: [20, 19]
    expect: Not enough
