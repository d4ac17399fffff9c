#!/usr/bin/env bash
# Each way to install gives a binary that works in an empty folder. All share one target folder.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

# works NAME: tries $SCRATCH/NAME/bin/grader.
works() (
    cd "$(mktemp -d -p "$SCRATCH")"
    exits 0 "$SCRATCH/$1/bin/grader" run
    cp "$ROOT/tests/fixtures/habits/2048_plain.py" solution.py
    exits 0 "$SCRATCH/$1/bin/grader" check solution.py
)

# Keeps the dependencies. Without this, cargo takes the last build of grader for that of another source folder.
forget_grader() {
    cargo clean --release --package grader
}

cargo install --locked --path . --root "$SCRATCH/path"
works path
"$PYTHON" .ci/snippets.py --build-action

maturin build --release --out "$SCRATCH/dist"
python3 -m venv "$SCRATCH/wheel"
"$SCRATCH/wheel/bin/pip" install --quiet --no-index "$SCRATCH"/dist/*.whl
works wheel

# A repository of its own, since cargo cannot fetch from the shallow clone that CI services make.
git init --quiet "$SCRATCH/repository"
git archive HEAD | tar -x -C "$SCRATCH/repository"
git -C "$SCRATCH/repository" add --all --force
git -C "$SCRATCH/repository" -c user.name=ci -c user.email=ci@localhost commit --quiet --message "Copy HEAD"
forget_grader
cargo install --locked --git "file://$SCRATCH/repository" --root "$SCRATCH/git" grader
works git

# Installing the package verifies it.
rm -f "$CARGO_TARGET_DIR"/package/grader-*.crate
cargo package --locked --no-verify --allow-dirty
mkdir "$SCRATCH/crate"
tar -xz --strip-components 1 -C "$SCRATCH/crate" -f "$CARGO_TARGET_DIR"/package/grader-*.crate
forget_grader
cargo install --locked --path "$SCRATCH/crate" --root "$SCRATCH/package"
works package
