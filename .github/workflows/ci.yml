# Runs .ci/check, which needs nothing outside this repository.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/check test

  check:
    strategy:
      fail-fast: false
      matrix:
        part: [lint, product]
    runs-on: ubuntu-24.04
    # The suites install Debian's Chromium and Firefox, which Ubuntu has only as snaps.
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup component add clippy rustfmt
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/check ${{ matrix.part }}
