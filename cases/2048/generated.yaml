# yaml-language-server: $schema=../../docs/schemas/cases.json
# Written by `grader generate`; do not edit. Checksum: deac193bede14da41b664717
task: 2048
function: move2048
cases:
  - name: left 0-0-0-0 32-0-0-0 64-0-0-0 0-0-0-0
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [32, 0, 0, 0]
        - [64, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [32, 0, 0, 0]
      - [64, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-2 0-0-0-0 64-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
        - [64, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
      - [0, 0, 0, 0]
      - [64, 0, 0, 2]
  - name: left 64-0-0-0 0-0-0-0 0-0-2-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [64, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [64, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 0-0-2-2
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 2]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 2]
  - name: left 0-0-2-4 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 2, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [2, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-2-0-0 0-0-0-0 64-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 2, 0, 0]
        - [0, 0, 0, 0]
        - [64, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
      - [0, 0, 0, 0]
      - [64, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-2-0-2 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 0, 2]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 0-2-0-4
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 0, 4]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 4, 0, 2]
  - name: left 0-2-2-0 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 2, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-2-2-2 0-0-0-0 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 2, 2, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [4, 2, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-2-2-4 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 2, 4]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 4, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 0-2-4-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 4, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 4, 0, 2]
  - name: left 0-2-4-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 2, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [2, 4, 2, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-2-4-4 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 2, 4, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [2, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-2-4-8 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 4, 8]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 4, 8, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 64-0-0-0 0-0-0-0 2-0-0-0
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [64, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [64, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 0, 0, 2]
  - name: left 2-0-0-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 2-0-0-4 0-0-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 0, 0, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [2, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 2-0-2-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 2, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 2-0-2-2
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 2, 2]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 2, 0, 2]
  - name: left 2-0-2-4 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 0, 2, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [4, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 2-0-4-0 0-0-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 0, 4, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [2, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 2-0-4-2 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 4, 2]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 4, 2, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 2-0-4-4
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 4, 4]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 8, 0, 2]
  - name: left 2-0-4-8 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [2, 0, 4, 8]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [2, 4, 8, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 2-2-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 2, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 2-2-0-2 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 2, 0, 2]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 2, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 2-2-0-4
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 2, 0, 4]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 4, 0, 2]
  - name: left 2-2-2-0 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [2, 2, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [4, 2, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 2-2-2-2 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 2, 2, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [4, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 2-2-2-4 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 2, 2, 4]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 2, 4, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 2-2-4-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 2, 4, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 4, 0, 2]
  - name: left 2-2-4-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 2, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [4, 4, 2, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 2-2-4-4 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 2, 4, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [4, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 2-2-4-8 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 2, 4, 8]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 4, 8, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 2-4-0-0
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 4, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 4, 0, 2]
  - name: left 2-4-0-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 4, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [2, 4, 2, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 2-4-0-4 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 4, 0, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [2, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 2-4-0-8 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 4, 0, 8]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 4, 8, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 2-4-2-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 4, 2, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 4, 2, 2]
  - name: left 2-4-2-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 4, 2, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [2, 4, 4, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 2-4-2-4 0-0-0-0 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 4, 2, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [2, 4, 2, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 2-4-2-8 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 4, 2, 8]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 4, 2, 8]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 2-4-4-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 4, 4, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 8, 0, 2]
  - name: left 2-4-4-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 4, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [2, 8, 2, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 2-4-4-4 0-0-0-0 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 4, 4, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [2, 8, 4, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 2-4-4-8 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 4, 4, 8]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 8, 8, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 2-4-8-0
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 4, 8, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 4, 8, 2]
  - name: left 2-4-8-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [2, 4, 8, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [2, 4, 8, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 2-4-8-4 0-0-0-0 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 4, 8, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [2, 4, 8, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 2-4-8-8 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 4, 8, 8]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 4, 16, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 2-4-8-16
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 4, 8, 16]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [2, 4, 8, 16]
  - name: left 4-2-2-0 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [4, 2, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [4, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-4-4-8 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 4, 4, 8]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [8, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 8-4-2-2 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [8, 4, 2, 2]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [8, 4, 4, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 4-2-0-2
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [4, 2, 0, 2]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 4, 0, 2]
  - name: left 4-2-2-4 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [4, 2, 2, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [4, 4, 4, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 512-512-1024-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [512, 512, 1024, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [1024, 1024, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 0-0-0-0 0-0-0-0 1024-0-512-512 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [1024, 0, 512, 512]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [1024, 1024, 0, 0]
      - [0, 0, 0, 2]
  - name: left 4-8-16-32 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [lose]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: left 4-8-16-32 4-8-16-32 8-16-32-64 128-256-4-8
    rules: [lose]
    args:
      state:
        - [4, 8, 16, 32]
        - [4, 8, 16, 32]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: left 4-8-16-32 64-128-256-512 1024-2-1024-2 128-256-4-8
    rules: [lose]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [1024, 2, 1024, 2]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: left 2-4-2-0 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [lose, merge, spawn]
    args:
      state:
        - [2, 4, 2, 0]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [2, 4, 2, 2]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: left 4-8-16-32 64-128-256-512 8-16-32-64 0-2-4-2
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [0, 2, 4, 2]
      move: left
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [2, 4, 2, 2]
  - name: left 4-8-16-32 1024-0-1024-2 8-16-32-64 128-256-4-8
    rules: [win, merge, slide]
    args:
      state:
        - [4, 8, 16, 32]
        - [1024, 0, 1024, 2]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: left 4-8-16-32 64-128-256-512 1024-1024-1024-1024 128-256-4-8
    rules: [win, lose, merge, slide]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [1024, 1024, 1024, 1024]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: left 2-2-2-2 2-2-2-2 2-2-2-2 2-2-2-2
    rules: [lose, merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
      move: left
    expect:
      - [4, 4, 0, 0]
      - [4, 4, 0, 0]
      - [4, 4, 0, 0]
      - [4, 4, 0, 2]
  - name: left 2-2-0-0 0-4-4-0 0-0-8-8 16-0-0-16
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 2, 0, 0]
        - [0, 4, 4, 0]
        - [0, 0, 8, 8]
        - [16, 0, 0, 16]
      move: left
    expect:
      - [4, 0, 0, 0]
      - [8, 0, 0, 0]
      - [16, 0, 0, 0]
      - [32, 0, 0, 2]
  - name: left 32-0-32-0 0-64-0-64 128-128-0-0 0-0-256-256
    rules: [merge, slide, spawn]
    args:
      state:
        - [32, 0, 32, 0]
        - [0, 64, 0, 64]
        - [128, 128, 0, 0]
        - [0, 0, 256, 256]
      move: left
    expect:
      - [64, 0, 0, 0]
      - [128, 0, 0, 0]
      - [256, 0, 0, 0]
      - [512, 0, 0, 2]
  - name: left 0-512-512-0 0-0-0-1024 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 512, 512, 0]
        - [0, 0, 0, 1024]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [1024, 0, 0, 0]
      - [1024, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: left 1024-0-0-0 1024-0-0-0 1024-2-1024-0 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [1024, 0, 0, 0]
        - [1024, 0, 0, 0]
        - [1024, 2, 1024, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [1024, 0, 0, 0]
      - [1024, 0, 0, 0]
      - [1024, 2, 1024, 0]
      - [0, 0, 0, 2]
  - name: left 2-4-0-0 8-0-0-0 2-4-8-16 4-2-4-0
    rules: [merge, spawn]
    args:
      state:
        - [2, 4, 0, 0]
        - [8, 0, 0, 0]
        - [2, 4, 8, 16]
        - [4, 2, 4, 0]
      move: left
    expect:
      - [2, 4, 0, 0]
      - [8, 0, 0, 0]
      - [2, 4, 8, 16]
      - [4, 2, 4, 2]
  - name: left 4-4-16-32 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [4, 4, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [8, 16, 32, 2]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: left 1024-1024-16-32 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [win, lose, merge, slide]
    args:
      state:
        - [1024, 1024, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: left 1024-1024-0-0 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [1024, 1024, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: left 4-8-16-32 64-128-128-512 8-16-32-64 128-256-4-8
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 128, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [4, 8, 16, 32]
      - [64, 256, 512, 2]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: left 4-8-16-32 64-1024-1024-512 8-16-32-64 128-256-4-8
    rules: [win, lose, merge, slide]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 1024, 1024, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: left 0-0-0-0 0-1024-1024-0 0-0-0-0 0-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 1024, 1024, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: left 4-8-16-32 64-128-256-512 8-16-32-32 128-256-4-8
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 32]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 64, 2]
      - [128, 256, 4, 8]
  - name: left 4-8-16-32 64-128-256-512 8-16-1024-1024 128-256-4-8
    rules: [win, lose, merge, slide]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 1024, 1024]
        - [128, 256, 4, 8]
      move: left
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: left 0-0-0-0 0-0-0-0 0-0-1024-1024 0-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 1024, 1024]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: left 4-8-16-32 64-128-256-512 8-16-32-64 128-128-4-8
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 128, 4, 8]
      move: left
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [256, 4, 8, 2]
  - name: left 4-8-16-32 64-128-256-512 8-16-32-64 1024-1024-4-8
    rules: [win, lose, merge, slide]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [1024, 1024, 4, 8]
      move: left
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: left 0-0-0-0 0-0-0-0 0-0-0-0 1024-0-0-1024
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [1024, 0, 0, 1024]
      move: left
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: left 2-1024-16-32 256-4-512-16 64-512-32-4 8-128-64-1024
    rules: [lose]
    args:
      state:
        - [2, 1024, 16, 32]
        - [256, 4, 512, 16]
        - [64, 512, 32, 4]
        - [8, 128, 64, 1024]
      move: left
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: left 128-64-64-32 64-64-128-64 32-128-128-0 128-32-32-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [128, 64, 64, 32]
        - [64, 64, 128, 64]
        - [32, 128, 128, 0]
        - [128, 32, 32, 0]
      move: left
    expect:
      - [128, 128, 32, 0]
      - [128, 128, 64, 0]
      - [32, 256, 0, 0]
      - [128, 64, 0, 2]
  - name: left 64-0-1024-2 0-0-64-256 4-32-32-0 128-256-64-16
    rules: [merge, slide, spawn]
    args:
      state:
        - [64, 0, 1024, 2]
        - [0, 0, 64, 256]
        - [4, 32, 32, 0]
        - [128, 256, 64, 16]
      move: left
    expect:
      - [64, 1024, 2, 0]
      - [64, 256, 0, 0]
      - [4, 64, 0, 2]
      - [128, 256, 64, 16]
  - name: left 64-128-64-128 64-0-0-64 128-0-128-0 128-0-0-128
    rules: [merge, slide, spawn]
    args:
      state:
        - [64, 128, 64, 128]
        - [64, 0, 0, 64]
        - [128, 0, 128, 0]
        - [128, 0, 0, 128]
      move: left
    expect:
      - [64, 128, 64, 128]
      - [128, 0, 0, 0]
      - [256, 0, 0, 0]
      - [256, 0, 0, 2]
  - name: left 128-1024-64-64 128-128-512-1024 64-256-512-256 64-1024-64-256
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [128, 1024, 64, 64]
        - [128, 128, 512, 1024]
        - [64, 256, 512, 256]
        - [64, 1024, 64, 256]
      move: left
    expect:
      - [128, 1024, 128, 0]
      - [256, 512, 1024, 2]
      - [64, 256, 512, 256]
      - [64, 1024, 64, 256]
  - name: left 256-64-64-128 256-256-16-32 64-128-64-64 32-0-16-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [256, 64, 64, 128]
        - [256, 256, 16, 32]
        - [64, 128, 64, 64]
        - [32, 0, 16, 0]
      move: left
    expect:
      - [256, 128, 128, 0]
      - [512, 16, 32, 0]
      - [64, 128, 128, 0]
      - [32, 16, 0, 2]
  - name: left 512-256-0-0 0-512-128-256 256-0-128-512 128-512-128-128
    rules: [merge, slide, spawn]
    args:
      state:
        - [512, 256, 0, 0]
        - [0, 512, 128, 256]
        - [256, 0, 128, 512]
        - [128, 512, 128, 128]
      move: left
    expect:
      - [512, 256, 0, 0]
      - [512, 128, 256, 0]
      - [256, 128, 512, 0]
      - [128, 512, 256, 2]
  - name: left 256-512-64-64 0-0-0-64 0-0-128-64 0-512-256-256
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [256, 512, 64, 64]
        - [0, 0, 0, 64]
        - [0, 0, 128, 64]
        - [0, 512, 256, 256]
      move: left
    expect:
      - [256, 512, 128, 0]
      - [64, 0, 0, 0]
      - [128, 64, 0, 0]
      - [512, 512, 0, 2]
  - name: right 0-0-0-0 0-0-0-32 0-0-0-64 0-0-0-0
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 32]
        - [0, 0, 0, 64]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 32]
      - [0, 0, 0, 64]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 2-0-0-0 0-0-0-0 0-0-0-64
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 64]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [0, 0, 0, 0]
      - [0, 0, 2, 64]
  - name: right 0-0-0-64 0-0-0-0 0-2-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 64]
        - [0, 0, 0, 0]
        - [0, 2, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 64]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 2-2-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 2, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 2, 4]
  - name: right 4-2-0-0 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [4, 2, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 4, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-2-0 0-0-0-0 0-0-0-64
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 64]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [0, 0, 0, 0]
      - [0, 0, 2, 64]
  - name: right 0-0-0-0 0-0-0-0 2-0-2-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 2, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 4-0-2-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [4, 0, 2, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 4, 2]
  - name: right 0-2-2-0 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 2, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 2-2-2-0 0-0-0-0 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 2, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 2, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 4-2-2-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [4, 2, 2, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 4, 4]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 0-4-2-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 4, 2, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 4, 2]
  - name: right 2-4-2-0 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 4, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 2, 4, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 4-4-2-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [4, 4, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 8, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 8-4-2-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [8, 4, 2, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 8, 4, 2]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-64 0-0-0-0 0-0-0-2
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 64]
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 64]
      - [0, 0, 0, 0]
      - [0, 0, 2, 2]
  - name: right 2-0-0-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 4-0-0-2 0-0-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [4, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 4, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-2-0-2 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 0, 2]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 2-2-0-2
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 2, 0, 2]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 2, 4]
  - name: right 4-2-0-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [4, 2, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 4, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-4-0-2 0-0-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 4, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 4, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 2-4-0-2 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 4, 0, 2]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 4, 2]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 4-4-0-2
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [4, 4, 0, 2]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 8, 2]
  - name: right 8-4-0-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [8, 4, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 8, 4, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-2-2 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 2, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 2-0-2-2 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 2, 2]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 2, 4]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 4-0-2-2
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [4, 0, 2, 2]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 4, 4]
  - name: right 0-2-2-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 2, 2, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 2, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 2-2-2-2 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 2, 2, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 4, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 4-2-2-2 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [4, 2, 2, 2]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 4, 2, 4]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 0-4-2-2
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 4, 2, 2]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 4, 4]
  - name: right 2-4-2-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 4, 2, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 2, 4, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 4-4-2-2 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [4, 4, 2, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 8, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 8-4-2-2 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [8, 4, 2, 2]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 8, 4, 4]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 0-0-4-2
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 4, 2]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 4, 2]
  - name: right 2-0-4-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 2, 4, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 4-0-4-2 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [4, 0, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 8, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 8-0-4-2 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [8, 0, 4, 2]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 8, 4, 2]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 0-2-4-2
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 4, 2]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 2, 4, 2]
  - name: right 2-2-4-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 2, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 4, 4, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 4-2-4-2 0-0-0-0 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [4, 2, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [4, 2, 4, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 8-2-4-2 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [8, 2, 4, 2]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [8, 2, 4, 2]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 0-4-4-2
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 4, 4, 2]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 8, 2]
  - name: right 2-4-4-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 4, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 2, 8, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 4-4-4-2 0-0-0-0 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [4, 4, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 4, 8, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 8-4-4-2 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [8, 4, 4, 2]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 8, 8, 2]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 0-8-4-2
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 8, 4, 2]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 8, 4, 2]
  - name: right 2-8-4-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [2, 8, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [2, 8, 4, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 4-8-4-2 0-0-0-0 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [4, 8, 4, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [4, 8, 4, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 8-8-4-2 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [8, 8, 4, 2]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 16, 4, 2]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 16-8-4-2
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [16, 8, 4, 2]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [16, 8, 4, 2]
  - name: right 0-2-2-4 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 2, 2, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 4, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 8-4-4-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [8, 4, 4, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 8, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 2-2-4-8 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 2, 4, 8]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 4, 4, 8]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 2-0-2-4
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 2, 4]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 4, 4]
  - name: right 4-2-2-4 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [4, 2, 2, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 4, 4, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-1024-512-512 0-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 1024, 512, 512]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 1024, 1024]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-0 0-0-0-0 512-512-0-1024 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [512, 512, 0, 1024]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 1024, 1024]
      - [0, 0, 0, 2]
  - name: right 32-16-8-4 512-256-128-64 64-32-16-8 8-4-256-128
    rules: [lose]
    args:
      state:
        - [32, 16, 8, 4]
        - [512, 256, 128, 64]
        - [64, 32, 16, 8]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: right 32-16-8-4 32-16-8-4 64-32-16-8 8-4-256-128
    rules: [lose]
    args:
      state:
        - [32, 16, 8, 4]
        - [32, 16, 8, 4]
        - [64, 32, 16, 8]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: right 32-16-8-4 512-256-128-64 2-1024-2-1024 8-4-256-128
    rules: [lose]
    args:
      state:
        - [32, 16, 8, 4]
        - [512, 256, 128, 64]
        - [2, 1024, 2, 1024]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: right 0-2-4-2 512-256-128-64 64-32-16-8 8-4-256-128
    rules: [lose, merge, spawn]
    args:
      state:
        - [0, 2, 4, 2]
        - [512, 256, 128, 64]
        - [64, 32, 16, 8]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [2, 2, 4, 2]
      - [512, 256, 128, 64]
      - [64, 32, 16, 8]
      - [8, 4, 256, 128]
  - name: right 32-16-8-4 512-256-128-64 64-32-16-8 2-4-2-0
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [32, 16, 8, 4]
        - [512, 256, 128, 64]
        - [64, 32, 16, 8]
        - [2, 4, 2, 0]
      move: right
    expect:
      - [32, 16, 8, 4]
      - [512, 256, 128, 64]
      - [64, 32, 16, 8]
      - [2, 2, 4, 2]
  - name: right 32-16-8-4 2-1024-0-1024 64-32-16-8 8-4-256-128
    rules: [win, merge, slide]
    args:
      state:
        - [32, 16, 8, 4]
        - [2, 1024, 0, 1024]
        - [64, 32, 16, 8]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: right 32-16-8-4 512-256-128-64 1024-1024-1024-1024 8-4-256-128
    rules: [win, lose, merge, slide]
    args:
      state:
        - [32, 16, 8, 4]
        - [512, 256, 128, 64]
        - [1024, 1024, 1024, 1024]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: right 2-2-2-2 2-2-2-2 2-2-2-2 2-2-2-2
    rules: [lose, merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
      move: right
    expect:
      - [0, 0, 4, 4]
      - [0, 0, 4, 4]
      - [0, 0, 4, 4]
      - [0, 2, 4, 4]
  - name: right 0-0-2-2 0-4-4-0 8-8-0-0 16-0-0-16
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 2]
        - [0, 4, 4, 0]
        - [8, 8, 0, 0]
        - [16, 0, 0, 16]
      move: right
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 8]
      - [0, 0, 0, 16]
      - [0, 0, 2, 32]
  - name: right 0-32-0-32 64-0-64-0 0-0-128-128 256-256-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 32, 0, 32]
        - [64, 0, 64, 0]
        - [0, 0, 128, 128]
        - [256, 256, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 64]
      - [0, 0, 0, 128]
      - [0, 0, 0, 256]
      - [0, 0, 2, 512]
  - name: right 0-512-512-0 1024-0-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 512, 512, 0]
        - [1024, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 1024]
      - [0, 0, 0, 1024]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: right 0-0-0-1024 0-0-0-1024 0-1024-2-1024 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 1024]
        - [0, 0, 0, 1024]
        - [0, 1024, 2, 1024]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 1024]
      - [0, 0, 0, 1024]
      - [0, 1024, 2, 1024]
      - [0, 0, 0, 2]
  - name: right 0-0-4-2 0-0-0-8 16-8-4-2 0-4-2-4
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 4, 2]
        - [0, 0, 0, 8]
        - [16, 8, 4, 2]
        - [0, 4, 2, 4]
      move: right
    expect:
      - [0, 0, 4, 2]
      - [0, 0, 0, 8]
      - [16, 8, 4, 2]
      - [2, 4, 2, 4]
  - name: right 32-16-4-4 512-256-128-64 64-32-16-8 8-4-256-128
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [32, 16, 4, 4]
        - [512, 256, 128, 64]
        - [64, 32, 16, 8]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [2, 32, 16, 8]
      - [512, 256, 128, 64]
      - [64, 32, 16, 8]
      - [8, 4, 256, 128]
  - name: right 32-16-1024-1024 512-256-128-64 64-32-16-8 8-4-256-128
    rules: [win, lose, merge, slide]
    args:
      state:
        - [32, 16, 1024, 1024]
        - [512, 256, 128, 64]
        - [64, 32, 16, 8]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: right 0-0-1024-1024 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 1024, 1024]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: right 32-16-8-4 512-128-128-64 64-32-16-8 8-4-256-128
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [32, 16, 8, 4]
        - [512, 128, 128, 64]
        - [64, 32, 16, 8]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [32, 16, 8, 4]
      - [2, 512, 256, 64]
      - [64, 32, 16, 8]
      - [8, 4, 256, 128]
  - name: right 32-16-8-4 512-1024-1024-64 64-32-16-8 8-4-256-128
    rules: [win, lose, merge, slide]
    args:
      state:
        - [32, 16, 8, 4]
        - [512, 1024, 1024, 64]
        - [64, 32, 16, 8]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: right 0-0-0-0 0-1024-1024-0 0-0-0-0 0-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 1024, 1024, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: right 32-16-8-4 512-256-128-64 32-32-16-8 8-4-256-128
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [32, 16, 8, 4]
        - [512, 256, 128, 64]
        - [32, 32, 16, 8]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [32, 16, 8, 4]
      - [512, 256, 128, 64]
      - [2, 64, 16, 8]
      - [8, 4, 256, 128]
  - name: right 32-16-8-4 512-256-128-64 1024-1024-16-8 8-4-256-128
    rules: [win, lose, merge, slide]
    args:
      state:
        - [32, 16, 8, 4]
        - [512, 256, 128, 64]
        - [1024, 1024, 16, 8]
        - [8, 4, 256, 128]
      move: right
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: right 0-0-0-0 0-0-0-0 1024-1024-0-0 0-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [1024, 1024, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: right 32-16-8-4 512-256-128-64 64-32-16-8 8-4-128-128
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [32, 16, 8, 4]
        - [512, 256, 128, 64]
        - [64, 32, 16, 8]
        - [8, 4, 128, 128]
      move: right
    expect:
      - [32, 16, 8, 4]
      - [512, 256, 128, 64]
      - [64, 32, 16, 8]
      - [2, 8, 4, 256]
  - name: right 32-16-8-4 512-256-128-64 64-32-16-8 8-4-1024-1024
    rules: [win, lose, merge, slide]
    args:
      state:
        - [32, 16, 8, 4]
        - [512, 256, 128, 64]
        - [64, 32, 16, 8]
        - [8, 4, 1024, 1024]
      move: right
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: right 0-0-0-0 0-0-0-0 0-0-0-0 1024-0-0-1024
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [1024, 0, 0, 1024]
      move: right
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: right 256-128-128-128 256-64-64-256 256-256-256-256 256-128-128-128
    rules: [lose, merge-once, merge-order, merge, slide, spawn]
    args:
      state:
        - [256, 128, 128, 128]
        - [256, 64, 64, 256]
        - [256, 256, 256, 256]
        - [256, 128, 128, 128]
      move: right
    expect:
      - [0, 256, 128, 256]
      - [0, 256, 128, 256]
      - [0, 0, 512, 512]
      - [2, 256, 128, 256]
  - name: right 128-128-128-128 64-0-256-256 256-128-128-256 256-0-256-128
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [128, 128, 128, 128]
        - [64, 0, 256, 256]
        - [256, 128, 128, 256]
        - [256, 0, 256, 128]
      move: right
    expect:
      - [0, 0, 256, 256]
      - [0, 0, 64, 512]
      - [0, 256, 256, 256]
      - [0, 2, 512, 128]
  - name: right 128-64-0-64 256-512-64-0 256-128-0-1024 64-256-0-1024
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [128, 64, 0, 64]
        - [256, 512, 64, 0]
        - [256, 128, 0, 1024]
        - [64, 256, 0, 1024]
      move: right
    expect:
      - [0, 0, 128, 128]
      - [0, 256, 512, 64]
      - [0, 256, 128, 1024]
      - [2, 64, 256, 1024]
  - name: right 0-0-64-16 2-0-64-2 32-512-0-0 0-1024-512-16
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 64, 16]
        - [2, 0, 64, 2]
        - [32, 512, 0, 0]
        - [0, 1024, 512, 16]
      move: right
    expect:
      - [0, 0, 64, 16]
      - [0, 2, 64, 2]
      - [0, 0, 32, 512]
      - [2, 1024, 512, 16]
  - name: right 256-256-128-256 256-128-64-128 128-128-128-256 256-128-256-256
    rules: [lose, merge-once, merge-order, merge, slide, spawn]
    args:
      state:
        - [256, 256, 128, 256]
        - [256, 128, 64, 128]
        - [128, 128, 128, 256]
        - [256, 128, 256, 256]
      move: right
    expect:
      - [0, 512, 128, 256]
      - [256, 128, 64, 128]
      - [0, 128, 256, 256]
      - [2, 256, 128, 512]
  - name: right 8-16-16-8 16-8-16-0 16-0-8-16 8-16-8-8
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [8, 16, 16, 8]
        - [16, 8, 16, 0]
        - [16, 0, 8, 16]
        - [8, 16, 8, 8]
      move: right
    expect:
      - [0, 8, 32, 8]
      - [0, 16, 8, 16]
      - [0, 16, 8, 16]
      - [2, 8, 16, 16]
  - name: right 64-256-512-0 512-256-256-0 256-0-64-256 512-64-512-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [64, 256, 512, 0]
        - [512, 256, 256, 0]
        - [256, 0, 64, 256]
        - [512, 64, 512, 0]
      move: right
    expect:
      - [0, 64, 256, 512]
      - [0, 0, 512, 512]
      - [0, 256, 64, 256]
      - [2, 512, 64, 512]
  - name: right 0-4-8-4 0-0-4-8 8-0-8-4 0-8-4-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 4, 8, 4]
        - [0, 0, 4, 8]
        - [8, 0, 8, 4]
        - [0, 8, 4, 0]
      move: right
    expect:
      - [0, 4, 8, 4]
      - [0, 0, 4, 8]
      - [0, 0, 16, 4]
      - [0, 2, 8, 4]
  - name: up 0-32-64-0 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [spawn]
    args:
      state:
        - [0, 32, 64, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 32, 64, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-64 0-0-0-0 0-0-0-0 0-2-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 64]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 0, 0]
      move: up
    expect:
      - [0, 2, 0, 64]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 64-0-0-0 0-0-0-0 0-0-2-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [64, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [64, 0, 2, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 0-0-0-0 0-0-0-2 0-0-0-2
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
        - [0, 0, 0, 2]
      move: up
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 0-0-0-0 2-0-0-0 4-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
      move: up
    expect:
      - [2, 0, 0, 0]
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-64 0-2-0-0 0-0-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 64]
        - [0, 2, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 2, 0, 64]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 0-0-2-0 0-0-0-0 0-0-2-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
      move: up
    expect:
      - [0, 0, 4, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 0-0-0-2 0-0-0-0 0-0-0-4
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 4]
      move: up
    expect:
      - [0, 0, 0, 2]
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 2-0-0-0 2-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 0-2-0-0 0-2-0-0 0-2-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
      move: up
    expect:
      - [0, 4, 0, 0]
      - [0, 2, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 0-0-2-0 0-0-2-0 0-0-4-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
      move: up
    expect:
      - [0, 0, 4, 0]
      - [0, 0, 4, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 0-0-0-2 0-0-0-4 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
        - [0, 0, 0, 4]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 0, 0, 2]
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 2-0-0-0 4-0-0-0 2-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
      move: up
    expect:
      - [2, 0, 0, 0]
      - [4, 0, 0, 0]
      - [2, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 0-2-0-0 0-4-0-0 0-4-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 2, 0, 0]
        - [0, 4, 0, 0]
        - [0, 4, 0, 0]
      move: up
    expect:
      - [0, 2, 0, 0]
      - [0, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 0-0-2-0 0-0-4-0 0-0-8-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
        - [0, 0, 8, 0]
      move: up
    expect:
      - [0, 0, 2, 0]
      - [0, 0, 4, 0]
      - [0, 0, 8, 0]
      - [0, 0, 0, 2]
  - name: up 0-64-0-2 0-0-0-0 0-0-0-0 0-0-0-0
    rules: [spawn]
    args:
      state:
        - [0, 64, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 64, 0, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 2-0-0-0 0-0-0-0 0-0-0-0 2-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
      move: up
    expect:
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-2-0-0 0-0-0-0 0-0-0-0 0-4-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 4, 0, 0]
      move: up
    expect:
      - [0, 2, 0, 0]
      - [0, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-2-0 0-0-0-0 0-0-2-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 0, 4, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-2 0-0-0-0 0-0-0-2 0-0-0-2
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
        - [0, 0, 0, 2]
      move: up
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 2-0-0-0 0-0-0-0 2-0-0-0 4-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
      move: up
    expect:
      - [4, 0, 0, 0]
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-2-0-0 0-0-0-0 0-4-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 0, 0, 0]
        - [0, 4, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 2, 0, 0]
      - [0, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-2-0 0-0-0-0 0-0-4-0 0-0-2-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
      move: up
    expect:
      - [0, 0, 2, 0]
      - [0, 0, 4, 0]
      - [0, 0, 2, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-2 0-0-0-0 0-0-0-4 0-0-0-4
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 4]
        - [0, 0, 0, 4]
      move: up
    expect:
      - [0, 0, 0, 2]
      - [0, 0, 0, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 2-0-0-0 0-0-0-0 4-0-0-0 8-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
        - [4, 0, 0, 0]
        - [8, 0, 0, 0]
      move: up
    expect:
      - [2, 0, 0, 0]
      - [4, 0, 0, 0]
      - [8, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-2-0-0 0-2-0-0 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-2-0 0-0-2-0 0-0-0-0 0-0-2-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
      move: up
    expect:
      - [0, 0, 4, 0]
      - [0, 0, 2, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-2 0-0-0-2 0-0-0-0 0-0-0-4
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 4]
      move: up
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 2-0-0-0 2-0-0-0 2-0-0-0 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [4, 0, 0, 0]
      - [2, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-2-0-0 0-2-0-0 0-2-0-0 0-2-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
      move: up
    expect:
      - [0, 4, 0, 0]
      - [0, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-2-0 0-0-2-0 0-0-2-0 0-0-4-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
      move: up
    expect:
      - [0, 0, 4, 0]
      - [0, 0, 2, 0]
      - [0, 0, 4, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-2 0-0-0-2 0-0-0-4 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 2]
        - [0, 0, 0, 4]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 2-0-0-0 2-0-0-0 4-0-0-0 2-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
      move: up
    expect:
      - [4, 0, 0, 0]
      - [4, 0, 0, 0]
      - [2, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-2-0-0 0-2-0-0 0-4-0-0 0-4-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
        - [0, 4, 0, 0]
        - [0, 4, 0, 0]
      move: up
    expect:
      - [0, 4, 0, 0]
      - [0, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-2-0 0-0-2-0 0-0-4-0 0-0-8-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
        - [0, 0, 8, 0]
      move: up
    expect:
      - [0, 0, 4, 0]
      - [0, 0, 4, 0]
      - [0, 0, 8, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-2 0-0-0-4 0-0-0-0 0-0-0-0
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 0, 0, 2]
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 2-0-0-0 4-0-0-0 0-0-0-0 2-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
      move: up
    expect:
      - [2, 0, 0, 0]
      - [4, 0, 0, 0]
      - [2, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-2-0-0 0-4-0-0 0-0-0-0 0-4-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 4, 0, 0]
        - [0, 0, 0, 0]
        - [0, 4, 0, 0]
      move: up
    expect:
      - [0, 2, 0, 0]
      - [0, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-2-0 0-0-4-0 0-0-0-0 0-0-8-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
        - [0, 0, 0, 0]
        - [0, 0, 8, 0]
      move: up
    expect:
      - [0, 0, 2, 0]
      - [0, 0, 4, 0]
      - [0, 0, 8, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-2 0-0-0-4 0-0-0-2 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 4]
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 0, 0, 2]
      - [0, 0, 0, 4]
      - [0, 0, 0, 2]
      - [0, 0, 0, 2]
  - name: up 2-0-0-0 4-0-0-0 2-0-0-0 2-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
      move: up
    expect:
      - [2, 0, 0, 0]
      - [4, 0, 0, 0]
      - [4, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-2-0-0 0-4-0-0 0-2-0-0 0-4-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 4, 0, 0]
        - [0, 2, 0, 0]
        - [0, 4, 0, 0]
      move: up
    expect:
      - [0, 2, 0, 0]
      - [0, 4, 0, 0]
      - [0, 2, 0, 0]
      - [0, 4, 0, 2]
  - name: up 0-0-2-0 0-0-4-0 0-0-2-0 0-0-8-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
        - [0, 0, 8, 0]
      move: up
    expect:
      - [0, 0, 2, 0]
      - [0, 0, 4, 0]
      - [0, 0, 2, 0]
      - [0, 0, 8, 2]
  - name: up 0-0-0-2 0-0-0-4 0-0-0-4 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 4]
        - [0, 0, 0, 4]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 0, 0, 2]
      - [0, 0, 0, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 2-0-0-0 4-0-0-0 4-0-0-0 2-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
      move: up
    expect:
      - [2, 0, 0, 0]
      - [8, 0, 0, 0]
      - [2, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-2-0-0 0-4-0-0 0-4-0-0 0-4-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 4, 0, 0]
        - [0, 4, 0, 0]
        - [0, 4, 0, 0]
      move: up
    expect:
      - [0, 2, 0, 0]
      - [0, 8, 0, 0]
      - [0, 4, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-2-0 0-0-4-0 0-0-4-0 0-0-8-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
        - [0, 0, 4, 0]
        - [0, 0, 8, 0]
      move: up
    expect:
      - [0, 0, 2, 0]
      - [0, 0, 8, 0]
      - [0, 0, 8, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-2 0-0-0-4 0-0-0-8 0-0-0-0
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 4]
        - [0, 0, 0, 8]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 0, 0, 2]
      - [0, 0, 0, 4]
      - [0, 0, 0, 8]
      - [0, 0, 0, 2]
  - name: up 2-0-0-0 4-0-0-0 8-0-0-0 2-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
        - [8, 0, 0, 0]
        - [2, 0, 0, 0]
      move: up
    expect:
      - [2, 0, 0, 0]
      - [4, 0, 0, 0]
      - [8, 0, 0, 0]
      - [2, 0, 0, 2]
  - name: up 0-2-0-0 0-4-0-0 0-8-0-0 0-4-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 4, 0, 0]
        - [0, 8, 0, 0]
        - [0, 4, 0, 0]
      move: up
    expect:
      - [0, 2, 0, 0]
      - [0, 4, 0, 0]
      - [0, 8, 0, 0]
      - [0, 4, 0, 2]
  - name: up 0-0-2-0 0-0-4-0 0-0-8-0 0-0-8-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
        - [0, 0, 8, 0]
        - [0, 0, 8, 0]
      move: up
    expect:
      - [0, 0, 2, 0]
      - [0, 0, 4, 0]
      - [0, 0, 16, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-2 0-0-0-4 0-0-0-8 0-0-0-16
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 4]
        - [0, 0, 0, 8]
        - [0, 0, 0, 16]
      move: up
    expect:
      - [0, 0, 0, 2]
      - [0, 0, 0, 4]
      - [0, 0, 0, 8]
      - [0, 0, 2, 16]
  - name: up 4-0-0-0 2-0-0-0 2-0-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [4, 0, 0, 0]
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 0-4-0-0 0-4-0-0 0-8-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 4, 0, 0]
        - [0, 4, 0, 0]
        - [0, 8, 0, 0]
      move: up
    expect:
      - [0, 8, 0, 0]
      - [0, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-8-0 0-0-4-0 0-0-2-0 0-0-2-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 8, 0]
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
      move: up
    expect:
      - [0, 0, 8, 0]
      - [0, 0, 4, 0]
      - [0, 0, 4, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-4 0-0-0-2 0-0-0-0 0-0-0-2
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 4]
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
      move: up
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 4-0-0-0 2-0-0-0 2-0-0-0 4-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
      move: up
    expect:
      - [4, 0, 0, 0]
      - [4, 0, 0, 0]
      - [4, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-512-0-0 0-512-0-0 0-1024-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 512, 0, 0]
        - [0, 512, 0, 0]
        - [0, 1024, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [0, 1024, 0, 0]
      - [0, 1024, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-1024-0 0-0-0-0 0-0-512-0 0-0-512-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 1024, 0]
        - [0, 0, 0, 0]
        - [0, 0, 512, 0]
        - [0, 0, 512, 0]
      move: up
    expect:
      - [0, 0, 1024, 0]
      - [0, 0, 1024, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 4-64-8-128 8-128-16-256 16-256-32-4 32-512-64-8
    rules: [lose]
    args:
      state:
        - [4, 64, 8, 128]
        - [8, 128, 16, 256]
        - [16, 256, 32, 4]
        - [32, 512, 64, 8]
      move: up
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: up 4-4-8-128 8-8-16-256 16-16-32-4 32-32-64-8
    rules: [lose]
    args:
      state:
        - [4, 4, 8, 128]
        - [8, 8, 16, 256]
        - [16, 16, 32, 4]
        - [32, 32, 64, 8]
      move: up
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: up 4-64-1024-128 8-128-2-256 16-256-1024-4 32-512-2-8
    rules: [lose]
    args:
      state:
        - [4, 64, 1024, 128]
        - [8, 128, 2, 256]
        - [16, 256, 1024, 4]
        - [32, 512, 2, 8]
      move: up
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: up 2-64-8-128 4-128-16-256 2-256-32-4 0-512-64-8
    rules: [lose, merge, spawn]
    args:
      state:
        - [2, 64, 8, 128]
        - [4, 128, 16, 256]
        - [2, 256, 32, 4]
        - [0, 512, 64, 8]
      move: up
    expect:
      - [2, 64, 8, 128]
      - [4, 128, 16, 256]
      - [2, 256, 32, 4]
      - [2, 512, 64, 8]
  - name: up 4-64-8-0 8-128-16-2 16-256-32-4 32-512-64-2
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [4, 64, 8, 0]
        - [8, 128, 16, 2]
        - [16, 256, 32, 4]
        - [32, 512, 64, 2]
      move: up
    expect:
      - [4, 64, 8, 2]
      - [8, 128, 16, 4]
      - [16, 256, 32, 2]
      - [32, 512, 64, 2]
  - name: up 4-1024-8-128 8-0-16-256 16-1024-32-4 32-2-64-8
    rules: [win, merge, slide]
    args:
      state:
        - [4, 1024, 8, 128]
        - [8, 0, 16, 256]
        - [16, 1024, 32, 4]
        - [32, 2, 64, 8]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 4-64-1024-128 8-128-1024-256 16-256-1024-4 32-512-1024-8
    rules: [win, lose, merge, slide]
    args:
      state:
        - [4, 64, 1024, 128]
        - [8, 128, 1024, 256]
        - [16, 256, 1024, 4]
        - [32, 512, 1024, 8]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 2-2-2-2 2-2-2-2 2-2-2-2 2-2-2-2
    rules: [lose, merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
      move: up
    expect:
      - [4, 4, 4, 4]
      - [4, 4, 4, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 2-0-0-16 2-4-0-0 0-4-8-0 0-0-8-16
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 16]
        - [2, 4, 0, 0]
        - [0, 4, 8, 0]
        - [0, 0, 8, 16]
      move: up
    expect:
      - [4, 8, 16, 32]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 32-0-128-0 0-64-128-0 32-0-0-256 0-64-0-256
    rules: [merge, slide, spawn]
    args:
      state:
        - [32, 0, 128, 0]
        - [0, 64, 128, 0]
        - [32, 0, 0, 256]
        - [0, 64, 0, 256]
      move: up
    expect:
      - [64, 128, 256, 512]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-0-0-0 512-0-0-0 512-0-0-0 0-1024-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [512, 0, 0, 0]
        - [512, 0, 0, 0]
        - [0, 1024, 0, 0]
      move: up
    expect:
      - [1024, 1024, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
  - name: up 1024-1024-1024-0 0-0-2-0 0-0-1024-0 0-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [1024, 1024, 1024, 0]
        - [0, 0, 2, 0]
        - [0, 0, 1024, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [1024, 1024, 1024, 0]
      - [0, 0, 2, 0]
      - [0, 0, 1024, 0]
      - [0, 0, 0, 2]
  - name: up 2-8-2-4 4-0-4-2 0-0-8-4 0-0-16-0
    rules: [merge, spawn]
    args:
      state:
        - [2, 8, 2, 4]
        - [4, 0, 4, 2]
        - [0, 0, 8, 4]
        - [0, 0, 16, 0]
      move: up
    expect:
      - [2, 8, 2, 4]
      - [4, 0, 4, 2]
      - [0, 0, 8, 4]
      - [0, 0, 16, 2]
  - name: up 4-64-8-128 4-128-16-256 16-256-32-4 32-512-64-8
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [4, 64, 8, 128]
        - [4, 128, 16, 256]
        - [16, 256, 32, 4]
        - [32, 512, 64, 8]
      move: up
    expect:
      - [8, 64, 8, 128]
      - [16, 128, 16, 256]
      - [32, 256, 32, 4]
      - [2, 512, 64, 8]
  - name: up 1024-64-8-128 1024-128-16-256 16-256-32-4 32-512-64-8
    rules: [win, lose, merge, slide]
    args:
      state:
        - [1024, 64, 8, 128]
        - [1024, 128, 16, 256]
        - [16, 256, 32, 4]
        - [32, 512, 64, 8]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 1024-0-0-0 1024-0-0-0 0-0-0-0 0-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [1024, 0, 0, 0]
        - [1024, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 4-64-8-128 8-128-16-256 16-128-32-4 32-512-64-8
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [4, 64, 8, 128]
        - [8, 128, 16, 256]
        - [16, 128, 32, 4]
        - [32, 512, 64, 8]
      move: up
    expect:
      - [4, 64, 8, 128]
      - [8, 256, 16, 256]
      - [16, 512, 32, 4]
      - [32, 2, 64, 8]
  - name: up 4-64-8-128 8-1024-16-256 16-1024-32-4 32-512-64-8
    rules: [win, lose, merge, slide]
    args:
      state:
        - [4, 64, 8, 128]
        - [8, 1024, 16, 256]
        - [16, 1024, 32, 4]
        - [32, 512, 64, 8]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 0-0-0-0 0-1024-0-0 0-1024-0-0 0-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 1024, 0, 0]
        - [0, 1024, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 4-64-8-128 8-128-16-256 16-256-32-4 32-512-32-8
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [4, 64, 8, 128]
        - [8, 128, 16, 256]
        - [16, 256, 32, 4]
        - [32, 512, 32, 8]
      move: up
    expect:
      - [4, 64, 8, 128]
      - [8, 128, 16, 256]
      - [16, 256, 64, 4]
      - [32, 512, 2, 8]
  - name: up 4-64-8-128 8-128-16-256 16-256-1024-4 32-512-1024-8
    rules: [win, lose, merge, slide]
    args:
      state:
        - [4, 64, 8, 128]
        - [8, 128, 16, 256]
        - [16, 256, 1024, 4]
        - [32, 512, 1024, 8]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 0-0-0-0 0-0-0-0 0-0-1024-0 0-0-1024-0
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 1024, 0]
        - [0, 0, 1024, 0]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 4-64-8-128 8-128-16-128 16-256-32-4 32-512-64-8
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [4, 64, 8, 128]
        - [8, 128, 16, 128]
        - [16, 256, 32, 4]
        - [32, 512, 64, 8]
      move: up
    expect:
      - [4, 64, 8, 256]
      - [8, 128, 16, 4]
      - [16, 256, 32, 8]
      - [32, 512, 64, 2]
  - name: up 4-64-8-1024 8-128-16-1024 16-256-32-4 32-512-64-8
    rules: [win, lose, merge, slide]
    args:
      state:
        - [4, 64, 8, 1024]
        - [8, 128, 16, 1024]
        - [16, 256, 32, 4]
        - [32, 512, 64, 8]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 0-0-0-1024 0-0-0-0 0-0-0-0 0-0-0-1024
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 1024]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 1024]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 512-16-512-128 4-2-64-1024 128-256-8-64 512-2-256-512
    rules: [lose]
    args:
      state:
        - [512, 16, 512, 128]
        - [4, 2, 64, 1024]
        - [128, 256, 8, 64]
        - [512, 2, 256, 512]
      move: up
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: up 512-64-0-64 0-256-1024-256 256-128-64-512 512-1024-512-1024
    rules: [merge, slide, spawn]
    args:
      state:
        - [512, 64, 0, 64]
        - [0, 256, 1024, 256]
        - [256, 128, 64, 512]
        - [512, 1024, 512, 1024]
      move: up
    expect:
      - [512, 64, 1024, 64]
      - [256, 256, 64, 256]
      - [512, 128, 512, 512]
      - [0, 1024, 2, 1024]
  - name: up 512-1024-0-256 1024-0-1024-1024 256-1024-256-0 512-0-512-256
    rules: [win, merge, slide]
    args:
      state:
        - [512, 1024, 0, 256]
        - [1024, 0, 1024, 1024]
        - [256, 1024, 256, 0]
        - [512, 0, 512, 256]
      move: up
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: up 128-64-0-512 256-512-0-256 64-0-0-0 0-256-128-512
    rules: [merge, slide, spawn]
    args:
      state:
        - [128, 64, 0, 512]
        - [256, 512, 0, 256]
        - [64, 0, 0, 0]
        - [0, 256, 128, 512]
      move: up
    expect:
      - [128, 64, 128, 512]
      - [256, 512, 0, 256]
      - [64, 256, 0, 512]
      - [0, 0, 0, 2]
  - name: up 2-256-8-32 512-64-2-8 256-16-4-1024 2-8-2-128
    rules: [lose]
    args:
      state:
        - [2, 256, 8, 32]
        - [512, 64, 2, 8]
        - [256, 16, 4, 1024]
        - [2, 8, 2, 128]
      move: up
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: up 64-32-8-0 64-128-32-8 0-64-8-16 8-64-64-32
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [64, 32, 8, 0]
        - [64, 128, 32, 8]
        - [0, 64, 8, 16]
        - [8, 64, 64, 32]
      move: up
    expect:
      - [128, 32, 8, 8]
      - [8, 128, 32, 16]
      - [0, 128, 8, 32]
      - [0, 0, 64, 2]
  - name: up 4-8-4-8 8-4-0-0 0-4-8-8 4-8-0-4
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [4, 8, 4, 8]
        - [8, 4, 0, 0]
        - [0, 4, 8, 8]
        - [4, 8, 0, 4]
      move: up
    expect:
      - [4, 8, 4, 16]
      - [8, 8, 8, 4]
      - [4, 8, 0, 0]
      - [0, 0, 0, 2]
  - name: up 0-256-128-4 32-16-8-0 0-0-0-32 0-64-128-2
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 256, 128, 4]
        - [32, 16, 8, 0]
        - [0, 0, 0, 32]
        - [0, 64, 128, 2]
      move: up
    expect:
      - [32, 256, 128, 4]
      - [0, 16, 8, 32]
      - [0, 64, 128, 2]
      - [0, 0, 0, 2]
  - name: down 0-0-0-0 0-0-0-0 0-0-0-0 0-32-64-0
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 32, 64, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 32, 64, 2]
  - name: down 0-2-0-0 0-0-0-0 0-0-0-0 0-0-0-64
    rules: [slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 64]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 2, 64]
  - name: down 0-0-0-0 0-0-2-0 0-0-0-0 64-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
        - [64, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [64, 0, 2, 2]
  - name: down 0-0-0-2 0-0-0-2 0-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 2, 4]
  - name: down 4-0-0-0 2-0-0-0 0-0-0-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [2, 0, 0, 2]
  - name: down 0-0-0-0 0-0-0-0 0-2-0-0 0-0-0-64
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 0, 0]
        - [0, 0, 0, 64]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 2, 64]
  - name: down 0-0-2-0 0-0-0-0 0-0-2-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 4, 2]
  - name: down 0-0-0-4 0-0-0-0 0-0-0-2 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 2, 2]
  - name: down 0-0-0-0 2-0-0-0 2-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 2]
  - name: down 0-2-0-0 0-2-0-0 0-2-0-0 0-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 0, 0]
      - [0, 4, 0, 2]
  - name: down 0-0-4-0 0-0-2-0 0-0-2-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 4, 0]
      - [0, 0, 4, 2]
  - name: down 0-0-0-0 0-0-0-4 0-0-0-2 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 4]
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 2, 2]
  - name: down 2-0-0-0 4-0-0-0 2-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
      - [4, 0, 0, 0]
      - [2, 0, 0, 2]
  - name: down 0-4-0-0 0-4-0-0 0-2-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 4, 0, 0]
        - [0, 4, 0, 0]
        - [0, 2, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 8, 0, 0]
      - [0, 2, 0, 2]
  - name: down 0-0-8-0 0-0-4-0 0-0-2-0 0-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 8, 0]
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 8, 0]
      - [0, 0, 4, 0]
      - [0, 0, 2, 2]
  - name: down 0-0-0-0 0-0-0-0 0-0-0-0 0-64-0-2
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 64, 0, 2]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 64, 2, 2]
  - name: down 2-0-0-0 0-0-0-0 0-0-0-0 2-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 2]
  - name: down 0-4-0-0 0-0-0-0 0-0-0-0 0-2-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 4, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 4, 0, 0]
      - [0, 2, 0, 2]
  - name: down 0-0-0-0 0-0-2-0 0-0-0-0 0-0-2-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 4, 2]
  - name: down 0-0-0-2 0-0-0-2 0-0-0-0 0-0-0-2
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [0, 0, 2, 4]
  - name: down 4-0-0-0 2-0-0-0 0-0-0-0 2-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [4, 0, 0, 2]
  - name: down 0-0-0-0 0-4-0-0 0-0-0-0 0-2-0-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 4, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 4, 0, 0]
      - [0, 2, 0, 2]
  - name: down 0-0-2-0 0-0-4-0 0-0-0-0 0-0-2-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 2, 0]
      - [0, 0, 4, 0]
      - [0, 0, 2, 2]
  - name: down 0-0-0-4 0-0-0-4 0-0-0-0 0-0-0-2
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 4]
        - [0, 0, 0, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 8]
      - [0, 0, 2, 2]
  - name: down 8-0-0-0 4-0-0-0 0-0-0-0 2-0-0-0
    rules: [slide, spawn]
    args:
      state:
        - [8, 0, 0, 0]
        - [4, 0, 0, 0]
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [8, 0, 0, 0]
      - [4, 0, 0, 0]
      - [2, 0, 0, 2]
  - name: down 0-0-0-0 0-0-0-0 0-2-0-0 0-2-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 4, 0, 2]
  - name: down 0-0-2-0 0-0-0-0 0-0-2-0 0-0-2-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 2, 0]
      - [0, 0, 4, 2]
  - name: down 0-0-0-4 0-0-0-0 0-0-0-2 0-0-0-2
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
        - [0, 0, 0, 2]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 2, 4]
  - name: down 0-0-0-0 2-0-0-0 2-0-0-0 2-0-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
      - [4, 0, 0, 2]
  - name: down 0-2-0-0 0-2-0-0 0-2-0-0 0-2-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 4, 0, 0]
      - [0, 4, 0, 2]
  - name: down 0-0-4-0 0-0-2-0 0-0-2-0 0-0-2-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 4, 0]
      - [0, 0, 2, 0]
      - [0, 0, 4, 2]
  - name: down 0-0-0-0 0-0-0-4 0-0-0-2 0-0-0-2
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 4]
        - [0, 0, 0, 2]
        - [0, 0, 0, 2]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 2, 4]
  - name: down 2-0-0-0 4-0-0-0 2-0-0-0 2-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
      - [4, 0, 0, 0]
      - [4, 0, 0, 2]
  - name: down 0-4-0-0 0-4-0-0 0-2-0-0 0-2-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 4, 0, 0]
        - [0, 4, 0, 0]
        - [0, 2, 0, 0]
        - [0, 2, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 8, 0, 0]
      - [0, 4, 0, 2]
  - name: down 0-0-8-0 0-0-4-0 0-0-2-0 0-0-2-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 8, 0]
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 8, 0]
      - [0, 0, 4, 0]
      - [0, 0, 4, 2]
  - name: down 0-0-0-0 0-0-0-0 0-0-0-4 0-0-0-2
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 4]
        - [0, 0, 0, 2]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 2, 2]
  - name: down 2-0-0-0 0-0-0-0 4-0-0-0 2-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [0, 0, 0, 0]
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
      - [4, 0, 0, 0]
      - [2, 0, 0, 2]
  - name: down 0-4-0-0 0-0-0-0 0-4-0-0 0-2-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 4, 0, 0]
        - [0, 0, 0, 0]
        - [0, 4, 0, 0]
        - [0, 2, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 8, 0, 0]
      - [0, 2, 0, 2]
  - name: down 0-0-8-0 0-0-0-0 0-0-4-0 0-0-2-0
    rules: [slide, spawn]
    args:
      state:
        - [0, 0, 8, 0]
        - [0, 0, 0, 0]
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 8, 0]
      - [0, 0, 4, 0]
      - [0, 0, 2, 2]
  - name: down 0-0-0-0 0-0-0-2 0-0-0-4 0-0-0-2
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
        - [0, 0, 0, 4]
        - [0, 0, 0, 2]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [0, 0, 0, 4]
      - [0, 0, 2, 2]
  - name: down 2-0-0-0 2-0-0-0 4-0-0-0 2-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [4, 0, 0, 0]
      - [2, 0, 0, 2]
  - name: down 0-4-0-0 0-2-0-0 0-4-0-0 0-2-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 4, 0, 0]
        - [0, 2, 0, 0]
        - [0, 4, 0, 0]
        - [0, 2, 0, 0]
      move: down
    expect:
      - [0, 4, 0, 0]
      - [0, 2, 0, 0]
      - [0, 4, 0, 0]
      - [0, 2, 0, 2]
  - name: down 0-0-8-0 0-0-2-0 0-0-4-0 0-0-2-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 8, 0]
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
      move: down
    expect:
      - [0, 0, 8, 0]
      - [0, 0, 2, 0]
      - [0, 0, 4, 0]
      - [0, 0, 2, 2]
  - name: down 0-0-0-0 0-0-0-4 0-0-0-4 0-0-0-2
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 4]
        - [0, 0, 0, 4]
        - [0, 0, 0, 2]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 8]
      - [0, 0, 2, 2]
  - name: down 2-0-0-0 4-0-0-0 4-0-0-0 2-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
      - [8, 0, 0, 0]
      - [2, 0, 0, 2]
  - name: down 0-4-0-0 0-4-0-0 0-4-0-0 0-2-0-0
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 4, 0, 0]
        - [0, 4, 0, 0]
        - [0, 4, 0, 0]
        - [0, 2, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 4, 0, 0]
      - [0, 8, 0, 0]
      - [0, 2, 0, 2]
  - name: down 0-0-8-0 0-0-4-0 0-0-4-0 0-0-2-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 8, 0]
        - [0, 0, 4, 0]
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 8, 0]
      - [0, 0, 8, 0]
      - [0, 0, 2, 2]
  - name: down 0-0-0-0 0-0-0-8 0-0-0-4 0-0-0-2
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 8]
        - [0, 0, 0, 4]
        - [0, 0, 0, 2]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 8]
      - [0, 0, 0, 4]
      - [0, 0, 2, 2]
  - name: down 2-0-0-0 8-0-0-0 4-0-0-0 2-0-0-0
    rules: [merge, spawn]
    args:
      state:
        - [2, 0, 0, 0]
        - [8, 0, 0, 0]
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
      move: down
    expect:
      - [2, 0, 0, 0]
      - [8, 0, 0, 0]
      - [4, 0, 0, 0]
      - [2, 0, 0, 2]
  - name: down 0-4-0-0 0-8-0-0 0-4-0-0 0-2-0-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 4, 0, 0]
        - [0, 8, 0, 0]
        - [0, 4, 0, 0]
        - [0, 2, 0, 0]
      move: down
    expect:
      - [0, 4, 0, 0]
      - [0, 8, 0, 0]
      - [0, 4, 0, 0]
      - [0, 2, 0, 2]
  - name: down 0-0-8-0 0-0-8-0 0-0-4-0 0-0-2-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 8, 0]
        - [0, 0, 8, 0]
        - [0, 0, 4, 0]
        - [0, 0, 2, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 16, 0]
      - [0, 0, 4, 0]
      - [0, 0, 2, 2]
  - name: down 0-0-0-16 0-0-0-8 0-0-0-4 0-0-0-2
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 16]
        - [0, 0, 0, 8]
        - [0, 0, 0, 4]
        - [0, 0, 0, 2]
      move: down
    expect:
      - [0, 0, 0, 16]
      - [0, 0, 0, 8]
      - [0, 0, 0, 4]
      - [0, 0, 2, 2]
  - name: down 0-0-0-0 2-0-0-0 2-0-0-0 4-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [4, 0, 0, 2]
  - name: down 0-8-0-0 0-4-0-0 0-4-0-0 0-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 8, 0, 0]
        - [0, 4, 0, 0]
        - [0, 4, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 8, 0, 0]
      - [0, 8, 0, 2]
  - name: down 0-0-2-0 0-0-2-0 0-0-4-0 0-0-8-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 2, 0]
        - [0, 0, 2, 0]
        - [0, 0, 4, 0]
        - [0, 0, 8, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 4, 0]
      - [0, 0, 4, 0]
      - [0, 0, 8, 2]
  - name: down 0-0-0-2 0-0-0-0 0-0-0-2 0-0-0-4
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 2]
        - [0, 0, 0, 0]
        - [0, 0, 0, 2]
        - [0, 0, 0, 4]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 2, 4]
  - name: down 4-0-0-0 2-0-0-0 2-0-0-0 4-0-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [4, 0, 0, 0]
        - [2, 0, 0, 0]
        - [2, 0, 0, 0]
        - [4, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [4, 0, 0, 0]
      - [4, 0, 0, 2]
  - name: down 0-0-0-0 0-1024-0-0 0-512-0-0 0-512-0-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 1024, 0, 0]
        - [0, 512, 0, 0]
        - [0, 512, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 1024, 0, 0]
      - [0, 1024, 0, 2]
  - name: down 0-0-512-0 0-0-512-0 0-0-0-0 0-0-1024-0
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [0, 0, 512, 0]
        - [0, 0, 512, 0]
        - [0, 0, 0, 0]
        - [0, 0, 1024, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 1024, 0]
      - [0, 0, 1024, 2]
  - name: down 32-512-64-8 16-256-32-4 8-128-16-256 4-64-8-128
    rules: [lose]
    args:
      state:
        - [32, 512, 64, 8]
        - [16, 256, 32, 4]
        - [8, 128, 16, 256]
        - [4, 64, 8, 128]
      move: down
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: down 32-32-64-8 16-16-32-4 8-8-16-256 4-4-8-128
    rules: [lose]
    args:
      state:
        - [32, 32, 64, 8]
        - [16, 16, 32, 4]
        - [8, 8, 16, 256]
        - [4, 4, 8, 128]
      move: down
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: down 32-512-2-8 16-256-1024-4 8-128-2-256 4-64-1024-128
    rules: [lose]
    args:
      state:
        - [32, 512, 2, 8]
        - [16, 256, 1024, 4]
        - [8, 128, 2, 256]
        - [4, 64, 1024, 128]
      move: down
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: down 0-512-64-8 2-256-32-4 4-128-16-256 2-64-8-128
    rules: [lose, merge, spawn]
    args:
      state:
        - [0, 512, 64, 8]
        - [2, 256, 32, 4]
        - [4, 128, 16, 256]
        - [2, 64, 8, 128]
      move: down
    expect:
      - [2, 512, 64, 8]
      - [2, 256, 32, 4]
      - [4, 128, 16, 256]
      - [2, 64, 8, 128]
  - name: down 32-512-64-2 16-256-32-4 8-128-16-2 4-64-8-0
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [32, 512, 64, 2]
        - [16, 256, 32, 4]
        - [8, 128, 16, 2]
        - [4, 64, 8, 0]
      move: down
    expect:
      - [32, 512, 64, 2]
      - [16, 256, 32, 2]
      - [8, 128, 16, 4]
      - [4, 64, 8, 2]
  - name: down 32-2-64-8 16-1024-32-4 8-0-16-256 4-1024-8-128
    rules: [win, merge, slide]
    args:
      state:
        - [32, 2, 64, 8]
        - [16, 1024, 32, 4]
        - [8, 0, 16, 256]
        - [4, 1024, 8, 128]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 32-512-1024-8 16-256-1024-4 8-128-1024-256 4-64-1024-128
    rules: [win, lose, merge, slide]
    args:
      state:
        - [32, 512, 1024, 8]
        - [16, 256, 1024, 4]
        - [8, 128, 1024, 256]
        - [4, 64, 1024, 128]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 2-2-2-2 2-2-2-2 2-2-2-2 2-2-2-2
    rules: [lose, merge-once, merge, slide, spawn]
    args:
      state:
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [4, 4, 4, 4]
      - [4, 4, 4, 4]
  - name: down 0-0-8-16 0-4-8-0 2-4-0-0 2-0-0-16
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 0, 8, 16]
        - [0, 4, 8, 0]
        - [2, 4, 0, 0]
        - [2, 0, 0, 16]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [4, 8, 16, 32]
  - name: down 0-64-0-256 32-0-0-256 0-64-128-0 32-0-128-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 64, 0, 256]
        - [32, 0, 0, 256]
        - [0, 64, 128, 0]
        - [32, 0, 128, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [64, 128, 256, 512]
  - name: down 0-1024-0-0 512-0-0-0 512-0-0-0 0-0-0-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 1024, 0, 0]
        - [512, 0, 0, 0]
        - [512, 0, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [1024, 1024, 0, 2]
  - name: down 0-0-0-0 0-0-1024-0 0-0-2-0 1024-1024-1024-0
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 1024, 0]
        - [0, 0, 2, 0]
        - [1024, 1024, 1024, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 1024, 0]
      - [0, 0, 2, 0]
      - [1024, 1024, 1024, 2]
  - name: down 0-0-16-0 0-0-8-4 4-0-4-2 2-8-2-4
    rules: [merge, spawn]
    args:
      state:
        - [0, 0, 16, 0]
        - [0, 0, 8, 4]
        - [4, 0, 4, 2]
        - [2, 8, 2, 4]
      move: down
    expect:
      - [0, 0, 16, 0]
      - [0, 0, 8, 4]
      - [4, 2, 4, 2]
      - [2, 8, 2, 4]
  - name: down 32-512-64-8 16-256-32-4 4-128-16-256 4-64-8-128
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [32, 512, 64, 8]
        - [16, 256, 32, 4]
        - [4, 128, 16, 256]
        - [4, 64, 8, 128]
      move: down
    expect:
      - [2, 512, 64, 8]
      - [32, 256, 32, 4]
      - [16, 128, 16, 256]
      - [8, 64, 8, 128]
  - name: down 32-512-64-8 16-256-32-4 1024-128-16-256 1024-64-8-128
    rules: [win, lose, merge, slide]
    args:
      state:
        - [32, 512, 64, 8]
        - [16, 256, 32, 4]
        - [1024, 128, 16, 256]
        - [1024, 64, 8, 128]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 0-0-0-0 0-0-0-0 1024-0-0-0 1024-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [1024, 0, 0, 0]
        - [1024, 0, 0, 0]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 32-512-64-8 16-128-32-4 8-128-16-256 4-64-8-128
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [32, 512, 64, 8]
        - [16, 128, 32, 4]
        - [8, 128, 16, 256]
        - [4, 64, 8, 128]
      move: down
    expect:
      - [32, 2, 64, 8]
      - [16, 512, 32, 4]
      - [8, 256, 16, 256]
      - [4, 64, 8, 128]
  - name: down 32-512-64-8 16-1024-32-4 8-1024-16-256 4-64-8-128
    rules: [win, lose, merge, slide]
    args:
      state:
        - [32, 512, 64, 8]
        - [16, 1024, 32, 4]
        - [8, 1024, 16, 256]
        - [4, 64, 8, 128]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 0-0-0-0 0-1024-0-0 0-1024-0-0 0-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 1024, 0, 0]
        - [0, 1024, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 32-512-32-8 16-256-32-4 8-128-16-256 4-64-8-128
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [32, 512, 32, 8]
        - [16, 256, 32, 4]
        - [8, 128, 16, 256]
        - [4, 64, 8, 128]
      move: down
    expect:
      - [32, 512, 2, 8]
      - [16, 256, 64, 4]
      - [8, 128, 16, 256]
      - [4, 64, 8, 128]
  - name: down 32-512-1024-8 16-256-1024-4 8-128-16-256 4-64-8-128
    rules: [win, lose, merge, slide]
    args:
      state:
        - [32, 512, 1024, 8]
        - [16, 256, 1024, 4]
        - [8, 128, 16, 256]
        - [4, 64, 8, 128]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 0-0-1024-0 0-0-1024-0 0-0-0-0 0-0-0-0
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 1024, 0]
        - [0, 0, 1024, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 32-512-64-8 16-256-32-4 8-128-16-128 4-64-8-128
    rules: [lose, merge, slide, spawn]
    args:
      state:
        - [32, 512, 64, 8]
        - [16, 256, 32, 4]
        - [8, 128, 16, 128]
        - [4, 64, 8, 128]
      move: down
    expect:
      - [32, 512, 64, 2]
      - [16, 256, 32, 8]
      - [8, 128, 16, 4]
      - [4, 64, 8, 256]
  - name: down 32-512-64-8 16-256-32-4 8-128-16-1024 4-64-8-1024
    rules: [win, lose, merge, slide]
    args:
      state:
        - [32, 512, 64, 8]
        - [16, 256, 32, 4]
        - [8, 128, 16, 1024]
        - [4, 64, 8, 1024]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 0-0-0-1024 0-0-0-0 0-0-0-0 0-0-0-1024
    rules: [win, merge, slide]
    args:
      state:
        - [0, 0, 0, 1024]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 1024]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 512-1024-512-1024 512-1024-1024-512 1024-512-512-1024 512-1024-512-512
    rules: [win, lose, merge, slide]
    args:
      state:
        - [512, 1024, 512, 1024]
        - [512, 1024, 1024, 512]
        - [1024, 512, 512, 1024]
        - [512, 1024, 512, 512]
      move: down
    expect:
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
      - [U, W, I, "N"]
  - name: down 32-0-2-4 8-16-32-2 32-4-0-32 2-2-32-2
    rules: [merge, slide, spawn]
    args:
      state:
        - [32, 0, 2, 4]
        - [8, 16, 32, 2]
        - [32, 4, 0, 32]
        - [2, 2, 32, 2]
      move: down
    expect:
      - [32, 0, 0, 4]
      - [8, 16, 2, 2]
      - [32, 4, 2, 32]
      - [2, 2, 64, 2]
  - name: down 16-0-32-32 16-32-32-16 0-0-32-16 16-0-16-16
    rules: [merge-order, merge, slide, spawn]
    args:
      state:
        - [16, 0, 32, 32]
        - [16, 32, 32, 16]
        - [0, 0, 32, 16]
        - [16, 0, 16, 16]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 32, 32]
      - [16, 2, 64, 16]
      - [32, 32, 16, 32]
  - name: down 256-128-256-128 0-256-0-256 256-128-0-0 0-256-128-0
    rules: [merge, slide, spawn]
    args:
      state:
        - [256, 128, 256, 128]
        - [0, 256, 0, 256]
        - [256, 128, 0, 0]
        - [0, 256, 128, 0]
      move: down
    expect:
      - [0, 128, 0, 0]
      - [0, 256, 0, 0]
      - [2, 128, 256, 128]
      - [512, 256, 128, 256]
  - name: down 16-2-32-16 32-16-4-2 4-32-2-8 2-16-4-2
    rules: [lose]
    args:
      state:
        - [16, 2, 32, 16]
        - [32, 16, 4, 2]
        - [4, 32, 2, 8]
        - [2, 16, 4, 2]
      move: down
    expect:
      - [G, A, M, E]
      - [O, V, E, R]
      - [G, A, M, E]
      - [O, V, E, R]
  - name: down 2-64-512-4 256-32-16-0 256-16-128-8 128-128-0-32
    rules: [merge, slide, spawn]
    args:
      state:
        - [2, 64, 512, 4]
        - [256, 32, 16, 0]
        - [256, 16, 128, 8]
        - [128, 128, 0, 32]
      move: down
    expect:
      - [0, 64, 0, 2]
      - [2, 32, 512, 4]
      - [512, 16, 16, 8]
      - [128, 128, 128, 32]
  - name: down 0-128-128-0 32-0-32-128 128-128-32-128 0-128-64-64
    rules: [merge-once, merge-order, merge, slide, spawn]
    args:
      state:
        - [0, 128, 128, 0]
        - [32, 0, 32, 128]
        - [128, 128, 32, 128]
        - [0, 128, 64, 64]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 128, 2]
      - [32, 128, 64, 256]
      - [128, 256, 64, 64]
  - name: down 0-256-0-256 256-0-32-512 0-128-0-128 128-64-0-64
    rules: [slide, spawn]
    args:
      state:
        - [0, 256, 0, 256]
        - [256, 0, 32, 512]
        - [0, 128, 0, 128]
        - [128, 64, 0, 64]
      move: down
    expect:
      - [0, 0, 0, 256]
      - [0, 256, 0, 512]
      - [256, 128, 2, 128]
      - [128, 64, 32, 64]
  - name: right 0-8-16-32 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [lose, spawn]
    args:
      state:
        - [0, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [2, 8, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: down 0-8-16-32 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [lose, spawn]
    args:
      state:
        - [0, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [2, 8, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: right 0-0-16-32 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [0, 0, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [0, 2, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: down 4-0-16-32 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [lose, spawn]
    args:
      state:
        - [4, 0, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [4, 2, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: right 0-0-0-32 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [0, 0, 2, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: down 4-8-0-32 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [lose, spawn]
    args:
      state:
        - [4, 8, 0, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [4, 8, 2, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: right 0-0-0-0 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [0, 0, 0, 2]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: down 4-8-16-0 64-128-256-512 8-16-32-64 128-256-4-8
    rules: [lose, spawn]
    args:
      state:
        - [4, 8, 16, 0]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [4, 8, 16, 2]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: right 4-8-16-32 0-128-256-512 8-16-32-64 128-256-4-8
    rules: [lose, spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [0, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [2, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: down 0-8-16-32 0-128-256-512 8-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [0, 8, 16, 32]
        - [0, 128, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [0, 8, 16, 32]
      - [2, 128, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: right 4-8-16-32 0-0-256-512 8-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [0, 0, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [0, 2, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: down 4-0-16-32 64-0-256-512 8-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 0, 16, 32]
        - [64, 0, 256, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [4, 0, 16, 32]
      - [64, 2, 256, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: right 4-8-16-32 0-0-0-512 8-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [0, 0, 0, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [0, 0, 2, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: down 4-8-0-32 64-128-0-512 8-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 0, 32]
        - [64, 128, 0, 512]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [4, 8, 0, 32]
      - [64, 128, 2, 512]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: right 4-8-16-32 0-0-0-0 8-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [0, 0, 0, 0]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [0, 0, 0, 2]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: down 4-8-16-0 64-128-256-0 8-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 0]
        - [64, 128, 256, 0]
        - [8, 16, 32, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [4, 8, 16, 0]
      - [64, 128, 256, 2]
      - [8, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: right 4-8-16-32 64-128-256-512 0-16-32-64 128-256-4-8
    rules: [lose, spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [0, 16, 32, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [2, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: down 0-8-16-32 0-128-256-512 0-16-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [0, 8, 16, 32]
        - [0, 128, 256, 512]
        - [0, 16, 32, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [0, 8, 16, 32]
      - [0, 128, 256, 512]
      - [2, 16, 32, 64]
      - [128, 256, 4, 8]
  - name: right 4-8-16-32 64-128-256-512 0-0-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [0, 0, 32, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [0, 2, 32, 64]
      - [128, 256, 4, 8]
  - name: down 4-0-16-32 64-0-256-512 8-0-32-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 0, 16, 32]
        - [64, 0, 256, 512]
        - [8, 0, 32, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [4, 0, 16, 32]
      - [64, 0, 256, 512]
      - [8, 2, 32, 64]
      - [128, 256, 4, 8]
  - name: right 4-8-16-32 64-128-256-512 0-0-0-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [0, 0, 0, 64]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [0, 0, 2, 64]
      - [128, 256, 4, 8]
  - name: down 4-8-0-32 64-128-0-512 8-16-0-64 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 0, 32]
        - [64, 128, 0, 512]
        - [8, 16, 0, 64]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [4, 8, 0, 32]
      - [64, 128, 0, 512]
      - [8, 16, 2, 64]
      - [128, 256, 4, 8]
  - name: right 4-8-16-32 64-128-256-512 0-0-0-0 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [0, 0, 0, 0]
        - [128, 256, 4, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [0, 0, 0, 2]
      - [128, 256, 4, 8]
  - name: down 4-8-16-0 64-128-256-0 8-16-32-0 128-256-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 0]
        - [64, 128, 256, 0]
        - [8, 16, 32, 0]
        - [128, 256, 4, 8]
      move: down
    expect:
      - [4, 8, 16, 0]
      - [64, 128, 256, 0]
      - [8, 16, 32, 2]
      - [128, 256, 4, 8]
  - name: right 4-8-16-32 64-128-256-512 8-16-32-64 0-256-4-8
    rules: [lose, spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [0, 256, 4, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [2, 256, 4, 8]
  - name: down 0-8-16-32 0-128-256-512 0-16-32-64 0-256-4-8
    rules: [spawn]
    args:
      state:
        - [0, 8, 16, 32]
        - [0, 128, 256, 512]
        - [0, 16, 32, 64]
        - [0, 256, 4, 8]
      move: down
    expect:
      - [0, 8, 16, 32]
      - [0, 128, 256, 512]
      - [0, 16, 32, 64]
      - [2, 256, 4, 8]
  - name: right 4-8-16-32 64-128-256-512 8-16-32-64 0-0-4-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [0, 0, 4, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [0, 2, 4, 8]
  - name: down 4-0-16-32 64-0-256-512 8-0-32-64 128-0-4-8
    rules: [spawn]
    args:
      state:
        - [4, 0, 16, 32]
        - [64, 0, 256, 512]
        - [8, 0, 32, 64]
        - [128, 0, 4, 8]
      move: down
    expect:
      - [4, 0, 16, 32]
      - [64, 0, 256, 512]
      - [8, 0, 32, 64]
      - [128, 2, 4, 8]
  - name: right 4-8-16-32 64-128-256-512 8-16-32-64 0-0-0-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [0, 0, 0, 8]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [0, 0, 2, 8]
  - name: down 4-8-0-32 64-128-0-512 8-16-0-64 128-256-0-8
    rules: [spawn]
    args:
      state:
        - [4, 8, 0, 32]
        - [64, 128, 0, 512]
        - [8, 16, 0, 64]
        - [128, 256, 0, 8]
      move: down
    expect:
      - [4, 8, 0, 32]
      - [64, 128, 0, 512]
      - [8, 16, 0, 64]
      - [128, 256, 2, 8]
  - name: right 4-8-16-32 64-128-256-512 8-16-32-64 0-0-0-0
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [64, 128, 256, 512]
        - [8, 16, 32, 64]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [4, 8, 16, 32]
      - [64, 128, 256, 512]
      - [8, 16, 32, 64]
      - [0, 0, 0, 2]
  - name: down 4-8-16-0 64-128-256-0 8-16-32-0 128-256-4-0
    rules: [spawn]
    args:
      state:
        - [4, 8, 16, 0]
        - [64, 128, 256, 0]
        - [8, 16, 32, 0]
        - [128, 256, 4, 0]
      move: down
    expect:
      - [4, 8, 16, 0]
      - [64, 128, 256, 0]
      - [8, 16, 32, 0]
      - [128, 256, 4, 2]
