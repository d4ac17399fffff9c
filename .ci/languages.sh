#!/usr/bin/env bash
# Source files in other languages are graded. As commands, right solutions pass in other runtimes under the default
# limits, and their crashes are no refusals.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

# An empty cache has the adapters compiled too.
GRADER_CACHE_DIR=$SCRATCH/cache cargo test --locked --test languages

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

cp -r "$ROOT"/.ci/fixtures/lengths/* .
cc -o lengths-c lengths.c
cc -static -o lengths-static lengths.c
c++ -o lengths-cpp lengths.cpp
rustc -o lengths-rust lengths.rs
javac Lengths.java
mkdir ../lengths
printf 'task: lengths\nprogram: true\n' >../lengths/task.yaml
cat >../lengths/cases.yaml <<END
task: lengths
cases:
  - {name: short, stdin: [a, bcd], expect: "1\n3"}
  - {name: long line, stdin: [$(printf 'x%.0s' {1..6000}), z], expect: "6000\n1"}
  - {name: control characters, stdin: ["a\x03\x04\x15\x7f"], expect: "5"}
  - {name: refused, stdin: [refuse], expect_error: true}
  - {name: crashes, stdin: [crash], expect_error: true}
END
# `env` hides which runtime it is, so that Node is tried on a terminal too.
for program in ./lengths-{c,static,cpp,rust} 'java Lengths' {,'env '}'node lengths.js' 'bash lengths.sh'; do
    for sandbox in '' --sandbox; do
        exits 1 "$GRADER" check ../lengths --console "$program" --format tap ${sandbox:+"$sandbox"}
        failed=$(grep '^not ok' "$SCRATCH/output")
        [[ $failed == 'not ok 5 '*crashes ]] || fail "$program $sandbox: $failed"
    done
done

for solution in "$ROOT"/tests/fixtures/habits/*_plain.py; do
    exits 0 "$GRADER" check "$solution" --python python3.8
done
