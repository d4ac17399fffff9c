//! Known mistakes in Arkanoid. `variant` acts them out.

crate::tasks::catalogue::catalogue! {
    VerticalBehind "vertical-looks-behind" "vertical"
        "You look for the vertical brick behind the ball, not ahead of it."
        "Вы ищете кирпич по вертикали позади мяча, а не перед ним.";
    VerticalNoTurn "vertical-hit-does-not-turn" "vertical"
        "Your ball hits the brick above or below it, but keeps its vertical direction."
        "Ваш мяч ударяет кирпич сверху или снизу, но не меняет направление по вертикали.";
    VerticalTurnsBoth "vertical-hit-turns-both" "vertical"
        "A vertical hit reverses both parts of your direction."
        "Удар по вертикали меняет у вас обе составляющие направления.";
    AxesSwapped "row-and-column-swapped" "vertical"
        "You apply the vertical step to the column and the sideways step to the row."
        "Вы прибавляете шаг по вертикали к столбцу, а шаг вбок — к строке.";
    HorizontalNoTurn "horizontal-hit-does-not-turn" "horizontal"
        "Your ball hits the brick beside it, but keeps its sideways direction."
        "Ваш мяч ударяет кирпич сбоку, но не меняет направление по горизонтали.";
    NoHorizontal "horizontal-never-tested" "horizontal"
        "Your ball never hits the brick beside it."
        "Ваш мяч никогда не ударяет кирпич сбоку.";
    OwnCell "own-cell-hit" "horizontal"
        "You look sideways even when the ball flies straight, and so hit a brick in the ball's own cell."
        "Вы смотрите вбок, даже когда мяч летит прямо, и ударяете кирпич в клетке самого мяча.";
    HorizontalOnlyIfMissed "horizontal-only-if-vertical-missed" "original-direction"
        "You look sideways only when the vertical test missed. Both can hit in one call."
        "Вы смотрите вбок, только если по вертикали удара не было. За один вызов возможны оба удара.";
    VerticalOnlyIfMissed "vertical-only-if-horizontal-missed" "original-direction"
        "You test vertically only when the sideways test missed. Both can hit in one call."
        "Вы проверяете вертикаль, только если сбоку удара не было. За один вызов возможны оба удара.";
    SecondHitForgetsTurn "second-hit-forgets-first-turn" "original-direction"
        "When two bricks are hit, your sideways turn undoes the vertical one."
        "При двух ударах поворот по горизонтали отменяет у вас поворот по вертикали.";
    DiagonalAlways "diagonal-always-tested" "diagonal"
        "You hit the diagonal brick even after a vertical or a sideways hit."
        "Вы ударяете кирпич по диагонали даже после удара по вертикали или вбок.";
    DiagonalFirst "diagonal-tested-first" "diagonal"
        "You test the diagonal first, and so hit it although a nearer brick is in the way."
        "Вы проверяете диагональ первой и ударяете по ней, хотя на пути есть кирпич ближе.";
    DiagonalReflected "diagonal-from-reflected-direction" "diagonal"
        "After a hit you also test a diagonal cell, taken from the direction that has already turned."
        "После удара вы ещё проверяете диагональ, взятую по уже отражённому направлению.";
    DiagonalIfNoHorizontal "diagonal-after-vertical-hit" "diagonal"
        "You test the diagonal whenever the sideways test missed, even after a vertical hit."
        "Вы проверяете диагональ всякий раз, когда нет удара вбок, даже после удара по вертикали.";
    DiagonalIfNoVertical "diagonal-after-horizontal-hit" "diagonal"
        "You test the diagonal whenever the vertical test missed, even after a sideways hit."
        "Вы проверяете диагональ всякий раз, когда нет удара по вертикали, даже после удара вбок.";
    NoDiagonal "diagonal-never-tested" "diagonal"
        "Your ball never hits a brick on its corner."
        "Ваш мяч никогда не ударяет кирпич в угол.";
    CornerTurnsDownOnly "corner-turns-only-vertically" "diagonal"
        "A corner hit reverses only the vertical part of your direction."
        "Удар в угол меняет у вас только направление по вертикали.";
    CornerTurnsSideOnly "corner-turns-only-sideways" "diagonal"
        "A corner hit reverses only the sideways part of your direction."
        "Удар в угол меняет у вас только направление по горизонтали.";
    SameBrickTwice "same-brick-hit-twice" "diagonal"
        "When the ball flies straight, your diagonal test finds the brick ahead and hits it a second time."
        "Когда мяч летит прямо, ваша проверка диагонали находит кирпич впереди и ударяет его второй раз.";
    KeptAtZero "brick-kept-at-zero" "damage"
        "A brick whose strength falls to 0 stays among your bricks."
        "Кирпич с прочностью 0 остаётся у вас в словаре.";
    AlwaysRemoved "every-hit-brick-removed" "damage"
        "You remove every brick that is hit, however strong it is."
        "Вы убираете каждый задетый кирпич, какой бы ни была его прочность.";
    NoDamage "bricks-not-damaged" "damage"
        "The bricks that you return have lost no strength."
        "Кирпичи в вашем ответе не теряют прочности.";
    RemovedAtOne "brick-removed-at-one" "damage"
        "You remove a brick when its strength falls to 1, one hit too early."
        "Вы убираете кирпич, когда его прочность падает до 1, на удар раньше.";
    OnlyFirstDamaged "only-first-hit-damages" "damage"
        "When two bricks are hit, only the first one loses strength."
        "При двух ударах прочность теряет только первый кирпич.";
    HitsSorted "hits-sorted" "hit-order"
        "You list the hits by their coordinates, not in the order of the tests."
        "Вы перечисляете удары по координатам, а не в порядке проверок.";
    HitsReversed "horizontal-hit-listed-first" "hit-order"
        "You list the sideways hit before the vertical one."
        "Вы ставите удар вбок раньше удара по вертикали.";
    OnlyBrokenListed "only-broken-bricks-listed" "hit-order"
        "You list only the bricks that broke. Every brick that was hit belongs in the list."
        "Вы перечисляете только разбитые кирпичи. В список входит каждый задетый кирпич.";
    MovedToEnd "damaged-brick-moved-to-end" "brick-order"
        "A damaged brick moves to the end of your dict. That happens when a key is taken out and put back."
        "Повреждённый кирпич уходит у вас в конец словаря. Так бывает, когда ключ удаляют и добавляют снова.";
    BricksSorted "bricks-sorted" "brick-order"
        "You return the bricks sorted by their coordinates."
        "Вы возвращаете кирпичи, отсортированные по координатам.";
    TurnsWithoutHit "turns-without-a-hit" "no-hit"
        "Your ball turns back although it hit nothing."
        "Ваш мяч разворачивается, хотя ничего не задел.";
}
