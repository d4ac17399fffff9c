#!/usr/bin/env bash
# In a PID namespace, as in a container, the grader's session and group have the number 0, and it may be process 1.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

namespace=(timeout --signal KILL 120 unshare --pid --fork --kill-child)
((EUID == 0)) || namespace=(sudo "${namespace[@]}")

# The same check on a right solution that leaves a daemon behind, after which nothing else may be running.
check=("$GRADER" check --task 2048 --cmd "sh -c 'setsid sleep 600 & exec python3 examples/solution.py'")
exits 0 "${namespace[@]}" --mount-proc "${check[@]}"
exits 0 "${namespace[@]}" --mount-proc bash -ec '"$@"; ! grep -sx sleep /proc/[0-9]*/comm' - "${check[@]}"

exits 2 "${namespace[@]}" "${check[@]}"
printed "another PID namespace"
