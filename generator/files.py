"""Writing files whole or not at all."""

import os
import secrets
from collections.abc import Mapping
from pathlib import Path

from solver.errors import InputError


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its place, and move them in only when all are complete."""
    drafts = {path: path.parent / f".frogmill-{secrets.token_hex(6)}.part" for path in contents}
    try:
        for path, draft in drafts.items():
            if path.is_dir():
                raise InputError("cannot write the file: it is a folder", str(path))
            with draft.open("wb") as stream:
                stream.write(contents[path])
                stream.flush()
                os.fsync(stream.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write the file: {error.strerror}", str(path)) from None
    finally:
        for draft in drafts.values():
            if draft.exists():
                draft.unlink()
