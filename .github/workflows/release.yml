name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - {runner: ubuntu-24.04, platform: linux-x86_64}
          - {runner: ubuntu-24.04-arm, platform: linux-aarch64}
          - {runner: macos-15, platform: macos-aarch64}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: PyO3/maturin-action@v1
        with:
          maturin-version: v1.16.0
          manylinux: 2_28
          args: --release --out dist
      - name: Try the wheel, and pack its binary
        env:
          PLATFORM: ${{ matrix.platform }}
        run: |
          python3 -m venv "$RUNNER_TEMP/venv"
          bin=$RUNNER_TEMP/venv/bin
          "$bin/pip" install --no-index dist/*.whl
          test "$("$bin/grader" --version)" = "grader ${GITHUB_REF_NAME#v}"
          "$bin/grader" run --strict
          "$bin/grader" check tests/fixtures/habits/2048_plain.py --task 2048
          tar -czf "dist/grader-$PLATFORM.tar.gz" LICENSE -C "$bin" grader
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cd dist
          sha256sum grader-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
