#!/usr/bin/env bash
# Lints all that is not Rust.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

shopt -s nullglob
shellcheck --external-sources .ci/run .ci/*.sh .ci/windows/*.sh examples/gradescope/{setup.sh,run_autograder,python-as-nobody}
actionlint .github/workflows/*.yml
mypy --strict src/language/python/adapter src/language/python/sitecustomize.py examples/*.py benches/*.py .ci/*.py .ci/windows/*.py
ruff check --no-cache . .ci
