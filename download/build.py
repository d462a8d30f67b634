"""Freeze the Parlour that is installed in this Python into an archive, and print its path.

python download/build.py FOLDER
"""

import platform
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
MOST_BYTES = 120_000_000
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
# PyInstaller knows what these need, which is far less than all of them.
KNOWN_PACKAGES = {"numpy", "pytz"}
# Every Linux has these, and the builder's own could need a newer C library than the host has.
SYSTEM_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1")


def check_python() -> None:
    """Windows has only optimised builds. Elsewhere, one that pyenv made is a good deal slower."""
    if SYSTEM != "windows" and "-fprofile" not in str(sysconfig.get_config_vars()):
        sys.exit(f"{sys.executable} is not an optimised Python. Use conda-forge's or uv's.")


def needs(name: str) -> set[str]:
    """A distribution, and all that it needs on this system."""
    distribution = metadata.distribution(name)
    wanted = map(Requirement, distribution.requires or ())
    here = (one.name for one in wanted if not one.marker or one.marker.evaluate({"extra": ""}))
    return {distribution.name}.union(*map(needs, here))


def whole_packages() -> list[str]:
    """Any of them may hold files, or import a module by its name, which PyInstaller cannot see."""
    needed, owners = needs("parlour") - KNOWN_PACKAGES, metadata.packages_distributions()
    return sorted(name for name in owners if name.isidentifier() and needed & set(owners[name]))


def drop_unused(inside: Path) -> None:
    """The judge can only ever learn a language for which there is a word list."""
    languages = {path.name.split(".")[0] for path in inside.glob("spellchecker/resources/*")}
    for path in (*inside.glob("simplemma/**/*.plzma"), *inside.glob("babel/locale-data/*.dat")):
        if path.stem.split("_")[0] not in {*languages, "root"}:
            path.unlink()
    for library in SYSTEM_LIBRARIES:
        (inside / library).unlink(missing_ok=True)


def freeze(work: Path) -> Path:
    PyInstaller.__main__.run(
        [
            str(HERE / "launch.py"),
            *("--name", "parlour", "--log-level", "ERROR", "--noupx", "--copy-metadata", "parlour"),
            *(f"--{use}path={work / use}" for use in ("dist", "work", "spec")),
            *(
                f"--collect-{what}={name}"
                for name in whole_packages()
                for what in ("data", "submodules")
            ),
            *(f"--exclude-module={name}" for name in ("PIL", "readline", "setuptools", "tkinter")),
            *{
                "windows": [f"--icon={HERE.parent / 'web/public/icon512.png'}"],
                # A Mac asks its owner about each file that Apple has not signed.
                "macos": ["--onefile"],
                "linux": ["--strip"],
            }[SYSTEM],
        ]
    )
    folder, made = work / "Parlour", work / "dist/parlour"
    if made.is_file():
        folder.mkdir()
    shutil.move(made, folder)
    drop_unused(folder / "_internal")
    return folder


def licences() -> str:
    """Python's own, and those of every package that Parlour needs."""
    places = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    texts = [("Python", path) for place in places for path in place.glob("LICENSE*.txt")]
    for package in map(metadata.distribution, sorted(needs("parlour"))):
        for file in package.files or ():
            if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE", "OFL")):
                texts.append((f"{package.name} {package.version}", Path(file.locate())))
    return "\n\n".join(
        f"==== {name} ====\n\n{path.read_text('utf-8', 'replace')}"
        for name, path in texts
        if path.suffix not in (".py", ".pyc")
    )


def main(target: Path) -> None:
    check_python()
    name = f"parlour-{metadata.version('parlour')}-{SYSTEM}-{platform.machine().lower()}"
    with TemporaryDirectory() as work:
        folder = freeze(Path(work))
        shutil.copy(HERE / "Read me.txt", folder)
        (folder / "Licences.txt").write_text(licences(), "utf-8")
        form = "gztar" if SYSTEM == "linux" else "zip"
        archive = Path(shutil.make_archive(str(target.resolve() / name), form, work, folder.name))
    if (size := archive.stat().st_size) > MOST_BYTES:
        sys.exit(f"{archive} has {size:,} bytes, and a download may have {MOST_BYTES:,}.")
    print(archive)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
