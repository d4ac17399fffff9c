#!/usr/bin/env bash
# Gives JUnit, TAP and the JSON Schemas to real readers of those formats.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

# read_back NAME EXIT_CODE CHECK_ARGUMENTS...
read_back() {
    local stem=$SCRATCH/$1 code=$2
    shift 2
    exits "$code" "$GRADER" check "$@" --report "junit=$stem.xml" --report "tap=$stem.tap" --report "json=$stem.json"
    xmllint --noout --schema .ci/fixtures/junit.xsd "$stem.xml"
    node .ci/readers.js "$stem"
}

read_back right 0 --cmd 'python3 examples/solution.py'
read_back wrong 1 examples/student_2048.py
CI='' read_back skipped 1 --cmd 'python3 examples/wrong_2048.py'
read_back known 0 examples/student_2048.py --baseline "$SCRATCH/baseline.txt" --update-baseline
read_back hostile 1 .ci/fixtures/hostile.yaml --file .ci/fixtures/hostile.py
grep -q 'not ok 99' "$SCRATCH/hostile.tap" || fail "the hostile output never reached the TAP report"
grep -q 'not ok 99' "$SCRATCH/hostile.xml" || fail "the hostile output never reached the JUnit report"

exits 0 "$GRADER" new "$SCRATCH/digits"
exits 0 "$GRADER" check --jobs 1 --cmd "sh -c 'tee -a $SCRATCH/requests.jsonl |
    python3 examples/solution.py | tee -a $SCRATCH/replies.jsonl'"
"$PYTHON" .ci/schemas.py "$SCRATCH"
