import pytest

from frogmill import InputError, make_pack
from generator.packs.mixing import wanted
from generator.packs.request import Request


def mix(**options):
    return " ".join(f"{kind.letter[0]}{grade}:{kind.task}" for kind, grade in wanted(Request(**options)).elements())


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"game": "turtles", "grades": (3, 4), "count": 4}, "P3:predict T3:write P4:choose T4:write"),
        ({"count": 2}, "T1:write N1:write"),
        ({"count": 4, "tasks": ("write",), "grades": (1,)}, "T1:write T1:write N1:write N1:write"),
        ({"count": 2, "tasks": ("debug",)}, "P1:debug S1:debug"),
        ({"count": 2, "tasks": ("shorten",)}, "P5:shorten P6:shorten"),
        ({"count": 3, "tasks": ("shorten", "predict"), "grades": (1, 2, 5)}, "P1:predict P5:shorten S1:predict"),
        ({"count": 2, "tasks": ("shorten", "write"), "grades": (1,), "game": "turtles"}, "T1:write T1:write"),
        ({"count": 2, "size": 4, "grades": (1,), "game": "turtles"}, "T1:write T1:write"),
        ({"count": 2, "players": 2, "grades": (1,)}, "M1:write M1:write"),
        ({"count": 2, "missing_tiles": "all", "game": "babbage"}, "Q1:write Q6:write"),
        (
            {"count": 4, "missing_tiles": "some", "game": "babbage", "grades": (1, 2), "tasks": ("back", "write")},
            "S1:back Q1:write N2:write Q2:write",
        ),
    ],
    ids=str,
)
def test_tasks_take_turns_beside_writing(options, expected):
    assert mix(**options) == expected


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"tasks": ["shorten"], "grades": [1, 2]}, "only for levels 5 and 6"),
        ({"tasks": ["choose"], "game": "babbage"}, "no puzzle with the task choose"),
        ({"tasks": ["sing"]}, "back or write, not 'sing'"),
        ({"tasks": []}, "the task must be"),
        ({"tasks": "debug", "players": 2}, "must include write"),
        ({"tasks": "debug", "missing_tiles": "some"}, "must include write"),
    ],
    ids=str,
)
def test_an_impossible_mix_is_refused_at_once(options, told):
    with pytest.raises(InputError, match=told):
        make_pack(**options, on_progress=lambda _: pytest.fail("work began"))
