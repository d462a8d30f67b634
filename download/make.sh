#!/bin/sh
# Build this system's download from a wheel, with an optimised Python: sh download/make.sh WHEEL
set -eu
tools="$PWD/.tools"

if command -v micromamba > /dev/null; then
  test -d "$tools/python" || micromamba create -q -y -p "$tools/python" -c conda-forge python=3.13
  uv venv -q --clear --python "$tools/python" "$tools/download"
else
  uv venv -q --clear --managed-python --python 3.13 "$tools/download"
fi
# Pillow makes the icon on Windows.
uv pip install -q --python "$tools/download" -c constraints.txt "$1" pyinstaller pillow
uv run -q --no-project --python "$tools/download" python download/build.py dist
