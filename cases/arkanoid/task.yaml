# yaml-language-server: $schema=../../docs/schemas/task.json
task: arkanoid
title: {en: The ball hits the bricks, ru: Удар мяча о кирпичи}
description:
  en: |
    The ball `myach` is at (r, c) and flies along `napravlenie`, (down, side). `kirpichi` maps each
    brick's cell to its strength. Any integer is a coordinate. What the function prints does not count.
  ru: |
    Мяч `myach` находится в клетке (r, c) и летит в направлении `napravlenie`, (down, side). Словарь
    `kirpichi` хранит прочность каждого кирпича. Координаты — любые целые. Печать функции не учитывается.
functions:
  udar:
    description:
      en: The new direction, the remaining bricks, and the cells that were hit.
      ru: Новое направление, оставшиеся кирпичи и клетки, по которым пришёлся удар.
    args:
      myach: tuple[int, int]
      napravlenie: tuple[int(-1..1), int(-1..1)]
      kirpichi: ordered_dict[tuple[int, int], int(1..)]
    returns: tuple[tuple[int, int], ordered_dict[tuple[int, int], int], list[tuple[int, int]]]
    python:
      shape_rule: result-shape
      copy_rule: new-dict
rules:
  vertical:
    points: 12
    en: a brick at (r + down, c) is hit, and down changes sign
    ru: кирпич в клетке (r + down, c) получает удар, и down меняет знак
  horizontal:
    points: 12
    en: unless side is 0, a brick at (r, c + side) is hit, and side changes sign
    ru: если side не 0, кирпич в клетке (r, c + side) получает удар, и side меняет знак
  original-direction:
    points: 12
    en: both tests use the direction that was passed in, so one call can hit two bricks
    ru: обе проверки идут по исходному направлению, поэтому за один вызов возможны два удара
  diagonal:
    points: 15
    en: only when side is not 0 and both tests missed, a brick at (r + down, c + side) is hit, and both signs change
    ru: только если side не 0 и других ударов нет, удар получает кирпич в (r + down, c + side), и оба знака меняются
  damage:
    points: 15
    en: a hit costs a brick 1 of its strength, a brick at 0 is removed, and the others stay as they are
    ru: удар отнимает у кирпича 1 прочности, кирпич с нулём убирается, остальные не меняются
  hit-order:
    points: 8
    en: every hit is listed, vertical first, then horizontal, then diagonal
    ru: перечисляются все удары — по вертикали, затем по горизонтали, затем по диагонали
  brick-order:
    points: 8
    en: the bricks that remain are in their old order
    ru: оставшиеся кирпичи идут в прежнем порядке
  no-hit:
    points: 6
    en: without a hit, the direction and the bricks are unchanged and the list is empty
    ru: без удара направление и кирпичи прежние, а список пуст
  new-dict:
    points: 6
    en: the dict passed in is not changed, and another one is returned, even without a hit
    ru: переданный словарь не меняется, а возвращается новый, даже если удара не было
  result-shape:
    points: 6
    en: the result is a tuple of a tuple, a dict and a list of tuples
    ru: результат — кортеж из кортежа, словаря и списка кортежей
