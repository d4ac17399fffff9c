#!/usr/bin/env bash
# The Rust example is a right solution.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

cargo build --locked --example solution
"$GRADER" check --bin "$CARGO_TARGET_DIR/debug/examples/solution"
