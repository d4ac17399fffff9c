#!/usr/bin/env bash
# A starter runs as it is, fails with "not written yet", and passes once filled in.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

cd "$SCRATCH"
exits 0 "$GRADER" new digits
cases=(--cases digits --builtin)

# check_rust TASK EXIT_CODE, and the same for JavaScript
check_rust() {
    exits 0 cargo build --manifest-path "rust-$1/Cargo.toml" --target-dir "$CARGO_TARGET_DIR/starters"
    if grep -A 12 '^warning' "$SCRATCH/output"; then fail "the Rust starter of $1 has warnings"; fi
    exits "$2" "$GRADER" check "${cases[@]}" --task "$1" --bin "$CARGO_TARGET_DIR/starters/debug/solution"
}
check_javascript() {
    exits "$2" "$GRADER" check "${cases[@]}" --task "$1" --cmd "node javascript-$1/solution.js"
}

for task in 2048 arkanoid tictactoe digits; do
    for template in rust javascript; do
        exits 0 "$GRADER" init "$task" "${cases[@]}" --template "$template" "$template-$task"
        "check_$template" "$task" 1
        printed "not written yet"
    done
done

sed -i 's/Err("not written yet".into())/Ok(json!(number.to_string().chars().filter_map(|c| c.to_digit(10)).sum::<u32>()))/' \
    rust-digits/src/main.rs
check_rust digits 0
sed -i 's/throw new Error("not written yet")/return [...String(Math.abs(number))].reduce((sum, c) => sum + Number(c), 0)/' \
    javascript-digits/solution.js
check_javascript digits 0
