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

# These three find the release build up to date.
cargo install --locked --path . --root "$SCRATCH/path"
works path
"$PYTHON" .ci/snippets.py --build-action

maturin build --release --out "$SCRATCH/dist"
python3 -m venv "$SCRATCH/wheel"
"$SCRATCH/wheel/bin/pip" install --quiet --no-index "$SCRATCH"/dist/*.whl
works wheel

# The other two build a copy of the source, to show that no file is missing from it. That needs no optimiser.
install_copy() {
    # Without this, cargo takes the last build of grader for that of the copy. The dependencies stay.
    cargo clean --package grader
    cargo install --locked --debug --config profile.dev.package.grader.opt-level=0 "$@"
}

# A repository of its own, since cargo cannot fetch from the shallow clone that CI services make.
git init --quiet "$SCRATCH/repository"
git archive HEAD | tar -x -C "$SCRATCH/repository"
git -C "$SCRATCH/repository" add --all --force
git -C "$SCRATCH/repository" -c user.name=ci -c user.email=ci@localhost commit --quiet --message "Copy HEAD"
install_copy --git "file://$SCRATCH/repository" --root "$SCRATCH/git"
works git

# Installing the package verifies it.
rm -f "$CARGO_TARGET_DIR"/package/grader-*.crate
cargo package --locked --no-verify --allow-dirty
mkdir "$SCRATCH/crate"
tar -xz --strip-components 1 -C "$SCRATCH/crate" -f "$CARGO_TARGET_DIR"/package/grader-*.crate
install_copy --path "$SCRATCH/crate" --root "$SCRATCH/package"
works package
