"""What the site takes from others. npm and pip fetch it from the registries they are set to use, and check the pins."""

import functools
import io
import json
import re
import shutil
import subprocess
import sys
import warnings
import zipfile
from email import message_from_bytes
from pathlib import Path

import joblib

Files = dict[str, bytes]  # by path
HERE = Path(__file__).parent
WORK = HERE.parent / "build" / "site"
PYTHON = "3.14"
_PLATFORM = "pyemscripten_2026_0_wasm32"
_LICENCE = re.compile(r"(?i)(.*/)?(licen[cs]e|copying)[^/]*")
# Slow steps are done again only when their code or their arguments change.
warnings.filterwarnings("ignore", "Persisting input arguments")
remembered = joblib.Memory(WORK, verbose=0).cache


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {entry.filename: opened.read(entry) for entry in opened.infolist() if not entry.is_dir()}


def zipped(files: Files) -> bytes:
    """The same bytes for the same files. They are only stored, since the archive compresses better as a whole."""
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return stream.getvalue()


def run(program: str, *arguments: str | Path, folder: Path = HERE.parent) -> None:
    if not (found := shutil.which(program)):
        sys.exit(f"Building the site needs {program}, which comes with Node.js 20 or later.")
    if subprocess.run([found, *map(str, arguments)], cwd=folder, check=False).returncode:
        sys.exit(f"The site was not built, because `{Path(program).name} {arguments[0]} …` failed.")


@functools.cache
def npm_folder() -> Path:
    """Where the packages of `package-lock.json` are installed."""
    lock = WORK / "package-lock.json"
    if not lock.exists() or lock.read_bytes() != (HERE / lock.name).read_bytes():
        for name in ("package.json", lock.name):
            shutil.copy(HERE / name, WORK)
        try:
            run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", folder=WORK)
        except BaseException:
            lock.unlink()
            raise
    return WORK / "node_modules"


def from_npm(path: str) -> bytes:
    return (npm_folder() / path).read_bytes()


@functools.cache
def wheels() -> dict[str, Files]:
    """The contents of each wheel in `wheels.txt`, by the name of its project."""
    return {name: unzipped(wheel) for name, wheel in _downloaded((HERE / "wheels.txt").read_text()).items()}


def _download(pins: str) -> Files:
    shutil.rmtree(folder := WORK / "wheels", ignore_errors=True)
    (listed := WORK / "wheels.txt").write_text(pins)
    target = "--only-binary=:all:", "--platform", _PLATFORM, "--python-version", PYTHON
    options = "--quiet", "--disable-pip-version-check", "--no-deps", "--require-hashes", *target
    run(sys.executable, "-m", "pip", "download", *options, "--requirement", listed, "--dest", folder)
    return {wheel.name.partition("-")[0]: wheel.read_bytes() for wheel in sorted(folder.iterdir())}


_downloaded = remembered(_download)


def licences() -> str:
    """Each supply's name, version and licence, and then the texts that came with them."""
    found: dict[str, list[bytes]] = {"frogmill: MIT": [(HERE.parent / "LICENSE").read_bytes()]}
    for name in json.loads((HERE / "package.json").read_bytes())["dependencies"]:
        about, files = json.loads(from_npm(f"{name}/package.json")), sorted((npm_folder() / name).iterdir())
        found[f"{name} {about['version']}, from npm: {about['license']}"] = [
            file.read_bytes() for file in files if _LICENCE.fullmatch(file.name)
        ]
    for wheel in wheels().values():
        facts = message_from_bytes(next(text for path, text in wheel.items() if path.endswith(".dist-info/METADATA")))
        licence = facts["License-Expression"] or facts["License"] or "see below"
        found[f"{facts['Name']} {facts['Version']}, from PyPI: {licence}"] = [
            text for path, text in wheel.items() if ".dist-info/" in path and _LICENCE.fullmatch(path)
        ]
    notes = [
        "Pyodide holds CPython (PSF-2.0). The Typst compiler is Apache-2.0. Their source is named in their packages.",
        "The fonts Baloo 2 and Noto Sans TC also come as fixed weights and as subsets, under the same licence.",
    ]
    texts = [f"\n==== {title} ====\n\n{text.decode(errors='replace')}" for title in found for text in found[title]]
    return "\n".join(["This site is made of:", "", *found, "", *notes, *texts])
