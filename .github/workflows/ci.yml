name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - name: Pin Rust, since each release brings new lints
        run: |
          rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
          rustup default 1.95.0
      - run: bash .ci/run
      - uses: ./
        with:
          tasks: 2048 arkanoid tictactoe
          cmd: python3 examples/solution.py
          grader: target/ci/release/grader
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screenshots
          path: target/ci/screenshots

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: cargo build --locked
      - run: python -X utf8 .ci/windows/scenarios.py target/debug/grader "$RUNNER_TEMP/reports"
      - run: cargo test --locked --lib
      - name: Build the tests of the binary, many of which need the sandbox or a POSIX shell to run
        run: cargo test --locked --test cli --no-run
      - uses: ./
        with:
          tasks: 2048 arkanoid tictactoe
          cmd: python3 examples/solution.py
          sandbox: false
          grader: target/debug/grader
