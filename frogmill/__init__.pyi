from frogmill.marking import (
    answers_csv as answers_csv,
    mark_pack as mark_pack,
    marks_csv as marks_csv,
    read_pupils as read_pupils,
)
from frogmill.packs import load_pack as load_pack, make_pack as make_pack, print_pack as print_pack
from frogmill.reading import read_pack as read_pack
from frogmill.web import serve as serve
from generator.packs.manifest import Pack as Pack
from generator.packs.marking.marks import Marks as Marks, Pupil as Pupil
from generator.packs.printed import PrintedPack as PrintedPack
from generator.packs.request import PackProgress as PackProgress
from generator.printing.fonts import font_files as font_files
from generator.printing.style import PackStyle as PackStyle
from solver.errors import (
    BudgetError as BudgetError,
    FrogmillError as FrogmillError,
    ImpossibleError as ImpossibleError,
    InputError as InputError,
    LimitError as LimitError,
    RefereeError as RefereeError,
)
from solver.limits import Budget as Budget, Status as Status

from . import babbage as babbage, turtles as turtles
