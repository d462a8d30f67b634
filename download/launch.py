"""The program in the download. It also stands in for Python in Parlour's child processes."""

import multiprocessing
import os
import runpy
import sys

if sys.platform == "linux":
    # The download's libraries would break the browser. A child of ours finds them again by itself.
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
multiprocessing.freeze_support()

if sys.argv[1:3] == ["-P", "-m"]:
    runpy.run_module(sys.argv[3], run_name="__main__")
else:
    import click

    from parlour.cli import main

    try:
        main(sys.argv[1:] or ["open"], prog_name="parlour")
    except SystemExit as ending:
        if ending.code and not sys.argv[1:]:
            click.pause()  # Or the window would close before anybody had read why.
        raise
