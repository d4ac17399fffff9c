# yaml-language-server: $schema=../../docs/schemas/cases.json
# The exercise's own example.
# A brick is [[row, column], strength]; a result is [direction, bricks, hits].
task: arkanoid
function: udar
cases:
  - name: the ball breaks the brick above it
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 6], 1], [[2, 2], 3]]
    expect: [[1, 1], [[[2, 2], 3]], [[4, 6]]]
