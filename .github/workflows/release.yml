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
          - {runner: windows-2025, platform: windows-x86_64}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: PyO3/maturin-action@v1
        env:
          # The program then needs no Visual C++ runtime on a student's machine.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
        with:
          maturin-version: v1.16.0
          manylinux: 2_28
          args: --release --out dist
      - name: Try the wheel, and pack its binary
        shell: bash
        env:
          PLATFORM: ${{ matrix.platform }}
        run: |
          python=python3 bin=$RUNNER_TEMP/venv/bin
          if [[ $PLATFORM == windows-* ]]; then python=python bin=$RUNNER_TEMP/venv/Scripts; fi
          "$python" -m venv "$RUNNER_TEMP/venv"
          "$bin/pip" install --no-index dist/*.whl
          test "$("$bin/grader" --version)" = "grader ${GITHUB_REF_NAME#v}"
          "$bin/grader" run --strict
          "$bin/grader" check tests/fixtures/habits/2048_plain.py --task 2048
          if [[ $PLATFORM == windows-* ]]; then
            "$python" -m zipfile --create "dist/grader-$PLATFORM.zip" LICENSE "$bin/grader.exe"
          else
            tar -czf "dist/grader-$PLATFORM.tar.gz" LICENSE -C "$bin" grader
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist

  static:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Build a binary that needs no library, try it and pack it
        run: |
          cargo rustc --release --locked --bin grader -- -C target-feature=+crt-static
          ldd target/release/grader | grep 'statically linked'
          target/release/grader run --strict
          target/release/grader check tests/fixtures/habits/2048_plain.py --task 2048 --sandbox
          mkdir dist
          tar -czf dist/grader-linux-x86_64-static.tar.gz LICENSE -C target/release grader
      - uses: actions/upload-artifact@v7
        with:
          name: linux-x86_64-static
          path: dist

  publish:
    needs: [build, static]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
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
