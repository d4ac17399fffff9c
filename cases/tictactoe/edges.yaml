# yaml-language-server: $schema=../../docs/schemas/cases.json
# Edge cases. Each is there to test the first of its rules.
task: tictactoe
cases:
  - name: victory takes a board and a sign
    function: victory_for
    rules: [functions, victory]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
      sign: "X"
    expect: false

  - name: a board with signs in its corners
    function: display_board
    rules: [layout]
    args:
      board:
        - [1, 2, "O"]
        - [4, "X", 6]
        - ["X", 8, "O"]
    expect: |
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
      |   X   |   8   |   O   |
      |       |       |       |
      +-------+-------+-------+

  - name: a full board
    function: display_board
    rules: [layout]
    args:
      board:
        - ["O", "X", "X"]
        - ["X", "X", "O"]
        - ["O", "O", "X"]
    expect: |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   X   |   X   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   X   |   X   |   O   |
      |       |       |       |
      +-------+-------+-------+
      |       |       |       |
      |   O   |   O   |   X   |
      |       |       |       |
      +-------+-------+-------+

  - name: zero is refused
    function: enter_move
    rules: [valid-move]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    stdin: ["0", "2"]
    expect:
      - [1, "O", 3]
      - [4, "X", 6]
      - [7, 8, 9]

  - name: ten is refused
    function: enter_move
    rules: [valid-move]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    stdin: ["10", "2"]
    expect:
      - [1, "O", 3]
      - [4, "X", 6]
      - [7, 8, 9]

  - name: a negative number is refused
    function: enter_move
    rules: [valid-move]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    stdin: ["-1", "2"]
    expect:
      - [1, "O", 3]
      - [4, "X", 6]
      - [7, 8, 9]

  - name: letters are refused
    function: enter_move
    rules: [valid-move]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    stdin: ["abc", "2"]
    expect:
      - [1, "O", 3]
      - [4, "X", 6]
      - [7, 8, 9]

  - name: a fraction is refused
    function: enter_move
    rules: [valid-move]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    stdin: ["3.5", "2"]
    expect:
      - [1, "O", 3]
      - [4, "X", 6]
      - [7, 8, 9]

  - name: an empty line is refused
    function: enter_move
    rules: [valid-move]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    stdin: ["", "2"]
    expect:
      - [1, "O", 3]
      - [4, "X", 6]
      - [7, 8, 9]

  - name: a square with an x is refused
    function: enter_move
    rules: [valid-move]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    stdin: ["5", "2"]
    expect:
      - [1, "O", 3]
      - [4, "X", 6]
      - [7, 8, 9]

  - name: a square with an o is refused
    function: enter_move
    rules: [valid-move]
    args:
      board:
        - ["O", 2, 3]
        - [4, "X", 6]
        - [7, 8, "X"]
    stdin: ["1", "2"]
    expect:
      - ["O", "O", 3]
      - [4, "X", 6]
      - [7, 8, "X"]

  - name: the user is asked as often as it takes
    function: enter_move
    rules: [valid-move]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    stdin: ["5", "0", "10", "5", "0", "2"]
    expect:
      - [1, "O", 3]
      - [4, "X", 6]
      - [7, 8, 9]

  - name: the user takes the first square
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    stdin: ["1"]
    expect:
      - ["O", 2, 3]
      - [4, "X", 6]
      - [7, 8, 9]

  - name: the user takes the last square
    function: enter_move
    rules: [user-move]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    stdin: ["9"]
    expect:
      - [1, 2, 3]
      - [4, "X", 6]
      - [7, 8, "O"]

  - name: a late move changes one square only
    function: enter_move
    rules: [user-move]
    args:
      board:
        - ["O", "X", "X"]
        - ["X", "X", 6]
        - [7, "O", "O"]
    stdin: ["6"]
    expect:
      - ["O", "X", "X"]
      - ["X", "X", "O"]
      - [7, "O", "O"]

  - name: the computer adds exactly one x
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - [1, 2, "O"]
        - [4, "X", 6]
        - [7, 8, 9]
    expect_any:
      - [["X", 2, "O"], [4, "X", 6], [7, 8, 9]]
      - [[1, "X", "O"], [4, "X", 6], [7, 8, 9]]
      - [[1, 2, "O"], ["X", "X", 6], [7, 8, 9]]
      - [[1, 2, "O"], [4, "X", "X"], [7, 8, 9]]
      - [[1, 2, "O"], [4, "X", 6], ["X", 8, 9]]
      - [[1, 2, "O"], [4, "X", 6], [7, "X", 9]]
      - [[1, 2, "O"], [4, "X", 6], [7, 8, "X"]]

  - name: the computer avoids taken squares
    function: draw_move
    rules: [computer-move]
    args:
      board:
        - ["O", 2, "X"]
        - ["X", "X", "O"]
        - [7, "O", 9]
    expect_any:
      - [["O", "X", "X"], ["X", "X", "O"], [7, "O", 9]]
      - [["O", 2, "X"], ["X", "X", "O"], ["X", "O", 9]]
      - [["O", 2, "X"], ["X", "X", "O"], [7, "O", "X"]]

  - name: only square 1 is free
    function: draw_move
    rules: [random-move, computer-move]
    args:
      board:
        - [1, "O", "O"]
        - ["O", "X", "X"]
        - ["X", "X", "O"]
    expect_any:
      - [["X", "O", "O"], ["O", "X", "X"], ["X", "X", "O"]]

  - name: only square 9 is free
    function: draw_move
    rules: [random-move, computer-move]
    args:
      board:
        - ["O", "X", "X"]
        - ["X", "X", "O"]
        - ["O", "O", 9]
    expect_any:
      - [["O", "X", "X"], ["X", "X", "O"], ["O", "O", "X"]]

  - name: the computer need not win or block
    function: draw_move
    rules: [random-move, computer-move]
    args:
      board:
        - ["O", "O", 3]
        - ["X", "X", 6]
        - [7, 8, 9]
    expect_any:
      - [["O", "O", "X"], ["X", "X", 6], [7, 8, 9]]
      - [["O", "O", 3], ["X", "X", "X"], [7, 8, 9]]
      - [["O", "O", 3], ["X", "X", 6], ["X", 8, 9]]
      - [["O", "O", 3], ["X", "X", 6], [7, "X", 9]]
      - [["O", "O", 3], ["X", "X", 6], [7, 8, "X"]]

  - name: eight fields are free at the start
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - [1, 2, 3]
        - [4, "X", 6]
        - [7, 8, 9]
    expect: [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1], [2, 2]]

  - name: a field is a row and then a column
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - ["O", "X", 3]
        - ["X", "X", "O"]
        - ["X", "O", "O"]
    expect: [[0, 2]]

  - name: a full board has no free fields
    function: make_list_of_free_fields
    rules: [free-fields]
    args:
      board:
        - ["O", "X", "X"]
        - ["X", "X", "O"]
        - ["O", "O", "X"]
    expect: []

  - name: x fills the top row
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["X", "X", "X"]
        - ["O", "X", "O"]
        - [7, "O", 9]
      sign: "X"
    expect: true

  - name: x fills the middle row
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["O", "O", 3]
        - ["X", "X", "X"]
        - [7, 8, 9]
      sign: "X"
    expect: true

  - name: x fills the bottom row
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, "O", 3]
        - ["O", "X", "O"]
        - ["X", "X", "X"]
      sign: "X"
    expect: true

  - name: x fills the left column
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["X", "O", 3]
        - ["X", "X", "O"]
        - ["X", "O", 9]
      sign: "X"
    expect: true

  - name: x fills the middle column
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["O", "X", 3]
        - ["O", "X", 6]
        - [7, "X", 9]
      sign: "X"
    expect: true

  - name: x fills the right column
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, "O", "X"]
        - ["O", "X", "X"]
        - [7, "O", "X"]
      sign: "X"
    expect: true

  - name: x fills the falling diagonal
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["X", "O", "O"]
        - [4, "X", 6]
        - [7, 8, "X"]
      sign: "X"
    expect: true

  - name: x fills the rising diagonal
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["O", "O", "X"]
        - [4, "X", 6]
        - ["X", 8, 9]
      sign: "X"
    expect: true

  - name: o fills the top row
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["O", "O", "O"]
        - ["X", "X", 6]
        - [7, 8, "X"]
      sign: "O"
    expect: true

  - name: o fills the bottom row
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["X", 2, 3]
        - ["X", "X", 6]
        - ["O", "O", "O"]
      sign: "O"
    expect: true

  - name: o fills the left column
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["O", "X", 3]
        - ["O", "X", "X"]
        - ["O", 8, 9]
      sign: "O"
    expect: true

  - name: o fills the right column
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, "X", "O"]
        - ["X", "X", "O"]
        - [7, 8, "O"]
      sign: "O"
    expect: true

  - name: a line of x is no win for o
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["O", "O", 3]
        - ["X", "X", "X"]
        - [7, 8, 9]
      sign: "O"
    expect: false

  - name: a line of o is no win for x
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["O", "O", "O"]
        - ["X", "X", 6]
        - [7, 8, "X"]
      sign: "X"
    expect: false

  - name: three in a run across two rows do not win
    function: victory_for
    rules: [victory]
    args:
      board:
        - [1, "O", "X"]
        - ["X", "X", "O"]
        - [7, 8, 9]
      sign: "X"
    expect: false

  - name: a full board without a line is no win
    function: victory_for
    rules: [victory]
    args:
      board:
        - ["O", "X", "X"]
        - ["X", "X", "O"]
        - ["O", "O", "X"]
      sign: "X"
    expect: false

  - name: the computer opens in the centre
    function: play
    rules: [first-move, outcome]
    args:
      computer: [4, 6]
    stdin: ["1", "2"]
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
        |   X   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 2
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   3   |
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
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer

  - name: the game stops when the user wins
    function: play
    rules: [outcome, victory]
    args:
      computer: [4, 9]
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
        |   X   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 2
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   3   |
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
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   3   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   X   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 3
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   7   |   8   |   X   |
        |       |       |       |
        +-------+-------+-------+
        You won!
      outcome: user

  - name: the game stops when the computer wins
    function: play
    rules: [outcome, victory]
    args:
      computer: [1, 2, 8]
    stdin: ["9", "3", "7"]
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
        Enter your move: 9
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
        |   7   |   8   |   O   |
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
        |   7   |   8   |   O   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 3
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
        |   7   |   8   |   O   |
        |       |       |       |
        +-------+-------+-------+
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
        |   7   |   8   |   O   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 7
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
        |   O   |   8   |   O   |
        |       |       |       |
        +-------+-------+-------+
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
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer

  - name: a tie comes only when the board is full
    function: play
    rules: [outcome]
    args:
      computer: [2, 4, 3, 9]
    stdin: ["1", "8", "6", "7"]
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
        |   O   |   X   |   3   |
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
        |   O   |   X   |   3   |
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
        |   O   |   X   |   3   |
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
        Enter your move: 6
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   3   |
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
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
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
        Enter your move: 7
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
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
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   X   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   O   |   O   |   X   |
        |       |       |       |
        +-------+-------+-------+
        Tie!
      outcome: tie

  - name: a win on the last square is no tie
    function: play
    rules: [outcome, victory]
    args:
      computer: [2, 4, 7, 6]
    stdin: ["1", "8", "3", "9"]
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
        |   O   |   X   |   3   |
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
        |   O   |   X   |   3   |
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
        |   O   |   X   |   3   |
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
        Enter your move: 3
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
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
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   O   |   9   |
        |       |       |       |
        +-------+-------+-------+
        Enter your move: 9
        +-------+-------+-------+
        |       |       |       |
        |   O   |   X   |   O   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   X   |   6   |
        |       |       |       |
        +-------+-------+-------+
        |       |       |       |
        |   X   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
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
        |   X   |   O   |   O   |
        |       |       |       |
        +-------+-------+-------+
        I won!
      outcome: computer
