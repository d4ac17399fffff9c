//! Known mistakes in 2048. `variant` acts them out.

crate::tasks::catalogue::catalogue! {
    OneCellOnly "slides-one-cell" "slide"
        "Your tiles move one cell and stop, although there is room to go on."
        "Ваши плитки сдвигаются на одну клетку и останавливаются, хотя место ещё есть.";
    LeftRightSwapped "left-and-right-swapped" "slide"
        "Your solution takes left for right, or right for left."
        "Ваше решение путает ходы влево и вправо.";
    UpDownSwapped "up-and-down-swapped" "slide"
        "Your solution takes up for down, or down for up."
        "Ваше решение путает ходы вверх и вниз.";
    AxesSwapped "rows-and-columns-swapped" "slide"
        "Your tiles travel along the rows when they should travel along the columns, or the other way round."
        "Ваши плитки движутся по строкам, когда нужно по столбцам, или наоборот.";
    NotMoved "tiles-do-not-move" "slide"
        "Your tiles stay where they were; only the new tile appears."
        "Ваши плитки остаются на месте; появляется только новая плитка.";
    GapAfterMerge "gap-after-merge" "slide"
        "A merge leaves a hole in your line: the tiles behind it do not close up."
        "После слияния в линии остаётся дырка: плитки за ней не придвигаются.";
    OrderReversed "tiles-in-reverse-order" "slide"
        "Your tiles reach the right edge, but in reverse order."
        "Ваши плитки доходят до нужного края, но в обратном порядке.";
    LastLineSkipped "last-line-skipped" "slide"
        "Your last row or column never moves. A loop may stop one step early."
        "Последняя строка или столбец у вас не двигается. Возможно, цикл кончается на шаг раньше.";
    NotTurnedBack "board-not-turned-back" "slide"
        "Your board comes back mirrored or turned, as if every move had been to the left."
        "Ваше поле возвращается отражённым или повёрнутым, как будто ход был влево.";
    NeverMerges "never-merges" "merge"
        "Your tiles slide, but equal ones never merge."
        "Ваши плитки сдвигаются, но равные не сливаются.";
    NoMergeAcrossGap "no-merge-across-gap" "merge"
        "Your tiles merge only if they were neighbours before the move, not when empty cells lay between them."
        "Ваши плитки сливаются, только если стояли рядом до хода, но не через пустые клетки.";
    OneMergePerLine "one-merge-per-line" "merge"
        "Your solution stops after the first merge in a line, though a line can hold two."
        "Ваше решение останавливается после первого слияния в линии, а их может быть два.";
    MergesOverTile "merges-over-a-tile" "merge"
        "Your equal tiles merge even when another tile stands between them."
        "Ваши равные плитки сливаются, даже когда между ними стоит другая.";
    NotDoubled "merged-tile-not-doubled" "merge"
        "Your two tiles become one, but it keeps the old value."
        "Две ваши плитки становятся одной, но её значение не меняется.";
    Squared "merged-tile-squared" "merge"
        "Your merge multiplies the two tiles. That equals their sum only for 2 and 2."
        "При слиянии вы перемножаете плитки. С суммой это совпадает только для 2 и 2.";
    ChainsForward "merged-tile-merges-with-next" "merge-once"
        "A tile that you have just merged merges again with the tile behind it."
        "Только что слитая плитка у вас сливается ещё раз со следующей за ней.";
    ChainsBackward "merged-tile-merges-with-previous" "merge-once"
        "A tile that you have just merged travels on and merges with the tile ahead of it."
        "Только что слитая плитка у вас едет дальше и сливается с плиткой перед ней.";
    ChainsToTheEnd "merges-until-nothing-is-left" "merge-once"
        "Your solution keeps merging until no equal neighbours are left."
        "Ваше решение сливает плитки, пока рядом не останется равных.";
    FromFarEnd "merges-from-the-far-end" "merge-order"
        "Of three equal tiles, you merge the two that are farthest from the edge."
        "Из трёх равных плиток вы сливаете две дальние от края.";
    SpawnFirst "new-tile-in-first-empty-cell" "spawn"
        "Your new tile goes into the first empty cell, not the last."
        "Новая плитка у вас попадает в первую пустую клетку, а не в последнюю.";
    SpawnByColumn "new-tile-counted-by-columns" "spawn"
        "You look for the last empty cell column by column, not row by row."
        "Вы ищете последнюю пустую клетку по столбцам, а не по строкам.";
    SpawnLeftInRow "new-tile-at-left-of-last-row" "spawn"
        "You find the right row for the new tile, but take its first empty cell."
        "Вы верно находите строку для новой плитки, но берёте в ней первую пустую клетку.";
    SpawnEveryRow "new-tile-in-every-row" "spawn"
        "Every row with an empty cell gets a new tile. The search may leave only its inner loop."
        "Новая плитка появляется в каждой строке с пустой клеткой. Возможно, поиск выходит только из внутреннего цикла.";
    SpawnCornerOnly "new-tile-only-in-the-corner" "spawn"
        "Your new tile appears only when the bottom right cell is empty."
        "Новая плитка у вас появляется, только когда пуста правая нижняя клетка.";
    SpawnBeforeSlide "new-tile-before-the-slide" "spawn"
        "Your new tile appears before the tiles move, and moves with them."
        "Новая плитка у вас появляется до сдвига и движется вместе с остальными.";
    NoSpawnWhenStill "no-new-tile-when-nothing-moved" "spawn"
        "You add no tile after a move that moved nothing. In this exercise it appears then too."
        "Вы не добавляете плитку после хода, который ничего не сдвинул. В этой задаче она появляется и тогда.";
    NoSpawn "no-new-tile" "spawn"
        "Your solution never adds the new tile."
        "Ваше решение не добавляет новую плитку.";
    WinAt1024 "wins-at-1024" "win"
        "You declare a win as soon as a 1024 is on the board."
        "Вы объявляете победу, как только на поле есть 1024.";
    NeverWins "never-wins" "win"
        "You return the board with its 2048 tile instead of declaring the win."
        "Вы возвращаете поле с плиткой 2048, а не объявляете победу.";
    WinCalledLoss "win-called-a-loss" "win"
        "You call a winning move a loss when the new tile fills the board."
        "Вы считаете выигрышный ход проигрышем, когда новая плитка заполняет поле.";
    LoseWhenFilled "lose-when-new-tile-fills-board" "lose"
        "Your solution ends the game as soon as the new tile fills the board."
        "Ваше решение заканчивает игру, как только новая плитка заполняет поле.";
    LoseWhenFilledEvenWon "lose-when-filled-even-on-a-win" "lose"
        "Your solution ends the game as soon as the new tile fills the board, even after a winning move."
        "Ваше решение заканчивает игру, как только новая плитка заполняет поле, даже после выигрышного хода.";
    LoseWhenStill "lose-when-nothing-moved" "lose"
        "You end the game after any move that changes nothing, although cells are still empty."
        "Вы заканчиваете игру после любого хода, который ничего не меняет, хотя пустые клетки ещё есть.";
    LoseWhenFullBefore "lose-on-any-full-board" "lose"
        "You end the game whenever the board is full, although this move merges tiles."
        "Вы заканчиваете игру на любом полном поле, хотя этот ход сливает плитки.";
    LoseOnlyWhenStuck "lose-only-when-no-direction-moves" "lose"
        "You end the game only when no direction can move. Here it is enough that this move cannot."
        "Вы заканчиваете игру, только когда нельзя пойти никуда. Здесь достаточно, что невозможен этот ход.";
    LoseWhenStuckAfter "lose-when-no-next-move" "lose"
        "You end the game by whether a next move exists. The rule looks only at this move."
        "Вы заканчиваете игру, глядя, есть ли следующий ход. Правило смотрит только на этот ход.";
    NeverLoses "never-loses" "lose"
        "You return a full board that did not change instead of ending the game."
        "Вы возвращаете полное поле без изменений, а не заканчиваете игру.";
}
