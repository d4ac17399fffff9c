# yaml-language-server: $schema=../../docs/schemas/task.json
task: 2048
title: {en: One move of 2048, ru: Один ход в игре 2048}
description:
  en: |
    After CheckiO's exercise "Behind 2048". The copy that most people see stops before it defines
    winning and losing; the rules here follow the authors' full statement. So:
    - a full board that this move cannot change is lost, even if another direction would merge;
    - a board that the new tile fills is returned as it is, even if no move is left;
    - a full board on which this move merges is not lost, and may be won.
    Changing `state` in place is allowed.
  ru: |
    По задаче CheckiO «Behind 2048». Её распространённая копия обрывается, не определив победу
    и поражение; здешние правила следуют полному условию авторов. Поэтому:
    - полное поле, которое этот ход не меняет, проиграно, даже если в другую сторону слияние есть;
    - поле, которое заполнила новая плитка, возвращается как есть, даже если ходов не осталось;
    - полное поле, на котором этот ход сливает плитки, не проиграно и может быть выиграно.
    Менять `state` на месте можно.
functions:
  move2048:
    description:
      en: The board after one move, or letters when the game ends.
      ru: Поле после одного хода или буквы, если игра окончена.
    args:
      state: list[list[one_of(0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024)](4)](4)
      move: one_of(left, right, up, down)
    returns: list[list[int | str](4)](4)
rules:
  slide:
    points: 20
    en: each tile goes as far as it can toward the edge that the move names, and tiles stay in order
    ru: каждая плитка едет к названному краю до упора, и порядок плиток сохраняется
  merge:
    points: 20
    en: two equal tiles that meet become one tile of their sum, also across empty cells
    ru: две встретившиеся равные плитки становятся одной с их суммой, в том числе через пустые клетки
  merge-once:
    points: 10
    en: a tile that a merge made does not merge again in the same move
    ru: плитка, полученная слиянием, в том же ходе больше не сливается
  merge-order:
    points: 10
    en: of three equal tiles in a line, the pair nearer the edge merges
    ru: из трёх равных плиток в линии сливается пара, которая ближе к краю
  spawn:
    points: 15
    en: after every move, even one that moved nothing, a 2 appears in the last empty cell, counting row by row
    ru: после каждого хода, даже холостого, в последней пустой клетке (считая по строкам) появляется 2
  win:
    points: 10
    en: a move that makes 2048 returns four rows of U W I N
    ru: ход, собравший 2048, возвращает четыре строки U W I N
    hint: &cut_off
      en: The common copy of this exercise leaves this rule out. `grader show 2048` has it in full.
      ru: В распространённой копии задачи этого правила нет. Полностью его покажет `grader show 2048`.
  lose:
    points: 15
    en: the result is G A M E / O V E R, twice, only when the move changes nothing and no cell is empty
    ru: результат G A M E / O V E R (дважды) — только если ход ничего не меняет и пустых клеток нет
    hint: *cut_off
