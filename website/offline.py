"""The service worker, with the list of this version's files."""

import base64
import hashlib
import json
from typing import Any

from frogmill.web.files import page_files
from website.supplies import Files

NAME = "service-worker.js"
_EVERYDAY = "core", "numbers"  # kept on the device after one visit; the other parts once they are used


def service_worker(shown: Files, parts: dict[str, Any]) -> bytes:
    digests = {name: base64.b64encode(hashlib.sha256(file).digest()).decode() for name, file in shown.items()}
    site = {
        "page": {name: f"sha256-{digest}" for name, digest in digests.items()},
        "engine": [entry["file"] for part in parts.values() for entry in part.values()],
        "everyday": [entry["file"] for part in _EVERYDAY for entry in parts[part].values()],
    }
    return f"const SITE = {json.dumps(site, sort_keys=True)};\n".encode() + page_files()[f"site/{NAME}"].read()
