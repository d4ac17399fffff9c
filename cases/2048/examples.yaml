# yaml-language-server: $schema=../../docs/schemas/cases.json
# The six examples of CheckiO's exercise "Behind 2048".
task: 2048
function: move2048
cases:
  - name: two tiles merge upwards
    rules: [merge, slide, spawn]
    args:
      state:
        - [0, 2, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 2, 0, 0]
      move: up
    expect:
      - [0, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: the new tile lands beside a merged corner
    rules: [spawn, slide, merge]
    args:
      state:
        - [4, 0, 0, 0]
        - [0, 4, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 8, 8]
      move: right
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 2, 16]

  - name: three equal tiles merge at the right
    rules: [merge-order, merge, merge-once, slide, spawn]
    args:
      state:
        - [2, 0, 2, 2]
        - [0, 4, 4, 4]
        - [8, 8, 8, 16]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 2, 4]
      - [0, 0, 4, 8]
      - [0, 8, 16, 16]
      - [0, 0, 0, 2]

  - name: every row merges
    rules: [merge-once, merge, slide, spawn]
    args:
      state:
        - [256, 0, 256, 4]
        - [16, 8, 8, 0]
        - [32, 32, 32, 32]
        - [4, 4, 2, 2]
      move: right
    expect:
      - [0, 0, 512, 4]
      - [0, 0, 16, 16]
      - [0, 0, 64, 64]
      - [0, 2, 8, 4]

  - name: the game is won
    rules: [win, merge]
    args:
      state:
        - [4, 4, 0, 0]
        - [0, 4, 1024, 0]
        - [0, 256, 0, 256]
        - [0, 1024, 1024, 8]
      move: down
    expect:
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]

  - name: the game is lost
    rules: [lose]
    args:
      state:
        - [2, 4, 8, 16]
        - [32, 64, 128, 256]
        - [512, 1024, 2, 4]
        - [8, 16, 32, 64]
      move: left
    expect:
      - ["G", "A", "M", "E"]
      - ["O", "V", "E", "R"]
      - ["G", "A", "M", "E"]
      - ["O", "V", "E", "R"]
