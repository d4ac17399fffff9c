#!/usr/bin/env bash
# Opens the HTML reports in Chromium, and leaves screenshots in target/ci/screenshots.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

class=$SCRATCH/class
mkdir "$class"
cp tests/fixtures/habits/2048_plain.py "$class/Right.py"
cp examples/student_2048.py "$class/Фамилия Имя #2.py"
cp tests/fixtures/beginners/2048_gap_left_after_merge.py "$class/Gap.py"
cp .ci/fixtures/hostile.py "$class/<script>window.injected=1;.py"
echo 'def move2048(state, move:' >"$class/Broken.py"

exits 1 "$GRADER" check examples/student_2048.py --report "html=$SCRATCH/wrong.html"
exits 1 "$GRADER" check .ci/fixtures/hostile.yaml --file .ci/fixtures/hostile.py --report "html=$SCRATCH/hostile.html"
exits 1 "$GRADER" check tests/fixtures/beginners/tictactoe_returns_after_first_row.py --lang ru \
    --report "html=$SCRATCH/russian.html"
exits 0 "$GRADER" grade "$class" --task 2048 --out "$SCRATCH/marks"

CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v google-chrome)} \
    node .ci/browser.js "$SCRATCH" "$TOOLS/screenshots"
