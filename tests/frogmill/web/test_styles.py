"""The page's style sheets."""

import re

from frogmill.web.files import page_files


def test_every_user_select_has_the_twin_that_safari_needs():
    sheets = "".join(file.read().decode() for file in page_files().values() if file.suffix == ".css")
    rules = [rule for rule in re.findall(r"{([^{}]*)}", sheets) if "user-select" in rule]
    assert rules
    for rule in rules:
        values = dict(re.findall(r"([-\w]*user-select)\s*:\s*([-\w]+)", rule))
        assert values.get("-webkit-user-select") == values.get("user-select"), rule
