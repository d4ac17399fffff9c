# yaml-language-server: $schema=../../docs/schemas/task.json
task: tictactoe
title: {en: Tic-tac-toe at the console, ru: Крестики-нолики в консоли}
description:
  en: |
    After the closing project of Python Essentials 1 (Edube). The program plays X and the user O.
    Squares are numbered 1 to 9, row by row. A board is three lists of three cells: "X", "O", or the
    square's number while it is free. Prompts and closing words are yours to choose.
  ru: |
    По итоговому проекту курса Python Essentials 1 (Edube). Программа играет за X, игрок за O.
    Клетки нумеруются по строкам от 1 до 9. Поле — три списка по три клетки: "X", "O" или номер
    клетки, пока она свободна. Слова приглашений и итогов игры выбираете вы.
python:
  fresh: true
  digit_strings: true
  functions_rule: functions
functions:
  display_board:
    description:
      en: Prints the board. Over the protocol the result is the printed text.
      ru: Печатает поле. В протоколе результат — напечатанный текст.
    args:
      board: &board list[list[int | str](3)](3)
    returns: str
    python: {aliases: [DisplayBoard], prints: true}
  enter_move:
    description:
      en: Reads entries until one is valid, and puts an O on the board. Over the protocol the result is that board.
      ru: Читает ввод, пока он не окажется верным, и ставит на поле O. В протоколе результат — это поле.
    args:
      board: *board
    stdin: true
    returns: *board
    python: {aliases: [EnterMove], updates: board, after: make_list_of_free_fields}
  make_list_of_free_fields:
    description:
      en: The free squares as (row, column) tuples, in any order.
      ru: Свободные клетки как кортежи (строка, столбец), в любом порядке.
    args:
      board: *board
    returns: list[tuple[int, int]]
    python: {aliases: [MakeListOfFreeFields], shape_rule: free-fields}
  victory_for:
    description:
      en: Whether this sign has won.
      ru: Победил ли этот знак.
    args:
      board: *board
      sign: one_of(X, O)
    returns: bool
    python: {aliases: [VictoryFor], truthy: true, after: make_list_of_free_fields}
  draw_move:
    description:
      en: Puts the computer's X on the board. Over the protocol the result is that board.
      ru: Ставит на поле X компьютера. В протоколе результат — это поле.
    args:
      board: *board
    returns: *board
    python: {aliases: [DrawMove], updates: board, after: make_list_of_free_fields}
  play:
    description:
      en: >-
        A whole game, for protocol solutions only. `computer` holds the computer's squares after the centre.
        The result has `output`, the game as a terminal shows it, and `outcome`: user, computer or tie.
      ru: >-
        Партия целиком, только для решений с протоколом. В `computer` — клетки компьютера после центра.
        В результате `output` — партия, как её видно в терминале, и `outcome`: user, computer или tie.
    args:
      computer: list[int(1..9)]
    stdin: true
    optional: true
    returns: dict[str, str]
    python: {skip: true}
rules:
  functions:
    points: 5
    en: the five functions exist and take the exercise's arguments
    ru: все пять функций есть и принимают аргументы из условия
  layout:
    points: 10
    en: a board is printed just as in the exercise
    ru: поле печатается в точности как в условии
  first-move:
    points: 5
    en: the computer opens the game, always in the centre
    ru: компьютер ходит первым, всегда в центр
  valid-move:
    points: 15
    en: an entry that is not the number of a free square changes nothing and is asked for again
    ru: ввод, который не является номером свободной клетки, ничего не меняет и запрашивается снова
  user-move:
    points: 10
    en: a valid entry puts an O on that square, and nothing else changes
    ru: верный ввод ставит O в эту клетку, и больше ничего не меняется
  computer-move:
    points: 10
    en: the computer answers with one X, on a free square
    ru: компьютер отвечает одним X в свободную клетку
  random-move:
    points: 5
    en: the computer has no strategy, and any free square can come up
    ru: у компьютера нет стратегии, и выпасть может любая свободная клетка
  free-fields:
    points: 10
    en: free squares are listed as (row, column) tuples that work as board[row][column]
    ru: свободные клетки перечисляются кортежами (строка, столбец), пригодными для board[строка][столбец]
  victory:
    points: 15
    en: a sign wins by filling a row, a column or one of the two diagonals
    ru: знак побеждает, заняв строку, столбец или одну из двух диагоналей
  outcome:
    points: 15
    en: the game ends at once on a win or a tie and says which, and a win on the last square is a win
    ru: при победе или ничьей игра сразу заканчивается и сообщает исход, а победа последним ходом — это победа
