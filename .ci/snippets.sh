#!/usr/bin/env bash
# Runs the shell steps of the action and of the CI recipes.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

"$PYTHON" .ci/snippets.py
