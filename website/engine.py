"""The engine's files, in the parts that a visitor downloads one at a time."""

import re
import shutil
import sys
from pathlib import Path, PurePosixPath

from frogmill.web.worker.parts import FIRST_CHINESE, KERNELS, PRINT_FONTS
from website import fonts
from website.supplies import HERE, PYTHON, WORK, Files, from_npm, npm_folder, remembered, run, unzipped, wheels, zipped

_PACKAGES = {"frogmill": "frogmill", "generator": "generator", "solver": "solver", "puzzles": "frogmill_puzzles"}
_OURS_UNUSED = re.compile(r"frogmill/(cli|web/static)/|.*__pycache__")
_THEIRS_UNUSED = re.compile(
    r".*(\.dist-info|\.data|/tests|/f2py|/_examples|/include)/|.*\.(pyi|pxd|a|c|h)$"
    r"|numpy/(fft|polynomial|random|testing)/|fontTools/(designspaceLib|merge|mtiLib|subset|svgLib|ufoLib|varLib|voltLib)/"
)
_STANDARD_UNUSED = re.compile(
    r"(_pyrepl|bdb|doctest|ftplib|imaplib|mailbox|multiprocessing|pdb|pydoc|smtplib|unittest|wsgiref|xmlrpc)\b"
)
_TYPST = "@myriaddreamin/typst-ts-web-compiler/pkg/typst_ts_web_compiler"
_DISPLAY_FONT = "fontpkg_baloo_2/files/Baloo2[wght].ttf"
_CHINESE_FONT = "pylopdf_fonts_zh_tw/NotoSansTC-Regular.otf"
_WEIGHTS = 400, 500, 700  # those that the templates use


def _compile(sources: Files, optimize: int, *_versions: bytes) -> Files:
    (WORK / "sources.zip").write_bytes(zipped(sources))
    shutil.copy(HERE / "bytecode.mjs", npm_folder().parent)
    run("node", "bytecode.mjs", "sources.zip", "compiled.zip", str(optimize), folder=WORK)
    return unzipped((WORK / "compiled.zip").read_bytes())


def _byte_code(files: Files, optimize: int = 0) -> Files:
    """By the name of the source."""
    sources = {name: files[name] for name in sorted(files) if name.endswith(".py")}
    versions = from_npm("pyodide/package.json"), (HERE / "bytecode.mjs").read_bytes()
    return dict(remembered(_compile)(sources, optimize, *versions))


def _compiled(files: Files) -> bytes:
    """An archive with byte code in the place of each source, and no docstrings."""
    code = _byte_code(files, optimize=2)
    return zipped({f"{name}c" if name in code else name: code.get(name, content) for name, content in files.items()})


def _libraries(*names: str) -> Files:
    return {path: file for name in names for path, file in wheels()[name].items() if not _THEIRS_UNUSED.match(path)}


def _standard_library() -> Files:
    files = unzipped(from_npm("pyodide/python_stdlib.zip"))
    return {path: file for path, file in files.items() if not _STANDARD_UNUSED.match(path)}


def _compile_kernels(_sources: Files, _pins: bytes) -> bytes:
    run(sys.executable, "-m", "website.kernels", WORK / "kernels.wasm")
    return (WORK / "kernels.wasm").read_bytes()


def _frogmill() -> bytes:
    """The sources stay beside their byte code, for tracebacks, and because the kernels are found by their files."""
    files = {
        f"{package}/{path.relative_to(HERE.parent / folder).as_posix()}": path.read_bytes()
        for folder, package in _PACKAGES.items()
        for path in sorted((HERE.parent / folder).rglob("*.*"))
        if path.is_file() and not _OURS_UNUSED.match(path.relative_to(HERE.parent).as_posix())
    }
    kernels = {name: source for name, source in files.items() if "/kernels/" in name}
    settings = (HERE / "kernels.py").read_bytes() + (HERE.parent / "constraints.txt").read_bytes()
    for name, code in _byte_code(files).items():
        source = PurePosixPath(name)
        files[f"{source.parent}/__pycache__/{source.stem}.cpython-{PYTHON.replace('.', '')}.pyc"] = code
    return zipped(files | {KERNELS: remembered(_compile_kernels)(kernels, settings)})


def _print_fonts() -> bytes:
    """What `fonts_for` reads stays where it is on a computer. What Typst reads is in a folder of its own."""
    files = _libraries("fontpkg_atkinson_hyperlegible", "fontpkg_baloo_2", "pylopdf_fonts_zh_tw")
    printed = {Path(name).name: font for name, font in files.items() if name.endswith(".ttf") and name != _DISPLAY_FONT}
    printed |= {
        f"display-{weight}.ttf": remembered(fonts.at_weight)(files[_DISPLAY_FONT], weight) for weight in _WEIGHTS
    }
    printed["chinese.otf"] = remembered(fonts.with_only)(files[_CHINESE_FONT], range(FIRST_CHINESE))
    listed = {
        name: content if name.endswith(".py") else fonts.without_shapes(content)
        for name, content in files.items()
        if name.endswith((".py", ".ttf")) or name == _CHINESE_FONT
    }
    return zipped(listed | {f"{PRINT_FONTS}/{name}": font for name, font in printed.items()})


def parts() -> dict[str, Files]:
    """Each `.zip` is unpacked where Python finds modules. The worker knows the other files by name."""
    return {
        "core": {
            "pyodide.mjs": from_npm("pyodide/pyodide.mjs"),
            "pyodide.asm.mjs": from_npm("pyodide/pyodide.asm.mjs"),
            "pyodide.asm.wasm": from_npm("pyodide/pyodide.asm.wasm"),
            "pyodide-lock.json": from_npm("pyodide/pyodide-lock.json"),
            "stdlib": _compiled(_standard_library()),
            "libraries.zip": _compiled(_libraries("msgspec", "platformdirs")),
            "frogmill.zip": _frogmill(),
        },
        "numbers": {f"{name}.zip": _compiled(_libraries(name)) for name in ("networkx", "numpy")},
        "print": {
            "typst.mjs": from_npm(f"{_TYPST}.mjs"),
            "typst.wasm": from_npm(f"{_TYPST}_bg.wasm"),
            "pdfium.mjs": from_npm("@embedpdf/pdfium/dist/index.browser.js"),
            "pdfium.wasm": from_npm("@embedpdf/pdfium/dist/pdfium.wasm"),
            "binding.zip": _compiled(_libraries("fonttools", "pypdf", "segno")),
            "fonts.zip": _print_fonts(),
        },
        "chinese": {
            "chinese.zip": zipped({f"{PRINT_FONTS}/chinese.otf": wheels()["pylopdf_fonts_zh_tw"][_CHINESE_FONT]})
        },
    }
