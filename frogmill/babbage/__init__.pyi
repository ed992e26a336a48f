from frogmill.babbage.drawing import draw_png as draw_png, draw_svg as draw_svg, save_drawing as save_drawing
from frogmill.babbage.games import (
    advise as advise,
    computer_action as computer_action,
    load_game as load_game,
    plan_solo as plan_solo,
    play_computers as play_computers,
    read_game as read_game,
    save_game as save_game,
)
from frogmill.babbage.loading import (
    box_path as box_path,
    load_box as load_box,
    load_round as load_round,
    load_rounds as load_rounds,
    read_round as read_round,
    read_rounds as read_rounds,
    save_box as save_box,
)
from frogmill.babbage.puzzles import (
    grade_round as grade_round,
    load_puzzle as load_puzzle,
    read_puzzle as read_puzzle,
    solve_missing as solve_missing,
)
from frogmill.babbage.solving import check as check, solve as solve, solve_many as solve_many
from generator.babbage.deals import Hardness as Hardness, deal as deal, rate_hands as rate_hands
from generator.babbage.grades import GRADES as GRADES, Grade as Grade
from generator.babbage.grading import Puzzle as Puzzle, save_puzzles as save_puzzles
from generator.babbage.rounds import generate as generate
from solver.babbage.coaching.marking import MarkedLine as MarkedLine, Marking as Marking
from solver.babbage.game.file.writer import game_text as game_text
from solver.babbage.game.players.advice import Advice as Advice, AdvisedLine as AdvisedLine, SoloPlan as SoloPlan
from solver.babbage.game.rules.actions import (
    Action as Action,
    Debug as Debug,
    Pick as Pick,
    Take as Take,
    Write as Write,
)
from solver.babbage.game.rules.deal import (
    Computer as Computer,
    Deal as Deal,
    DealtRound as DealtRound,
    Patron as Patron,
    Player as Player,
    Subroutine as Subroutine,
)
from solver.babbage.game.rules.referee import Game as Game
from solver.babbage.game.rules.scoring import Award as Award, Reason as Reason
from solver.babbage.game.rules.sheets import Sheet as Sheet, Stage as Stage, Step as Step
from solver.babbage.grids.design import GridDesign as GridDesign, design_grid as design_grid
from solver.babbage.grids.graph import (
    ReachMap as ReachMap,
    ShortestChains as ShortestChains,
    reach_map as reach_map,
    shortest_chains as shortest_chains,
)
from solver.babbage.grids.rating import GridRating as GridRating, TileRating as TileRating, rate_grid as rate_grid
from solver.babbage.notation.chain_text import WrittenLine as WrittenLine
from solver.babbage.notation.conditions import Conditions as Conditions
from solver.babbage.notation.ids import round_from_id as round_from_id, round_id as round_id
from solver.babbage.notation.missing_tile import MissingTile as MissingTile
from solver.babbage.notation.round_file import round_from_json as round_from_json, round_text as round_text
from solver.babbage.notation.sheet_question import SheetLine as SheetLine, SheetQuestion as SheetQuestion
from solver.babbage.rules.chain import Chain as Chain, Line as Line
from solver.babbage.rules.grid import PRINTED_GRID as PRINTED_GRID, Grid as Grid
from solver.babbage.rules.referee import next_lines as next_lines
from solver.babbage.rules.round import (
    Ability as Ability,
    Box as Box,
    Card as Card,
    CardKind as CardKind,
    Round as Round,
)
from solver.babbage.rules.tiles import Move as Move, Operation as Operation, Tile as Tile, TileKind as TileKind
from solver.babbage.search.sheets import SheetAnswer as SheetAnswer, WrongLine as WrongLine
from solver.babbage.search.solution import MissingTileSolution as MissingTileSolution, Solution as Solution
