import json
from pathlib import Path

import pytest

import frogmill

STORED = Path(__file__).with_name("format-1.json")


@pytest.fixture(scope="session")
def stored():
    """A pack with every kind of puzzle, as the first release wrote it. The file must never be rewritten."""
    return frogmill.load_pack(STORED)


@pytest.fixture
def fields():
    """The same manifest as JSON, to edit."""
    return json.loads(STORED.read_text(encoding="utf-8"))
