#!/usr/bin/env bash
# The shipped cases are right, up to date, and catch every known mistake.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

"$GRADER" run cases/ --strict
"$GRADER" generate --check
"$GRADER" audit
