import re
from pathlib import Path

import pytest

from frogmill import babbage
from solver.errors import InputError, message_of

GAME = (Path(__file__).parents[3] / "docs/examples/finished-game.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("patrons = 7\nstart = 100", "第 2 行：起點：100 不在 0 到 99 之間"),
        ('patrons = 7\n[grid]\nC = ["/0"]', "第 3 行：C 欄：/0 會除以 0"),
        ("patorns = 7", "第 1 行：沒有 patorns 這個項目，是不是要寫 patrons？"),
        ("patrons = 7\nstart =\n", "第 2 行：寫法不符合 TOML 格式，請檢查等號、引號和括號，同一個項目也不能寫兩次"),
    ],
)
def test_a_bad_round_file_names_its_line_and_field(text, said):
    with pytest.raises(InputError) as caught:
        babbage.read_round(text)
    assert message_of(caught.value).said_in("zh-TW") == said


def test_a_marking_record_keeps_its_faults_as_messages():
    marks = babbage.check("patrons = 7", "A4 swap 56, A3 * 10, B3 - 00").to_json()["marks"]
    assert [mark["fault"].said_in("zh-TW") for mark in marks] == [
        "「55 交換」會得到 55，不是 56",
        "A3 是「±5」，不能做「*」",
        "「10 −50」會得到 −40，不在 00 到 99 之間",
    ]


def test_a_game_and_its_advice_have_no_english_but_the_names_in_its_file():
    game = babbage.read_game(GAME)
    said = [step["text"] for step in game.to_json()["steps"]]
    while game.round == 4:
        game = game.undo()
        said += [game.status, *babbage.advise(game, game.waiting_for[0]).to_json()["reasons"]]
    words = set(re.findall("[A-Za-z]+", " ".join(message.said_in("zh-TW") for message in said)))
    assert words == {*game.deal.influences, *(sheet.name for sheet in game.sheets)}
