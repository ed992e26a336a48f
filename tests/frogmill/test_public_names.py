import importlib

import pytest


@pytest.mark.parametrize("name", ["frogmill", "frogmill.turtles", "frogmill.babbage"])
def test_every_listed_name_loads_and_is_explained(name):
    package = importlib.import_module(name)
    exported = {item: getattr(package, item) for item in package.__all__}
    assert "solve" in exported or "turtles" in exported
    functions = {item: value for item, value in exported.items() if callable(value) and item.islower()}
    assert [item for item, function in functions.items() if not function.__doc__] == []
