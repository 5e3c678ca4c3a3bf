name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Run every check
        if: runner.os == 'Linux'
        run: bash .ci/run
      - uses: mamba-org/setup-micromamba@v3
        if: runner.os == 'Linux'
      - name: Build and self-test, for an old glibc
        if: runner.os == 'Linux'
        run: |
          rm -r dist
          python build_scripts/packaging/release.py linux

      - name: Test
        if: runner.os != 'Linux'
        run: python build_scripts/dev.py test -n auto --dist worksteal
      - name: Build and self-test
        if: runner.os != 'Linux'
        run: |
          python -m pip install -e '.[build]'
          python build_scripts/build.py

      # Without build/, nothing counts as compiled already. With DISTUTILS_USE_SDK, setuptools does not look for MSVC.
      - name: Compile with Zig, as where there is no C compiler
        env:
          CC: no-such-compiler
          DISTUTILS_USE_SDK: "1"
          PYTHON: .venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python
        run: |
          rm -rf build
          python build_scripts/dev.py compile
          "$PYTHON" -m ziglang version
          "$PYTHON" main.py self-test

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/durak-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      # The pattern matches nothing, and the step fails, unless the tag is the program's version.
      - name: Attach the archives to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum --check "durak-${GITHUB_REF_NAME#v}"-*.sha256
          gh release create "$GITHUB_REF_NAME" durak-* --draft --verify-tag --title "Durak ${GITHUB_REF_NAME#v}" --generate-notes
