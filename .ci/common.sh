# shellcheck shell=bash
# Sourced by every script here: moves to the repository's root, and makes a scratch folder.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
export ROOT=$PWD
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$ROOT/target}
export GRADER=${GRADER:-$CARGO_TARGET_DIR/release/grader}
export TOOLS=${GRADER_CI_TOOLS:-$ROOT/target/ci}
export PYTHON=$TOOLS/venv/bin/python
export PATH=$TOOLS/bin:$PATH NODE_PATH=$TOOLS/node/node_modules
export LC_ALL=C.UTF-8 PIP_DISABLE_PIP_VERSION_CHECK=1
# Many checks fail a solution on purpose, which must not annotate the workflow that runs them.
unset GITHUB_ACTIONS GITHUB_STEP_SUMMARY

SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# exits CODE COMMAND...: the command must end with that code. What it printed is left in $SCRATCH/output.
exits() {
    local wanted=$1 code=0
    shift
    "$@" >"$SCRATCH/output" 2>&1 </dev/null || code=$?
    if ((code != wanted)); then
        tail -n 60 "$SCRATCH/output" >&2
        fail "exit code $code, not $wanted: $*"
    fi
    echo "ok: exit code $code: ${*#"$ROOT"/}"
}

# printed TEXT: the last command given to `exits` must have printed this.
printed() {
    grep -qF -- "$1" "$SCRATCH/output" || fail "\"$1\" is not in: $(tail -n 60 "$SCRATCH/output")"
}
