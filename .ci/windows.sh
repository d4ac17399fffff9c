#!/usr/bin/env bash
# Builds for Windows, runs the scenarios under Wine, and compares their reports with those of $GRADER on Linux.
# It also builds the tests for Windows, and type-checks the program for macOS.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=.ci/windows/toolchain.sh
source .ci/windows/toolchain.sh

install_packages
make_sysroot
make_wine_prefix
# This builds the program too. A build of that alone would share no dependency with the tests.
cross_cargo test --locked --target "$WINDOWS" --no-run

# One server for all the scenarios, since each start of one takes seconds.
wineserver --persistent
trap 'wineserver --kill; rm -rf "$SCRATCH"' EXIT
# Wine's services outlive the program that starts them, and must not hold the pipe below open.
wineboot </dev/null >/dev/null 2>&1
# Windows Python starts under Wine only if its streams are pipes.
: | WINEPATH=Z:$WINDOWS_PYTHON in_russia wine python -X utf8 .ci/windows/scenarios.py \
    "$CARGO_TARGET_DIR/cross/$WINDOWS/debug/grader.exe" "$SCRATCH/windows" 2>&1 | cat
python3 .ci/windows/scenarios.py "$GRADER" "$SCRATCH/linux"
diff --recursive --unified "$SCRATCH/linux" "$SCRATCH/windows" || fail "the reports of Windows differ from those of Linux"

# A check links nothing, so the allocator's C code need not be compiled.
CC_aarch64_apple_darwin=true CXX_aarch64_apple_darwin=true AR_aarch64_apple_darwin=true \
    cross_cargo check --locked --target aarch64-apple-darwin
