# yaml-language-server: $schema=../../docs/schemas/cases.json
# Written by `grader generate`; do not edit. Checksum: ebf71606fbee5aa49f377b4b
task: tictactoe
cases:
  - name: display 123-4X6-789
    function: display_board
    rules: [layout]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   1   |   2   |   3   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   4   |   X   |   6   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   7   |   8   |   9   |
      |       |       |       |
      +-------+-------+-------+
  - name: display 12O-OX6-7X9
    function: display_board
    rules: [layout]
    args:
      board:
        - [1, 2, O]
        - [O, X, 6]
        - [7, X, 9]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   1   |   2   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   X   |   6   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   7   |   X   |   9   |
      |       |       |       |
      +-------+-------+-------+
  - name: display 123-XXX-OO9
    function: display_board
    rules: [layout]
    args:
      board:
        - [1, 2, 3]
        - [X, X, X]
        - [O, O, 9]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   1   |   2   |   3   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   X   |   X   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   O   |   9   |
      |       |       |       |
      +-------+-------+-------+
  - name: display 1XO-4X6-O8X
    function: display_board
    rules: [layout]
    args:
      board:
        - [1, X, O]
        - [4, X, 6]
        - [O, 8, X]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   1   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   4   |   X   |   6   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   8   |   X   |
      |       |       |       |
      +-------+-------+-------+
  - name: display X2O-4XX-78O
    function: display_board
    rules: [layout]
    args:
      board:
        - [X, 2, O]
        - [4, X, X]
        - [7, 8, O]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   2   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   4   |   X   |   X   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   7   |   8   |   O   |
      |       |       |       |
      +-------+-------+-------+
  - name: display OX3-4X6-O8X
    function: display_board
    rules: [layout]
    args:
      board:
        - [O, X, 3]
        - [4, X, 6]
        - [O, 8, X]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   X   |   3   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   4   |   X   |   6   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   8   |   X   |
      |       |       |       |
      +-------+-------+-------+
  - name: display 1XO-4XX-O8O
    function: display_board
    rules: [layout]
    args:
      board:
        - [1, X, O]
        - [4, X, X]
        - [O, 8, O]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   1   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   4   |   X   |   X   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   8   |   O   |
      |       |       |       |
      +-------+-------+-------+
  - name: display X2X-OXO-78O
    function: display_board
    rules: [layout]
    args:
      board:
        - [X, 2, X]
        - [O, X, O]
        - [7, 8, O]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   2   |   X   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   7   |   8   |   O   |
      |       |       |       |
      +-------+-------+-------+
  - name: display O23-OXO-XX9
    function: display_board
    rules: [layout]
    args:
      board:
        - [O, 2, 3]
        - [O, X, O]
        - [X, X, 9]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   2   |   3   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   X   |   9   |
      |       |       |       |
      +-------+-------+-------+
  - name: display OO3-XXO-X89
    function: display_board
    rules: [layout]
    args:
      board:
        - [O, O, 3]
        - [X, X, O]
        - [X, 8, 9]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   O   |   3   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   8   |   9   |
      |       |       |       |
      +-------+-------+-------+
  - name: display 1OX-XXX-7OO
    function: display_board
    rules: [layout]
    args:
      board:
        - [1, O, X]
        - [X, X, X]
        - [7, O, O]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   1   |   O   |   X   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   X   |   X   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   7   |   O   |   O   |
      |       |       |       |
      +-------+-------+-------+
  - name: display XXO-4X6-XOO
    function: display_board
    rules: [layout]
    args:
      board:
        - [X, X, O]
        - [4, X, 6]
        - [X, O, O]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   4   |   X   |   6   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   O   |   O   |
      |       |       |       |
      +-------+-------+-------+
  - name: display O23-XXO-OXX
    function: display_board
    rules: [layout]
    args:
      board:
        - [O, 2, 3]
        - [X, X, O]
        - [O, X, X]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   2   |   3   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   X   |   X   |
      |       |       |       |
      +-------+-------+-------+
  - name: display OXO-XXX-78O
    function: display_board
    rules: [layout]
    args:
      board:
        - [O, X, O]
        - [X, X, X]
        - [7, 8, O]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   X   |   X   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   7   |   8   |   O   |
      |       |       |       |
      +-------+-------+-------+
  - name: display XOO-XXO-7XO
    function: display_board
    rules: [layout]
    args:
      board:
        - [X, O, O]
        - [X, X, O]
        - [7, X, O]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   O   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   7   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
  - name: display OOX-OXO-XXX
    function: display_board
    rules: [layout]
    args:
      board:
        - [O, O, X]
        - [O, X, O]
        - [X, X, X]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   O   |   X   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   X   |   X   |
      |       |       |       |
      +-------+-------+-------+
  - name: enter 123-4X6-789 typing 1
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["1"]
    expect:
      - [O, 2, 3]
      - [4, X, 6]
      - [7, 8, 9]
  - name: enter 123-4X6-789 typing 2
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["2"]
    expect:
      - [1, O, 3]
      - [4, X, 6]
      - [7, 8, 9]
  - name: enter 123-4X6-789 typing 3
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["3"]
    expect:
      - [1, 2, O]
      - [4, X, 6]
      - [7, 8, 9]
  - name: enter 123-4X6-789 typing 4
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["4"]
    expect:
      - [1, 2, 3]
      - [O, X, 6]
      - [7, 8, 9]
  - name: enter 123-4X6-789 typing 6
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["6"]
    expect:
      - [1, 2, 3]
      - [4, X, O]
      - [7, 8, 9]
  - name: enter 123-4X6-789 typing 7
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["7"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [O, 8, 9]
  - name: enter 123-4X6-789 typing 8
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["8"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [7, O, 9]
  - name: enter 123-4X6-789 typing 9
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["9"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [7, 8, O]
  - name: enter 123-4X6-789 typing 0 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["0", "7"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [O, 8, 9]
  - name: enter 123-4X6-789 typing 10 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["10", "7"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [O, 8, 9]
  - name: enter 123-4X6-789 typing -1 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["-1", "7"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [O, 8, 9]
  - name: enter 123-4X6-789 typing abc 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: [abc, "7"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [O, 8, 9]
  - name: enter 123-4X6-789 typing 3.5 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["3.5", "7"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [O, 8, 9]
  - name: "enter 123-4X6-789 typing (empty) 7"
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["", "7"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [O, 8, 9]
  - name: enter 123-4X6-789 typing 12 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["12", "7"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [O, 8, 9]
  - name: enter 123-4X6-789 typing 99 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["99", "7"]
    expect:
      - [1, 2, 3]
      - [4, X, 6]
      - [O, 8, 9]
  - name: enter 1O3-XX6-789 typing 0 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["0", "7"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [O, 8, 9]
  - name: enter 1O3-XX6-789 typing 10 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["10", "7"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [O, 8, 9]
  - name: enter 1O3-XX6-789 typing -1 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["-1", "7"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [O, 8, 9]
  - name: enter 1O3-XX6-789 typing abc 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: [abc, "7"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [O, 8, 9]
  - name: enter 1O3-XX6-789 typing 3.5 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["3.5", "7"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [O, 8, 9]
  - name: "enter 1O3-XX6-789 typing (empty) 7"
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["", "7"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [O, 8, 9]
  - name: enter 1O3-XX6-789 typing 12 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["12", "7"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [O, 8, 9]
  - name: enter 1O3-XX6-789 typing 99 7
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["99", "7"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [O, 8, 9]
  - name: enter 1O3-XX6-789 typing 2 9
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["2", "9"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [7, 8, O]
  - name: enter 1O3-XX6-789 typing 4 9
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["4", "9"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [7, 8, O]
  - name: enter 1O3-XX6-789 typing 5 9
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["5", "9"]
    expect:
      - [1, O, 3]
      - [X, X, 6]
      - [7, 8, O]
  - name: "enter 123-4X6-789 typing 0 10 -1 abc 3.5 (empty) 12 99 6"
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["0", "10", "-1", abc, "3.5", "", "12", "99", "6"]
    expect:
      - [1, 2, 3]
      - [4, X, O]
      - [7, 8, 9]
  - name: enter 1O3-XX6-789 typing 2 2 4 5 1
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["2", "2", "4", "5", "1"]
    expect:
      - [O, O, 3]
      - [X, X, 6]
      - [7, 8, 9]
  - name: enter 1O3-XX6-789 typing 5 abc abc 0 3
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [7, 8, 9]
    stdin: ["5", abc, abc, "0", "3"]
    expect:
      - [1, O, O]
      - [X, X, 6]
      - [7, 8, 9]
  - name: enter 123-4X6-789 typing 1 2
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    stdin: ["1", "2"]
    expect:
      - [O, 2, 3]
      - [4, X, 6]
      - [7, 8, 9]
  - name: enter 123-4X6-7XO typing 1
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, X, O]
    stdin: ["1"]
    expect:
      - [O, 2, 3]
      - [4, X, 6]
      - [7, X, O]
  - name: enter 123-4X6-7XO typing 9 2
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, X, O]
    stdin: ["9", "2"]
    expect:
      - [1, O, 3]
      - [4, X, 6]
      - [7, X, O]
  - name: enter 12X-XXO-78O typing 1
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, X]
        - [X, X, O]
        - [7, 8, O]
    stdin: ["1"]
    expect:
      - [O, 2, X]
      - [X, X, O]
      - [7, 8, O]
  - name: enter 12X-XXO-78O typing 6 9 2
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, 2, X]
        - [X, X, O]
        - [7, 8, O]
    stdin: ["6", "9", "2"]
    expect:
      - [1, O, X]
      - [X, X, O]
      - [7, 8, O]
  - name: enter 1O3-4XX-O8X typing 1
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, O, 3]
        - [4, X, X]
        - [O, 8, X]
    stdin: ["1"]
    expect:
      - [O, O, 3]
      - [4, X, X]
      - [O, 8, X]
  - name: enter 1O3-4XX-O8X typing 2 7 3
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, 3]
        - [4, X, X]
        - [O, 8, X]
    stdin: ["2", "7", "3"]
    expect:
      - [1, O, O]
      - [4, X, X]
      - [O, 8, X]
  - name: enter XX3-4X6-O8O typing 3
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [X, X, 3]
        - [4, X, 6]
        - [O, 8, O]
    stdin: ["3"]
    expect:
      - [X, X, O]
      - [4, X, 6]
      - [O, 8, O]
  - name: enter XX3-4X6-O8O typing 7 9 4
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [X, X, 3]
        - [4, X, 6]
        - [O, 8, O]
    stdin: ["7", "9", "4"]
    expect:
      - [X, X, 3]
      - [O, X, 6]
      - [O, 8, O]
  - name: enter OX3-4XX-7O9 typing 3
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [O, X, 3]
        - [4, X, X]
        - [7, O, 9]
    stdin: ["3"]
    expect:
      - [O, X, O]
      - [4, X, X]
      - [7, O, 9]
  - name: enter OX3-4XX-7O9 typing 1 8 4
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [O, X, 3]
        - [4, X, X]
        - [7, O, 9]
    stdin: ["1", "8", "4"]
    expect:
      - [O, X, 3]
      - [O, X, X]
      - [7, O, 9]
  - name: enter 1OO-XXO-X8X typing 1
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, O, O]
        - [X, X, O]
        - [X, 8, X]
    stdin: ["1"]
    expect:
      - [O, O, O]
      - [X, X, O]
      - [X, 8, X]
  - name: enter 1OO-XXO-X8X typing 2 3 6 8
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [1, O, O]
        - [X, X, O]
        - [X, 8, X]
    stdin: ["2", "3", "6", "8"]
    expect:
      - [1, O, O]
      - [X, X, O]
      - [X, O, X]
  - name: enter XOO-OXX-X89 typing 8
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [X, O, O]
        - [O, X, X]
        - [X, 8, 9]
    stdin: ["8"]
    expect:
      - [X, O, O]
      - [O, X, X]
      - [X, O, 9]
  - name: enter XOO-OXX-X89 typing 2 3 4 9
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [X, O, O]
        - [O, X, X]
        - [X, 8, 9]
    stdin: ["2", "3", "4", "9"]
    expect:
      - [X, O, O]
      - [O, X, X]
      - [X, 8, O]
  - name: enter OOX-OXX-7X9 typing 7
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [O, O, X]
        - [O, X, X]
        - [7, X, 9]
    stdin: ["7"]
    expect:
      - [O, O, X]
      - [O, X, X]
      - [O, X, 9]
  - name: enter OOX-OXX-7X9 typing 1 2 4 9
    function: enter_move
    rules: [valid-move, user-move]
    args:
      board:
        - [O, O, X]
        - [O, X, X]
        - [7, X, 9]
    stdin: ["1", "2", "4", "9"]
    expect:
      - [O, O, X]
      - [O, X, X]
      - [7, X, O]
  - name: free 123-4X6-789
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, 9]
    expect: [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1], [2, 2]]
  - name: free 12O-OX6-7X9
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [1, 2, O]
        - [O, X, 6]
        - [7, X, 9]
    expect: [[0, 0], [0, 1], [1, 2], [2, 0], [2, 2]]
  - name: free 123-XXX-OO9
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [1, 2, 3]
        - [X, X, X]
        - [O, O, 9]
    expect: [[0, 0], [0, 1], [0, 2], [2, 2]]
  - name: free 1XO-4X6-O8X
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [1, X, O]
        - [4, X, 6]
        - [O, 8, X]
    expect: [[0, 0], [1, 0], [1, 2], [2, 1]]
  - name: free X2O-4XX-78O
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, 2, O]
        - [4, X, X]
        - [7, 8, O]
    expect: [[0, 1], [1, 0], [2, 0], [2, 1]]
  - name: free OX3-4X6-O8X
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [O, X, 3]
        - [4, X, 6]
        - [O, 8, X]
    expect: [[0, 2], [1, 0], [1, 2], [2, 1]]
  - name: free 1XO-4XX-O8O
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [1, X, O]
        - [4, X, X]
        - [O, 8, O]
    expect: [[0, 0], [1, 0], [2, 1]]
  - name: free X2X-OXO-78O
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, 2, X]
        - [O, X, O]
        - [7, 8, O]
    expect: [[0, 1], [2, 0], [2, 1]]
  - name: free O23-OXO-XX9
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [O, 2, 3]
        - [O, X, O]
        - [X, X, 9]
    expect: [[0, 1], [0, 2], [2, 2]]
  - name: free OO3-XXO-X89
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [O, O, 3]
        - [X, X, O]
        - [X, 8, 9]
    expect: [[0, 2], [2, 1], [2, 2]]
  - name: free 1OX-XXX-7OO
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [1, O, X]
        - [X, X, X]
        - [7, O, O]
    expect: [[0, 0], [2, 0]]
  - name: free XXO-4X6-XOO
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, X, O]
        - [4, X, 6]
        - [X, O, O]
    expect: [[1, 0], [1, 2]]
  - name: free O23-XXO-OXX
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [O, 2, 3]
        - [X, X, O]
        - [O, X, X]
    expect: [[0, 1], [0, 2]]
  - name: free OXO-XXX-78O
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [O, X, O]
        - [X, X, X]
        - [7, 8, O]
    expect: [[2, 0], [2, 1]]
  - name: free XOO-XXO-7XO
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, O, O]
        - [X, X, O]
        - [7, X, O]
    expect: [[2, 0]]
  - name: free OOX-OXO-XXX
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [O, O, X]
        - [O, X, O]
        - [X, X, X]
    expect: []
  - name: free 1XX-XXO-OOO
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [1, X, X]
        - [X, X, O]
        - [O, O, O]
    expect: [[0, 0]]
  - name: free X2X-XXO-OOO
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, 2, X]
        - [X, X, O]
        - [O, O, O]
    expect: [[0, 1]]
  - name: free XX3-XXO-OOO
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, X, 3]
        - [X, X, O]
        - [O, O, O]
    expect: [[0, 2]]
  - name: free XXO-4XX-OOO
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, X, O]
        - [4, X, X]
        - [O, O, O]
    expect: [[1, 0]]
  - name: free XXO-XX6-OOO
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, X, O]
        - [X, X, 6]
        - [O, O, O]
    expect: [[1, 2]]
  - name: free XXO-XXO-7OO
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, X, O]
        - [X, X, O]
        - [7, O, O]
    expect: [[2, 0]]
  - name: free XXO-XXO-O8O
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, X, O]
        - [X, X, O]
        - [O, 8, O]
    expect: [[2, 1]]
  - name: free XXO-XXO-OO9
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [X, X, O]
        - [X, X, O]
        - [O, O, 9]
    expect: [[2, 2]]
  - name: victory XXX-4XO-7OO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, X, X]
        - [4, X, O]
        - [7, O, O]
      sign: X
    expect: true
  - name: victory XXX-4XO-7OO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, X, X]
        - [4, X, O]
        - [7, O, O]
      sign: O
    expect: false
  - name: victory XXX-OXO-O89 for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, X, X]
        - [O, X, O]
        - [O, 8, 9]
      sign: X
    expect: true
  - name: victory XXX-OXO-O89 for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, X, X]
        - [O, X, O]
        - [O, 8, 9]
      sign: O
    expect: false
  - name: victory 1XX-4X6-7OO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, X, X]
        - [4, X, 6]
        - [7, O, O]
      sign: X
    expect: false
  - name: victory OXX-XXO-OOX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, X]
        - [X, X, O]
        - [O, O, X]
      sign: X
    expect: false
  - name: victory X2X-4X6-7OO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, X]
        - [4, X, 6]
        - [7, O, O]
      sign: X
    expect: false
  - name: victory XOX-OXX-OXO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, X]
        - [O, X, X]
        - [O, X, O]
      sign: X
    expect: false
  - name: victory XX3-4X6-7OO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, X, 3]
        - [4, X, 6]
        - [7, O, O]
      sign: X
    expect: false
  - name: victory XXO-OXX-XOO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, X, O]
        - [O, X, X]
        - [X, O, O]
      sign: X
    expect: false
  - name: victory 123-XXX-7OO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [X, X, X]
        - [7, O, O]
      sign: X
    expect: true
  - name: victory 123-XXX-7OO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [X, X, X]
        - [7, O, O]
      sign: O
    expect: false
  - name: victory OOX-XXX-OXO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [X, X, X]
        - [O, X, O]
      sign: X
    expect: true
  - name: victory OOX-XXX-OXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [X, X, X]
        - [O, X, O]
      sign: O
    expect: false
  - name: victory 123-4XX-78O for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, X]
        - [7, 8, O]
      sign: X
    expect: false
  - name: victory OXO-OXX-XOX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [O, X, X]
        - [X, O, X]
      sign: X
    expect: false
  - name: victory 123-XX6-78O for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [X, X, 6]
        - [7, 8, O]
      sign: X
    expect: false
  - name: victory OOX-XXO-OXX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [X, X, O]
        - [O, X, X]
      sign: X
    expect: false
  - name: victory 12O-OXO-XXX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, O]
        - [O, X, O]
        - [X, X, X]
      sign: X
    expect: true
  - name: victory 12O-OXO-XXX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, O]
        - [O, X, O]
        - [X, X, X]
      sign: O
    expect: false
  - name: victory OO3-OX6-XXX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, 3]
        - [O, X, 6]
        - [X, X, X]
      sign: X
    expect: true
  - name: victory OO3-OX6-XXX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, 3]
        - [O, X, 6]
        - [X, X, X]
      sign: O
    expect: false
  - name: victory 123-4XO-OXX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, O]
        - [O, X, X]
      sign: X
    expect: false
  - name: victory 123-4XO-XOX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, O]
        - [X, O, X]
      sign: X
    expect: false
  - name: victory 123-4XO-XXO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, O]
        - [X, X, O]
      sign: X
    expect: false
  - name: victory XOO-OXX-XXO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, O]
        - [O, X, X]
        - [X, X, O]
      sign: X
    expect: false
  - name: victory X23-XXO-XOO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, 3]
        - [X, X, O]
        - [X, O, O]
      sign: X
    expect: true
  - name: victory X23-XXO-XOO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, 3]
        - [X, X, O]
        - [X, O, O]
      sign: O
    expect: false
  - name: victory XOO-XXO-X89 for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, O]
        - [X, X, O]
        - [X, 8, 9]
      sign: X
    expect: true
  - name: victory XOO-XXO-X89 for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, O]
        - [X, X, O]
        - [X, 8, 9]
      sign: O
    expect: false
  - name: victory 123-XX6-XOO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [X, X, 6]
        - [X, O, O]
      sign: X
    expect: false
  - name: victory OXO-XXO-XOX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [X, X, O]
        - [X, O, X]
      sign: X
    expect: false
  - name: victory X23-4X6-XOO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, 3]
        - [4, X, 6]
        - [X, O, O]
      sign: X
    expect: false
  - name: victory X23-XX6-7OO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, 3]
        - [X, X, 6]
        - [7, O, O]
      sign: X
    expect: false
  - name: victory XOX-XXO-OXO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, X]
        - [X, X, O]
        - [O, X, O]
      sign: X
    expect: false
  - name: victory 1X3-4X6-OXO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, X, 3]
        - [4, X, 6]
        - [O, X, O]
      sign: X
    expect: true
  - name: victory 1X3-4X6-OXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, X, 3]
        - [4, X, 6]
        - [O, X, O]
      sign: O
    expect: false
  - name: victory OXO-OXX-XXO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [O, X, X]
        - [X, X, O]
      sign: X
    expect: true
  - name: victory OXO-OXX-XXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [O, X, X]
        - [X, X, O]
      sign: O
    expect: false
  - name: victory 123-4X6-7XO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, X, O]
      sign: X
    expect: false
  - name: victory 1X3-4X6-78O for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, X, 3]
        - [4, X, 6]
        - [7, 8, O]
      sign: X
    expect: false
  - name: victory 12X-OXX-OOX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, X]
        - [O, X, X]
        - [O, O, X]
      sign: X
    expect: true
  - name: victory 12X-OXX-OOX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, X]
        - [O, X, X]
        - [O, O, X]
      sign: O
    expect: false
  - name: victory OOX-OXX-78X for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [O, X, X]
        - [7, 8, X]
      sign: X
    expect: true
  - name: victory OOX-OXX-78X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [O, X, X]
        - [7, 8, X]
      sign: O
    expect: false
  - name: victory 123-4XX-OOX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, X]
        - [O, O, X]
      sign: X
    expect: false
  - name: victory 12X-4X6-OOX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, X]
        - [4, X, 6]
        - [O, O, X]
      sign: X
    expect: false
  - name: victory 12X-4XX-7OO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, X]
        - [4, X, X]
        - [7, O, O]
      sign: X
    expect: false
  - name: victory X23-4X6-OOX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, 3]
        - [4, X, 6]
        - [O, O, X]
      sign: X
    expect: true
  - name: victory X23-4X6-OOX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, 3]
        - [4, X, 6]
        - [O, O, X]
      sign: O
    expect: false
  - name: victory XOO-OXX-OXX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, O]
        - [O, X, X]
        - [O, X, X]
      sign: X
    expect: true
  - name: victory XOO-OXX-OXX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, O]
        - [O, X, X]
        - [O, X, X]
      sign: O
    expect: false
  - name: victory 123-4X6-7OX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, O, X]
      sign: X
    expect: false
  - name: victory X23-4X6-78O for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, 3]
        - [4, X, 6]
        - [7, 8, O]
      sign: X
    expect: false
  - name: victory 12X-4X6-XOO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, X]
        - [4, X, 6]
        - [X, O, O]
      sign: X
    expect: true
  - name: victory 12X-4X6-XOO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, X]
        - [4, X, 6]
        - [X, O, O]
      sign: O
    expect: false
  - name: victory OOX-OXX-XXO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [O, X, X]
        - [X, X, O]
      sign: X
    expect: true
  - name: victory OOX-OXX-XXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [O, X, X]
        - [X, X, O]
      sign: O
    expect: false
  - name: victory 123-4X6-X8O for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [X, 8, O]
      sign: X
    expect: false
  - name: victory 12X-4X6-78O for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, X]
        - [4, X, 6]
        - [7, 8, O]
      sign: X
    expect: false
  - name: victory 123-4XX-XOO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, X]
        - [X, O, O]
      sign: X
    expect: false
  - name: victory 1XO-OXX-789 for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, X, O]
        - [O, X, X]
        - [7, 8, 9]
      sign: X
    expect: false
  - name: victory XO3-XX6-7O9 for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, 3]
        - [X, X, 6]
        - [7, O, 9]
      sign: X
    expect: false
  - name: victory 12O-4XX-XOO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, O]
        - [4, X, X]
        - [X, O, O]
      sign: X
    expect: false
  - name: victory 1OO-4XX-OX9 for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, O, O]
        - [4, X, X]
        - [O, X, 9]
      sign: X
    expect: false
  - name: victory XOO-OX6-7X9 for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, O]
        - [O, X, 6]
        - [7, X, 9]
      sign: X
    expect: false
  - name: victory OO3-4XX-XO9 for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, 3]
        - [4, X, X]
        - [X, O, 9]
      sign: X
    expect: false
  - name: victory X2O-OXO-XX9 for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, O]
        - [O, X, O]
        - [X, X, 9]
      sign: X
    expect: false
  - name: victory OXO-4XX-X8O for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [4, X, X]
        - [X, 8, O]
      sign: X
    expect: false
  - name: victory OOX-OXO-7XX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [O, X, O]
        - [7, X, X]
      sign: X
    expect: false
  - name: victory OOO-4X6-7XX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, O]
        - [4, X, 6]
        - [7, X, X]
      sign: X
    expect: false
  - name: victory OOO-4X6-7XX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, O]
        - [4, X, 6]
        - [7, X, X]
      sign: O
    expect: true
  - name: victory OOO-OXX-XX9 for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, O]
        - [O, X, X]
        - [X, X, 9]
      sign: X
    expect: false
  - name: victory OOO-OXX-XX9 for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, O]
        - [O, X, X]
        - [X, X, 9]
      sign: O
    expect: true
  - name: victory 1OO-4X6-78X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, O, O]
        - [4, X, 6]
        - [7, 8, X]
      sign: O
    expect: false
  - name: victory XOO-OXO-XXX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, O]
        - [O, X, O]
        - [X, X, X]
      sign: O
    expect: false
  - name: victory O2O-4X6-78X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, 2, O]
        - [4, X, 6]
        - [7, 8, X]
      sign: O
    expect: false
  - name: victory OXO-OXO-XXX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [O, X, O]
        - [X, X, X]
      sign: O
    expect: false
  - name: victory OO3-4X6-78X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, 3]
        - [4, X, 6]
        - [7, 8, X]
      sign: O
    expect: false
  - name: victory OOX-OXO-XXX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [O, X, O]
        - [X, X, X]
      sign: O
    expect: false
  - name: victory 123-OXO-78X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [O, X, O]
        - [7, 8, X]
      sign: O
    expect: false
  - name: victory 12X-4XX-OOO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, X]
        - [4, X, X]
        - [O, O, O]
      sign: X
    expect: false
  - name: victory 12X-4XX-OOO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, X]
        - [4, X, X]
        - [O, O, O]
      sign: O
    expect: true
  - name: victory OXX-XX6-OOO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, X]
        - [X, X, 6]
        - [O, O, O]
      sign: X
    expect: false
  - name: victory OXX-XX6-OOO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, X]
        - [X, X, 6]
        - [O, O, O]
      sign: O
    expect: true
  - name: victory 123-4X6-XOO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [X, O, O]
      sign: O
    expect: false
  - name: victory OXO-XXX-XOO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [X, X, X]
        - [X, O, O]
      sign: O
    expect: false
  - name: victory 123-4X6-OXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [O, X, O]
      sign: O
    expect: false
  - name: victory 123-4X6-OOX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [O, O, X]
      sign: O
    expect: false
  - name: victory OOX-XXX-OOX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [X, X, X]
        - [O, O, X]
      sign: O
    expect: false
  - name: victory O23-OX6-OXX for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, 2, 3]
        - [O, X, 6]
        - [O, X, X]
      sign: X
    expect: false
  - name: victory O23-OX6-OXX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, 2, 3]
        - [O, X, 6]
        - [O, X, X]
      sign: O
    expect: true
  - name: victory OOX-OXX-OX9 for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [O, X, X]
        - [O, X, 9]
      sign: X
    expect: false
  - name: victory OOX-OXX-OX9 for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [O, X, X]
        - [O, X, 9]
      sign: O
    expect: true
  - name: victory 123-OX6-O8X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [O, X, 6]
        - [O, 8, X]
      sign: O
    expect: false
  - name: victory O23-4X6-O8X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, 2, 3]
        - [4, X, 6]
        - [O, 8, X]
      sign: O
    expect: false
  - name: victory OOX-XXO-OXX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [X, X, O]
        - [O, X, X]
      sign: O
    expect: false
  - name: victory O23-OX6-78X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, 2, 3]
        - [O, X, 6]
        - [7, 8, X]
      sign: O
    expect: false
  - name: victory 1O3-4X6-7OX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, O, 3]
        - [4, X, 6]
        - [7, O, X]
      sign: O
    expect: false
  - name: victory OOX-OXX-XOX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [O, X, X]
        - [X, O, X]
      sign: O
    expect: false
  - name: victory 12O-4XO-XXO for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, O]
        - [4, X, O]
        - [X, X, O]
      sign: X
    expect: false
  - name: victory 12O-4XO-XXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, O]
        - [4, X, O]
        - [X, X, O]
      sign: O
    expect: true
  - name: victory OXO-XXO-X8O for X
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [X, X, O]
        - [X, 8, O]
      sign: X
    expect: false
  - name: victory OXO-XXO-X8O for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [X, X, O]
        - [X, 8, O]
      sign: O
    expect: true
  - name: victory 123-4XO-7XO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [4, X, O]
        - [7, X, O]
      sign: O
    expect: false
  - name: victory OOX-XXO-XXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [X, X, O]
        - [X, X, O]
      sign: O
    expect: false
  - name: victory 12O-4X6-7XO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, O]
        - [4, X, 6]
        - [7, X, O]
      sign: O
    expect: false
  - name: victory 12O-4XO-78X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, O]
        - [4, X, O]
        - [7, 8, X]
      sign: O
    expect: false
  - name: victory O23-4X6-7XO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, 2, 3]
        - [4, X, 6]
        - [7, X, O]
      sign: O
    expect: false
  - name: victory 12O-4X6-O8X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, O]
        - [4, X, 6]
        - [O, 8, X]
      sign: O
    expect: false
  - name: victory OXO-XXO-OXX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [X, X, O]
        - [O, X, X]
      sign: O
    expect: false
  - name: victory XXO-OXX-XOO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, X, O]
        - [O, X, X]
        - [X, O, O]
      sign: O
    expect: false
  - name: victory XOX-XXO-OXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, X]
        - [X, X, O]
        - [O, X, O]
      sign: O
    expect: false
  - name: victory XOX-OXX-OXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, X]
        - [O, X, X]
        - [O, X, O]
      sign: O
    expect: false
  - name: victory XOO-OXX-XXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, O]
        - [O, X, X]
        - [X, X, O]
      sign: O
    expect: false
  - name: victory OXX-XXO-OOX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, X]
        - [X, X, O]
        - [O, O, X]
      sign: O
    expect: false
  - name: victory OXO-XXO-XOX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [X, X, O]
        - [X, O, X]
      sign: O
    expect: false
  - name: victory OXO-OXX-XOX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, X, O]
        - [O, X, X]
        - [X, O, X]
      sign: O
    expect: false
  - name: victory 123-XXO-XOO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, 2, 3]
        - [X, X, O]
        - [X, O, O]
      sign: O
    expect: false
  - name: victory 1XO-OXX-78O for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, X, O]
        - [O, X, X]
        - [7, 8, O]
      sign: O
    expect: false
  - name: victory X23-OX6-XOO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, 3]
        - [O, X, 6]
        - [X, O, O]
      sign: O
    expect: false
  - name: victory XOX-OX6-7O9 for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, O, X]
        - [O, X, 6]
        - [7, O, 9]
      sign: O
    expect: false
  - name: victory O2O-OXX-78X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, 2, O]
        - [O, X, X]
        - [7, 8, X]
      sign: O
    expect: false
  - name: victory OOX-XX6-O89 for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [X, X, 6]
        - [O, 8, 9]
      sign: O
    expect: false
  - name: victory X2O-4XX-OXO for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [X, 2, O]
        - [4, X, X]
        - [O, X, O]
      sign: O
    expect: false
  - name: victory O2X-XXO-O8X for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, 2, X]
        - [X, X, O]
        - [O, 8, X]
      sign: O
    expect: false
  - name: victory 1XO-OXX-OOX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, X, O]
        - [O, X, X]
        - [O, O, X]
      sign: O
    expect: false
  - name: victory OOX-OXO-7XX for O
    function: victory_for
    rules: [victory]
    args:
      board:
        - [O, O, X]
        - [O, X, O]
        - [7, X, X]
      sign: O
    expect: false
  - name: draw 123-4X6-78O
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [1, 2, 3]
        - [4, X, 6]
        - [7, 8, O]
    expect_any:
      - [[X, 2, 3], [4, X, 6], [7, 8, O]]
      - [[1, X, 3], [4, X, 6], [7, 8, O]]
      - [[1, 2, X], [4, X, 6], [7, 8, O]]
      - [[1, 2, 3], [X, X, 6], [7, 8, O]]
      - [[1, 2, 3], [4, X, X], [7, 8, O]]
      - [[1, 2, 3], [4, X, 6], [X, 8, O]]
      - [[1, 2, 3], [4, X, 6], [7, X, O]]
  - name: draw 123-OXX-78O
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [1, 2, 3]
        - [O, X, X]
        - [7, 8, O]
    expect_any:
      - [[X, 2, 3], [O, X, X], [7, 8, O]]
      - [[1, X, 3], [O, X, X], [7, 8, O]]
      - [[1, 2, X], [O, X, X], [7, 8, O]]
      - [[1, 2, 3], [O, X, X], [X, 8, O]]
      - [[1, 2, 3], [O, X, X], [7, X, O]]
  - name: draw 12O-OX6-7X9
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [1, 2, O]
        - [O, X, 6]
        - [7, X, 9]
    expect_any:
      - [[X, 2, O], [O, X, 6], [7, X, 9]]
      - [[1, X, O], [O, X, 6], [7, X, 9]]
      - [[1, 2, O], [O, X, X], [7, X, 9]]
      - [[1, 2, O], [O, X, 6], [X, X, 9]]
      - [[1, 2, O], [O, X, 6], [7, X, X]]
  - name: draw 1O3-XX6-O89
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [1, O, 3]
        - [X, X, 6]
        - [O, 8, 9]
    expect_any:
      - [[X, O, 3], [X, X, 6], [O, 8, 9]]
      - [[1, O, X], [X, X, 6], [O, 8, 9]]
      - [[1, O, 3], [X, X, X], [O, 8, 9]]
      - [[1, O, 3], [X, X, 6], [O, X, 9]]
      - [[1, O, 3], [X, X, 6], [O, 8, X]]
  - name: draw XO3-4X6-O89
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [X, O, 3]
        - [4, X, 6]
        - [O, 8, 9]
    expect_any:
      - [[X, O, X], [4, X, 6], [O, 8, 9]]
      - [[X, O, 3], [X, X, 6], [O, 8, 9]]
      - [[X, O, 3], [4, X, X], [O, 8, 9]]
      - [[X, O, 3], [4, X, 6], [O, X, 9]]
      - [[X, O, 3], [4, X, 6], [O, 8, X]]
  - name: draw O2O-4XX-789
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [O, 2, O]
        - [4, X, X]
        - [7, 8, 9]
    expect_any:
      - [[O, X, O], [4, X, X], [7, 8, 9]]
      - [[O, 2, O], [X, X, X], [7, 8, 9]]
      - [[O, 2, O], [4, X, X], [X, 8, 9]]
      - [[O, 2, O], [4, X, X], [7, X, 9]]
      - [[O, 2, O], [4, X, X], [7, 8, X]]
  - name: draw 12X-OXO-7XO
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [1, 2, X]
        - [O, X, O]
        - [7, X, O]
    expect_any:
      - [[X, 2, X], [O, X, O], [7, X, O]]
      - [[1, X, X], [O, X, O], [7, X, O]]
      - [[1, 2, X], [O, X, O], [X, X, O]]
  - name: draw 1X3-OX6-XOO
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [1, X, 3]
        - [O, X, 6]
        - [X, O, O]
    expect_any:
      - [[X, X, 3], [O, X, 6], [X, O, O]]
      - [[1, X, X], [O, X, 6], [X, O, O]]
      - [[1, X, 3], [O, X, X], [X, O, O]]
  - name: draw 1XO-OX6-X8O
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [1, X, O]
        - [O, X, 6]
        - [X, 8, O]
    expect_any:
      - [[X, X, O], [O, X, 6], [X, 8, O]]
      - [[1, X, O], [O, X, X], [X, 8, O]]
      - [[1, X, O], [O, X, 6], [X, X, O]]
  - name: draw 1O3-OXO-X8X
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [1, O, 3]
        - [O, X, O]
        - [X, 8, X]
    expect_any:
      - [[X, O, 3], [O, X, O], [X, 8, X]]
      - [[1, O, X], [O, X, O], [X, 8, X]]
      - [[1, O, 3], [O, X, O], [X, X, X]]
  - name: draw 1OO-4XX-XO9
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [1, O, O]
        - [4, X, X]
        - [X, O, 9]
    expect_any:
      - [[X, O, O], [4, X, X], [X, O, 9]]
      - [[1, O, O], [X, X, X], [X, O, 9]]
      - [[1, O, O], [4, X, X], [X, O, X]]
  - name: draw X23-OXO-XO9
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [X, 2, 3]
        - [O, X, O]
        - [X, O, 9]
    expect_any:
      - [[X, X, 3], [O, X, O], [X, O, 9]]
      - [[X, 2, X], [O, X, O], [X, O, 9]]
      - [[X, 2, 3], [O, X, O], [X, O, X]]
  - name: draw XX3-4XO-7OO
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [X, X, 3]
        - [4, X, O]
        - [7, O, O]
    expect_any:
      - [[X, X, X], [4, X, O], [7, O, O]]
      - [[X, X, 3], [X, X, O], [7, O, O]]
      - [[X, X, 3], [4, X, O], [X, O, O]]
  - name: draw XO3-OX6-7XO
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [X, O, 3]
        - [O, X, 6]
        - [7, X, O]
    expect_any:
      - [[X, O, X], [O, X, 6], [7, X, O]]
      - [[X, O, 3], [O, X, X], [7, X, O]]
      - [[X, O, 3], [O, X, 6], [X, X, O]]
  - name: draw XOO-OX6-X89
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [X, O, O]
        - [O, X, 6]
        - [X, 8, 9]
    expect_any:
      - [[X, O, O], [O, X, X], [X, 8, 9]]
      - [[X, O, O], [O, X, 6], [X, X, 9]]
      - [[X, O, O], [O, X, 6], [X, 8, X]]
  - name: draw O2X-4XO-7OX
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [O, 2, X]
        - [4, X, O]
        - [7, O, X]
    expect_any:
      - [[O, X, X], [4, X, O], [7, O, X]]
      - [[O, 2, X], [X, X, O], [7, O, X]]
      - [[O, 2, X], [4, X, O], [X, O, X]]
  - name: draw O2O-XXO-78X
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [O, 2, O]
        - [X, X, O]
        - [7, 8, X]
    expect_any:
      - [[O, X, O], [X, X, O], [7, 8, X]]
      - [[O, 2, O], [X, X, O], [X, 8, X]]
      - [[O, 2, O], [X, X, O], [7, X, X]]
  - name: draw OXX-4X6-O8O
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [O, X, X]
        - [4, X, 6]
        - [O, 8, O]
    expect_any:
      - [[O, X, X], [X, X, 6], [O, 8, O]]
      - [[O, X, X], [4, X, X], [O, 8, O]]
      - [[O, X, X], [4, X, 6], [O, X, O]]
  - name: draw OO3-4XO-7XX
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [O, O, 3]
        - [4, X, O]
        - [7, X, X]
    expect_any:
      - [[O, O, X], [4, X, O], [7, X, X]]
      - [[O, O, 3], [X, X, O], [7, X, X]]
      - [[O, O, 3], [4, X, O], [X, X, X]]
  - name: draw OOX-OXX-789
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [O, O, X]
        - [O, X, X]
        - [7, 8, 9]
    expect_any:
      - [[O, O, X], [O, X, X], [X, 8, 9]]
      - [[O, O, X], [O, X, X], [7, X, 9]]
      - [[O, O, X], [O, X, X], [7, 8, X]]
  - name: play 1 2 3 against 89
    function: play
    rules: [outcome, first-move]
    args:
      computer: [8, 9]
    stdin: ["1", "2", "3"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 1
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 2
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 3
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        You won!
      outcome: user
  - name: play 7 8 9 against 36
    function: play
    rules: [outcome, first-move]
    args:
      computer: [3, 6]
    stdin: ["7", "8", "9"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 7
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 8
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        You won!
      outcome: user
  - name: play 1 4 7 against 89
    function: play
    rules: [outcome, first-move]
    args:
      computer: [8, 9]
    stdin: ["1", "4", "7"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 1
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 4
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 7
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        You won!
      outcome: user
  - name: play 3 6 9 against 78
    function: play
    rules: [outcome, first-move]
    args:
      computer: [7, 8]
    stdin: ["3", "6", "9"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 3
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 6
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        You won!
      outcome: user
  - name: play 6 8 9 against 123
    function: play
    rules: [outcome, first-move]
    args:
      computer: [1, 2, 3]
    stdin: ["6", "8", "9"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 6
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 8
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
  - name: play 8 9 against 46
    function: play
    rules: [outcome, first-move]
    args:
      computer: [4, 6]
    stdin: ["8", "9"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 8
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
  - name: play 3 4 6 against 789
    function: play
    rules: [outcome, first-move]
    args:
      computer: [7, 8, 9]
    stdin: ["3", "4", "6"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 3
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 4
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 6
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
  - name: play 6 8 9 against 147
    function: play
    rules: [outcome, first-move]
    args:
      computer: [1, 4, 7]
    stdin: ["6", "8", "9"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 6
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 8
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
  - name: play 7 9 against 28
    function: play
    rules: [outcome, first-move]
    args:
      computer: [2, 8]
    stdin: ["7", "9"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 7
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   1   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   O   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
  - name: play 4 7 8 against 369
    function: play
    rules: [outcome, first-move]
    args:
      computer: [3, 6, 9]
    stdin: ["4", "7", "8"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 4
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 7
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 8
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
  - name: play 7 8 against 19
    function: play
    rules: [outcome, first-move]
    args:
      computer: [1, 9]
    stdin: ["7", "8"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 7
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 8
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
  - name: play 8 9 against 37
    function: play
    rules: [outcome, first-move]
    args:
      computer: [3, 7]
    stdin: ["8", "9"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 8
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
  - name: play 6 7 8 9 against 234
    function: play
    rules: [outcome, first-move]
    args:
      computer: [2, 3, 4]
    stdin: ["6", "7", "8", "9"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 6
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 7
        +-------+-------+-------+
        |       |       |       |
        |   1   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 8
        +-------+-------+-------+
        |       |       |       |
        |   1   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   1   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   1   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        You won!
      outcome: user
  - name: play 4 6 8 9 against 1273
    function: play
    rules: [outcome, first-move]
    args:
      computer: [1, 2, 7, 3]
    stdin: ["4", "6", "8", "9"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 4
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 6
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 8
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
  - name: play 1 2 4 6 against 3897
    function: play
    rules: [outcome, first-move]
    args:
      computer: [3, 8, 9, 7]
    stdin: ["1", "2", "4", "6"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 1
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 2
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 4
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 6
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
  - name: play 3 4 8 9 against 1267
    function: play
    rules: [outcome, first-move]
    args:
      computer: [1, 2, 6, 7]
    stdin: ["3", "4", "8", "9"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 3
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 4
        +-------+-------+-------+
        |       |       |       |
        |   X   |   2   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 8
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        Tie!
      outcome: tie
  - name: play 1 2 6 7 against 3489
    function: play
    rules: [outcome, first-move]
    args:
      computer: [3, 4, 8, 9]
    stdin: ["1", "2", "6", "7"]
    expect:
      output: |
        +-------+-------+-------+
        |       |       |       |
        |   1   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 1
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   2   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 2
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   4   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 6
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 7
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   9   |
        |       |       |       |
        +-------+-------+-------+
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        Tie!
      outcome: tie
  - name: "play 5 abc 1 1 0 2 (empty) 3 against 79"
    function: play
    rules: [outcome, first-move, valid-move]
    args:
      computer: [7, 9]
    stdin: ["5", abc, "1", "1", "0", "2", "", "3"]
    expect:
      output: "+-------+-------+-------+\n|       |       |       |\n|   1   |   2   |   3   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   4   |   X   |   6   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   7   |   8   |   9   |\n|       |       |       |\n+-------+-------+-------+\nEnter your move: 5\nPick a free square from 1 to 9.\nEnter your move: abc\nPick a free square from 1 to 9.\nEnter your move: 1\n+-------+-------+-------+\n|       |       |       |\n|   O   |   2   |   3   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   4   |   X   |   6   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   7   |   8   |   9   |\n|       |       |       |\n+-------+-------+-------+\n+-------+-------+-------+\n|       |       |       |\n|   O   |   2   |   3   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   4   |   X   |   6   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   X   |   8   |   9   |\n|       |       |       |\n+-------+-------+-------+\nEnter your move: 1\nPick a free square from 1 to 9.\nEnter your move: 0\nPick a free square from 1 to 9.\nEnter your move: 2\n+-------+-------+-------+\n|       |       |       |\n|   O   |   O   |   3   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   4   |   X   |   6   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   X   |   8   |   9   |\n|       |       |       |\n+-------+-------+-------+\n+-------+-------+-------+\n|       |       |       |\n|   O   |   O   |   3   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   4   |   X   |   6   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   X   |   8   |   X   |\n|       |       |       |\n+-------+-------+-------+\nEnter your move: \nPick a free square from 1 to 9.\nEnter your move: 3\n+-------+-------+-------+\n|       |       |       |\n|   O   |   O   |   O   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   4   |   X   |   6   |\n|       |       |       |\n+-------+-------+-------+\n|       |       |       |\n|   X   |   8   |   X   |\n|       |       |       |\n+-------+-------+-------+\nYou won!\n"
      outcome: user
