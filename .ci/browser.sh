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

"$PYTHON" .ci/example_class.py submissions "$SCRATCH/example"
example=(grade "$SCRATCH/example" --cases examples/tasks/longest-run)
exits 0 "$GRADER" "${example[@]}" --out "$SCRATCH/english"
exits 0 "$GRADER" "${example[@]}" --out "$SCRATCH/part" --shard 1/1 --lang ru
"$PYTHON" .ci/example_class.py multiply "$SCRATCH/part" 1000
exits 0 "$GRADER" merge "$SCRATCH/part" --out "$SCRATCH/thousand" --lang ru

exits 0 "$GRADER" check tests/fixtures/habits/2048_plain.py --report "json=$SCRATCH/right.json"
exits 1 "$GRADER" check examples/student_2048.py --report "json=$SCRATCH/wrong.json"
exits 0 "$GRADER" matrix "right=$SCRATCH/right.json" "wrong=$SCRATCH/wrong.json" --format html --out "$SCRATCH/matrix.html"

CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v google-chrome)} \
    node .ci/browser.js "$SCRATCH" "$TOOLS/screenshots"
