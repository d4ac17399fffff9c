# yaml-language-server: $schema=../../docs/schemas/cases.json
# Edge cases. Each is there to test the first of its rules.
# A brick is [[row, column], strength]; a result is [direction, bricks, hits].
task: arkanoid
function: udar
cases:
  - name: a brick above a ball going straight up
    rules: [vertical]
    args:
      myach: [5, 8]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 8], 1]]
    expect: [[1, 0], [], [[4, 8]]]

  - name: a brick below a ball going straight down
    rules: [vertical]
    args:
      myach: [5, 8]
      napravlenie: [1, 0]
      kirpichi: [[[6, 8], 1]]
    expect: [[-1, 0], [], [[6, 8]]]

  - name: a brick above leaves the side alone
    rules: [vertical]
    args:
      myach: [5, 8]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 8], 1]]
    expect: [[1, -1], [], [[4, 8]]]

  - name: a brick below leaves the side alone
    rules: [vertical]
    args:
      myach: [5, 8]
      napravlenie: [1, 1]
      kirpichi: [[[6, 8], 1]]
    expect: [[-1, 1], [], [[6, 8]]]

  - name: a brick in a negative row
    rules: [vertical]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[-1, 0], 1]]
    expect: [[1, 1], [], [[-1, 0]]]

  - name: a brick far from the origin
    rules: [vertical]
    args:
      myach: [100000, -70000]
      napravlenie: [1, -1]
      kirpichi: [[[100001, -70000], 1]]
    expect: [[-1, -1], [], [[100001, -70000]]]

  - name: a brick on the right
    rules: [horizontal]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[5, 9], 1]]
    expect: [[-1, -1], [], [[5, 9]]]

  - name: a brick on the left
    rules: [horizontal]
    args:
      myach: [5, 8]
      napravlenie: [1, -1]
      kirpichi: [[[5, 7], 1]]
    expect: [[1, 1], [], [[5, 7]]]

  - name: a brick in a negative column
    rules: [horizontal]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[0, -1], 1]]
    expect: [[-1, 1], [], [[0, -1]]]

  - name: a straight ball misses a brick in its own cell
    rules: [horizontal, no-hit]
    args:
      myach: [5, 8]
      napravlenie: [-1, 0]
      kirpichi: [[[5, 8], 2]]
    expect: [[-1, 0], [[[5, 8], 2]], []]

  - name: a straight ball passes between two bricks
    rules: [horizontal, no-hit]
    args:
      myach: [5, 8]
      napravlenie: [1, 0]
      kirpichi: [[[5, 7], 1], [[5, 9], 1]]
    expect: [[1, 0], [[[5, 7], 1], [[5, 9], 1]], []]

  - name: two hits going up and right
    rules: [original-direction, vertical, horizontal]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 8], 1], [[5, 9], 1]]
    expect: [[1, -1], [], [[4, 8], [5, 9]]]

  - name: two hits going up and left
    rules: [original-direction, vertical, horizontal]
    args:
      myach: [5, 8]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 8], 1], [[5, 7], 1]]
    expect: [[1, 1], [], [[4, 8], [5, 7]]]

  - name: no second bounce between floor and ceiling
    rules: [original-direction, vertical]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 8], 1], [[6, 8], 1]]
    expect: [[1, 1], [[[6, 8], 1]], [[4, 8]]]

  - name: no second bounce between two walls
    rules: [original-direction, horizontal]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[5, 7], 1], [[5, 9], 1]]
    expect: [[-1, -1], [[[5, 7], 1]], [[5, 9]]]

  - name: a corner up and right
    rules: [diagonal]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 9], 1]]
    expect: [[1, -1], [], [[4, 9]]]

  - name: a corner up and left
    rules: [diagonal]
    args:
      myach: [5, 8]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 7], 1]]
    expect: [[1, 1], [], [[4, 7]]]

  - name: a corner down and right
    rules: [diagonal]
    args:
      myach: [5, 8]
      napravlenie: [1, 1]
      kirpichi: [[[6, 9], 1]]
    expect: [[-1, -1], [], [[6, 9]]]

  - name: a corner down and left
    rules: [diagonal]
    args:
      myach: [5, 8]
      napravlenie: [1, -1]
      kirpichi: [[[6, 7], 1]]
    expect: [[-1, 1], [], [[6, 7]]]

  - name: a vertical hit shields the corner
    rules: [diagonal, vertical]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 8], 1], [[4, 9], 1]]
    expect: [[1, 1], [[[4, 9], 1]], [[4, 8]]]

  - name: a horizontal hit shields the corner
    rules: [diagonal, horizontal]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 9], 1], [[5, 9], 1]]
    expect: [[-1, -1], [[[4, 9], 1]], [[5, 9]]]

  - name: two hits shield the corner
    rules: [diagonal, original-direction]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 8], 1], [[4, 9], 1], [[5, 9], 1]]
    expect: [[1, -1], [[[4, 9], 1]], [[4, 8], [5, 9]]]

  - name: no corner hit after a vertical bounce
    rules: [diagonal, vertical]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 8], 1], [[6, 9], 1]]
    expect: [[1, 1], [[[6, 9], 1]], [[4, 8]]]

  - name: no corner hit after a horizontal bounce
    rules: [diagonal, horizontal]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 7], 1], [[5, 9], 1]]
    expect: [[-1, -1], [[[4, 7], 1]], [[5, 9]]]

  - name: a straight ball hits its brick only once
    rules: [diagonal, vertical, damage]
    args:
      myach: [5, 8]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 8], 3]]
    expect: [[1, 0], [[[4, 8], 2]], [[4, 8]]]

  - name: a straight ball has no corners
    rules: [diagonal, no-hit]
    args:
      myach: [5, 8]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 7], 1], [[4, 9], 1]]
    expect: [[-1, 0], [[[4, 7], 1], [[4, 9], 1]], []]

  - name: a brick of strength 1 is removed
    rules: [damage, vertical]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 8], 1]]
    expect: [[1, 1], [], [[4, 8]]]

  - name: a vertical hit takes one point
    rules: [damage, vertical]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 8], 2]]
    expect: [[1, 1], [[[4, 8], 1]], [[4, 8]]]

  - name: a horizontal hit takes one point
    rules: [damage, horizontal]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[5, 9], 3]]
    expect: [[-1, -1], [[[5, 9], 2]], [[5, 9]]]

  - name: a corner hit takes one point
    rules: [damage, diagonal]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 9], 10]]
    expect: [[1, -1], [[[4, 9], 9]], [[4, 9]]]

  - name: other bricks keep their strength
    rules: [damage, vertical]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[1, 1], 1], [[2, 2], 3], [[4, 8], 2]]
    expect: [[1, 1], [[[1, 1], 1], [[2, 2], 3], [[4, 8], 1]], [[4, 8]]]

  - name: one brick breaks and the other survives
    rules: [damage, original-direction]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 8], 1], [[5, 9], 2]]
    expect: [[1, -1], [[[5, 9], 1]], [[4, 8], [5, 9]]]

  - name: hits are not sorted
    rules: [hit-order, original-direction]
    args:
      myach: [5, 8]
      napravlenie: [1, -1]
      kirpichi: [[[6, 8], 1], [[5, 7], 1]]
    expect: [[-1, 1], [], [[6, 8], [5, 7]]]

  - name: hits do not follow the order of the bricks
    rules: [hit-order, original-direction]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[5, 9], 1], [[4, 8], 1]]
    expect: [[1, -1], [], [[4, 8], [5, 9]]]

  - name: a brick that survives is listed too
    rules: [hit-order, damage]
    args:
      myach: [5, 8]
      napravlenie: [1, 1]
      kirpichi: [[[6, 8], 2]]
    expect: [[-1, 1], [[[6, 8], 1]], [[6, 8]]]

  - name: a damaged brick keeps its place
    rules: [brick-order, damage]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[1, 1], 1], [[4, 8], 2], [[9, 9], 1]]
    expect: [[1, 1], [[[1, 1], 1], [[4, 8], 1], [[9, 9], 1]], [[4, 8]]]

  - name: bricks are not sorted
    rules: [brick-order, no-hit]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[9, 2], 2], [[1, 7], 3], [[3, 0], 1]]
    expect: [[-1, 1], [[[9, 2], 2], [[1, 7], 3], [[3, 0], 1]], []]

  - name: a removal leaves the rest in order
    rules: [brick-order, damage]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 8], 1], [[9, 2], 2], [[1, 7], 3], [[3, 0], 1]]
    expect: [[1, 1], [[[9, 2], 2], [[1, 7], 3], [[3, 0], 1]], [[4, 8]]]

  - name: no bricks at all
    rules: [no-hit]
    args:
      myach: [5, 8]
      napravlenie: [1, -1]
      kirpichi: []
    expect: [[1, -1], [], []]

  - name: bricks behind the ball
    rules: [no-hit]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 7], 1], [[5, 7], 1], [[6, 7], 1], [[6, 8], 1], [[6, 9], 1]]
    expect: [[-1, 1], [[[4, 7], 1], [[5, 7], 1], [[6, 7], 1], [[6, 8], 1], [[6, 9], 1]], []]

  - name: bricks two cells ahead
    rules: [no-hit]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[3, 8], 1], [[3, 10], 1], [[5, 10], 1]]
    expect: [[-1, 1], [[[3, 8], 1], [[3, 10], 1], [[5, 10], 1]], []]

  - name: row and column are not interchangeable
    rules: [no-hit]
    args:
      myach: [5, 8]
      napravlenie: [-1, 1]
      kirpichi: [[[8, 4], 1], [[9, 4], 1], [[9, 5], 1]]
    expect: [[-1, 1], [[[8, 4], 1], [[9, 4], 1], [[9, 5], 1]], []]

  - name: a hit leaves the given bricks alone
    rules: [new-dict, damage]
    args:
      myach: [2, 3]
      napravlenie: [1, 1]
      kirpichi: [[[3, 3], 2]]
    expect: [[-1, 1], [[[3, 3], 1]], [[3, 3]]]

  - name: a miss still returns a copy
    rules: [new-dict, no-hit]
    args:
      myach: [2, 3]
      napravlenie: [1, 1]
      kirpichi: [[[7, 7], 2]]
    expect: [[1, 1], [[[7, 7], 2]], []]

  - name: a single hit comes in a list
    rules: [result-shape, vertical]
    args:
      myach: [2, 3]
      napravlenie: [1, 0]
      kirpichi: [[[3, 3], 1], [[7, 7], 2]]
    expect: [[-1, 0], [[[7, 7], 2]], [[3, 3]]]
