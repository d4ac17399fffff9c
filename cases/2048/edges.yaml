# yaml-language-server: $schema=../../docs/schemas/cases.json
# Edge cases. Each is there to test the first of its rules.
task: 2048
function: move2048
cases:
  - name: tiles cross the board to the left
    rules: [slide]
    args:
      state:
        - [0, 0, 0, 4]
        - [0, 0, 8, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [4, 0, 0, 0]
      - [8, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: tiles cross the board to the right
    rules: [slide]
    args:
      state:
        - [4, 0, 0, 0]
        - [0, 8, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: tiles cross the board upwards
    rules: [slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 8, 0, 0]
        - [4, 0, 0, 0]
      move: up
    expect:
      - [4, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: tiles cross the board downwards
    rules: [slide]
    args:
      state:
        - [4, 0, 0, 0]
        - [0, 8, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 8, 0, 2]

  - name: a row keeps its order
    rules: [slide]
    args:
      state:
        - [8, 4, 16, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 8, 4, 16]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: a column keeps its order
    rules: [slide]
    args:
      state:
        - [8, 0, 0, 0]
        - [4, 0, 0, 0]
        - [16, 0, 0, 0]
        - [0, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [8, 0, 0, 0]
      - [4, 0, 0, 0]
      - [16, 0, 0, 2]

  - name: two gaps in a line both close
    rules: [slide]
    args:
      state:
        - [0, 4, 0, 8]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [4, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: neighbours merge to the left
    rules: [merge]
    args:
      state:
        - [4, 4, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [8, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: neighbours merge to the right
    rules: [merge]
    args:
      state:
        - [0, 0, 8, 8]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 16]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: neighbours merge upwards
    rules: [merge]
    args:
      state:
        - [16, 0, 0, 0]
        - [16, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [32, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: neighbours merge downwards
    rules: [merge]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [32, 0, 0, 0]
        - [32, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [64, 0, 0, 2]

  - name: a merge across one gap
    rules: [merge, slide]
    args:
      state:
        - [0, 4, 0, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: a merge across two gaps
    rules: [merge, slide]
    args:
      state:
        - [4, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [4, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [8, 0, 0, 2]

  - name: two pairs in a line both merge
    rules: [merge, slide]
    args:
      state:
        - [4, 4, 16, 16]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 8, 32]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: no merge through another tile
    rules: [merge, slide]
    args:
      state:
        - [4, 8, 4, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 4, 8, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: no merge across the direction of the move
    rules: [merge, slide]
    args:
      state:
        - [0, 0, 4, 0]
        - [0, 0, 4, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: a merged tile ignores its equal behind
    rules: [merge-once, merge]
    args:
      state:
        - [4, 4, 8, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [8, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: a merged tile ignores its equal ahead
    rules: [merge-once, merge]
    args:
      state:
        - [0, 4, 4, 8]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 8, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: four equal tiles make two
    rules: [merge-once, merge]
    args:
      state:
        - [4, 0, 0, 0]
        - [4, 0, 0, 0]
        - [4, 0, 0, 0]
        - [4, 0, 0, 0]
      move: up
    expect:
      - [8, 0, 0, 0]
      - [8, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: a ladder of tiles merges one step
    rules: [merge-once, merge]
    args:
      state:
        - [16, 0, 0, 0]
        - [8, 0, 0, 0]
        - [4, 0, 0, 0]
        - [4, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [16, 0, 0, 0]
      - [8, 0, 0, 0]
      - [8, 0, 0, 2]

  - name: three equal tiles going left
    rules: [merge-order, merge]
    args:
      state:
        - [4, 4, 4, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [8, 4, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: three equal tiles going right
    rules: [merge-order, merge]
    args:
      state:
        - [0, 4, 4, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 4, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: three equal tiles going up
    rules: [merge-order, merge]
    args:
      state:
        - [4, 0, 0, 0]
        - [4, 0, 0, 0]
        - [4, 0, 0, 0]
        - [0, 0, 0, 0]
      move: up
    expect:
      - [8, 0, 0, 0]
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: three equal tiles going down
    rules: [merge-order, merge]
    args:
      state:
        - [0, 0, 0, 0]
        - [4, 0, 0, 0]
        - [4, 0, 0, 0]
        - [4, 0, 0, 0]
      move: down
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [8, 0, 0, 2]

  - name: the nearest pair merges despite its gap
    rules: [merge-order, merge, slide]
    args:
      state:
        - [4, 4, 0, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 4, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: the new tile takes the last empty cell
    rules: [spawn]
    args:
      state:
        - [0, 0, 4, 0]
        - [0, 0, 0, 8]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: empty cells are counted row by row
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 4, 8, 0]
      move: right
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 4, 8]

  - name: a full bottom row sends the new tile up
    rules: [spawn]
    args:
      state:
        - [0, 0, 4, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [4, 8, 16, 32]
      move: right
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [4, 8, 16, 32]

  - name: the new tile takes a cell just vacated
    rules: [spawn, slide]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 4, 8, 16]
      move: left
    expect:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 8, 16, 2]

  - name: the new tile does not merge
    rules: [spawn]
    args:
      state:
        - [0, 0, 0, 4]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 2, 0]
      move: right
    expect:
      - [0, 0, 0, 4]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 2, 2]

  - name: a tile appears when nothing moved
    rules: [spawn]
    args:
      state:
        - [4, 8, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - [4, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: a win along a row
    rules: [win, merge]
    args:
      state:
        - [1024, 1024, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: left
    expect:
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]

  - name: a win along a column
    rules: [win, merge]
    args:
      state:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 1024]
        - [0, 0, 0, 1024]
      move: down
    expect:
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]

  - name: making 1024 does not win
    rules: [win, merge]
    args:
      state:
        - [0, 0, 512, 512]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 1024]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: two 1024 tiles that never meet do not win
    rules: [win]
    args:
      state:
        - [0, 0, 1024, 0]
        - [0, 0, 1024, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
      move: right
    expect:
      - [0, 0, 0, 1024]
      - [0, 0, 0, 1024]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]

  - name: a win on a full board
    rules: [win, lose, merge]
    args:
      state:
        - [1024, 1024, 4, 8]
        - [4, 8, 16, 32]
        - [8, 16, 32, 64]
        - [16, 32, 64, 128]
      move: left
    expect:
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]
      - ["U", "W", "I", "N"]

  - name: a full board with no move at all
    rules: [lose]
    args:
      state:
        - [2, 4, 2, 4]
        - [4, 2, 4, 2]
        - [2, 4, 2, 4]
        - [4, 2, 4, 2]
      move: down
    expect:
      - ["G", "A", "M", "E"]
      - ["O", "V", "E", "R"]
      - ["G", "A", "M", "E"]
      - ["O", "V", "E", "R"]

  - name: lost although a column could merge
    rules: [lose]
    args:
      state:
        - [4, 8, 16, 32]
        - [4, 16, 32, 64]
        - [8, 32, 64, 128]
        - [16, 64, 128, 256]
      move: left
    expect:
      - ["G", "A", "M", "E"]
      - ["O", "V", "E", "R"]
      - ["G", "A", "M", "E"]
      - ["O", "V", "E", "R"]

  - name: lost although a row could win
    rules: [lose, win]
    args:
      state:
        - [1024, 1024, 4, 8]
        - [4, 8, 16, 32]
        - [8, 16, 32, 64]
        - [16, 32, 64, 128]
      move: up
    expect:
      - ["G", "A", "M", "E"]
      - ["O", "V", "E", "R"]
      - ["G", "A", "M", "E"]
      - ["O", "V", "E", "R"]

  - name: last gap
    rules: [lose, spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [8, 16, 32, 64]
        - [16, 32, 64, 128]
        - [32, 64, 0, 256]
      move: left
    expect:
      - [4, 8, 16, 32]
      - [8, 16, 32, 64]
      - [16, 32, 64, 128]
      - [32, 64, 256, 2]

  - name: a full board that merges is not lost
    rules: [lose, merge, spawn]
    args:
      state:
        - [4, 4, 8, 16]
        - [8, 16, 32, 64]
        - [16, 32, 64, 128]
        - [32, 64, 128, 256]
      move: left
    expect:
      - [8, 8, 16, 2]
      - [8, 16, 32, 64]
      - [16, 32, 64, 128]
      - [32, 64, 128, 256]

  - name: an idle move with room left is not lost
    rules: [lose, spawn]
    args:
      state:
        - [4, 8, 16, 32]
        - [8, 16, 32, 64]
        - [16, 32, 64, 128]
        - [32, 64, 0, 0]
      move: up
    expect:
      - [4, 8, 16, 32]
      - [8, 16, 32, 64]
      - [16, 32, 64, 128]
      - [32, 64, 0, 2]

  - name: an idle move with one gap is not lost
    rules: [lose, spawn]
    args:
      state:
        - [0, 4, 8, 16]
        - [8, 16, 32, 64]
        - [16, 32, 64, 128]
        - [32, 64, 128, 256]
      move: right
    expect:
      - [2, 4, 8, 16]
      - [8, 16, 32, 64]
      - [16, 32, 64, 128]
      - [32, 64, 128, 256]
