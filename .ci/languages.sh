#!/usr/bin/env bash
# Right solutions pass in other runtimes, under the default limits.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

cd "$SCRATCH"
exits 0 "$GRADER" new digits
mkdir programs
cp "$ROOT"/tests/fixtures/consoles/* "$ROOT"/.ci/fixtures/{DigitSum.java,digit_sum.go,digit_sum.js} programs
cd programs
cc -o clock clock.c
javac Game.java DigitSum.java
CGO_ENABLED=0 go build -o digit_sum digit_sum.go

for game in ./clock 'node game.js' 'java Game'; do
    exits 0 "$GRADER" check --console "$game"
done

for solution in 'node digit_sum.js' 'java DigitSum' ./digit_sum; do
    exits 0 "$GRADER" check ../digits --cmd "$solution"
    exits 0 "$GRADER" check ../digits --cmd "$solution" --sandbox
done

for solution in "$ROOT"/tests/fixtures/habits/*_plain.py; do
    exits 0 "$GRADER" check "$solution" --python python3.8
done
