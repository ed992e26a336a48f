"""`python -m website` builds the site."""

import gzip
import hashlib
import shutil
import sys
from pathlib import Path
from typing import Any

import click

from website import engine, offline, page, supplies
from website.supplies import Files


def _packed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _engine() -> tuple[Files, dict[str, Any]]:
    """Its files, and their names and sizes by part. A host might unpack a `.gz` on the way, so they end otherwise."""
    files: Files = {}
    parts: dict[str, Any] = {}
    for part, contents in engine.parts().items():
        for name, content in contents.items():
            packed = supplies.remembered(_packed)(content)
            files[file := f"engine/{name}-{hashlib.sha256(packed).hexdigest()[:16]}.bin"] = packed
            parts.setdefault(part, {})[name] = {"file": file, "size": len(packed)}
    return files, parts


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default="site")
def build(folder: Path) -> None:
    """Write the site to FOLDER, which is site unless given."""
    if folder.exists() and any(folder.iterdir()) and not (folder / offline.NAME).exists():
        sys.exit(f"{folder} holds something other than the site, so it is left alone.")
    engine_files, parts = _engine()
    shown = page.files(parts) | {"licences.txt": supplies.licences().encode()}
    files = {offline.NAME: offline.service_worker(shown, parts)} | shown | engine_files
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    sizes = (f"{part} {sum(file['size'] for file in listed.values()) / 1e6:.1f}" for part, listed in parts.items())
    print(f"Wrote {folder}. The engine's parts, in MB: {', '.join(sizes)}.")


if __name__ == "__main__":
    build()
