from dataclasses import replace

import pytest

from frogmill import babbage
from solver.babbage.notation.round_file import box_text, parse_box
from solver.errors import InputError

RISING = babbage.Box().with_lines([1, 2, 3, 4])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("6", (6, 6, 6, 6)),
        ("5,6,7,7", (5, 6, 7, 7)),
        ("５，６、７ ７", (5, 6, 7, 7)),
        ("5-7", (5, 6, 7, 7)),
        ("5 to 8", (5, 6, 7, 8)),
        ("５～９", (5, 7, 8, 9)),
        ("7-5", (7, 7, 6, 5)),
    ],
)
def test_the_ways_to_write_them(text, lines):
    box = babbage.Box().with_lines(text)
    assert (box.lines, box.lines_by_round) == (lines[0], lines)
    assert parse_box(box_text(box)) == box


@pytest.mark.parametrize("text", ["", "5,6", "5,6,7,7,7", "5,0,5,5", "5-11", "5,6,7,11", "5-7,7", "five"])
def test_a_game_file_refuses_others_with_their_line(text):
    with pytest.raises(InputError, match=r"game.txt.*2.*lines"):
        babbage.read_game(f"player Ada: 30 both\nlines: {text}\n", source="game.txt")


def test_four_alike_are_one_number():
    deal = babbage.deal(2, seed=1, box=babbage.Box().with_lines("5,5,5,5"))
    assert deal == babbage.deal(2, seed=1)
    assert "\nlines: 5\n" in babbage.game_text(deal)
    assert "lines_by_round" not in deal.to_json()


@pytest.mark.parametrize("computer", babbage.Computer)
def test_computers_play_each_round_on_its_own_sheet(computer):
    deal = replace(babbage.deal(2, seed=3), box=RISING).against(computer, computer)
    game, sheets = babbage.Game.start(deal), {}
    while not game.over:
        name = game.waiting_for[0]
        if game.stage is babbage.Stage.WRITE:
            sheets[game.round] = game.round_of(name).lines
        game = game.play(babbage.computer_action(game, name, computer))
    assert sheets == {1: 1, 2: 2, 3: 3, 4: 4}
    assert babbage.read_game(babbage.game_text(game)).to_json() == game.to_json()
    assert (deal.to_json()["lines"], deal.to_json()["lines_by_round"]) == (1, [1, 2, 3, 4])


def test_the_solo_proof_uses_each_rounds_lines():
    deal = babbage.deal(1, seed=3)
    plans = [babbage.plan_solo(replace(deal, box=deal.box.with_lines(lines))) for lines in (1, "1,1,2,2", 2)]
    assert all(plan.status.proved for plan in plans)
    assert plans[0].score < plans[1].score < plans[2].score
