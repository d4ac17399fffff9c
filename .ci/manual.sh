#!/usr/bin/env bash
# The man page renders, and bash completions load and complete.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

cd "$SCRATCH"
"$GRADER" man >grader.1
MANWIDTH=100 man --warnings --local-file grader.1 >output 2>warnings
[[ ! -s warnings ]] || fail "the man page has warnings: $(cat warnings)"
printed "GRADER CHECK"
printed "--min-score"

"$GRADER" completions bash >completions.bash
cat >complete.bash <<'END'
source completions.bash
complete -p grader
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_grader grader "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "offers: ${COMPREPLY[*]}"
END
exits 0 bash -e complete.bash grader che
printed "offers: check"
exits 0 bash -e complete.bash grader check --sand
printed "offers: --sandbox"
