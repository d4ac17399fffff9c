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
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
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
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screenshots
          path: target/ci/screenshots
