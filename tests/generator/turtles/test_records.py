import re
from pathlib import Path

import pytest

from frogmill import Budget, turtles
from frogmill.sources import shipped_files

BOARDS = list(turtles.load_boards("records"))
CLAIMS = re.findall(
    r"^// --for (\w+)(.*): (\d+)(?:, with the function (\w+))?$",
    shipped_files("turtles")["records"].read_text("utf-8"),
    re.MULTILINE,
)
PAGE = (Path(__file__).parents[3] / "docs/records.md").read_text("utf-8")
RULES = {"": turtles.Rules(), " --bump bug --deck box": turtles.Rules(bump="bug", deck=turtles.BOX_DECK)}


@pytest.mark.parametrize(("board", "claim"), list(zip(BOARDS, CLAIMS, strict=True)), ids=[each.name for each in BOARDS])
def test_each_record_is_proved_again_and_is_in_the_manual(board, claim):
    """A function stands in for a frog proof that is too slow here. It shows that the saving is at least so great."""
    goal, options, figure, function = claim
    report = turtles.solve(
        board, RULES[options], frog=goal != "plain", function=function or None, budget=Budget(seconds=None)
    )
    found = report.plain.cards - report.frog.cards if goal == "saving" else report.best.cards
    assert (report.status, found, board.tiles_over_box()) == ("optimal", int(figure), {})
    assert f"{board.name}: **{figure}**" in PAGE and turtles.board_id(board) in PAGE
