import pytest

from frogmill import InputError, make_pack
from generator.kinds.chain import WriteChain
from generator.kinds.missing_tile import FindTile
from generator.kinds.program import WriteProgram
from generator.kinds.registry import KINDS
from generator.kinds.table import PlayTogether
from generator.packs.mixing import wanted
from generator.packs.request import Request


@pytest.fixture(autouse=True)
def kinds():
    """Turtles have `read`, `mend` and, at 5 and 6 only, `fold`. Numbers have `mend`."""

    def asking(kind, task, **more):
        return type(task, (kind,), {"task": task, **more})

    real = KINDS[:]
    turtles = [asking(WriteProgram, "read"), asking(WriteProgram, "mend"), asking(WriteProgram, "fold", levels=(5, 6))]
    KINDS[:] = [*turtles, WriteProgram, PlayTogether, asking(WriteChain, "mend"), WriteChain, FindTile]
    yield
    KINDS[:] = real


def mix(**options):
    return " ".join(f"{kind.letter}{grade}:{kind.task}" for kind, grade in wanted(Request(**options)).elements())


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (
            {"game": "turtles", "grades": (3, 4, 5, 6), "count": 8},
            "T3:read T3:write T4:mend T4:write T5:fold T5:write T6:read T6:write",
        ),
        ({"count": 2}, "T1:write N1:write"),
        ({"count": 4, "tasks": ("write",), "grades": (1,)}, "T1:write T1:write N1:write N1:write"),
        ({"count": 2, "tasks": ("mend",)}, "T1:mend N1:mend"),
        ({"count": 2, "tasks": ("fold",)}, "T5:fold T6:fold"),
        ({"count": 3, "tasks": ("fold", "read"), "grades": (1, 2, 5)}, "T1:read T2:read T5:fold"),
        ({"count": 2, "tasks": ("fold", "write"), "grades": (1,), "game": "turtles"}, "T1:write T1:write"),
        ({"count": 2, "players": 2, "grades": (1,)}, "M1:write M1:write"),
        ({"count": 2, "missing_tiles": "all", "game": "babbage"}, "Q1:write Q6:write"),
        (
            {"count": 4, "missing_tiles": "some", "game": "babbage", "grades": (1, 2)},
            "N1:mend Q1:write N2:write Q2:write",
        ),
    ],
    ids=str,
)
def test_tasks_take_turns_beside_writing(options, expected):
    assert mix(**options) == expected


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"tasks": ["fold"], "grades": [1, 2]}, "only for levels 5 and 6"),
        ({"tasks": ["read"], "game": "babbage"}, "no puzzle with the task read"),
        ({"tasks": ["sing"]}, "read, mend, fold or write, not 'sing'"),
        ({"tasks": []}, "a task must be"),
        ({"tasks": "mend", "players": 2}, "must include write"),
        ({"tasks": "mend", "missing_tiles": "some"}, "must include write"),
    ],
    ids=str,
)
def test_an_impossible_mix_is_refused_at_once(options, told):
    with pytest.raises(InputError, match=told):
        make_pack(**options, on_progress=lambda _: pytest.fail("work began"))
