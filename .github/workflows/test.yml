name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      # The version that the kernel is known to work with.
      - run: rustup toolchain install 1.95 --component rust-src,clippy,rustfmt --no-self-update
      - run: rustup default 1.95
      # Outside the checkout, where the kernel's builds would count as part of the workspace.
      - run: echo "GUESSWORK_CACHE=$RUNNER_TEMP/guesswork" >>"$GITHUB_ENV"
      - uses: actions/cache@v5
        with:
          path: |
            ${{ runner.temp }}/guesswork/evcxr_jupyter-*
            ${{ runner.temp }}/guesswork/mdbook-*
          key: tools-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('src/tools/setup/src/cache.rs', 'src/tools/setup/src/evcxr.rs') }}
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
          cargo xtask test
          cargo xtask test students features figures platforms arm install browser
      # The lints, the book and the other platforms' builds come out the same on every system.
      - if: runner.os != 'Linux'
        run: cargo xtask test clippy rust notebooks kernel students install
