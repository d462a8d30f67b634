name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - run: uv build --wheel
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: dist/*.whl

  download:
    needs: wheel
    strategy:
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - uses: actions/download-artifact@v5
        with:
          name: wheel
          path: wheel
      - run: sh download/make.sh wheel/*.whl
      - name: Play and print with it
        run: |
          python -c "import glob, shutil; shutil.unpack_archive(glob.glob('dist/*')[0], 'tried')"
          chmod +x tried/Parlour/parlour*
          for game in kind-of if-you-were; do
            tried/Parlour/parlour simulate "$game" --players 3
            tried/Parlour/parlour print "$game" -o "$game.pdf"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*

  release:
    if: github.ref_type == 'tag'
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
