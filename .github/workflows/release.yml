# Builds mdl, the .vsix and the wheel for each platform. A version tag also drafts a release with them.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # The same bytes need the same compiler.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: linux-x64 }
          - { os: macos-15, target: darwin-arm64 }
          - { os: windows-2025, target: win32-x64 }
    runs-on: ${{ matrix.os }}
    # Only Linux must pass. Another platform that fails uploads nothing, and is left out of the release.
    continue-on-error: ${{ matrix.target != 'linux-x64' }}
    env:
      NAME: mdl-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: npm ci --ignore-scripts

      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - if: runner.os == 'Linux'
        name: Fetch an old glibc
        run: |
          source .ci/tools
          need_old_glibc
          echo "OLD_GLIBC=$OLD_GLIBC" >>"$GITHUB_ENV"

      - name: Build
        run: npm run vsix -- ${OLD_GLIBC:+--sysroot "$OLD_GLIBC"}
      - name: Archive the binary with its licences
        run: |
          mkdir "$NAME"
          unzip -j "$NAME.vsix" 'extension/bin/*' extension/LICENSE.txt -d "$NAME"
          "$NAME/mdl" build examples/first.maze -o "$RUNNER_TEMP/first.png"
          tar -czf "$NAME.tar.gz" "$NAME"
      - if: github.ref_type == 'tag'
        name: Compare the tag with the binary's version
        run: diff <(echo "mdl ${GITHUB_REF_NAME#v}") <("$NAME/mdl" --version)
      - if: runner.os == 'Linux'
        name: Check what the binary needs of the system
        run: tests/install/glibc "$NAME/mdl"
      - run: cargo test --workspace --locked

      - name: Build the wheel
        run: |
          python -m pip install maturin==1.12.6
          npm run wheel -- --out wheels ${OLD_GLIBC:+--sysroot "$OLD_GLIBC"}
          mv wheels/*.whl .
      - name: Try the wheel
        run: |
          python -m pip install ./*.whl
          python -c "import mdl; assert mdl.generate(21, 31, seed=7).walls.shape == (21, 31)"
          python -m mdl --version
      - if: runner.os == 'Linux'
        name: Keep one sdist
        run: mv wheels/*.tar.gz .

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: |
            ${{ env.NAME }}.vsix
            ${{ env.NAME }}.tar.gz
            mdl_maze-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum mdl[-_]* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes mdl[-_]* SHA256SUMS
