from frogmill.turtles.drawing import draw_png as draw_png, draw_svg as draw_svg, save_drawing as save_drawing
from frogmill.turtles.loading import (
    load_board as load_board,
    load_boards as load_boards,
    read_board as read_board,
    read_boards as read_boards,
)
from frogmill.turtles.puzzles import grade_board as grade_board, save_puzzles as save_puzzles
from frogmill.turtles.solving import (
    check as check,
    check_table as check_table,
    compile_search as compile_search,
    hint as hint,
    is_compiled as is_compiled,
    run as run,
    solve as solve,
    solve_many as solve_many,
    solve_table as solve_table,
)
from generator.printing.art.sprites import sprites as sprites
from generator.turtles.boards import generate as generate
from generator.turtles.difficulty import Features as Features
from generator.turtles.fair.layouts import generate_layouts as generate_layouts
from generator.turtles.fair.seating import FairLayout as FairLayout, Seat as Seat
from generator.turtles.grades import GRADES as GRADES, Grade as Grade
from generator.turtles.grading import Puzzle as Puzzle
from generator.turtles.improving.goals import Goal as Goal
from generator.turtles.improving.improvement import Improvement as Improvement, improve as improve
from solver.limits import Limit as Limit
from solver.turtles.coaching.diagnosis import Reason as Reason, Verdict as Verdict
from solver.turtles.coaching.hint import Hint as Hint
from solver.turtles.coaching.repair import Fix as Fix
from solver.turtles.coaching.trial import Mistake as Mistake, MistakeKind as MistakeKind, Trial as Trial
from solver.turtles.notation.cards import read_deck as read_deck, read_program as read_program
from solver.turtles.notation.grid import board_text as board_text
from solver.turtles.notation.ids import board_id as board_id
from solver.turtles.questions.question import Question as Question, Task as Task
from solver.turtles.rules.board import (
    BOX_TILES as BOX_TILES,
    Board as Board,
    Heading as Heading,
    Layout as Layout,
    Player as Player,
    Pose as Pose,
    Tile as Tile,
    Turtle as Turtle,
)
from solver.turtles.rules.program import Card as Card, Program as Program, Slot as Slot
from solver.turtles.rules.referee import Event as Event, Run as Run, State as State, Step as Step
from solver.turtles.rules.settings import BOX_DECK as BOX_DECK, Deck as Deck, Rules as Rules
from solver.turtles.search.report import Report as Report, TableReport as TableReport
from solver.turtles.search.solution import (
    Answer as Answer,
    Optima as Optima,
    Solution as Solution,
    Statistics as Statistics,
)
from solver.turtles.table.check import TableCheck as TableCheck
from solver.turtles.table.facts import Fact as Fact, FactKind as FactKind
from solver.turtles.table.game import (
    Mode as Mode,
    Outcome as Outcome,
    Position as Position,
    TableGame as TableGame,
    Turn as Turn,
)
from solver.turtles.table.layouts import as_layout as as_layout, standard_layout as standard_layout
from solver.turtles.table.planning import Coach as Coach, TableHint as TableHint
