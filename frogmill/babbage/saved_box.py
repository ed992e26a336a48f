"""The owner's own box, kept in the user's configuration folder."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from solver.babbage.notation.round_file import parse_box
from solver.babbage.notation.toml import to_toml
from solver.babbage.rules.round import DEFAULT_BOX, Box
from solver.errors import InputError
from solver.messages import Message
from solver.text import read_file, write_whole

FOLDER_VARIABLE = "FROGMILL_CONFIG_DIR"


class SavedBox(NamedTuple):
    """A box and the file that holds it, if it is saved."""

    box: Box
    path: Path

    def to_json(self) -> dict[str, Any]:
        return {"saved": self.path.is_file(), "path": str(self.path), **self.box.to_json()}


def box_path() -> Path:
    """Where the box is saved. The environment variable FROGMILL_CONFIG_DIR moves its folder."""
    import platformdirs

    folder = os.environ.get(FOLDER_VARIABLE) or platformdirs.user_config_dir("frogmill", appauthor=False)
    return Path(folder) / "babbage-box.toml"


def load_box() -> Box:
    """The saved box, or frogmill's own reading of the game if none is saved."""
    path = box_path()
    if not os.path.exists(path):  # noqa: PTH110  (Path.exists raises for a folder that may not be entered)
        return DEFAULT_BOX
    try:
        return parse_box(read_file(path), str(path))
    except InputError as error:
        cause = Message("file.bad_box", cause=error.cause)
        raise InputError(cause, error.source, error.line) from None


def save_box(box: Box | None) -> None:
    """Save the box for later commands, or with None remove the saved one."""
    path = box_path()
    try:
        if box is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole({path: to_toml(box.to_json()).encode()})
    except OSError as error:
        raise InputError(Message("file.box_unwritable", reason=error.strerror), str(path)) from None
