#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image. It installs the wheel that lies beside it.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}

if ! python3 -c 'import ensurepip' 2>/dev/null; then
    apt-get update
    apt-get install -y python3 python3-venv
fi
python3 -m venv "$root/venv"
"$root/venv/bin/pip" install --no-index "$root"/source/grader-*.whl
