//! Known mistakes in tic-tac-toe. `variant` acts them out.

crate::tasks::catalogue::catalogue! {
    NoPadding "board-without-padding" "layout"
        "Your board lacks the empty lines above and below each row of cells."
        "В вашем поле нет пустых строк над и под каждым рядом клеток.";
    NoBottomBorder "board-without-bottom-border" "layout"
        "Your board lacks its last line."
        "У вашего поля нет последней строки.";
    Transposed "board-transposed" "layout"
        "You print the columns of the board as its rows."
        "Вы печатаете столбцы поля как строки.";
    NoOpening "no-opening-x" "first-move"
        "Your game starts on an empty board, without the computer's X in the centre."
        "Ваша игра начинается с пустого поля, без X компьютера в центре.";
    CrashOnText "crash-on-text" "valid-move"
        "Your solution stops with an error when the entry is not a whole number."
        "Ваше решение падает с ошибкой, когда введено не целое число.";
    CrashOnLarge "crash-above-nine" "valid-move"
        "Your solution stops with an error when the number is above 9."
        "Ваше решение падает с ошибкой, когда число больше 9.";
    ZeroAccepted "zero-counts-from-the-end" "valid-move"
        "You accept 0 and negative numbers; as indexes they count from the end of the board."
        "Вы принимаете 0 и отрицательные числа; как индексы они отсчитываются с конца поля.";
    TurnLost "bad-entry-costs-the-turn" "valid-move"
        "After a bad entry you give up instead of asking again, so the user loses the turn."
        "После неверного ввода вы не спрашиваете снова, и игрок теряет ход.";
    TakenAccepted "taken-square-accepted" "valid-move"
        "You let the user move to a square that is taken."
        "Вы разрешаете игроку пойти в занятую клетку.";
    OwnAccepted "own-square-accepted" "valid-move"
        "You refuse a square with an X, but accept one that already holds an O."
        "Вы не пускаете в клетку с X, но принимаете клетку, где уже стоит O.";
    NineRefused "nine-refused" "valid-move"
        "You refuse the entry 9. A range may end one short."
        "Вы не принимаете ввод 9. Возможно, диапазон короче на единицу.";
    UserTransposed "user-row-and-column-swapped" "user-move"
        "The user's O lands with its row and column swapped."
        "O игрока попадает в клетку, у которой строка и столбец переставлены.";
    UserPlaysX "user-places-x" "user-move"
        "The user's move places an X, not an O."
        "Ход игрока ставит X, а не O.";
    Overwrites "computer-takes-any-square" "computer-move"
        "Your computer picks among all nine squares, taken ones too."
        "Ваш компьютер выбирает из всех девяти клеток, включая занятые.";
    GivesUp "computer-skips-its-move" "computer-move"
        "When your computer picks a taken square, it makes no move at all."
        "Когда ваш компьютер выбирает занятую клетку, он вовсе не ходит.";
    ComputerPlaysO "computer-places-o" "computer-move"
        "Your computer places an O, not an X."
        "Ваш компьютер ставит O, а не X.";
    NeverNine "square-nine-never-chosen" "random-move"
        "Your computer never picks square 9, so it cannot move when only 9 is free. Check the upper end of the random range."
        "Ваш компьютер никогда не выбирает клетку 9 и не может пойти, когда свободна только она. Проверьте верхнюю границу случайного числа.";
    NeverLast "last-free-square-never-chosen" "random-move"
        "Your computer never picks the last of the free squares while it has a choice."
        "Ваш компьютер не выбирает последнюю из свободных клеток, пока есть другие.";
    FirstFree "always-the-first-free-square" "random-move"
        "Your computer always takes the first free square."
        "Ваш компьютер всегда занимает первую свободную клетку.";
    TakesWins "computer-plays-to-win" "random-move"
        "Your computer completes a line whenever it can. The exercise asks for no strategy."
        "Ваш компьютер завершает линию, когда только может. По условию стратегии быть не должно.";
    SquareNumbers "square-numbers-instead-of-pairs" "free-fields"
        "You list square numbers, not (row, column) pairs."
        "Вы перечисляете номера клеток, а не пары (строка, столбец).";
    FieldsSwapped "column-before-row" "free-fields"
        "Your pairs are (column, row), not (row, column)."
        "Ваши пары — (столбец, строка), а не (строка, столбец).";
    FieldsFromOne "fields-counted-from-one" "free-fields"
        "Your rows and columns count from 1, so the pairs do not work as indexes."
        "Ваши строки и столбцы считаются с 1, поэтому пары не годятся как индексы.";
    OCountsAsFree "o-counts-as-free" "free-fields"
        "You list the squares with an O as free."
        "Вы считаете клетки с O свободными.";
    NoMainDiagonal "main-diagonal-not-tested" "victory"
        "You never see a win on the diagonal 1-5-9."
        "Вы не замечаете победу по диагонали 1-5-9.";
    NoSecondDiagonal "second-diagonal-not-tested" "victory"
        "You never see a win on the diagonal 3-5-7."
        "Вы не замечаете победу по диагонали 3-5-7.";
    NoDiagonals "diagonals-not-tested" "victory"
        "You never see a win on a diagonal."
        "Вы не замечаете победу по диагоналям.";
    NoColumns "columns-not-tested" "victory"
        "You never see a win in a column."
        "Вы не замечаете победу в столбце.";
    NoLastLines "last-row-and-column-not-tested" "victory"
        "You never see a win in the bottom row or the right column. A loop may stop one step early."
        "Вы не замечаете победу в нижней строке и правом столбце. Возможно, цикл кончается на шаг раньше.";
    AnySign "victory-for-either-sign" "victory"
        "You report a win for the sign that was asked about when the other sign has the line."
        "Вы сообщаете о победе запрошенного знака, когда линию собрал другой.";
    LastSquareTie "last-square-win-called-a-tie" "outcome"
        "You look for a full board before you look for a winner, so a win on the last square becomes a tie."
        "Вы проверяете заполненность поля раньше победы, и победа последним ходом становится ничьей.";
    MovesAfterLoss "computer-moves-after-the-users-win" "outcome"
        "Your computer makes one more move after the user has won."
        "Ваш компьютер делает ещё один ход после победы игрока.";
    GoesOnAfterTie "game-goes-on-after-a-tie" "outcome"
        "Your game asks for another move when the board is full."
        "Ваша игра просит следующий ход, когда поле уже заполнено.";
    EarlyTie "tie-with-squares-free" "outcome"
        "You declare a tie while squares are still free."
        "Вы объявляете ничью, когда ещё есть свободные клетки.";
}
