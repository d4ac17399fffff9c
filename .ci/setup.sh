#!/usr/bin/env bash
# Installs what the checks need besides Rust, Python and micromamba: system packages with apt, the rest under target/ci.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

missing=()
for need in cc:gcc c++:g++ curl:curl git:git javac:default-jdk-headless man:man-db node:nodejs npm:npm \
    shellcheck:shellcheck unzip:unzip xmllint:libxml2-utils; do
    command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
done
command -v chromium >/dev/null || command -v google-chrome >/dev/null || missing+=(chromium)
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
if ((${#missing[@]})); then
    apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
fi

cargo fmt --version || rustup component add rustfmt
cargo clippy --version || rustup component add clippy

mkdir -p "$TOOLS/bin"
[[ -x $PYTHON ]] || python3 -m venv "$TOOLS/venv"
"$PYTHON" -m pip install --quiet --requirement .ci/requirements.txt
npm install --prefix "$TOOLS/node" --save-exact --no-audit --no-fund playwright-core@1.66.1 tap-parser@18.3.4

# from_conda PROGRAM PACKAGE=VERSION
from_conda() {
    local prefix=$TOOLS/conda/${2/=/-}
    [[ -x $prefix/bin/$1 ]] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$2"
    ln -sf "$prefix/bin/$1" "$TOOLS/bin/"
}
from_conda actionlint actionlint=1.7.12
from_conda go go=1.26.3
from_conda python3.8 python=3.8.20
ln -sf "$TOOLS"/venv/bin/{maturin,mypy,ruff} "$TOOLS/bin/"
