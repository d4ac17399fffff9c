# yaml-language-server: $schema=../../docs/schemas/cases.json
# Written by `grader generate`; do not edit. Checksum: 50f78f90c2d53810cb53826a
task: arkanoid
function: udar
cases:
  - name: "at 5,6 going -1,-1 9,9=2 6,6=1 5,6=2 0,-1=11"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: [[[9, 9], 2], [[6, 6], 1], [[5, 6], 2], [[0, -1], 11]]
    expect: [[-1, -1], [[[9, 9], 2], [[6, 6], 1], [[5, 6], 2], [[0, -1], 11]], []]
  - name: "at 5,6 going -1,-1"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: []
    expect: [[-1, -1], [], []]
  - name: "at -3,-8 going -1,-1 1,-5=2 -4,-9=1 -3,-7=1 -5,-10=1 -8,-15=11"
    rules: [diagonal, damage]
    args:
      myach: [-3, -8]
      napravlenie: [-1, -1]
      kirpichi: [[[1, -5], 2], [[-4, -9], 1], [[-3, -7], 1], [[-5, -10], 1], [[-8, -15], 11]]
    expect: [[1, 1], [[[1, -5], 2], [[-3, -7], 1], [[-5, -10], 1], [[-8, -15], 11]], [[-4, -9]]]
  - name: "at 0,0 going -1,-1 -1,-1=1"
    rules: [diagonal, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[-1, -1], 1]]
    expect: [[1, 1], [], [[-1, -1]]]
  - name: "at -1,1 going -1,-1 3,4=2 -2,0=4 0,2=1 -1,1=2 -6,-6=11"
    rules: [diagonal, damage, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [-1, -1]
      kirpichi: [[[3, 4], 2], [[-2, 0], 4], [[0, 2], 1], [[-1, 1], 2], [[-6, -6], 11]]
    expect: [[1, 1], [[[3, 4], 2], [[-2, 0], 3], [[0, 2], 1], [[-1, 1], 2], [[-6, -6], 11]], [[-2, 0]]]
  - name: "at 5,6 going -1,-1 4,5=4"
    rules: [diagonal, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 5], 4]]
    expect: [[1, 1], [[[4, 5], 3]], [[4, 5]]]
  - name: "at 300,1000 going -1,-1 304,1003=2 300,999=1 299,1001=1 298,998=1 295,993=11"
    rules: [horizontal, damage]
    args:
      myach: [300, 1000]
      napravlenie: [-1, -1]
      kirpichi: [[[304, 1003], 2], [[300, 999], 1], [[299, 1001], 1], [[298, 998], 1], [[295, 993], 11]]
    expect: [[-1, 1], [[[304, 1003], 2], [[299, 1001], 1], [[298, 998], 1], [[295, 993], 11]], [[300, 999]]]
  - name: "at 0,0 going -1,-1 0,-1=1"
    rules: [horizontal, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[0, -1], 1]]
    expect: [[-1, 1], [], [[0, -1]]]
  - name: "at 0,0 going -1,-1 4,3=2 0,-1=1 -1,-1=1 1,-1=1 0,0=2 -5,-7=11"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 3], 2], [[0, -1], 1], [[-1, -1], 1], [[1, -1], 1], [[0, 0], 2], [[-5, -7], 11]]
    expect: [[-1, 1], [[[4, 3], 2], [[-1, -1], 1], [[1, -1], 1], [[0, 0], 2], [[-5, -7], 11]], [[0, -1]]]
  - name: "at 5,6 going -1,-1 4,5=1 5,5=1"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 5], 1], [[5, 5], 1]]
    expect: [[-1, 1], [[[4, 5], 1]], [[5, 5]]]
  - name: "at 1,-1 going -1,-1 5,2=2 1,-2=1 0,-2=4 2,-1=1 -1,-3=1 -4,-8=11"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [1, -1]
      napravlenie: [-1, -1]
      kirpichi: [[[5, 2], 2], [[1, -2], 1], [[0, -2], 4], [[2, -1], 1], [[-1, -3], 1], [[-4, -8], 11]]
    expect: [[-1, 1], [[[5, 2], 2], [[0, -2], 4], [[2, -1], 1], [[-1, -3], 1], [[-4, -8], 11]], [[1, -2]]]
  - name: "at -1,1 going -1,-1 3,4=2 -1,0=3 -1,2=1 -1,1=2 -6,-6=11"
    rules: [horizontal, damage, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [-1, -1]
      kirpichi: [[[3, 4], 2], [[-1, 0], 3], [[-1, 2], 1], [[-1, 1], 2], [[-6, -6], 11]]
    expect: [[-1, 1], [[[3, 4], 2], [[-1, 0], 2], [[-1, 2], 1], [[-1, 1], 2], [[-6, -6], 11]], [[-1, 0]]]
  - name: "at 5,6 going -1,-1 5,5=3"
    rules: [horizontal, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: [[[5, 5], 3]]
    expect: [[-1, 1], [[[5, 5], 2]], [[5, 5]]]
  - name: "at 300,1000 going -1,-1 304,1003=2 300,999=4 299,999=1 301,1001=1 298,998=1 295,993=11"
    rules: [diagonal, horizontal, damage, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [-1, -1]
      kirpichi:
        - [[304, 1003], 2]
        - [[300, 999], 4]
        - [[299, 999], 1]
        - [[301, 1001], 1]
        - [[298, 998], 1]
        - [[295, 993], 11]
    expect:
      - [-1, 1]
      - [[[304, 1003], 2], [[300, 999], 3], [[299, 999], 1], [[301, 1001], 1], [[298, 998], 1], [[295, 993], 11]]
      - [[300, 999]]
  - name: "at 5,6 going -1,-1 9,9=2 5,5=2 4,5=4 4,7=1 5,6=2 0,-1=11"
    rules: [diagonal, horizontal, damage, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: [[[9, 9], 2], [[5, 5], 2], [[4, 5], 4], [[4, 7], 1], [[5, 6], 2], [[0, -1], 11]]
    expect:
      - [-1, 1]
      - [[[9, 9], 2], [[5, 5], 1], [[4, 5], 4], [[4, 7], 1], [[5, 6], 2], [[0, -1], 11]]
      - [[5, 5]]
  - name: "at 0,0 going -1,-1 4,3=2 -1,0=1 1,-1=1 -2,-2=1 -5,-7=11"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 3], 2], [[-1, 0], 1], [[1, -1], 1], [[-2, -2], 1], [[-5, -7], 11]]
    expect: [[1, -1], [[[4, 3], 2], [[1, -1], 1], [[-2, -2], 1], [[-5, -7], 11]], [[-1, 0]]]
  - name: "at 0,0 going -1,-1 -1,0=1"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[-1, 0], 1]]
    expect: [[1, -1], [], [[-1, 0]]]
  - name: "at 1,-1 going -1,-1 5,2=2 0,-1=1 0,-2=1 2,-1=1 1,-1=2 -4,-8=11"
    rules: [diagonal, vertical, damage]
    args:
      myach: [1, -1]
      napravlenie: [-1, -1]
      kirpichi: [[[5, 2], 2], [[0, -1], 1], [[0, -2], 1], [[2, -1], 1], [[1, -1], 2], [[-4, -8], 11]]
    expect: [[1, -1], [[[5, 2], 2], [[0, -2], 1], [[2, -1], 1], [[1, -1], 2], [[-4, -8], 11]], [[0, -1]]]
  - name: "at 5,6 going -1,-1 4,5=1 4,6=1"
    rules: [diagonal, vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 5], 1], [[4, 6], 1]]
    expect: [[1, -1], [[[4, 5], 1]], [[4, 6]]]
  - name: "at 12,0 going -1,-1 16,3=2 11,0=1 11,-1=4 12,1=1 10,-2=1 7,-7=11"
    rules: [diagonal, vertical, damage]
    args:
      myach: [12, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[16, 3], 2], [[11, 0], 1], [[11, -1], 4], [[12, 1], 1], [[10, -2], 1], [[7, -7], 11]]
    expect: [[1, -1], [[[16, 3], 2], [[11, -1], 4], [[12, 1], 1], [[10, -2], 1], [[7, -7], 11]], [[11, 0]]]
  - name: "at 300,1000 going -1,-1 304,1003=2 299,1000=1 300,999=1 301,1001=1 300,1000=2 295,993=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order]
    args:
      myach: [300, 1000]
      napravlenie: [-1, -1]
      kirpichi:
        - [[304, 1003], 2]
        - [[299, 1000], 1]
        - [[300, 999], 1]
        - [[301, 1001], 1]
        - [[300, 1000], 2]
        - [[295, 993], 11]
    expect:
      - [1, 1]
      - [[[304, 1003], 2], [[301, 1001], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[299, 1000], [300, 999]]
  - name: "at 5,6 going -1,-1 5,5=1 4,6=1"
    rules: [original-direction, vertical, horizontal, damage, hit-order]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: [[[5, 5], 1], [[4, 6], 1]]
    expect: [[1, 1], [], [[4, 6], [5, 5]]]
  - name: "at 0,0 going -1,-1 4,3=2 -1,0=1 0,-1=1 -1,-1=1 -1,1=1 -2,-2=1 -5,-7=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi:
        - [[4, 3], 2]
        - [[-1, 0], 1]
        - [[0, -1], 1]
        - [[-1, -1], 1]
        - [[-1, 1], 1]
        - [[-2, -2], 1]
        - [[-5, -7], 11]
    expect:
      - [1, 1]
      - [[[4, 3], 2], [[-1, -1], 1], [[-1, 1], 1], [[-2, -2], 1], [[-5, -7], 11]]
      - [[-1, 0], [0, -1]]
  - name: "at 0,0 going -1,-1 -1,-1=1 0,-1=1 -1,0=1"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[-1, -1], 1], [[0, -1], 1], [[-1, 0], 1]]
    expect: [[1, 1], [[[-1, -1], 1]], [[-1, 0], [0, -1]]]
  - name: "at 1,-1 going -1,-1 5,2=2 0,-1=1 1,-2=1 0,-2=4 2,-2=1 1,-1=2 -4,-8=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [1, -1]
      napravlenie: [-1, -1]
      kirpichi:
        - [[5, 2], 2]
        - [[0, -1], 1]
        - [[1, -2], 1]
        - [[0, -2], 4]
        - [[2, -2], 1]
        - [[1, -1], 2]
        - [[-4, -8], 11]
    expect:
      - [1, 1]
      - [[[5, 2], 2], [[0, -2], 4], [[2, -2], 1], [[1, -1], 2], [[-4, -8], 11]]
      - [[0, -1], [1, -2]]
  - name: "at -1,1 going -1,-1 3,4=2 -2,1=1 -1,0=3 0,1=1 -3,-1=1 -6,-6=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [-1, -1]
      kirpichi: [[[3, 4], 2], [[-2, 1], 1], [[-1, 0], 3], [[0, 1], 1], [[-3, -1], 1], [[-6, -6], 11]]
    expect:
      - [1, 1]
      - [[[3, 4], 2], [[-1, 0], 2], [[0, 1], 1], [[-3, -1], 1], [[-6, -6], 11]]
      - [[-2, 1], [-1, 0]]
  - name: "at 12,0 going -1,-1 16,3=2 11,0=1 12,-1=4 11,-1=1 12,1=1 12,0=2 7,-7=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [-1, -1]
      kirpichi:
        - [[16, 3], 2]
        - [[11, 0], 1]
        - [[12, -1], 4]
        - [[11, -1], 1]
        - [[12, 1], 1]
        - [[12, 0], 2]
        - [[7, -7], 11]
    expect:
      - [1, 1]
      - [[[16, 3], 2], [[12, -1], 3], [[11, -1], 1], [[12, 1], 1], [[12, 0], 2], [[7, -7], 11]]
      - [[11, 0], [12, -1]]
  - name: "at 300,1000 going -1,-1 304,1003=2 299,1000=1 300,999=2 299,999=4 301,1001=1 298,998=1 295,993=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [-1, -1]
      kirpichi:
        - [[304, 1003], 2]
        - [[299, 1000], 1]
        - [[300, 999], 2]
        - [[299, 999], 4]
        - [[301, 1001], 1]
        - [[298, 998], 1]
        - [[295, 993], 11]
    expect:
      - [1, 1]
      - [[[304, 1003], 2], [[300, 999], 1], [[299, 999], 4], [[301, 1001], 1], [[298, 998], 1], [[295, 993], 11]]
      - [[299, 1000], [300, 999]]
  - name: "at 5,6 going -1,-1 9,9=2 4,6=4 4,7=1 5,6=2 0,-1=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: [[[9, 9], 2], [[4, 6], 4], [[4, 7], 1], [[5, 6], 2], [[0, -1], 11]]
    expect: [[1, -1], [[[9, 9], 2], [[4, 6], 3], [[4, 7], 1], [[5, 6], 2], [[0, -1], 11]], [[4, 6]]]
  - name: "at 5,6 going -1,-1 4,6=4"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 6], 4]]
    expect: [[1, -1], [[[4, 6], 3]], [[4, 6]]]
  - name: "at -3,-8 going -1,-1 1,-5=2 -4,-8=2 -4,-9=1 -2,-9=1 -5,-10=1 -8,-15=11"
    rules: [diagonal, vertical, damage, brick-order]
    args:
      myach: [-3, -8]
      napravlenie: [-1, -1]
      kirpichi: [[[1, -5], 2], [[-4, -8], 2], [[-4, -9], 1], [[-2, -9], 1], [[-5, -10], 1], [[-8, -15], 11]]
    expect:
      - [1, -1]
      - [[[1, -5], 2], [[-4, -8], 1], [[-4, -9], 1], [[-2, -9], 1], [[-5, -10], 1], [[-8, -15], 11]]
      - [[-4, -8]]
  - name: "at 1,-1 going -1,-1 5,2=2 0,-1=3 0,-2=4 2,-1=1 1,-1=2 -4,-8=11"
    rules: [diagonal, vertical, damage, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [-1, -1]
      kirpichi: [[[5, 2], 2], [[0, -1], 3], [[0, -2], 4], [[2, -1], 1], [[1, -1], 2], [[-4, -8], 11]]
    expect:
      - [1, -1]
      - [[[5, 2], 2], [[0, -1], 2], [[0, -2], 4], [[2, -1], 1], [[1, -1], 2], [[-4, -8], 11]]
      - [[0, -1]]
  - name: "at -1,1 going -1,-1 3,4=2 -2,1=4 -1,0=1 -1,2=1 -3,-1=1 -6,-6=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [-1, -1]
      kirpichi: [[[3, 4], 2], [[-2, 1], 4], [[-1, 0], 1], [[-1, 2], 1], [[-3, -1], 1], [[-6, -6], 11]]
    expect:
      - [1, 1]
      - [[[3, 4], 2], [[-2, 1], 3], [[-1, 2], 1], [[-3, -1], 1], [[-6, -6], 11]]
      - [[-2, 1], [-1, 0]]
  - name: "at 12,0 going -1,-1 16,3=2 11,0=2 12,-1=1 11,-1=1 13,1=1 12,0=2 7,-7=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [-1, -1]
      kirpichi:
        - [[16, 3], 2]
        - [[11, 0], 2]
        - [[12, -1], 1]
        - [[11, -1], 1]
        - [[13, 1], 1]
        - [[12, 0], 2]
        - [[7, -7], 11]
    expect:
      - [1, 1]
      - [[[16, 3], 2], [[11, 0], 1], [[11, -1], 1], [[13, 1], 1], [[12, 0], 2], [[7, -7], 11]]
      - [[11, 0], [12, -1]]
  - name: "at 300,1000 going -1,-1 304,1003=2 299,1000=3 300,999=1 299,999=4 299,1001=1 298,998=1 295,993=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [-1, -1]
      kirpichi:
        - [[304, 1003], 2]
        - [[299, 1000], 3]
        - [[300, 999], 1]
        - [[299, 999], 4]
        - [[299, 1001], 1]
        - [[298, 998], 1]
        - [[295, 993], 11]
    expect:
      - [1, 1]
      - [[[304, 1003], 2], [[299, 1000], 2], [[299, 999], 4], [[299, 1001], 1], [[298, 998], 1], [[295, 993], 11]]
      - [[299, 1000], [300, 999]]
  - name: "at 5,6 going -1,-1 9,9=2 4,6=4 5,5=3 6,5=1 5,6=2 0,-1=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [-1, -1]
      kirpichi: [[[9, 9], 2], [[4, 6], 4], [[5, 5], 3], [[6, 5], 1], [[5, 6], 2], [[0, -1], 11]]
    expect:
      - [1, 1]
      - [[[9, 9], 2], [[4, 6], 3], [[5, 5], 2], [[6, 5], 1], [[5, 6], 2], [[0, -1], 11]]
      - [[4, 6], [5, 5]]
  - name: "at 0,0 going -1,-1 4,3=2 -1,0=2 0,-1=4 -1,-1=1 1,0=1 -2,-2=1 -5,-7=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi:
        - [[4, 3], 2]
        - [[-1, 0], 2]
        - [[0, -1], 4]
        - [[-1, -1], 1]
        - [[1, 0], 1]
        - [[-2, -2], 1]
        - [[-5, -7], 11]
    expect:
      - [1, 1]
      - [[[4, 3], 2], [[-1, 0], 1], [[0, -1], 3], [[-1, -1], 1], [[1, 0], 1], [[-2, -2], 1], [[-5, -7], 11]]
      - [[-1, 0], [0, -1]]
  - name: "at -3,-8 going -1,-1 1,-5=2 -4,-8=3 -3,-9=2 -4,-9=4 -3,-7=1 -3,-8=2 -8,-15=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [-3, -8]
      napravlenie: [-1, -1]
      kirpichi:
        - [[1, -5], 2]
        - [[-4, -8], 3]
        - [[-3, -9], 2]
        - [[-4, -9], 4]
        - [[-3, -7], 1]
        - [[-3, -8], 2]
        - [[-8, -15], 11]
    expect:
      - [1, 1]
      - [[[1, -5], 2], [[-4, -8], 2], [[-3, -9], 1], [[-4, -9], 4], [[-3, -7], 1], [[-3, -8], 2], [[-8, -15], 11]]
      - [[-4, -8], [-3, -9]]
  - name: "at 3,4 going -1,-1 4,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 4], 1]]
    expect: [[-1, -1], [[[4, 4], 1]], []]
  - name: "at 3,4 going -1,-1 3,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, -1]
      kirpichi: [[[3, 5], 1]]
    expect: [[-1, -1], [[[3, 5], 1]], []]
  - name: "at 3,4 going -1,-1 4,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 5], 1]]
    expect: [[-1, -1], [[[4, 5], 1]], []]
  - name: "at 3,4 going -1,-1 2,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, -1]
      kirpichi: [[[2, 5], 1]]
    expect: [[-1, -1], [[[2, 5], 1]], []]
  - name: "at 3,4 going -1,-1 4,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, -1]
      kirpichi: [[[4, 3], 1]]
    expect: [[-1, -1], [[[4, 3], 1]], []]
  - name: "at 3,4 going -1,-1 3,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, -1]
      kirpichi: [[[3, 4], 1]]
    expect: [[-1, -1], [[[3, 4], 1]], []]
  - name: "at 3,4 going -1,-1 1,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, -1]
      kirpichi: [[[1, 4], 1]]
    expect: [[-1, -1], [[[1, 4], 1]], []]
  - name: "at 3,4 going -1,-1 3,2=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, -1]
      kirpichi: [[[3, 2], 1]]
    expect: [[-1, -1], [[[3, 2], 1]], []]
  - name: "at 1,1 going -1,-1 0,0=10"
    rules: [diagonal, damage]
    args:
      myach: [1, 1]
      napravlenie: [-1, -1]
      kirpichi: [[[0, 0], 10]]
    expect: [[1, 1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going -1,-1 1,0=2 0,1=2 1,1=2 -1,1=2 1,-1=2 -1,-1=2"
    rules: [diagonal, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[-1, -1], 2]]
    expect:
      - [1, 1]
      - [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[-1, -1], 1]]
      - [[-1, -1]]
  - name: "at 0,1 going -1,-1 0,0=10"
    rules: [horizontal, damage]
    args:
      myach: [0, 1]
      napravlenie: [-1, -1]
      kirpichi: [[[0, 0], 10]]
    expect: [[-1, 1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going -1,-1 1,0=2 0,1=2 1,1=2 -1,1=2 1,-1=2 0,-1=2"
    rules: [horizontal, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[0, -1], 2]]
    expect:
      - [-1, 1]
      - [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[0, -1], 1]]
      - [[0, -1]]
  - name: "at 1,0 going -1,-1 0,0=10"
    rules: [vertical, damage]
    args:
      myach: [1, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[0, 0], 10]]
    expect: [[1, -1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going -1,-1 1,0=2 0,1=2 1,1=2 -1,1=2 1,-1=2 -1,0=2"
    rules: [vertical, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, -1]
      kirpichi: [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[-1, 0], 2]]
    expect:
      - [1, -1]
      - [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[-1, 0], 1]]
      - [[-1, 0]]
  - name: "at 1,-1 going -1,0 5,2=2 2,-1=1 1,-1=2 -4,-8=11"
    rules: [no-hit]
    args:
      myach: [1, -1]
      napravlenie: [-1, 0]
      kirpichi: [[[5, 2], 2], [[2, -1], 1], [[1, -1], 2], [[-4, -8], 11]]
    expect: [[-1, 0], [[[5, 2], 2], [[2, -1], 1], [[1, -1], 2], [[-4, -8], 11]], []]
  - name: "at 5,6 going -1,0"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: []
    expect: [[-1, 0], [], []]
  - name: "at 12,0 going -1,0 16,3=2 11,-1=1 12,1=1 10,0=1 7,-7=11"
    rules: [no-hit]
    args:
      myach: [12, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[16, 3], 2], [[11, -1], 1], [[12, 1], 1], [[10, 0], 1], [[7, -7], 11]]
    expect: [[-1, 0], [[[16, 3], 2], [[11, -1], 1], [[12, 1], 1], [[10, 0], 1], [[7, -7], 11]], []]
  - name: "at 0,0 going -1,0 -1,-1=1"
    rules: [no-hit]
    args:
      myach: [0, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[-1, -1], 1]]
    expect: [[-1, 0], [[[-1, -1], 1]], []]
  - name: "at 5,6 going -1,0 9,9=2 4,5=4 6,7=1 5,6=2 0,-1=11"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: [[[9, 9], 2], [[4, 5], 4], [[6, 7], 1], [[5, 6], 2], [[0, -1], 11]]
    expect: [[-1, 0], [[[9, 9], 2], [[4, 5], 4], [[6, 7], 1], [[5, 6], 2], [[0, -1], 11]], []]
  - name: "at 5,6 going -1,0 4,5=4"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 5], 4]]
    expect: [[-1, 0], [[[4, 5], 4]], []]
  - name: "at -3,-8 going -1,0 1,-5=2 -3,-9=1 -4,-7=1 -5,-8=1 -8,-15=11"
    rules: [no-hit]
    args:
      myach: [-3, -8]
      napravlenie: [-1, 0]
      kirpichi: [[[1, -5], 2], [[-3, -9], 1], [[-4, -7], 1], [[-5, -8], 1], [[-8, -15], 11]]
    expect: [[-1, 0], [[[1, -5], 2], [[-3, -9], 1], [[-4, -7], 1], [[-5, -8], 1], [[-8, -15], 11]], []]
  - name: "at 0,0 going -1,0 0,-1=1"
    rules: [no-hit]
    args:
      myach: [0, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[0, -1], 1]]
    expect: [[-1, 0], [[[0, -1], 1]], []]
  - name: "at -1,1 going -1,0 3,4=2 -1,0=1 -2,0=1 0,0=1 -1,1=2 -6,-6=11"
    rules: [no-hit]
    args:
      myach: [-1, 1]
      napravlenie: [-1, 0]
      kirpichi: [[[3, 4], 2], [[-1, 0], 1], [[-2, 0], 1], [[0, 0], 1], [[-1, 1], 2], [[-6, -6], 11]]
    expect:
      - [-1, 0]
      - [[[3, 4], 2], [[-1, 0], 1], [[-2, 0], 1], [[0, 0], 1], [[-1, 1], 2], [[-6, -6], 11]]
      - []
  - name: "at 5,6 going -1,0 4,5=1 5,5=1"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 5], 1], [[5, 5], 1]]
    expect: [[-1, 0], [[[4, 5], 1], [[5, 5], 1]], []]
  - name: "at 300,1000 going -1,0 304,1003=2 300,999=1 299,999=4 301,1000=1 298,1000=1 295,993=11"
    rules: [no-hit]
    args:
      myach: [300, 1000]
      napravlenie: [-1, 0]
      kirpichi:
        - [[304, 1003], 2]
        - [[300, 999], 1]
        - [[299, 999], 4]
        - [[301, 1000], 1]
        - [[298, 1000], 1]
        - [[295, 993], 11]
    expect:
      - [-1, 0]
      - [[[304, 1003], 2], [[300, 999], 1], [[299, 999], 4], [[301, 1000], 1], [[298, 1000], 1], [[295, 993], 11]]
      - []
  - name: "at 5,6 going -1,0 9,9=2 5,5=3 5,7=1 5,6=2 0,-1=11"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: [[[9, 9], 2], [[5, 5], 3], [[5, 7], 1], [[5, 6], 2], [[0, -1], 11]]
    expect: [[-1, 0], [[[9, 9], 2], [[5, 5], 3], [[5, 7], 1], [[5, 6], 2], [[0, -1], 11]], []]
  - name: "at 5,6 going -1,0 5,5=3"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: [[[5, 5], 3]]
    expect: [[-1, 0], [[[5, 5], 3]], []]
  - name: "at -3,-8 going -1,0 1,-5=2 -3,-9=4 -4,-9=1 -2,-7=1 -5,-8=1 -8,-15=11"
    rules: [no-hit]
    args:
      myach: [-3, -8]
      napravlenie: [-1, 0]
      kirpichi: [[[1, -5], 2], [[-3, -9], 4], [[-4, -9], 1], [[-2, -7], 1], [[-5, -8], 1], [[-8, -15], 11]]
    expect:
      - [-1, 0]
      - [[[1, -5], 2], [[-3, -9], 4], [[-4, -9], 1], [[-2, -7], 1], [[-5, -8], 1], [[-8, -15], 11]]
      - []
  - name: "at 1,-1 going -1,0 5,2=2 1,-2=2 0,-2=4 0,0=1 1,-1=2 -4,-8=11"
    rules: [no-hit]
    args:
      myach: [1, -1]
      napravlenie: [-1, 0]
      kirpichi: [[[5, 2], 2], [[1, -2], 2], [[0, -2], 4], [[0, 0], 1], [[1, -1], 2], [[-4, -8], 11]]
    expect:
      - [-1, 0]
      - [[[5, 2], 2], [[1, -2], 2], [[0, -2], 4], [[0, 0], 1], [[1, -1], 2], [[-4, -8], 11]]
      - []
  - name: "at -1,1 going -1,0 3,4=2 -2,1=1 0,0=1 -3,1=1 -6,-6=11"
    rules: [vertical, damage]
    args:
      myach: [-1, 1]
      napravlenie: [-1, 0]
      kirpichi: [[[3, 4], 2], [[-2, 1], 1], [[0, 0], 1], [[-3, 1], 1], [[-6, -6], 11]]
    expect: [[1, 0], [[[3, 4], 2], [[0, 0], 1], [[-3, 1], 1], [[-6, -6], 11]], [[-2, 1]]]
  - name: "at 0,0 going -1,0 -1,0=1"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[-1, 0], 1]]
    expect: [[1, 0], [], [[-1, 0]]]
  - name: "at 300,1000 going -1,0 304,1003=2 299,1000=1 299,999=1 301,1000=1 300,1000=2 295,993=11"
    rules: [vertical, damage]
    args:
      myach: [300, 1000]
      napravlenie: [-1, 0]
      kirpichi:
        - [[304, 1003], 2]
        - [[299, 1000], 1]
        - [[299, 999], 1]
        - [[301, 1000], 1]
        - [[300, 1000], 2]
        - [[295, 993], 11]
    expect:
      - [1, 0]
      - [[[304, 1003], 2], [[299, 999], 1], [[301, 1000], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[299, 1000]]
  - name: "at 5,6 going -1,0 4,5=1 4,6=1"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 5], 1], [[4, 6], 1]]
    expect: [[1, 0], [[[4, 5], 1]], [[4, 6]]]
  - name: "at 0,0 going -1,0 4,3=2 -1,0=1 -1,-1=4 0,1=1 -2,0=1 -5,-7=11"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 3], 2], [[-1, 0], 1], [[-1, -1], 4], [[0, 1], 1], [[-2, 0], 1], [[-5, -7], 11]]
    expect: [[1, 0], [[[4, 3], 2], [[-1, -1], 4], [[0, 1], 1], [[-2, 0], 1], [[-5, -7], 11]], [[-1, 0]]]
  - name: "at -3,-8 going -1,0 1,-5=2 -4,-8=1 -3,-9=1 -2,-7=1 -3,-8=2 -8,-15=11"
    rules: [vertical, damage]
    args:
      myach: [-3, -8]
      napravlenie: [-1, 0]
      kirpichi: [[[1, -5], 2], [[-4, -8], 1], [[-3, -9], 1], [[-2, -7], 1], [[-3, -8], 2], [[-8, -15], 11]]
    expect:
      - [1, 0]
      - [[[1, -5], 2], [[-3, -9], 1], [[-2, -7], 1], [[-3, -8], 2], [[-8, -15], 11]]
      - [[-4, -8]]
  - name: "at 5,6 going -1,0 5,5=1 4,6=1"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: [[[5, 5], 1], [[4, 6], 1]]
    expect: [[1, 0], [[[5, 5], 1]], [[4, 6]]]
  - name: "at -1,1 going -1,0 3,4=2 -2,1=1 -1,0=1 -2,0=1 -2,2=1 -3,1=1 -6,-6=11"
    rules: [vertical, damage]
    args:
      myach: [-1, 1]
      napravlenie: [-1, 0]
      kirpichi:
        - [[3, 4], 2]
        - [[-2, 1], 1]
        - [[-1, 0], 1]
        - [[-2, 0], 1]
        - [[-2, 2], 1]
        - [[-3, 1], 1]
        - [[-6, -6], 11]
    expect:
      - [1, 0]
      - [[[3, 4], 2], [[-1, 0], 1], [[-2, 0], 1], [[-2, 2], 1], [[-3, 1], 1], [[-6, -6], 11]]
      - [[-2, 1]]
  - name: "at 0,0 going -1,0 -1,-1=1 0,-1=1 -1,0=1"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[-1, -1], 1], [[0, -1], 1], [[-1, 0], 1]]
    expect: [[1, 0], [[[-1, -1], 1], [[0, -1], 1]], [[-1, 0]]]
  - name: "at 300,1000 going -1,0 304,1003=2 299,1000=1 300,999=1 299,999=4 301,999=1 300,1000=2 295,993=11"
    rules: [vertical, damage]
    args:
      myach: [300, 1000]
      napravlenie: [-1, 0]
      kirpichi:
        - [[304, 1003], 2]
        - [[299, 1000], 1]
        - [[300, 999], 1]
        - [[299, 999], 4]
        - [[301, 999], 1]
        - [[300, 1000], 2]
        - [[295, 993], 11]
    expect:
      - [1, 0]
      - [[[304, 1003], 2], [[300, 999], 1], [[299, 999], 4], [[301, 999], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[299, 1000]]
  - name: "at 5,6 going -1,0 9,9=2 4,6=1 5,5=3 6,6=1 3,6=1 0,-1=11"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: [[[9, 9], 2], [[4, 6], 1], [[5, 5], 3], [[6, 6], 1], [[3, 6], 1], [[0, -1], 11]]
    expect: [[1, 0], [[[9, 9], 2], [[5, 5], 3], [[6, 6], 1], [[3, 6], 1], [[0, -1], 11]], [[4, 6]]]
  - name: "at 0,0 going -1,0 4,3=2 -1,0=1 0,-1=4 -1,-1=1 0,1=1 0,0=2 -5,-7=11"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, 0]
      kirpichi:
        - [[4, 3], 2]
        - [[-1, 0], 1]
        - [[0, -1], 4]
        - [[-1, -1], 1]
        - [[0, 1], 1]
        - [[0, 0], 2]
        - [[-5, -7], 11]
    expect:
      - [1, 0]
      - [[[4, 3], 2], [[0, -1], 4], [[-1, -1], 1], [[0, 1], 1], [[0, 0], 2], [[-5, -7], 11]]
      - [[-1, 0]]
  - name: "at -3,-8 going -1,0 1,-5=2 -4,-8=1 -3,-9=2 -4,-9=4 -2,-7=1 -5,-8=1 -8,-15=11"
    rules: [vertical, damage]
    args:
      myach: [-3, -8]
      napravlenie: [-1, 0]
      kirpichi:
        - [[1, -5], 2]
        - [[-4, -8], 1]
        - [[-3, -9], 2]
        - [[-4, -9], 4]
        - [[-2, -7], 1]
        - [[-5, -8], 1]
        - [[-8, -15], 11]
    expect:
      - [1, 0]
      - [[[1, -5], 2], [[-3, -9], 2], [[-4, -9], 4], [[-2, -7], 1], [[-5, -8], 1], [[-8, -15], 11]]
      - [[-4, -8]]
  - name: "at 1,-1 going -1,0 5,2=2 0,-1=4 0,0=1 1,-1=2 -4,-8=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [-1, 0]
      kirpichi: [[[5, 2], 2], [[0, -1], 4], [[0, 0], 1], [[1, -1], 2], [[-4, -8], 11]]
    expect: [[1, 0], [[[5, 2], 2], [[0, -1], 3], [[0, 0], 1], [[1, -1], 2], [[-4, -8], 11]], [[0, -1]]]
  - name: "at 5,6 going -1,0 4,6=4"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 6], 4]]
    expect: [[1, 0], [[[4, 6], 3]], [[4, 6]]]
  - name: "at 12,0 going -1,0 16,3=2 11,0=2 11,-1=1 13,-1=1 10,0=1 7,-7=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[16, 3], 2], [[11, 0], 2], [[11, -1], 1], [[13, -1], 1], [[10, 0], 1], [[7, -7], 11]]
    expect:
      - [1, 0]
      - [[[16, 3], 2], [[11, 0], 1], [[11, -1], 1], [[13, -1], 1], [[10, 0], 1], [[7, -7], 11]]
      - [[11, 0]]
  - name: "at 300,1000 going -1,0 304,1003=2 299,1000=3 299,999=4 301,1000=1 300,1000=2 295,993=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [-1, 0]
      kirpichi:
        - [[304, 1003], 2]
        - [[299, 1000], 3]
        - [[299, 999], 4]
        - [[301, 1000], 1]
        - [[300, 1000], 2]
        - [[295, 993], 11]
    expect:
      - [1, 0]
      - [[[304, 1003], 2], [[299, 1000], 2], [[299, 999], 4], [[301, 1000], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[299, 1000]]
  - name: "at 5,6 going -1,0 9,9=2 4,6=4 5,5=1 5,7=1 3,6=1 0,-1=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [-1, 0]
      kirpichi: [[[9, 9], 2], [[4, 6], 4], [[5, 5], 1], [[5, 7], 1], [[3, 6], 1], [[0, -1], 11]]
    expect:
      - [1, 0]
      - [[[9, 9], 2], [[4, 6], 3], [[5, 5], 1], [[5, 7], 1], [[3, 6], 1], [[0, -1], 11]]
      - [[4, 6]]
  - name: "at 0,0 going -1,0 4,3=2 -1,0=2 0,-1=1 -1,-1=1 1,1=1 0,0=2 -5,-7=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, 0]
      kirpichi:
        - [[4, 3], 2]
        - [[-1, 0], 2]
        - [[0, -1], 1]
        - [[-1, -1], 1]
        - [[1, 1], 1]
        - [[0, 0], 2]
        - [[-5, -7], 11]
    expect:
      - [1, 0]
      - [[[4, 3], 2], [[-1, 0], 1], [[0, -1], 1], [[-1, -1], 1], [[1, 1], 1], [[0, 0], 2], [[-5, -7], 11]]
      - [[-1, 0]]
  - name: "at -3,-8 going -1,0 1,-5=2 -4,-8=3 -3,-9=1 -4,-9=4 -4,-7=1 -5,-8=1 -8,-15=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [-3, -8]
      napravlenie: [-1, 0]
      kirpichi:
        - [[1, -5], 2]
        - [[-4, -8], 3]
        - [[-3, -9], 1]
        - [[-4, -9], 4]
        - [[-4, -7], 1]
        - [[-5, -8], 1]
        - [[-8, -15], 11]
    expect:
      - [1, 0]
      - [[[1, -5], 2], [[-4, -8], 2], [[-3, -9], 1], [[-4, -9], 4], [[-4, -7], 1], [[-5, -8], 1], [[-8, -15], 11]]
      - [[-4, -8]]
  - name: "at 1,-1 going -1,0 5,2=2 0,-1=4 1,-2=3 2,-2=1 1,-1=2 -4,-8=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [-1, 0]
      kirpichi: [[[5, 2], 2], [[0, -1], 4], [[1, -2], 3], [[2, -2], 1], [[1, -1], 2], [[-4, -8], 11]]
    expect:
      - [1, 0]
      - [[[5, 2], 2], [[0, -1], 3], [[1, -2], 3], [[2, -2], 1], [[1, -1], 2], [[-4, -8], 11]]
      - [[0, -1]]
  - name: "at -1,1 going -1,0 3,4=2 -2,1=2 -1,0=4 -2,0=1 0,1=1 -3,1=1 -6,-6=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [-1, 0]
      kirpichi:
        - [[3, 4], 2]
        - [[-2, 1], 2]
        - [[-1, 0], 4]
        - [[-2, 0], 1]
        - [[0, 1], 1]
        - [[-3, 1], 1]
        - [[-6, -6], 11]
    expect:
      - [1, 0]
      - [[[3, 4], 2], [[-2, 1], 1], [[-1, 0], 4], [[-2, 0], 1], [[0, 1], 1], [[-3, 1], 1], [[-6, -6], 11]]
      - [[-2, 1]]
  - name: "at 12,0 going -1,0 16,3=2 11,0=3 12,-1=2 11,-1=4 12,1=1 12,0=2 7,-7=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [-1, 0]
      kirpichi:
        - [[16, 3], 2]
        - [[11, 0], 3]
        - [[12, -1], 2]
        - [[11, -1], 4]
        - [[12, 1], 1]
        - [[12, 0], 2]
        - [[7, -7], 11]
    expect:
      - [1, 0]
      - [[[16, 3], 2], [[11, 0], 2], [[12, -1], 2], [[11, -1], 4], [[12, 1], 1], [[12, 0], 2], [[7, -7], 11]]
      - [[11, 0]]
  - name: "at 3,4 going -1,0 4,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 4], 1]]
    expect: [[-1, 0], [[[4, 4], 1]], []]
  - name: "at 3,4 going -1,0 3,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 0]
      kirpichi: [[[3, 5], 1]]
    expect: [[-1, 0], [[[3, 5], 1]], []]
  - name: "at 3,4 going -1,0 4,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 5], 1]]
    expect: [[-1, 0], [[[4, 5], 1]], []]
  - name: "at 3,4 going -1,0 2,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 0]
      kirpichi: [[[2, 5], 1]]
    expect: [[-1, 0], [[[2, 5], 1]], []]
  - name: "at 3,4 going -1,0 4,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 0]
      kirpichi: [[[4, 3], 1]]
    expect: [[-1, 0], [[[4, 3], 1]], []]
  - name: "at 3,4 going -1,0 3,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 0]
      kirpichi: [[[3, 4], 1]]
    expect: [[-1, 0], [[[3, 4], 1]], []]
  - name: "at 3,4 going -1,0 1,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 0]
      kirpichi: [[[1, 4], 1]]
    expect: [[-1, 0], [[[1, 4], 1]], []]
  - name: "at 3,4 going -1,0 3,2=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 0]
      kirpichi: [[[3, 2], 1]]
    expect: [[-1, 0], [[[3, 2], 1]], []]
  - name: "at 1,1 going -1,0 0,0=10"
    rules: [no-hit]
    args:
      myach: [1, 1]
      napravlenie: [-1, 0]
      kirpichi: [[[0, 0], 10]]
    expect: [[-1, 0], [[[0, 0], 10]], []]
  - name: "at 0,0 going -1,0 1,0=2 0,1=2 1,1=2 -1,1=2 1,-1=2 -1,-1=2"
    rules: [no-hit]
    args:
      myach: [0, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[-1, -1], 2]]
    expect:
      - [-1, 0]
      - [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[-1, -1], 2]]
      - []
  - name: "at 0,1 going -1,0 0,0=10"
    rules: [no-hit]
    args:
      myach: [0, 1]
      napravlenie: [-1, 0]
      kirpichi: [[[0, 0], 10]]
    expect: [[-1, 0], [[[0, 0], 10]], []]
  - name: "at 0,0 going -1,0 1,0=2 0,1=2 1,1=2 -1,1=2 1,-1=2 0,-1=2"
    rules: [no-hit]
    args:
      myach: [0, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[0, -1], 2]]
    expect: [[-1, 0], [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[0, -1], 2]], []]
  - name: "at 1,0 going -1,0 0,0=10"
    rules: [vertical, damage]
    args:
      myach: [1, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[0, 0], 10]]
    expect: [[1, 0], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going -1,0 1,0=2 0,1=2 1,1=2 -1,1=2 1,-1=2 -1,0=2"
    rules: [vertical, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, 0]
      kirpichi: [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[-1, 0], 2]]
    expect:
      - [1, 0]
      - [[[1, 0], 2], [[0, 1], 2], [[1, 1], 2], [[-1, 1], 2], [[1, -1], 2], [[-1, 0], 1]]
      - [[-1, 0]]
  - name: "at 300,1000 going -1,1 304,1003=2 301,1000=1 300,1000=2 295,993=11"
    rules: [no-hit]
    args:
      myach: [300, 1000]
      napravlenie: [-1, 1]
      kirpichi: [[[304, 1003], 2], [[301, 1000], 1], [[300, 1000], 2], [[295, 993], 11]]
    expect: [[-1, 1], [[[304, 1003], 2], [[301, 1000], 1], [[300, 1000], 2], [[295, 993], 11]], []]
  - name: "at 5,6 going -1,1"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: []
    expect: [[-1, 1], [], []]
  - name: "at 0,0 going -1,1 4,3=2 -1,1=1 0,-1=1 -2,2=1 -5,-7=11"
    rules: [diagonal, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 3], 2], [[-1, 1], 1], [[0, -1], 1], [[-2, 2], 1], [[-5, -7], 11]]
    expect: [[1, -1], [[[4, 3], 2], [[0, -1], 1], [[-2, 2], 1], [[-5, -7], 11]], [[-1, 1]]]
  - name: "at 0,0 going -1,1 -1,1=1"
    rules: [diagonal, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[-1, 1], 1]]
    expect: [[1, -1], [], [[-1, 1]]]
  - name: "at 1,-1 going -1,1 5,2=2 0,0=4 2,-2=1 1,-1=2 -4,-8=11"
    rules: [diagonal, damage, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [-1, 1]
      kirpichi: [[[5, 2], 2], [[0, 0], 4], [[2, -2], 1], [[1, -1], 2], [[-4, -8], 11]]
    expect: [[1, -1], [[[5, 2], 2], [[0, 0], 3], [[2, -2], 1], [[1, -1], 2], [[-4, -8], 11]], [[0, 0]]]
  - name: "at 5,6 going -1,1 4,7=4"
    rules: [diagonal, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 7], 4]]
    expect: [[1, -1], [[[4, 7], 3]], [[4, 7]]]
  - name: "at 12,0 going -1,1 16,3=2 12,1=1 11,-1=1 10,2=1 7,-7=11"
    rules: [horizontal, damage]
    args:
      myach: [12, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[16, 3], 2], [[12, 1], 1], [[11, -1], 1], [[10, 2], 1], [[7, -7], 11]]
    expect: [[-1, -1], [[[16, 3], 2], [[11, -1], 1], [[10, 2], 1], [[7, -7], 11]], [[12, 1]]]
  - name: "at 0,0 going -1,1 0,1=1"
    rules: [horizontal, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[0, 1], 1]]
    expect: [[-1, -1], [], [[0, 1]]]
  - name: "at 5,6 going -1,1 9,9=2 5,7=1 4,7=1 6,7=1 5,6=2 0,-1=11"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[9, 9], 2], [[5, 7], 1], [[4, 7], 1], [[6, 7], 1], [[5, 6], 2], [[0, -1], 11]]
    expect: [[-1, -1], [[[9, 9], 2], [[4, 7], 1], [[6, 7], 1], [[5, 6], 2], [[0, -1], 11]], [[5, 7]]]
  - name: "at 5,6 going -1,1 4,7=1 5,7=1"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 7], 1], [[5, 7], 1]]
    expect: [[-1, -1], [[[4, 7], 1]], [[5, 7]]]
  - name: "at -3,-8 going -1,1 1,-5=2 -3,-7=1 -4,-7=4 -2,-8=1 -5,-6=1 -8,-15=11"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [-3, -8]
      napravlenie: [-1, 1]
      kirpichi: [[[1, -5], 2], [[-3, -7], 1], [[-4, -7], 4], [[-2, -8], 1], [[-5, -6], 1], [[-8, -15], 11]]
    expect:
      - [-1, -1]
      - [[[1, -5], 2], [[-4, -7], 4], [[-2, -8], 1], [[-5, -6], 1], [[-8, -15], 11]]
      - [[-3, -7]]
  - name: "at 1,-1 going -1,1 5,2=2 1,0=3 1,-2=1 1,-1=2 -4,-8=11"
    rules: [horizontal, damage, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [-1, 1]
      kirpichi: [[[5, 2], 2], [[1, 0], 3], [[1, -2], 1], [[1, -1], 2], [[-4, -8], 11]]
    expect: [[-1, -1], [[[5, 2], 2], [[1, 0], 2], [[1, -2], 1], [[1, -1], 2], [[-4, -8], 11]], [[1, 0]]]
  - name: "at 5,6 going -1,1 5,7=3"
    rules: [horizontal, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[5, 7], 3]]
    expect: [[-1, -1], [[[5, 7], 2]], [[5, 7]]]
  - name: "at 12,0 going -1,1 16,3=2 12,1=4 11,1=1 13,-1=1 10,2=1 7,-7=11"
    rules: [diagonal, horizontal, damage, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[16, 3], 2], [[12, 1], 4], [[11, 1], 1], [[13, -1], 1], [[10, 2], 1], [[7, -7], 11]]
    expect:
      - [-1, -1]
      - [[[16, 3], 2], [[12, 1], 3], [[11, 1], 1], [[13, -1], 1], [[10, 2], 1], [[7, -7], 11]]
      - [[12, 1]]
  - name: "at 300,1000 going -1,1 304,1003=2 300,1001=2 299,1001=4 299,999=1 300,1000=2 295,993=11"
    rules: [diagonal, horizontal, damage, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [-1, 1]
      kirpichi:
        - [[304, 1003], 2]
        - [[300, 1001], 2]
        - [[299, 1001], 4]
        - [[299, 999], 1]
        - [[300, 1000], 2]
        - [[295, 993], 11]
    expect:
      - [-1, -1]
      - [[[304, 1003], 2], [[300, 1001], 1], [[299, 1001], 4], [[299, 999], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[300, 1001]]
  - name: "at 5,6 going -1,1 9,9=2 4,6=1 6,7=1 3,8=1 0,-1=11"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[9, 9], 2], [[4, 6], 1], [[6, 7], 1], [[3, 8], 1], [[0, -1], 11]]
    expect: [[1, 1], [[[9, 9], 2], [[6, 7], 1], [[3, 8], 1], [[0, -1], 11]], [[4, 6]]]
  - name: "at 0,0 going -1,1 -1,0=1"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[-1, 0], 1]]
    expect: [[1, 1], [], [[-1, 0]]]
  - name: "at -3,-8 going -1,1 1,-5=2 -4,-8=1 -4,-7=1 -2,-8=1 -3,-8=2 -8,-15=11"
    rules: [diagonal, vertical, damage]
    args:
      myach: [-3, -8]
      napravlenie: [-1, 1]
      kirpichi: [[[1, -5], 2], [[-4, -8], 1], [[-4, -7], 1], [[-2, -8], 1], [[-3, -8], 2], [[-8, -15], 11]]
    expect:
      - [1, 1]
      - [[[1, -5], 2], [[-4, -7], 1], [[-2, -8], 1], [[-3, -8], 2], [[-8, -15], 11]]
      - [[-4, -8]]
  - name: "at 5,6 going -1,1 4,7=1 4,6=1"
    rules: [diagonal, vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 7], 1], [[4, 6], 1]]
    expect: [[1, 1], [[[4, 7], 1]], [[4, 6]]]
  - name: "at -1,1 going -1,1 3,4=2 -2,1=1 -2,2=4 -1,0=1 -3,3=1 -6,-6=11"
    rules: [diagonal, vertical, damage]
    args:
      myach: [-1, 1]
      napravlenie: [-1, 1]
      kirpichi: [[[3, 4], 2], [[-2, 1], 1], [[-2, 2], 4], [[-1, 0], 1], [[-3, 3], 1], [[-6, -6], 11]]
    expect: [[1, 1], [[[3, 4], 2], [[-2, 2], 4], [[-1, 0], 1], [[-3, 3], 1], [[-6, -6], 11]], [[-2, 1]]]
  - name: "at 12,0 going -1,1 16,3=2 11,0=1 12,1=1 13,-1=1 12,0=2 7,-7=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order]
    args:
      myach: [12, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[16, 3], 2], [[11, 0], 1], [[12, 1], 1], [[13, -1], 1], [[12, 0], 2], [[7, -7], 11]]
    expect: [[1, -1], [[[16, 3], 2], [[13, -1], 1], [[12, 0], 2], [[7, -7], 11]], [[11, 0], [12, 1]]]
  - name: "at 5,6 going -1,1 5,7=1 4,6=1"
    rules: [original-direction, vertical, horizontal, damage, hit-order]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[5, 7], 1], [[4, 6], 1]]
    expect: [[1, -1], [], [[4, 6], [5, 7]]]
  - name: "at 5,6 going -1,1 9,9=2 4,6=1 5,7=1 4,7=1 4,5=1 3,8=1 0,-1=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[9, 9], 2], [[4, 6], 1], [[5, 7], 1], [[4, 7], 1], [[4, 5], 1], [[3, 8], 1], [[0, -1], 11]]
    expect: [[1, -1], [[[9, 9], 2], [[4, 7], 1], [[4, 5], 1], [[3, 8], 1], [[0, -1], 11]], [[4, 6], [5, 7]]]
  - name: "at 0,0 going -1,1 -1,1=1 0,1=1 -1,0=1"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[-1, 1], 1], [[0, 1], 1], [[-1, 0], 1]]
    expect: [[1, -1], [[[-1, 1], 1]], [[-1, 0], [0, 1]]]
  - name: "at -3,-8 going -1,1 1,-5=2 -4,-8=1 -3,-7=1 -4,-7=4 -2,-7=1 -3,-8=2 -8,-15=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [-3, -8]
      napravlenie: [-1, 1]
      kirpichi:
        - [[1, -5], 2]
        - [[-4, -8], 1]
        - [[-3, -7], 1]
        - [[-4, -7], 4]
        - [[-2, -7], 1]
        - [[-3, -8], 2]
        - [[-8, -15], 11]
    expect:
      - [1, -1]
      - [[[1, -5], 2], [[-4, -7], 4], [[-2, -7], 1], [[-3, -8], 2], [[-8, -15], 11]]
      - [[-4, -8], [-3, -7]]
  - name: "at 1,-1 going -1,1 5,2=2 0,-1=1 1,0=3 2,-1=1 -1,1=1 -4,-8=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [-1, 1]
      kirpichi: [[[5, 2], 2], [[0, -1], 1], [[1, 0], 3], [[2, -1], 1], [[-1, 1], 1], [[-4, -8], 11]]
    expect:
      - [1, -1]
      - [[[5, 2], 2], [[1, 0], 2], [[2, -1], 1], [[-1, 1], 1], [[-4, -8], 11]]
      - [[0, -1], [1, 0]]
  - name: "at -1,1 going -1,1 3,4=2 -2,1=1 -1,2=4 -2,2=1 -1,0=1 -1,1=2 -6,-6=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [-1, 1]
      kirpichi:
        - [[3, 4], 2]
        - [[-2, 1], 1]
        - [[-1, 2], 4]
        - [[-2, 2], 1]
        - [[-1, 0], 1]
        - [[-1, 1], 2]
        - [[-6, -6], 11]
    expect:
      - [1, -1]
      - [[[3, 4], 2], [[-1, 2], 3], [[-2, 2], 1], [[-1, 0], 1], [[-1, 1], 2], [[-6, -6], 11]]
      - [[-2, 1], [-1, 2]]
  - name: "at 12,0 going -1,1 16,3=2 11,0=1 12,1=2 11,1=4 13,-1=1 10,2=1 7,-7=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [-1, 1]
      kirpichi:
        - [[16, 3], 2]
        - [[11, 0], 1]
        - [[12, 1], 2]
        - [[11, 1], 4]
        - [[13, -1], 1]
        - [[10, 2], 1]
        - [[7, -7], 11]
    expect:
      - [1, -1]
      - [[[16, 3], 2], [[12, 1], 1], [[11, 1], 4], [[13, -1], 1], [[10, 2], 1], [[7, -7], 11]]
      - [[11, 0], [12, 1]]
  - name: "at 300,1000 going -1,1 304,1003=2 299,1000=4 299,999=1 300,1000=2 295,993=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [-1, 1]
      kirpichi: [[[304, 1003], 2], [[299, 1000], 4], [[299, 999], 1], [[300, 1000], 2], [[295, 993], 11]]
    expect:
      - [1, 1]
      - [[[304, 1003], 2], [[299, 1000], 3], [[299, 999], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[299, 1000]]
  - name: "at 5,6 going -1,1 4,6=4"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 6], 4]]
    expect: [[1, 1], [[[4, 6], 3]], [[4, 6]]]
  - name: "at 0,0 going -1,1 4,3=2 -1,0=2 -1,1=1 1,1=1 -2,2=1 -5,-7=11"
    rules: [diagonal, vertical, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 3], 2], [[-1, 0], 2], [[-1, 1], 1], [[1, 1], 1], [[-2, 2], 1], [[-5, -7], 11]]
    expect:
      - [1, 1]
      - [[[4, 3], 2], [[-1, 0], 1], [[-1, 1], 1], [[1, 1], 1], [[-2, 2], 1], [[-5, -7], 11]]
      - [[-1, 0]]
  - name: "at -3,-8 going -1,1 1,-5=2 -4,-8=3 -4,-7=4 -2,-8=1 -3,-8=2 -8,-15=11"
    rules: [diagonal, vertical, damage, brick-order]
    args:
      myach: [-3, -8]
      napravlenie: [-1, 1]
      kirpichi: [[[1, -5], 2], [[-4, -8], 3], [[-4, -7], 4], [[-2, -8], 1], [[-3, -8], 2], [[-8, -15], 11]]
    expect:
      - [1, 1]
      - [[[1, -5], 2], [[-4, -8], 2], [[-4, -7], 4], [[-2, -8], 1], [[-3, -8], 2], [[-8, -15], 11]]
      - [[-4, -8]]
  - name: "at 1,-1 going -1,1 5,2=2 0,-1=4 1,0=1 1,-2=1 -1,1=1 -4,-8=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [-1, 1]
      kirpichi: [[[5, 2], 2], [[0, -1], 4], [[1, 0], 1], [[1, -2], 1], [[-1, 1], 1], [[-4, -8], 11]]
    expect:
      - [1, -1]
      - [[[5, 2], 2], [[0, -1], 3], [[1, -2], 1], [[-1, 1], 1], [[-4, -8], 11]]
      - [[0, -1], [1, 0]]
  - name: "at -1,1 going -1,1 3,4=2 -2,1=2 -1,2=1 -2,2=1 0,0=1 -1,1=2 -6,-6=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [-1, 1]
      kirpichi:
        - [[3, 4], 2]
        - [[-2, 1], 2]
        - [[-1, 2], 1]
        - [[-2, 2], 1]
        - [[0, 0], 1]
        - [[-1, 1], 2]
        - [[-6, -6], 11]
    expect:
      - [1, -1]
      - [[[3, 4], 2], [[-2, 1], 1], [[-2, 2], 1], [[0, 0], 1], [[-1, 1], 2], [[-6, -6], 11]]
      - [[-2, 1], [-1, 2]]
  - name: "at 12,0 going -1,1 16,3=2 11,0=3 12,1=1 11,1=4 11,-1=1 10,2=1 7,-7=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [-1, 1]
      kirpichi:
        - [[16, 3], 2]
        - [[11, 0], 3]
        - [[12, 1], 1]
        - [[11, 1], 4]
        - [[11, -1], 1]
        - [[10, 2], 1]
        - [[7, -7], 11]
    expect:
      - [1, -1]
      - [[[16, 3], 2], [[11, 0], 2], [[11, 1], 4], [[11, -1], 1], [[10, 2], 1], [[7, -7], 11]]
      - [[11, 0], [12, 1]]
  - name: "at 300,1000 going -1,1 304,1003=2 299,1000=4 300,1001=3 301,1001=1 300,1000=2 295,993=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [-1, 1]
      kirpichi:
        - [[304, 1003], 2]
        - [[299, 1000], 4]
        - [[300, 1001], 3]
        - [[301, 1001], 1]
        - [[300, 1000], 2]
        - [[295, 993], 11]
    expect:
      - [1, -1]
      - [[[304, 1003], 2], [[299, 1000], 3], [[300, 1001], 2], [[301, 1001], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[299, 1000], [300, 1001]]
  - name: "at 5,6 going -1,1 9,9=2 4,6=2 5,7=4 4,7=1 6,6=1 3,8=1 0,-1=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [-1, 1]
      kirpichi: [[[9, 9], 2], [[4, 6], 2], [[5, 7], 4], [[4, 7], 1], [[6, 6], 1], [[3, 8], 1], [[0, -1], 11]]
    expect:
      - [1, -1]
      - [[[9, 9], 2], [[4, 6], 1], [[5, 7], 3], [[4, 7], 1], [[6, 6], 1], [[3, 8], 1], [[0, -1], 11]]
      - [[4, 6], [5, 7]]
  - name: "at 0,0 going -1,1 4,3=2 -1,0=3 0,1=2 -1,1=4 0,-1=1 0,0=2 -5,-7=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi:
        - [[4, 3], 2]
        - [[-1, 0], 3]
        - [[0, 1], 2]
        - [[-1, 1], 4]
        - [[0, -1], 1]
        - [[0, 0], 2]
        - [[-5, -7], 11]
    expect:
      - [1, -1]
      - [[[4, 3], 2], [[-1, 0], 2], [[0, 1], 1], [[-1, 1], 4], [[0, -1], 1], [[0, 0], 2], [[-5, -7], 11]]
      - [[-1, 0], [0, 1]]
  - name: "at 3,4 going -1,1 4,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 4], 1]]
    expect: [[-1, 1], [[[4, 4], 1]], []]
  - name: "at 3,4 going -1,1 3,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 1]
      kirpichi: [[[3, 3], 1]]
    expect: [[-1, 1], [[[3, 3], 1]], []]
  - name: "at 3,4 going -1,1 4,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 3], 1]]
    expect: [[-1, 1], [[[4, 3], 1]], []]
  - name: "at 3,4 going -1,1 2,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 1]
      kirpichi: [[[2, 3], 1]]
    expect: [[-1, 1], [[[2, 3], 1]], []]
  - name: "at 3,4 going -1,1 4,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 1]
      kirpichi: [[[4, 5], 1]]
    expect: [[-1, 1], [[[4, 5], 1]], []]
  - name: "at 3,4 going -1,1 3,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 1]
      kirpichi: [[[3, 4], 1]]
    expect: [[-1, 1], [[[3, 4], 1]], []]
  - name: "at 3,4 going -1,1 1,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 1]
      kirpichi: [[[1, 4], 1]]
    expect: [[-1, 1], [[[1, 4], 1]], []]
  - name: "at 3,4 going -1,1 3,6=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [-1, 1]
      kirpichi: [[[3, 6], 1]]
    expect: [[-1, 1], [[[3, 6], 1]], []]
  - name: "at 1,-1 going -1,1 0,0=10"
    rules: [diagonal, damage]
    args:
      myach: [1, -1]
      napravlenie: [-1, 1]
      kirpichi: [[[0, 0], 10]]
    expect: [[1, -1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going -1,1 1,0=2 0,-1=2 1,-1=2 -1,-1=2 1,1=2 -1,1=2"
    rules: [diagonal, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[1, 0], 2], [[0, -1], 2], [[1, -1], 2], [[-1, -1], 2], [[1, 1], 2], [[-1, 1], 2]]
    expect:
      - [1, -1]
      - [[[1, 0], 2], [[0, -1], 2], [[1, -1], 2], [[-1, -1], 2], [[1, 1], 2], [[-1, 1], 1]]
      - [[-1, 1]]
  - name: "at 0,-1 going -1,1 0,0=10"
    rules: [horizontal, damage]
    args:
      myach: [0, -1]
      napravlenie: [-1, 1]
      kirpichi: [[[0, 0], 10]]
    expect: [[-1, -1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going -1,1 1,0=2 0,-1=2 1,-1=2 -1,-1=2 1,1=2 0,1=2"
    rules: [horizontal, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[1, 0], 2], [[0, -1], 2], [[1, -1], 2], [[-1, -1], 2], [[1, 1], 2], [[0, 1], 2]]
    expect:
      - [-1, -1]
      - [[[1, 0], 2], [[0, -1], 2], [[1, -1], 2], [[-1, -1], 2], [[1, 1], 2], [[0, 1], 1]]
      - [[0, 1]]
  - name: "at 1,0 going -1,1 0,0=10"
    rules: [vertical, damage]
    args:
      myach: [1, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[0, 0], 10]]
    expect: [[1, 1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going -1,1 1,0=2 0,-1=2 1,-1=2 -1,-1=2 1,1=2 -1,0=2"
    rules: [vertical, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [-1, 1]
      kirpichi: [[[1, 0], 2], [[0, -1], 2], [[1, -1], 2], [[-1, -1], 2], [[1, 1], 2], [[-1, 0], 2]]
    expect:
      - [1, 1]
      - [[[1, 0], 2], [[0, -1], 2], [[1, -1], 2], [[-1, -1], 2], [[1, 1], 2], [[-1, 0], 1]]
      - [[-1, 0]]
  - name: "at -3,-8 going 1,-1 1,-5=2 -4,-8=1 -3,-8=2 -8,-15=11"
    rules: [no-hit]
    args:
      myach: [-3, -8]
      napravlenie: [1, -1]
      kirpichi: [[[1, -5], 2], [[-4, -8], 1], [[-3, -8], 2], [[-8, -15], 11]]
    expect: [[1, -1], [[[1, -5], 2], [[-4, -8], 1], [[-3, -8], 2], [[-8, -15], 11]], []]
  - name: "at 5,6 going 1,-1"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [1, -1]
      kirpichi: []
    expect: [[1, -1], [], []]
  - name: "at -1,1 going 1,-1 3,4=2 0,0=1 -1,2=1 1,-1=1 -6,-6=11"
    rules: [diagonal, damage]
    args:
      myach: [-1, 1]
      napravlenie: [1, -1]
      kirpichi: [[[3, 4], 2], [[0, 0], 1], [[-1, 2], 1], [[1, -1], 1], [[-6, -6], 11]]
    expect: [[-1, 1], [[[3, 4], 2], [[-1, 2], 1], [[1, -1], 1], [[-6, -6], 11]], [[0, 0]]]
  - name: "at 0,0 going 1,-1 1,-1=1"
    rules: [diagonal, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi: [[[1, -1], 1]]
    expect: [[-1, 1], [], [[1, -1]]]
  - name: "at 300,1000 going 1,-1 304,1003=2 301,999=4 299,1001=1 300,1000=2 295,993=11"
    rules: [diagonal, damage, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [1, -1]
      kirpichi: [[[304, 1003], 2], [[301, 999], 4], [[299, 1001], 1], [[300, 1000], 2], [[295, 993], 11]]
    expect:
      - [-1, 1]
      - [[[304, 1003], 2], [[301, 999], 3], [[299, 1001], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[301, 999]]
  - name: "at 5,6 going 1,-1 6,5=4"
    rules: [diagonal, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, -1]
      kirpichi: [[[6, 5], 4]]
    expect: [[-1, 1], [[[6, 5], 3]], [[6, 5]]]
  - name: "at 0,0 going 1,-1 4,3=2 0,-1=1 1,1=1 2,-2=1 -5,-7=11"
    rules: [horizontal, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi: [[[4, 3], 2], [[0, -1], 1], [[1, 1], 1], [[2, -2], 1], [[-5, -7], 11]]
    expect: [[1, 1], [[[4, 3], 2], [[1, 1], 1], [[2, -2], 1], [[-5, -7], 11]], [[0, -1]]]
  - name: "at 0,0 going 1,-1 0,-1=1"
    rules: [horizontal, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi: [[[0, -1], 1]]
    expect: [[1, 1], [], [[0, -1]]]
  - name: "at 1,-1 going 1,-1 5,2=2 1,-2=1 2,-2=1 0,-2=1 1,-1=2 -4,-8=11"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [1, -1]
      napravlenie: [1, -1]
      kirpichi: [[[5, 2], 2], [[1, -2], 1], [[2, -2], 1], [[0, -2], 1], [[1, -1], 2], [[-4, -8], 11]]
    expect: [[1, 1], [[[5, 2], 2], [[2, -2], 1], [[0, -2], 1], [[1, -1], 2], [[-4, -8], 11]], [[1, -2]]]
  - name: "at 5,6 going 1,-1 6,5=1 5,5=1"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, -1]
      kirpichi: [[[6, 5], 1], [[5, 5], 1]]
    expect: [[1, 1], [[[6, 5], 1]], [[5, 5]]]
  - name: "at 12,0 going 1,-1 16,3=2 12,-1=1 13,-1=4 11,0=1 14,-2=1 7,-7=11"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [12, 0]
      napravlenie: [1, -1]
      kirpichi: [[[16, 3], 2], [[12, -1], 1], [[13, -1], 4], [[11, 0], 1], [[14, -2], 1], [[7, -7], 11]]
    expect: [[1, 1], [[[16, 3], 2], [[13, -1], 4], [[11, 0], 1], [[14, -2], 1], [[7, -7], 11]], [[12, -1]]]
  - name: "at 300,1000 going 1,-1 304,1003=2 300,999=3 300,1001=1 300,1000=2 295,993=11"
    rules: [horizontal, damage, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [1, -1]
      kirpichi: [[[304, 1003], 2], [[300, 999], 3], [[300, 1001], 1], [[300, 1000], 2], [[295, 993], 11]]
    expect:
      - [1, 1]
      - [[[304, 1003], 2], [[300, 999], 2], [[300, 1001], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[300, 999]]
  - name: "at 5,6 going 1,-1 5,5=3"
    rules: [horizontal, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, -1]
      kirpichi: [[[5, 5], 3]]
    expect: [[1, 1], [[[5, 5], 2]], [[5, 5]]]
  - name: "at 0,0 going 1,-1 4,3=2 0,-1=4 1,-1=1 -1,1=1 2,-2=1 -5,-7=11"
    rules: [diagonal, horizontal, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi: [[[4, 3], 2], [[0, -1], 4], [[1, -1], 1], [[-1, 1], 1], [[2, -2], 1], [[-5, -7], 11]]
    expect:
      - [1, 1]
      - [[[4, 3], 2], [[0, -1], 3], [[1, -1], 1], [[-1, 1], 1], [[2, -2], 1], [[-5, -7], 11]]
      - [[0, -1]]
  - name: "at -3,-8 going 1,-1 1,-5=2 -3,-9=2 -2,-9=4 -2,-7=1 -3,-8=2 -8,-15=11"
    rules: [diagonal, horizontal, damage, brick-order]
    args:
      myach: [-3, -8]
      napravlenie: [1, -1]
      kirpichi: [[[1, -5], 2], [[-3, -9], 2], [[-2, -9], 4], [[-2, -7], 1], [[-3, -8], 2], [[-8, -15], 11]]
    expect:
      - [1, 1]
      - [[[1, -5], 2], [[-3, -9], 1], [[-2, -9], 4], [[-2, -7], 1], [[-3, -8], 2], [[-8, -15], 11]]
      - [[-3, -9]]
  - name: "at 1,-1 going 1,-1 5,2=2 2,-1=1 0,-2=1 3,-3=1 -4,-8=11"
    rules: [vertical, damage]
    args:
      myach: [1, -1]
      napravlenie: [1, -1]
      kirpichi: [[[5, 2], 2], [[2, -1], 1], [[0, -2], 1], [[3, -3], 1], [[-4, -8], 11]]
    expect: [[-1, -1], [[[5, 2], 2], [[0, -2], 1], [[3, -3], 1], [[-4, -8], 11]], [[2, -1]]]
  - name: "at 0,0 going 1,-1 1,0=1"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi: [[[1, 0], 1]]
    expect: [[-1, -1], [], [[1, 0]]]
  - name: "at 12,0 going 1,-1 16,3=2 13,0=1 13,-1=1 11,0=1 12,0=2 7,-7=11"
    rules: [diagonal, vertical, damage]
    args:
      myach: [12, 0]
      napravlenie: [1, -1]
      kirpichi: [[[16, 3], 2], [[13, 0], 1], [[13, -1], 1], [[11, 0], 1], [[12, 0], 2], [[7, -7], 11]]
    expect: [[-1, -1], [[[16, 3], 2], [[13, -1], 1], [[11, 0], 1], [[12, 0], 2], [[7, -7], 11]], [[13, 0]]]
  - name: "at 5,6 going 1,-1 6,5=1 6,6=1"
    rules: [diagonal, vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, -1]
      kirpichi: [[[6, 5], 1], [[6, 6], 1]]
    expect: [[-1, -1], [[[6, 5], 1]], [[6, 6]]]
  - name: "at 5,6 going 1,-1 9,9=2 6,6=1 6,5=4 5,7=1 7,4=1 0,-1=11"
    rules: [diagonal, vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, -1]
      kirpichi: [[[9, 9], 2], [[6, 6], 1], [[6, 5], 4], [[5, 7], 1], [[7, 4], 1], [[0, -1], 11]]
    expect: [[-1, -1], [[[9, 9], 2], [[6, 5], 4], [[5, 7], 1], [[7, 4], 1], [[0, -1], 11]], [[6, 6]]]
  - name: "at 0,0 going 1,-1 4,3=2 1,0=1 0,-1=1 -1,1=1 0,0=2 -5,-7=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi: [[[4, 3], 2], [[1, 0], 1], [[0, -1], 1], [[-1, 1], 1], [[0, 0], 2], [[-5, -7], 11]]
    expect: [[-1, 1], [[[4, 3], 2], [[-1, 1], 1], [[0, 0], 2], [[-5, -7], 11]], [[1, 0], [0, -1]]]
  - name: "at 5,6 going 1,-1 5,5=1 6,6=1"
    rules: [original-direction, vertical, horizontal, damage, hit-order]
    args:
      myach: [5, 6]
      napravlenie: [1, -1]
      kirpichi: [[[5, 5], 1], [[6, 6], 1]]
    expect: [[-1, 1], [], [[6, 6], [5, 5]]]
  - name: "at 1,-1 going 1,-1 5,2=2 2,-1=1 1,-2=1 2,-2=1 2,0=1 3,-3=1 -4,-8=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [1, -1]
      napravlenie: [1, -1]
      kirpichi:
        - [[5, 2], 2]
        - [[2, -1], 1]
        - [[1, -2], 1]
        - [[2, -2], 1]
        - [[2, 0], 1]
        - [[3, -3], 1]
        - [[-4, -8], 11]
    expect:
      - [-1, 1]
      - [[[5, 2], 2], [[2, -2], 1], [[2, 0], 1], [[3, -3], 1], [[-4, -8], 11]]
      - [[2, -1], [1, -2]]
  - name: "at 0,0 going 1,-1 1,-1=1 0,-1=1 1,0=1"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi: [[[1, -1], 1], [[0, -1], 1], [[1, 0], 1]]
    expect: [[-1, 1], [[[1, -1], 1]], [[1, 0], [0, -1]]]
  - name: "at 12,0 going 1,-1 16,3=2 13,0=1 12,-1=1 13,-1=4 11,-1=1 12,0=2 7,-7=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [12, 0]
      napravlenie: [1, -1]
      kirpichi:
        - [[16, 3], 2]
        - [[13, 0], 1]
        - [[12, -1], 1]
        - [[13, -1], 4]
        - [[11, -1], 1]
        - [[12, 0], 2]
        - [[7, -7], 11]
    expect:
      - [-1, 1]
      - [[[16, 3], 2], [[13, -1], 4], [[11, -1], 1], [[12, 0], 2], [[7, -7], 11]]
      - [[13, 0], [12, -1]]
  - name: "at 300,1000 going 1,-1 304,1003=2 301,1000=1 300,999=3 299,1000=1 302,998=1 295,993=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [1, -1]
      kirpichi:
        - [[304, 1003], 2]
        - [[301, 1000], 1]
        - [[300, 999], 3]
        - [[299, 1000], 1]
        - [[302, 998], 1]
        - [[295, 993], 11]
    expect:
      - [-1, 1]
      - [[[304, 1003], 2], [[300, 999], 2], [[299, 1000], 1], [[302, 998], 1], [[295, 993], 11]]
      - [[301, 1000], [300, 999]]
  - name: "at 5,6 going 1,-1 9,9=2 6,6=1 5,5=4 6,5=1 5,7=1 5,6=2 0,-1=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [1, -1]
      kirpichi: [[[9, 9], 2], [[6, 6], 1], [[5, 5], 4], [[6, 5], 1], [[5, 7], 1], [[5, 6], 2], [[0, -1], 11]]
    expect:
      - [-1, 1]
      - [[[9, 9], 2], [[5, 5], 3], [[6, 5], 1], [[5, 7], 1], [[5, 6], 2], [[0, -1], 11]]
      - [[6, 6], [5, 5]]
  - name: "at 0,0 going 1,-1 4,3=2 1,0=1 0,-1=2 1,-1=4 -1,1=1 2,-2=1 -5,-7=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi:
        - [[4, 3], 2]
        - [[1, 0], 1]
        - [[0, -1], 2]
        - [[1, -1], 4]
        - [[-1, 1], 1]
        - [[2, -2], 1]
        - [[-5, -7], 11]
    expect:
      - [-1, 1]
      - [[[4, 3], 2], [[0, -1], 1], [[1, -1], 4], [[-1, 1], 1], [[2, -2], 1], [[-5, -7], 11]]
      - [[1, 0], [0, -1]]
  - name: "at -3,-8 going 1,-1 1,-5=2 -2,-8=4 -2,-7=1 -3,-8=2 -8,-15=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [-3, -8]
      napravlenie: [1, -1]
      kirpichi: [[[1, -5], 2], [[-2, -8], 4], [[-2, -7], 1], [[-3, -8], 2], [[-8, -15], 11]]
    expect:
      - [-1, -1]
      - [[[1, -5], 2], [[-2, -8], 3], [[-2, -7], 1], [[-3, -8], 2], [[-8, -15], 11]]
      - [[-2, -8]]
  - name: "at 5,6 going 1,-1 6,6=4"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, -1]
      kirpichi: [[[6, 6], 4]]
    expect: [[-1, -1], [[[6, 6], 3]], [[6, 6]]]
  - name: "at -1,1 going 1,-1 3,4=2 0,1=2 0,0=1 -2,0=1 1,-1=1 -6,-6=11"
    rules: [diagonal, vertical, damage, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [1, -1]
      kirpichi: [[[3, 4], 2], [[0, 1], 2], [[0, 0], 1], [[-2, 0], 1], [[1, -1], 1], [[-6, -6], 11]]
    expect:
      - [-1, -1]
      - [[[3, 4], 2], [[0, 1], 1], [[0, 0], 1], [[-2, 0], 1], [[1, -1], 1], [[-6, -6], 11]]
      - [[0, 1]]
  - name: "at 12,0 going 1,-1 16,3=2 13,0=3 13,-1=4 11,0=1 12,0=2 7,-7=11"
    rules: [diagonal, vertical, damage, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [1, -1]
      kirpichi: [[[16, 3], 2], [[13, 0], 3], [[13, -1], 4], [[11, 0], 1], [[12, 0], 2], [[7, -7], 11]]
    expect:
      - [-1, -1]
      - [[[16, 3], 2], [[13, 0], 2], [[13, -1], 4], [[11, 0], 1], [[12, 0], 2], [[7, -7], 11]]
      - [[13, 0]]
  - name: "at 300,1000 going 1,-1 304,1003=2 301,1000=4 300,999=1 300,1001=1 302,998=1 295,993=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [1, -1]
      kirpichi:
        - [[304, 1003], 2]
        - [[301, 1000], 4]
        - [[300, 999], 1]
        - [[300, 1001], 1]
        - [[302, 998], 1]
        - [[295, 993], 11]
    expect:
      - [-1, 1]
      - [[[304, 1003], 2], [[301, 1000], 3], [[300, 1001], 1], [[302, 998], 1], [[295, 993], 11]]
      - [[301, 1000], [300, 999]]
  - name: "at 5,6 going 1,-1 9,9=2 6,6=2 5,5=1 6,5=1 4,7=1 5,6=2 0,-1=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [1, -1]
      kirpichi: [[[9, 9], 2], [[6, 6], 2], [[5, 5], 1], [[6, 5], 1], [[4, 7], 1], [[5, 6], 2], [[0, -1], 11]]
    expect:
      - [-1, 1]
      - [[[9, 9], 2], [[6, 6], 1], [[6, 5], 1], [[4, 7], 1], [[5, 6], 2], [[0, -1], 11]]
      - [[6, 6], [5, 5]]
  - name: "at 0,0 going 1,-1 4,3=2 1,0=3 0,-1=1 1,-1=4 1,1=1 2,-2=1 -5,-7=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi:
        - [[4, 3], 2]
        - [[1, 0], 3]
        - [[0, -1], 1]
        - [[1, -1], 4]
        - [[1, 1], 1]
        - [[2, -2], 1]
        - [[-5, -7], 11]
    expect:
      - [-1, 1]
      - [[[4, 3], 2], [[1, 0], 2], [[1, -1], 4], [[1, 1], 1], [[2, -2], 1], [[-5, -7], 11]]
      - [[1, 0], [0, -1]]
  - name: "at -3,-8 going 1,-1 1,-5=2 -2,-8=4 -3,-9=3 -4,-9=1 -3,-8=2 -8,-15=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [-3, -8]
      napravlenie: [1, -1]
      kirpichi: [[[1, -5], 2], [[-2, -8], 4], [[-3, -9], 3], [[-4, -9], 1], [[-3, -8], 2], [[-8, -15], 11]]
    expect:
      - [-1, 1]
      - [[[1, -5], 2], [[-2, -8], 3], [[-3, -9], 2], [[-4, -9], 1], [[-3, -8], 2], [[-8, -15], 11]]
      - [[-2, -8], [-3, -9]]
  - name: "at 1,-1 going 1,-1 5,2=2 2,-1=2 1,-2=4 2,-2=1 0,-1=1 3,-3=1 -4,-8=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [1, -1]
      kirpichi:
        - [[5, 2], 2]
        - [[2, -1], 2]
        - [[1, -2], 4]
        - [[2, -2], 1]
        - [[0, -1], 1]
        - [[3, -3], 1]
        - [[-4, -8], 11]
    expect:
      - [-1, 1]
      - [[[5, 2], 2], [[2, -1], 1], [[1, -2], 3], [[2, -2], 1], [[0, -1], 1], [[3, -3], 1], [[-4, -8], 11]]
      - [[2, -1], [1, -2]]
  - name: "at -1,1 going 1,-1 3,4=2 0,1=3 -1,0=2 0,0=4 -1,2=1 -1,1=2 -6,-6=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [1, -1]
      kirpichi:
        - [[3, 4], 2]
        - [[0, 1], 3]
        - [[-1, 0], 2]
        - [[0, 0], 4]
        - [[-1, 2], 1]
        - [[-1, 1], 2]
        - [[-6, -6], 11]
    expect:
      - [-1, 1]
      - [[[3, 4], 2], [[0, 1], 2], [[-1, 0], 1], [[0, 0], 4], [[-1, 2], 1], [[-1, 1], 2], [[-6, -6], 11]]
      - [[0, 1], [-1, 0]]
  - name: "at 3,4 going 1,-1 2,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, -1]
      kirpichi: [[[2, 4], 1]]
    expect: [[1, -1], [[[2, 4], 1]], []]
  - name: "at 3,4 going 1,-1 3,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, -1]
      kirpichi: [[[3, 5], 1]]
    expect: [[1, -1], [[[3, 5], 1]], []]
  - name: "at 3,4 going 1,-1 2,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, -1]
      kirpichi: [[[2, 5], 1]]
    expect: [[1, -1], [[[2, 5], 1]], []]
  - name: "at 3,4 going 1,-1 4,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, -1]
      kirpichi: [[[4, 5], 1]]
    expect: [[1, -1], [[[4, 5], 1]], []]
  - name: "at 3,4 going 1,-1 2,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, -1]
      kirpichi: [[[2, 3], 1]]
    expect: [[1, -1], [[[2, 3], 1]], []]
  - name: "at 3,4 going 1,-1 3,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, -1]
      kirpichi: [[[3, 4], 1]]
    expect: [[1, -1], [[[3, 4], 1]], []]
  - name: "at 3,4 going 1,-1 5,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, -1]
      kirpichi: [[[5, 4], 1]]
    expect: [[1, -1], [[[5, 4], 1]], []]
  - name: "at 3,4 going 1,-1 3,2=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, -1]
      kirpichi: [[[3, 2], 1]]
    expect: [[1, -1], [[[3, 2], 1]], []]
  - name: "at -1,1 going 1,-1 0,0=10"
    rules: [diagonal, damage]
    args:
      myach: [-1, 1]
      napravlenie: [1, -1]
      kirpichi: [[[0, 0], 10]]
    expect: [[-1, 1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going 1,-1 -1,0=2 0,1=2 -1,1=2 1,1=2 -1,-1=2 1,-1=2"
    rules: [diagonal, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi: [[[-1, 0], 2], [[0, 1], 2], [[-1, 1], 2], [[1, 1], 2], [[-1, -1], 2], [[1, -1], 2]]
    expect:
      - [-1, 1]
      - [[[-1, 0], 2], [[0, 1], 2], [[-1, 1], 2], [[1, 1], 2], [[-1, -1], 2], [[1, -1], 1]]
      - [[1, -1]]
  - name: "at 0,1 going 1,-1 0,0=10"
    rules: [horizontal, damage]
    args:
      myach: [0, 1]
      napravlenie: [1, -1]
      kirpichi: [[[0, 0], 10]]
    expect: [[1, 1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going 1,-1 -1,0=2 0,1=2 -1,1=2 1,1=2 -1,-1=2 0,-1=2"
    rules: [horizontal, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi: [[[-1, 0], 2], [[0, 1], 2], [[-1, 1], 2], [[1, 1], 2], [[-1, -1], 2], [[0, -1], 2]]
    expect:
      - [1, 1]
      - [[[-1, 0], 2], [[0, 1], 2], [[-1, 1], 2], [[1, 1], 2], [[-1, -1], 2], [[0, -1], 1]]
      - [[0, -1]]
  - name: "at -1,0 going 1,-1 0,0=10"
    rules: [vertical, damage]
    args:
      myach: [-1, 0]
      napravlenie: [1, -1]
      kirpichi: [[[0, 0], 10]]
    expect: [[-1, -1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going 1,-1 -1,0=2 0,1=2 -1,1=2 1,1=2 -1,-1=2 1,0=2"
    rules: [vertical, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, -1]
      kirpichi: [[[-1, 0], 2], [[0, 1], 2], [[-1, 1], 2], [[1, 1], 2], [[-1, -1], 2], [[1, 0], 2]]
    expect:
      - [-1, -1]
      - [[[-1, 0], 2], [[0, 1], 2], [[-1, 1], 2], [[1, 1], 2], [[-1, -1], 2], [[1, 0], 1]]
      - [[1, 0]]
  - name: "at 12,0 going 1,0 16,3=2 11,0=1 12,0=2 7,-7=11"
    rules: [no-hit]
    args:
      myach: [12, 0]
      napravlenie: [1, 0]
      kirpichi: [[[16, 3], 2], [[11, 0], 1], [[12, 0], 2], [[7, -7], 11]]
    expect: [[1, 0], [[[16, 3], 2], [[11, 0], 1], [[12, 0], 2], [[7, -7], 11]], []]
  - name: "at 5,6 going 1,0"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [1, 0]
      kirpichi: []
    expect: [[1, 0], [], []]
  - name: "at 5,6 going 1,0 9,9=2 6,7=1 5,5=1 7,6=1 0,-1=11"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [1, 0]
      kirpichi: [[[9, 9], 2], [[6, 7], 1], [[5, 5], 1], [[7, 6], 1], [[0, -1], 11]]
    expect: [[1, 0], [[[9, 9], 2], [[6, 7], 1], [[5, 5], 1], [[7, 6], 1], [[0, -1], 11]], []]
  - name: "at 0,0 going 1,0 1,1=1"
    rules: [no-hit]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi: [[[1, 1], 1]]
    expect: [[1, 0], [[[1, 1], 1]], []]
  - name: "at -3,-8 going 1,0 1,-5=2 -2,-7=4 -4,-9=1 -3,-8=2 -8,-15=11"
    rules: [no-hit]
    args:
      myach: [-3, -8]
      napravlenie: [1, 0]
      kirpichi: [[[1, -5], 2], [[-2, -7], 4], [[-4, -9], 1], [[-3, -8], 2], [[-8, -15], 11]]
    expect: [[1, 0], [[[1, -5], 2], [[-2, -7], 4], [[-4, -9], 1], [[-3, -8], 2], [[-8, -15], 11]], []]
  - name: "at 5,6 going 1,0 6,7=4"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [1, 0]
      kirpichi: [[[6, 7], 4]]
    expect: [[1, 0], [[[6, 7], 4]], []]
  - name: "at -1,1 going 1,0 3,4=2 -1,2=1 0,0=1 1,1=1 -6,-6=11"
    rules: [no-hit]
    args:
      myach: [-1, 1]
      napravlenie: [1, 0]
      kirpichi: [[[3, 4], 2], [[-1, 2], 1], [[0, 0], 1], [[1, 1], 1], [[-6, -6], 11]]
    expect: [[1, 0], [[[3, 4], 2], [[-1, 2], 1], [[0, 0], 1], [[1, 1], 1], [[-6, -6], 11]], []]
  - name: "at 0,0 going 1,0 0,1=1"
    rules: [no-hit]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi: [[[0, 1], 1]]
    expect: [[1, 0], [[[0, 1], 1]], []]
  - name: "at 300,1000 going 1,0 304,1003=2 300,1001=1 301,1001=1 299,1001=1 300,1000=2 295,993=11"
    rules: [no-hit]
    args:
      myach: [300, 1000]
      napravlenie: [1, 0]
      kirpichi:
        - [[304, 1003], 2]
        - [[300, 1001], 1]
        - [[301, 1001], 1]
        - [[299, 1001], 1]
        - [[300, 1000], 2]
        - [[295, 993], 11]
    expect:
      - [1, 0]
      - [[[304, 1003], 2], [[300, 1001], 1], [[301, 1001], 1], [[299, 1001], 1], [[300, 1000], 2], [[295, 993], 11]]
      - []
  - name: "at 5,6 going 1,0 6,7=1 5,7=1"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [1, 0]
      kirpichi: [[[6, 7], 1], [[5, 7], 1]]
    expect: [[1, 0], [[[6, 7], 1], [[5, 7], 1]], []]
  - name: "at 0,0 going 1,0 4,3=2 0,1=1 1,1=4 -1,0=1 2,0=1 -5,-7=11"
    rules: [no-hit]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi: [[[4, 3], 2], [[0, 1], 1], [[1, 1], 4], [[-1, 0], 1], [[2, 0], 1], [[-5, -7], 11]]
    expect: [[1, 0], [[[4, 3], 2], [[0, 1], 1], [[1, 1], 4], [[-1, 0], 1], [[2, 0], 1], [[-5, -7], 11]], []]
  - name: "at -3,-8 going 1,0 1,-5=2 -3,-7=3 -3,-9=1 -3,-8=2 -8,-15=11"
    rules: [no-hit]
    args:
      myach: [-3, -8]
      napravlenie: [1, 0]
      kirpichi: [[[1, -5], 2], [[-3, -7], 3], [[-3, -9], 1], [[-3, -8], 2], [[-8, -15], 11]]
    expect: [[1, 0], [[[1, -5], 2], [[-3, -7], 3], [[-3, -9], 1], [[-3, -8], 2], [[-8, -15], 11]], []]
  - name: "at 5,6 going 1,0 5,7=3"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [1, 0]
      kirpichi: [[[5, 7], 3]]
    expect: [[1, 0], [[[5, 7], 3]], []]
  - name: "at -1,1 going 1,0 3,4=2 -1,2=4 0,2=1 -2,0=1 1,1=1 -6,-6=11"
    rules: [no-hit]
    args:
      myach: [-1, 1]
      napravlenie: [1, 0]
      kirpichi: [[[3, 4], 2], [[-1, 2], 4], [[0, 2], 1], [[-2, 0], 1], [[1, 1], 1], [[-6, -6], 11]]
    expect:
      - [1, 0]
      - [[[3, 4], 2], [[-1, 2], 4], [[0, 2], 1], [[-2, 0], 1], [[1, 1], 1], [[-6, -6], 11]]
      - []
  - name: "at 12,0 going 1,0 16,3=2 12,1=2 13,1=4 13,-1=1 12,0=2 7,-7=11"
    rules: [no-hit]
    args:
      myach: [12, 0]
      napravlenie: [1, 0]
      kirpichi: [[[16, 3], 2], [[12, 1], 2], [[13, 1], 4], [[13, -1], 1], [[12, 0], 2], [[7, -7], 11]]
    expect:
      - [1, 0]
      - [[[16, 3], 2], [[12, 1], 2], [[13, 1], 4], [[13, -1], 1], [[12, 0], 2], [[7, -7], 11]]
      - []
  - name: "at 300,1000 going 1,0 304,1003=2 301,1000=1 299,1001=1 302,1000=1 295,993=11"
    rules: [vertical, damage]
    args:
      myach: [300, 1000]
      napravlenie: [1, 0]
      kirpichi: [[[304, 1003], 2], [[301, 1000], 1], [[299, 1001], 1], [[302, 1000], 1], [[295, 993], 11]]
    expect:
      - [-1, 0]
      - [[[304, 1003], 2], [[299, 1001], 1], [[302, 1000], 1], [[295, 993], 11]]
      - [[301, 1000]]
  - name: "at 0,0 going 1,0 1,0=1"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi: [[[1, 0], 1]]
    expect: [[-1, 0], [], [[1, 0]]]
  - name: "at 0,0 going 1,0 4,3=2 1,0=1 1,1=1 -1,0=1 0,0=2 -5,-7=11"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi: [[[4, 3], 2], [[1, 0], 1], [[1, 1], 1], [[-1, 0], 1], [[0, 0], 2], [[-5, -7], 11]]
    expect: [[-1, 0], [[[4, 3], 2], [[1, 1], 1], [[-1, 0], 1], [[0, 0], 2], [[-5, -7], 11]], [[1, 0]]]
  - name: "at 5,6 going 1,0 6,7=1 6,6=1"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, 0]
      kirpichi: [[[6, 7], 1], [[6, 6], 1]]
    expect: [[-1, 0], [[[6, 7], 1]], [[6, 6]]]
  - name: "at 1,-1 going 1,0 5,2=2 2,-1=1 2,0=4 1,-2=1 3,-1=1 -4,-8=11"
    rules: [vertical, damage]
    args:
      myach: [1, -1]
      napravlenie: [1, 0]
      kirpichi: [[[5, 2], 2], [[2, -1], 1], [[2, 0], 4], [[1, -2], 1], [[3, -1], 1], [[-4, -8], 11]]
    expect: [[-1, 0], [[[5, 2], 2], [[2, 0], 4], [[1, -2], 1], [[3, -1], 1], [[-4, -8], 11]], [[2, -1]]]
  - name: "at -1,1 going 1,0 3,4=2 0,1=1 -1,2=1 -2,0=1 -1,1=2 -6,-6=11"
    rules: [vertical, damage]
    args:
      myach: [-1, 1]
      napravlenie: [1, 0]
      kirpichi: [[[3, 4], 2], [[0, 1], 1], [[-1, 2], 1], [[-2, 0], 1], [[-1, 1], 2], [[-6, -6], 11]]
    expect: [[-1, 0], [[[3, 4], 2], [[-1, 2], 1], [[-2, 0], 1], [[-1, 1], 2], [[-6, -6], 11]], [[0, 1]]]
  - name: "at 5,6 going 1,0 5,7=1 6,6=1"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, 0]
      kirpichi: [[[5, 7], 1], [[6, 6], 1]]
    expect: [[-1, 0], [[[5, 7], 1]], [[6, 6]]]
  - name: "at 300,1000 going 1,0 304,1003=2 301,1000=1 300,1001=1 301,1001=1 301,999=1 302,1000=1 295,993=11"
    rules: [vertical, damage]
    args:
      myach: [300, 1000]
      napravlenie: [1, 0]
      kirpichi:
        - [[304, 1003], 2]
        - [[301, 1000], 1]
        - [[300, 1001], 1]
        - [[301, 1001], 1]
        - [[301, 999], 1]
        - [[302, 1000], 1]
        - [[295, 993], 11]
    expect:
      - [-1, 0]
      - [[[304, 1003], 2], [[300, 1001], 1], [[301, 1001], 1], [[301, 999], 1], [[302, 1000], 1], [[295, 993], 11]]
      - [[301, 1000]]
  - name: "at 0,0 going 1,0 1,1=1 0,1=1 1,0=1"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi: [[[1, 1], 1], [[0, 1], 1], [[1, 0], 1]]
    expect: [[-1, 0], [[[1, 1], 1], [[0, 1], 1]], [[1, 0]]]
  - name: "at 0,0 going 1,0 4,3=2 1,0=1 0,1=1 1,1=4 -1,1=1 0,0=2 -5,-7=11"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi:
        - [[4, 3], 2]
        - [[1, 0], 1]
        - [[0, 1], 1]
        - [[1, 1], 4]
        - [[-1, 1], 1]
        - [[0, 0], 2]
        - [[-5, -7], 11]
    expect:
      - [-1, 0]
      - [[[4, 3], 2], [[0, 1], 1], [[1, 1], 4], [[-1, 1], 1], [[0, 0], 2], [[-5, -7], 11]]
      - [[1, 0]]
  - name: "at -3,-8 going 1,0 1,-5=2 -2,-8=1 -3,-7=3 -4,-8=1 -1,-8=1 -8,-15=11"
    rules: [vertical, damage]
    args:
      myach: [-3, -8]
      napravlenie: [1, 0]
      kirpichi: [[[1, -5], 2], [[-2, -8], 1], [[-3, -7], 3], [[-4, -8], 1], [[-1, -8], 1], [[-8, -15], 11]]
    expect:
      - [-1, 0]
      - [[[1, -5], 2], [[-3, -7], 3], [[-4, -8], 1], [[-1, -8], 1], [[-8, -15], 11]]
      - [[-2, -8]]
  - name: "at 1,-1 going 1,0 5,2=2 2,-1=1 1,0=4 2,0=1 1,-2=1 1,-1=2 -4,-8=11"
    rules: [vertical, damage]
    args:
      myach: [1, -1]
      napravlenie: [1, 0]
      kirpichi:
        - [[5, 2], 2]
        - [[2, -1], 1]
        - [[1, 0], 4]
        - [[2, 0], 1]
        - [[1, -2], 1]
        - [[1, -1], 2]
        - [[-4, -8], 11]
    expect:
      - [-1, 0]
      - [[[5, 2], 2], [[1, 0], 4], [[2, 0], 1], [[1, -2], 1], [[1, -1], 2], [[-4, -8], 11]]
      - [[2, -1]]
  - name: "at -1,1 going 1,0 3,4=2 0,1=1 -1,2=2 0,2=4 -2,0=1 1,1=1 -6,-6=11"
    rules: [vertical, damage]
    args:
      myach: [-1, 1]
      napravlenie: [1, 0]
      kirpichi:
        - [[3, 4], 2]
        - [[0, 1], 1]
        - [[-1, 2], 2]
        - [[0, 2], 4]
        - [[-2, 0], 1]
        - [[1, 1], 1]
        - [[-6, -6], 11]
    expect:
      - [-1, 0]
      - [[[3, 4], 2], [[-1, 2], 2], [[0, 2], 4], [[-2, 0], 1], [[1, 1], 1], [[-6, -6], 11]]
      - [[0, 1]]
  - name: "at 12,0 going 1,0 16,3=2 13,0=4 13,-1=1 12,0=2 7,-7=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [1, 0]
      kirpichi: [[[16, 3], 2], [[13, 0], 4], [[13, -1], 1], [[12, 0], 2], [[7, -7], 11]]
    expect: [[-1, 0], [[[16, 3], 2], [[13, 0], 3], [[13, -1], 1], [[12, 0], 2], [[7, -7], 11]], [[13, 0]]]
  - name: "at 5,6 going 1,0 6,6=4"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, 0]
      kirpichi: [[[6, 6], 4]]
    expect: [[-1, 0], [[[6, 6], 3]], [[6, 6]]]
  - name: "at 5,6 going 1,0 9,9=2 6,6=2 6,7=1 4,7=1 7,6=1 0,-1=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [1, 0]
      kirpichi: [[[9, 9], 2], [[6, 6], 2], [[6, 7], 1], [[4, 7], 1], [[7, 6], 1], [[0, -1], 11]]
    expect:
      - [-1, 0]
      - [[[9, 9], 2], [[6, 6], 1], [[6, 7], 1], [[4, 7], 1], [[7, 6], 1], [[0, -1], 11]]
      - [[6, 6]]
  - name: "at 0,0 going 1,0 4,3=2 1,0=3 1,1=4 -1,0=1 0,0=2 -5,-7=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi: [[[4, 3], 2], [[1, 0], 3], [[1, 1], 4], [[-1, 0], 1], [[0, 0], 2], [[-5, -7], 11]]
    expect:
      - [-1, 0]
      - [[[4, 3], 2], [[1, 0], 2], [[1, 1], 4], [[-1, 0], 1], [[0, 0], 2], [[-5, -7], 11]]
      - [[1, 0]]
  - name: "at -3,-8 going 1,0 1,-5=2 -2,-8=4 -3,-7=1 -3,-9=1 -1,-8=1 -8,-15=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [-3, -8]
      napravlenie: [1, 0]
      kirpichi: [[[1, -5], 2], [[-2, -8], 4], [[-3, -7], 1], [[-3, -9], 1], [[-1, -8], 1], [[-8, -15], 11]]
    expect:
      - [-1, 0]
      - [[[1, -5], 2], [[-2, -8], 3], [[-3, -7], 1], [[-3, -9], 1], [[-1, -8], 1], [[-8, -15], 11]]
      - [[-2, -8]]
  - name: "at 1,-1 going 1,0 5,2=2 2,-1=2 1,0=1 2,0=1 0,-2=1 1,-1=2 -4,-8=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [1, 0]
      kirpichi:
        - [[5, 2], 2]
        - [[2, -1], 2]
        - [[1, 0], 1]
        - [[2, 0], 1]
        - [[0, -2], 1]
        - [[1, -1], 2]
        - [[-4, -8], 11]
    expect:
      - [-1, 0]
      - [[[5, 2], 2], [[2, -1], 1], [[1, 0], 1], [[2, 0], 1], [[0, -2], 1], [[1, -1], 2], [[-4, -8], 11]]
      - [[2, -1]]
  - name: "at -1,1 going 1,0 3,4=2 0,1=3 -1,2=1 0,2=4 0,0=1 1,1=1 -6,-6=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [1, 0]
      kirpichi:
        - [[3, 4], 2]
        - [[0, 1], 3]
        - [[-1, 2], 1]
        - [[0, 2], 4]
        - [[0, 0], 1]
        - [[1, 1], 1]
        - [[-6, -6], 11]
    expect:
      - [-1, 0]
      - [[[3, 4], 2], [[0, 1], 2], [[-1, 2], 1], [[0, 2], 4], [[0, 0], 1], [[1, 1], 1], [[-6, -6], 11]]
      - [[0, 1]]
  - name: "at 12,0 going 1,0 16,3=2 13,0=4 12,1=3 11,1=1 12,0=2 7,-7=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [1, 0]
      kirpichi: [[[16, 3], 2], [[13, 0], 4], [[12, 1], 3], [[11, 1], 1], [[12, 0], 2], [[7, -7], 11]]
    expect:
      - [-1, 0]
      - [[[16, 3], 2], [[13, 0], 3], [[12, 1], 3], [[11, 1], 1], [[12, 0], 2], [[7, -7], 11]]
      - [[13, 0]]
  - name: "at 300,1000 going 1,0 304,1003=2 301,1000=2 300,1001=4 301,1001=1 299,1000=1 302,1000=1 295,993=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [1, 0]
      kirpichi:
        - [[304, 1003], 2]
        - [[301, 1000], 2]
        - [[300, 1001], 4]
        - [[301, 1001], 1]
        - [[299, 1000], 1]
        - [[302, 1000], 1]
        - [[295, 993], 11]
    expect:
      - [-1, 0]
      - [[[304, 1003], 2], [[301, 1000], 1], [[300, 1001], 4], [[301, 1001], 1], [[299, 1000], 1], [[302, 1000], 1], [[295, 993], 11]]
      - [[301, 1000]]
  - name: "at 5,6 going 1,0 9,9=2 6,6=3 5,7=2 6,7=4 5,5=1 5,6=2 0,-1=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [1, 0]
      kirpichi: [[[9, 9], 2], [[6, 6], 3], [[5, 7], 2], [[6, 7], 4], [[5, 5], 1], [[5, 6], 2], [[0, -1], 11]]
    expect:
      - [-1, 0]
      - [[[9, 9], 2], [[6, 6], 2], [[5, 7], 2], [[6, 7], 4], [[5, 5], 1], [[5, 6], 2], [[0, -1], 11]]
      - [[6, 6]]
  - name: "at 3,4 going 1,0 2,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 0]
      kirpichi: [[[2, 4], 1]]
    expect: [[1, 0], [[[2, 4], 1]], []]
  - name: "at 3,4 going 1,0 3,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 0]
      kirpichi: [[[3, 3], 1]]
    expect: [[1, 0], [[[3, 3], 1]], []]
  - name: "at 3,4 going 1,0 2,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 0]
      kirpichi: [[[2, 3], 1]]
    expect: [[1, 0], [[[2, 3], 1]], []]
  - name: "at 3,4 going 1,0 4,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 0]
      kirpichi: [[[4, 3], 1]]
    expect: [[1, 0], [[[4, 3], 1]], []]
  - name: "at 3,4 going 1,0 2,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 0]
      kirpichi: [[[2, 5], 1]]
    expect: [[1, 0], [[[2, 5], 1]], []]
  - name: "at 3,4 going 1,0 3,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 0]
      kirpichi: [[[3, 4], 1]]
    expect: [[1, 0], [[[3, 4], 1]], []]
  - name: "at 3,4 going 1,0 5,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 0]
      kirpichi: [[[5, 4], 1]]
    expect: [[1, 0], [[[5, 4], 1]], []]
  - name: "at 3,4 going 1,0 3,6=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 0]
      kirpichi: [[[3, 6], 1]]
    expect: [[1, 0], [[[3, 6], 1]], []]
  - name: "at -1,-1 going 1,0 0,0=10"
    rules: [no-hit]
    args:
      myach: [-1, -1]
      napravlenie: [1, 0]
      kirpichi: [[[0, 0], 10]]
    expect: [[1, 0], [[[0, 0], 10]], []]
  - name: "at 0,0 going 1,0 -1,0=2 0,-1=2 -1,-1=2 1,-1=2 -1,1=2 1,1=2"
    rules: [no-hit]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi: [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[1, 1], 2]]
    expect:
      - [1, 0]
      - [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[1, 1], 2]]
      - []
  - name: "at 0,-1 going 1,0 0,0=10"
    rules: [no-hit]
    args:
      myach: [0, -1]
      napravlenie: [1, 0]
      kirpichi: [[[0, 0], 10]]
    expect: [[1, 0], [[[0, 0], 10]], []]
  - name: "at 0,0 going 1,0 -1,0=2 0,-1=2 -1,-1=2 1,-1=2 -1,1=2 0,1=2"
    rules: [no-hit]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi: [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[0, 1], 2]]
    expect:
      - [1, 0]
      - [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[0, 1], 2]]
      - []
  - name: "at -1,0 going 1,0 0,0=10"
    rules: [vertical, damage]
    args:
      myach: [-1, 0]
      napravlenie: [1, 0]
      kirpichi: [[[0, 0], 10]]
    expect: [[-1, 0], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going 1,0 -1,0=2 0,-1=2 -1,-1=2 1,-1=2 -1,1=2 1,0=2"
    rules: [vertical, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, 0]
      kirpichi: [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[1, 0], 2]]
    expect:
      - [-1, 0]
      - [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[1, 0], 1]]
      - [[1, 0]]
  - name: "at 0,0 going 1,1 4,3=2 -1,0=1 0,0=2 -5,-7=11"
    rules: [no-hit]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[4, 3], 2], [[-1, 0], 1], [[0, 0], 2], [[-5, -7], 11]]
    expect: [[1, 1], [[[4, 3], 2], [[-1, 0], 1], [[0, 0], 2], [[-5, -7], 11]], []]
  - name: "at 5,6 going 1,1"
    rules: [no-hit]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: []
    expect: [[1, 1], [], []]
  - name: "at 1,-1 going 1,1 5,2=2 2,0=1 1,-2=1 3,1=1 -4,-8=11"
    rules: [diagonal, damage]
    args:
      myach: [1, -1]
      napravlenie: [1, 1]
      kirpichi: [[[5, 2], 2], [[2, 0], 1], [[1, -2], 1], [[3, 1], 1], [[-4, -8], 11]]
    expect: [[-1, -1], [[[5, 2], 2], [[1, -2], 1], [[3, 1], 1], [[-4, -8], 11]], [[2, 0]]]
  - name: "at 0,0 going 1,1 1,1=1"
    rules: [diagonal, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[1, 1], 1]]
    expect: [[-1, -1], [], [[1, 1]]]
  - name: "at 12,0 going 1,1 16,3=2 13,1=4 11,-1=1 12,0=2 7,-7=11"
    rules: [diagonal, damage, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [1, 1]
      kirpichi: [[[16, 3], 2], [[13, 1], 4], [[11, -1], 1], [[12, 0], 2], [[7, -7], 11]]
    expect: [[-1, -1], [[[16, 3], 2], [[13, 1], 3], [[11, -1], 1], [[12, 0], 2], [[7, -7], 11]], [[13, 1]]]
  - name: "at 5,6 going 1,1 6,7=4"
    rules: [diagonal, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[6, 7], 4]]
    expect: [[-1, -1], [[[6, 7], 3]], [[6, 7]]]
  - name: "at 5,6 going 1,1 9,9=2 5,7=1 6,5=1 7,8=1 0,-1=11"
    rules: [horizontal, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[9, 9], 2], [[5, 7], 1], [[6, 5], 1], [[7, 8], 1], [[0, -1], 11]]
    expect: [[1, -1], [[[9, 9], 2], [[6, 5], 1], [[7, 8], 1], [[0, -1], 11]], [[5, 7]]]
  - name: "at 0,0 going 1,1 0,1=1"
    rules: [horizontal, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[0, 1], 1]]
    expect: [[1, -1], [], [[0, 1]]]
  - name: "at -3,-8 going 1,1 1,-5=2 -3,-7=1 -2,-7=1 -4,-7=1 -3,-8=2 -8,-15=11"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [-3, -8]
      napravlenie: [1, 1]
      kirpichi: [[[1, -5], 2], [[-3, -7], 1], [[-2, -7], 1], [[-4, -7], 1], [[-3, -8], 2], [[-8, -15], 11]]
    expect:
      - [1, -1]
      - [[[1, -5], 2], [[-2, -7], 1], [[-4, -7], 1], [[-3, -8], 2], [[-8, -15], 11]]
      - [[-3, -7]]
  - name: "at 5,6 going 1,1 6,7=1 5,7=1"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[6, 7], 1], [[5, 7], 1]]
    expect: [[1, -1], [[[6, 7], 1]], [[5, 7]]]
  - name: "at -1,1 going 1,1 3,4=2 -1,2=1 0,2=4 -2,1=1 1,3=1 -6,-6=11"
    rules: [diagonal, horizontal, damage]
    args:
      myach: [-1, 1]
      napravlenie: [1, 1]
      kirpichi: [[[3, 4], 2], [[-1, 2], 1], [[0, 2], 4], [[-2, 1], 1], [[1, 3], 1], [[-6, -6], 11]]
    expect: [[1, -1], [[[3, 4], 2], [[0, 2], 4], [[-2, 1], 1], [[1, 3], 1], [[-6, -6], 11]], [[-1, 2]]]
  - name: "at 12,0 going 1,1 16,3=2 12,1=3 12,-1=1 12,0=2 7,-7=11"
    rules: [horizontal, damage, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [1, 1]
      kirpichi: [[[16, 3], 2], [[12, 1], 3], [[12, -1], 1], [[12, 0], 2], [[7, -7], 11]]
    expect: [[1, -1], [[[16, 3], 2], [[12, 1], 2], [[12, -1], 1], [[12, 0], 2], [[7, -7], 11]], [[12, 1]]]
  - name: "at 5,6 going 1,1 5,7=3"
    rules: [horizontal, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[5, 7], 3]]
    expect: [[1, -1], [[[5, 7], 2]], [[5, 7]]]
  - name: "at 5,6 going 1,1 9,9=2 5,7=4 6,7=1 4,5=1 7,8=1 0,-1=11"
    rules: [diagonal, horizontal, damage, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[9, 9], 2], [[5, 7], 4], [[6, 7], 1], [[4, 5], 1], [[7, 8], 1], [[0, -1], 11]]
    expect:
      - [1, -1]
      - [[[9, 9], 2], [[5, 7], 3], [[6, 7], 1], [[4, 5], 1], [[7, 8], 1], [[0, -1], 11]]
      - [[5, 7]]
  - name: "at 0,0 going 1,1 4,3=2 0,1=2 1,1=4 1,-1=1 0,0=2 -5,-7=11"
    rules: [diagonal, horizontal, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[4, 3], 2], [[0, 1], 2], [[1, 1], 4], [[1, -1], 1], [[0, 0], 2], [[-5, -7], 11]]
    expect:
      - [1, -1]
      - [[[4, 3], 2], [[0, 1], 1], [[1, 1], 4], [[1, -1], 1], [[0, 0], 2], [[-5, -7], 11]]
      - [[0, 1]]
  - name: "at -3,-8 going 1,1 1,-5=2 -2,-8=1 -4,-7=1 -1,-6=1 -8,-15=11"
    rules: [vertical, damage]
    args:
      myach: [-3, -8]
      napravlenie: [1, 1]
      kirpichi: [[[1, -5], 2], [[-2, -8], 1], [[-4, -7], 1], [[-1, -6], 1], [[-8, -15], 11]]
    expect: [[-1, 1], [[[1, -5], 2], [[-4, -7], 1], [[-1, -6], 1], [[-8, -15], 11]], [[-2, -8]]]
  - name: "at 0,0 going 1,1 1,0=1"
    rules: [vertical, damage]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[1, 0], 1]]
    expect: [[-1, 1], [], [[1, 0]]]
  - name: "at -1,1 going 1,1 3,4=2 0,1=1 0,2=1 -2,1=1 -1,1=2 -6,-6=11"
    rules: [diagonal, vertical, damage]
    args:
      myach: [-1, 1]
      napravlenie: [1, 1]
      kirpichi: [[[3, 4], 2], [[0, 1], 1], [[0, 2], 1], [[-2, 1], 1], [[-1, 1], 2], [[-6, -6], 11]]
    expect: [[-1, 1], [[[3, 4], 2], [[0, 2], 1], [[-2, 1], 1], [[-1, 1], 2], [[-6, -6], 11]], [[0, 1]]]
  - name: "at 5,6 going 1,1 6,7=1 6,6=1"
    rules: [diagonal, vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[6, 7], 1], [[6, 6], 1]]
    expect: [[-1, 1], [[[6, 7], 1]], [[6, 6]]]
  - name: "at 300,1000 going 1,1 304,1003=2 301,1000=1 301,1001=4 300,999=1 302,1002=1 295,993=11"
    rules: [diagonal, vertical, damage]
    args:
      myach: [300, 1000]
      napravlenie: [1, 1]
      kirpichi:
        - [[304, 1003], 2]
        - [[301, 1000], 1]
        - [[301, 1001], 4]
        - [[300, 999], 1]
        - [[302, 1002], 1]
        - [[295, 993], 11]
    expect:
      - [-1, 1]
      - [[[304, 1003], 2], [[301, 1001], 4], [[300, 999], 1], [[302, 1002], 1], [[295, 993], 11]]
      - [[301, 1000]]
  - name: "at 5,6 going 1,1 9,9=2 6,6=1 5,7=1 4,5=1 5,6=2 0,-1=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[9, 9], 2], [[6, 6], 1], [[5, 7], 1], [[4, 5], 1], [[5, 6], 2], [[0, -1], 11]]
    expect: [[-1, -1], [[[9, 9], 2], [[4, 5], 1], [[5, 6], 2], [[0, -1], 11]], [[6, 6], [5, 7]]]
  - name: "at 5,6 going 1,1 5,7=1 6,6=1"
    rules: [original-direction, vertical, horizontal, damage, hit-order]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[5, 7], 1], [[6, 6], 1]]
    expect: [[-1, -1], [], [[6, 6], [5, 7]]]
  - name: "at -3,-8 going 1,1 1,-5=2 -2,-8=1 -3,-7=1 -2,-7=1 -2,-9=1 -1,-6=1 -8,-15=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [-3, -8]
      napravlenie: [1, 1]
      kirpichi:
        - [[1, -5], 2]
        - [[-2, -8], 1]
        - [[-3, -7], 1]
        - [[-2, -7], 1]
        - [[-2, -9], 1]
        - [[-1, -6], 1]
        - [[-8, -15], 11]
    expect:
      - [-1, -1]
      - [[[1, -5], 2], [[-2, -7], 1], [[-2, -9], 1], [[-1, -6], 1], [[-8, -15], 11]]
      - [[-2, -8], [-3, -7]]
  - name: "at 0,0 going 1,1 1,1=1 0,1=1 1,0=1"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[1, 1], 1], [[0, 1], 1], [[1, 0], 1]]
    expect: [[-1, -1], [[[1, 1], 1]], [[1, 0], [0, 1]]]
  - name: "at -1,1 going 1,1 3,4=2 0,1=1 -1,2=1 0,2=4 -2,2=1 -1,1=2 -6,-6=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order]
    args:
      myach: [-1, 1]
      napravlenie: [1, 1]
      kirpichi:
        - [[3, 4], 2]
        - [[0, 1], 1]
        - [[-1, 2], 1]
        - [[0, 2], 4]
        - [[-2, 2], 1]
        - [[-1, 1], 2]
        - [[-6, -6], 11]
    expect:
      - [-1, -1]
      - [[[3, 4], 2], [[0, 2], 4], [[-2, 2], 1], [[-1, 1], 2], [[-6, -6], 11]]
      - [[0, 1], [-1, 2]]
  - name: "at 12,0 going 1,1 16,3=2 13,0=1 12,1=3 11,0=1 14,2=1 7,-7=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [1, 1]
      kirpichi: [[[16, 3], 2], [[13, 0], 1], [[12, 1], 3], [[11, 0], 1], [[14, 2], 1], [[7, -7], 11]]
    expect:
      - [-1, -1]
      - [[[16, 3], 2], [[12, 1], 2], [[11, 0], 1], [[14, 2], 1], [[7, -7], 11]]
      - [[13, 0], [12, 1]]
  - name: "at 300,1000 going 1,1 304,1003=2 301,1000=1 300,1001=4 301,1001=1 300,999=1 300,1000=2 295,993=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [1, 1]
      kirpichi:
        - [[304, 1003], 2]
        - [[301, 1000], 1]
        - [[300, 1001], 4]
        - [[301, 1001], 1]
        - [[300, 999], 1]
        - [[300, 1000], 2]
        - [[295, 993], 11]
    expect:
      - [-1, -1]
      - [[[304, 1003], 2], [[300, 1001], 3], [[301, 1001], 1], [[300, 999], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[301, 1000], [300, 1001]]
  - name: "at 5,6 going 1,1 9,9=2 6,6=1 5,7=2 6,7=4 4,5=1 7,8=1 0,-1=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[9, 9], 2], [[6, 6], 1], [[5, 7], 2], [[6, 7], 4], [[4, 5], 1], [[7, 8], 1], [[0, -1], 11]]
    expect:
      - [-1, -1]
      - [[[9, 9], 2], [[5, 7], 1], [[6, 7], 4], [[4, 5], 1], [[7, 8], 1], [[0, -1], 11]]
      - [[6, 6], [5, 7]]
  - name: "at 0,0 going 1,1 4,3=2 1,0=4 1,-1=1 0,0=2 -5,-7=11"
    rules: [vertical, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[4, 3], 2], [[1, 0], 4], [[1, -1], 1], [[0, 0], 2], [[-5, -7], 11]]
    expect: [[-1, 1], [[[4, 3], 2], [[1, 0], 3], [[1, -1], 1], [[0, 0], 2], [[-5, -7], 11]], [[1, 0]]]
  - name: "at 5,6 going 1,1 6,6=4"
    rules: [vertical, damage]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[6, 6], 4]]
    expect: [[-1, 1], [[[6, 6], 3]], [[6, 6]]]
  - name: "at 1,-1 going 1,1 5,2=2 2,-1=2 2,0=1 0,0=1 3,1=1 -4,-8=11"
    rules: [diagonal, vertical, damage, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [1, 1]
      kirpichi: [[[5, 2], 2], [[2, -1], 2], [[2, 0], 1], [[0, 0], 1], [[3, 1], 1], [[-4, -8], 11]]
    expect:
      - [-1, 1]
      - [[[5, 2], 2], [[2, -1], 1], [[2, 0], 1], [[0, 0], 1], [[3, 1], 1], [[-4, -8], 11]]
      - [[2, -1]]
  - name: "at -1,1 going 1,1 3,4=2 0,1=3 0,2=4 -2,1=1 -1,1=2 -6,-6=11"
    rules: [diagonal, vertical, damage, brick-order]
    args:
      myach: [-1, 1]
      napravlenie: [1, 1]
      kirpichi: [[[3, 4], 2], [[0, 1], 3], [[0, 2], 4], [[-2, 1], 1], [[-1, 1], 2], [[-6, -6], 11]]
    expect:
      - [-1, 1]
      - [[[3, 4], 2], [[0, 1], 2], [[0, 2], 4], [[-2, 1], 1], [[-1, 1], 2], [[-6, -6], 11]]
      - [[0, 1]]
  - name: "at 12,0 going 1,1 16,3=2 13,0=4 12,1=1 12,-1=1 14,2=1 7,-7=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [12, 0]
      napravlenie: [1, 1]
      kirpichi: [[[16, 3], 2], [[13, 0], 4], [[12, 1], 1], [[12, -1], 1], [[14, 2], 1], [[7, -7], 11]]
    expect:
      - [-1, -1]
      - [[[16, 3], 2], [[13, 0], 3], [[12, -1], 1], [[14, 2], 1], [[7, -7], 11]]
      - [[13, 0], [12, 1]]
  - name: "at 300,1000 going 1,1 304,1003=2 301,1000=2 300,1001=1 301,1001=1 299,999=1 300,1000=2 295,993=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [300, 1000]
      napravlenie: [1, 1]
      kirpichi:
        - [[304, 1003], 2]
        - [[301, 1000], 2]
        - [[300, 1001], 1]
        - [[301, 1001], 1]
        - [[299, 999], 1]
        - [[300, 1000], 2]
        - [[295, 993], 11]
    expect:
      - [-1, -1]
      - [[[304, 1003], 2], [[301, 1000], 1], [[301, 1001], 1], [[299, 999], 1], [[300, 1000], 2], [[295, 993], 11]]
      - [[301, 1000], [300, 1001]]
  - name: "at 5,6 going 1,1 9,9=2 6,6=3 5,7=1 6,7=4 6,5=1 7,8=1 0,-1=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [5, 6]
      napravlenie: [1, 1]
      kirpichi: [[[9, 9], 2], [[6, 6], 3], [[5, 7], 1], [[6, 7], 4], [[6, 5], 1], [[7, 8], 1], [[0, -1], 11]]
    expect:
      - [-1, -1]
      - [[[9, 9], 2], [[6, 6], 2], [[6, 7], 4], [[6, 5], 1], [[7, 8], 1], [[0, -1], 11]]
      - [[6, 6], [5, 7]]
  - name: "at 0,0 going 1,1 4,3=2 1,0=4 0,1=3 -1,1=1 0,0=2 -5,-7=11"
    rules: [original-direction, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[4, 3], 2], [[1, 0], 4], [[0, 1], 3], [[-1, 1], 1], [[0, 0], 2], [[-5, -7], 11]]
    expect:
      - [-1, -1]
      - [[[4, 3], 2], [[1, 0], 3], [[0, 1], 2], [[-1, 1], 1], [[0, 0], 2], [[-5, -7], 11]]
      - [[1, 0], [0, 1]]
  - name: "at -3,-8 going 1,1 1,-5=2 -2,-8=2 -3,-7=4 -2,-7=1 -4,-8=1 -1,-6=1 -8,-15=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [-3, -8]
      napravlenie: [1, 1]
      kirpichi:
        - [[1, -5], 2]
        - [[-2, -8], 2]
        - [[-3, -7], 4]
        - [[-2, -7], 1]
        - [[-4, -8], 1]
        - [[-1, -6], 1]
        - [[-8, -15], 11]
    expect:
      - [-1, -1]
      - [[[1, -5], 2], [[-2, -8], 1], [[-3, -7], 3], [[-2, -7], 1], [[-4, -8], 1], [[-1, -6], 1], [[-8, -15], 11]]
      - [[-2, -8], [-3, -7]]
  - name: "at 1,-1 going 1,1 5,2=2 2,-1=3 1,0=2 2,0=4 1,-2=1 1,-1=2 -4,-8=11"
    rules: [original-direction, diagonal, vertical, horizontal, damage, hit-order, brick-order]
    args:
      myach: [1, -1]
      napravlenie: [1, 1]
      kirpichi:
        - [[5, 2], 2]
        - [[2, -1], 3]
        - [[1, 0], 2]
        - [[2, 0], 4]
        - [[1, -2], 1]
        - [[1, -1], 2]
        - [[-4, -8], 11]
    expect:
      - [-1, -1]
      - [[[5, 2], 2], [[2, -1], 2], [[1, 0], 1], [[2, 0], 4], [[1, -2], 1], [[1, -1], 2], [[-4, -8], 11]]
      - [[2, -1], [1, 0]]
  - name: "at 3,4 going 1,1 2,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 1]
      kirpichi: [[[2, 4], 1]]
    expect: [[1, 1], [[[2, 4], 1]], []]
  - name: "at 3,4 going 1,1 3,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 1]
      kirpichi: [[[3, 3], 1]]
    expect: [[1, 1], [[[3, 3], 1]], []]
  - name: "at 3,4 going 1,1 2,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 1]
      kirpichi: [[[2, 3], 1]]
    expect: [[1, 1], [[[2, 3], 1]], []]
  - name: "at 3,4 going 1,1 4,3=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 1]
      kirpichi: [[[4, 3], 1]]
    expect: [[1, 1], [[[4, 3], 1]], []]
  - name: "at 3,4 going 1,1 2,5=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 1]
      kirpichi: [[[2, 5], 1]]
    expect: [[1, 1], [[[2, 5], 1]], []]
  - name: "at 3,4 going 1,1 3,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 1]
      kirpichi: [[[3, 4], 1]]
    expect: [[1, 1], [[[3, 4], 1]], []]
  - name: "at 3,4 going 1,1 5,4=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 1]
      kirpichi: [[[5, 4], 1]]
    expect: [[1, 1], [[[5, 4], 1]], []]
  - name: "at 3,4 going 1,1 3,6=1"
    rules: [no-hit]
    args:
      myach: [3, 4]
      napravlenie: [1, 1]
      kirpichi: [[[3, 6], 1]]
    expect: [[1, 1], [[[3, 6], 1]], []]
  - name: "at -1,-1 going 1,1 0,0=10"
    rules: [diagonal, damage]
    args:
      myach: [-1, -1]
      napravlenie: [1, 1]
      kirpichi: [[[0, 0], 10]]
    expect: [[-1, -1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going 1,1 -1,0=2 0,-1=2 -1,-1=2 1,-1=2 -1,1=2 1,1=2"
    rules: [diagonal, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[1, 1], 2]]
    expect:
      - [-1, -1]
      - [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[1, 1], 1]]
      - [[1, 1]]
  - name: "at 0,-1 going 1,1 0,0=10"
    rules: [horizontal, damage]
    args:
      myach: [0, -1]
      napravlenie: [1, 1]
      kirpichi: [[[0, 0], 10]]
    expect: [[1, -1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going 1,1 -1,0=2 0,-1=2 -1,-1=2 1,-1=2 -1,1=2 0,1=2"
    rules: [horizontal, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[0, 1], 2]]
    expect:
      - [1, -1]
      - [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[0, 1], 1]]
      - [[0, 1]]
  - name: "at -1,0 going 1,1 0,0=10"
    rules: [vertical, damage]
    args:
      myach: [-1, 0]
      napravlenie: [1, 1]
      kirpichi: [[[0, 0], 10]]
    expect: [[-1, 1], [[[0, 0], 9]], [[0, 0]]]
  - name: "at 0,0 going 1,1 -1,0=2 0,-1=2 -1,-1=2 1,-1=2 -1,1=2 1,0=2"
    rules: [vertical, damage, brick-order]
    args:
      myach: [0, 0]
      napravlenie: [1, 1]
      kirpichi: [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[1, 0], 2]]
    expect:
      - [-1, 1]
      - [[[-1, 0], 2], [[0, -1], 2], [[-1, -1], 2], [[1, -1], 2], [[-1, 1], 2], [[1, 0], 1]]
      - [[1, 0]]
