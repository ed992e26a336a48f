"""Each kind's marks, for answers in every spelling that the manual lists."""

import itertools
import random
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

import pytest

import frogmill
from generator.kinds.missing_tile import FindTile
from generator.kinds.program import WriteProgram
from generator.kinds.question import AskAboutProgram
from generator.kinds.registry import KINDS, tasks
from generator.kinds.rivals import FEW_RIVALS
from generator.kinds.sheet import AskAboutSheet
from generator.kinds.table import PlayTogether
from generator.packs.manifest import puzzles_of
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.referee import next_lines
from solver.limits import NEVER
from solver.messages import Message, languages
from solver.turtles.coaching.repair import changes
from solver.turtles.questions.question import Question, place_of, spelling
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Card
from solver.turtles.rules.referee import run
from solver.turtles.rules.settings import BOOKLET

STORED = frogmill.load_pack(Path(__file__).parents[1] / "packs" / "format-1.json")
LASER, RULEBOOK, _, _, _, PAIR, NEAR, GAP = range(8)
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


@pytest.fixture(scope="module")
def pack():
    records = STORED.puzzles
    for task in tasks():
        grades = [5] if task == "shorten" else [1, 3, 5]
        options = {"missing_tiles": "some", "count": 18} if task == "write" else {"count": 6}
        records += frogmill.make_pack(tasks=[task], grades=grades, seed=3, jobs=1, **options).puzzles
    return replace(STORED, puzzles=records)


@pytest.fixture(scope="module")
def puzzles(pack):
    puzzles = puzzles_of(pack)
    assert set(map(type, puzzles)) == set(KINDS)
    for puzzle in puzzles:
        puzzle.prove(NEVER)
    return puzzles


def programs(program):
    main, function = program.main, program.function
    words = str.maketrans({"F": "forward ", "L": "left ", "R": "right ", "Z": "laser ", "X": "frog "})
    chinese = str.maketrans({"F": "前進、", "L": "左轉、", "R": "右轉、", "Z": "雷射、", "X": "青蛙、"})
    for spell in (str, " ".join, ",".join, lambda row: row.translate(words), lambda row: row.translate(chinese)):
        for form in ("{} (X = {})", "{} X={}", "{}; function: {}", "{} / {}", "{} ({})") if function else ("{}",):
            yield form.format(spell(main), spell(function))


def about_a_board(asked):
    if asked.task == "predict":
        cell, way = asked.board.cell_name(asked.answer.cell), asked.answer.heading
        ways = ["", way.name, *(each[way] for each in ("↑→↓←", "上右下左", "^>v<", "NESW", "URDL"))]
        ways += [verb + "上右下左"[way] for verb in ("向", "往", "朝向", "面向")]
        return [cell + between + each for each in ways for between in ("", " ", ", ")]
    if asked.task == "choose":
        return ["ABCD"[asked.answer], str(asked.answer + 1), *programs(asked.program)]
    cards, spelt = [spelling(asked.program)[spot] for spot in asked.spots], list(programs(asked.program))
    if asked.task == "fill":
        spelt += [between.join(cards) for between in ("", " ", ", ")]
    if asked.task == "debug":
        row, index = place_of(asked.shown[0], asked.spots[0])
        forms = ["{} {}", "{}{}", "{}: {}", "card {} is {}", "第{}張換成{}", "{0} {2} to {1}", "{0} {2}→{1}", "{} → {}"]
        for form in forms if row == "main" else ["X{} {}", "function {} {}", "函數第{}張 {}"]:
            spelt.append(form.format(index + 1, cards[0], asked.shown[0][asked.spots[0]]))
        printed = Message(f"card.{Card(cards[0]).name.lower()}").said_in("zh-TW")
        spelt.append(f"{'函數的' * (row != 'main')}第 {index + 1} 張卡要換成{printed}")
    return spelt


def results(chain):
    for start, between, width in itertools.product(([], [chain.start]), (" ", ", ", "→", "-", " -> ", "、"), (1, 2)):
        yield between.join(f"{number:0{width}}" for number in (*start, *(line.result for line in chain.lines)))
    if chain.lines[1:]:
        yield " ".join(f"{place}) {line.result}" for place, line in enumerate(chain.lines, 1))


def sums(chain):
    pairs = list(zip((chain.start, *(line.result for line in chain.lines)), chain.lines, strict=False))
    for form, between in (("{0}{1.move}={1.result}", ", "), ("{1.move.label} {1.result}", " ")):
        yield between.join(form.format(number, line) + " Σ" * line.sigma for number, line in pairs)


def about_a_sheet(solved):
    task, chain = solved.question.task, solved.chain
    if task == "debug":
        line, was, result, _ = solved.wrong
        forms = ["{} {}", "line {} is {:02}", "第{}行 {}", "{0}: {2} → {1}"]
        column = " ".join(str(line.result) for line in solved.lines)
        return [column, *(form.format(line, result, was) for form in forms)]
    if task == "fill":
        gaps = [line for line, shown in zip(chain.lines, solved.question.lines, strict=True) if not shown.move]
        forms = ["{0.tile}", "{0.tile} {0.move}", "{0.move.label}", "{0}", "{0.tile} {0.move.label} = {0.result}"]
        return [str(chain), *(between.join(map(form.format, gaps)) for form in forms for between in (" ", ", "))]
    whole = " ".join(str(number) for number in (chain.start, *(line.result for line in chain.lines)))
    return (
        [str(chain.start), f"{chain.start:02}", whole]
        if task == "back"
        else [*results(chain), *sums(chain), str(chain)]
    )


def spellings(puzzle):
    if isinstance(puzzle, AskAboutProgram):
        return [*about_a_board(puzzle.asked), *puzzle.rivals.listed]
    if isinstance(puzzle, WriteProgram):
        return [*programs(puzzle.answer.program), *puzzle.rivals.listed]
    if isinstance(puzzle, PlayTogether):
        named = [f"{seat.name}: {next(programs(seat.answer.program))}" for seat in puzzle.seats if seat.answer]
        return [*named, "; ".join(named), named[-1].partition(": ")[2]]
    if isinstance(puzzle, AskAboutSheet):
        return about_a_sheet(puzzle.solved)
    if isinstance(puzzle, FindTile):
        return [puzzle.tile.label, str(puzzle.tile), *(f"{puzzle.gap.slot} {move}" for move in puzzle.tile.moves)]
    in_full = ", ".join(
        f"{line.tile} {line.move.label} = {line.result}{' Σ' * line.sigma}" for line in puzzle.chain.lines
    )
    chain = puzzle.chain
    return [str(chain), f"{chain.start} {in_full}", *results(chain), *sums(chain), *puzzle.rivals.listed]


def best_verdict(puzzle):
    return "par" if puzzle.has_par() else "right"


def test_every_answer_in_the_key_is_right_in_every_spelling(puzzles):
    for puzzle in puzzles:
        for text in spellings(puzzle):
            for typed in (text, text.lower(), f" '{text} ", text.translate(WIDE)):
                assert puzzle.mark(typed).verdict == best_verdict(puzzle), (puzzle.head()["id"], typed)


@pytest.mark.parametrize("lang", languages())
def test_the_marking_sheet_can_be_typed_as_it_stands(pack, lang):
    for puzzle in puzzles_of(replace(pack, style=replace(pack.style, lang=lang))):
        for row in puzzle.summary():
            assert puzzle.mark(row.answer).verdict == best_verdict(puzzle), row.answer


def test_the_key_lists_every_other_par_answer_when_there_are_few(puzzles):
    written = [puzzle for puzzle in puzzles if puzzle.has_par() and puzzle.letter in ("TJ", "P", "N")]
    assert {puzzle.game for puzzle in written if puzzle.rivals.listed} == {"turtles", "babbage"}
    for puzzle in written:
        number, _, listed = puzzle.rivals
        assert len({*listed} - {puzzle.summary()[0].answer}) == (number if number <= FEW_RIVALS else 0)
        assert all(each in puzzle.key()["notes"][0] for each in listed)


def test_a_program_one_card_off_is_marked_as_the_referee_plays_it(puzzles):
    chance = random.Random(1)
    for puzzle in (puzzle for puzzle in puzzles if isinstance(puzzle, WriteProgram)):
        asked = getattr(puzzle, "asked", None)
        if puzzle.task in ("write", "fill", "debug"):
            right = asked.program if asked else puzzle.answer.program
            for fix in chance.sample([fix for fix in changes(right, "main") if fix.program.cards >= right.cards], 4):
                mark = puzzle.mark(next(programs(fix.program)))
                wins = run(puzzle.board, fix.program, BOOKLET).won and not asked
                assert mark.verdict.solved if wins else (mark.verdict == "wrong" and mark.why and mark.slip), fix


def test_any_legal_chain_gets_the_mark_of_its_lines_or_better_from_its_results(puzzles):
    chance = random.Random(1)
    for puzzle in (puzzle for puzzle in puzzles if puzzle.letter == "N"):
        for kept in range(len(puzzle.chain.lines)):
            chain = Chain(puzzle.chain.start, puzzle.chain.lines[:kept])
            chain = chain.then(chance.choice(list(next_lines(puzzle.round, chain))))
            marks = puzzle.mark(str(chain)), puzzle.mark(next(results(chain)))
            if chain.cards == len(puzzle.round.cards):
                assert all(mark.verdict.solved for mark in marks)
            elif puzzle.chain.cards == len(puzzle.round.cards) > kept + 1:
                assert {mark.why.code for mark in marks} == {"mark.wrong.misses"}


def test_no_other_reply_to_a_number_question_is_right(puzzles):
    for puzzle in (puzzle for puzzle in puzzles if isinstance(puzzle, AskAboutSheet)):
        chain, bug, shown = puzzle.solved.chain, puzzle.solved.wrong, puzzle.asked.lines
        numbers = [line.result for line in chain.lines]
        if bug:
            others = [f"{bug.line} {bug.result + 1}", f"{bug.line % len(shown) + 1} {bug.result}"]
        elif puzzle.task == "fill":
            gaps = [line.tile for line, each in zip(chain.lines, shown, strict=True) if not each.move]
            slots = [slot for slot, _ in puzzle.round.grid.items()]
            others = [" ".join([*gaps[:-1], slot]) for slot in slots if slot != gaps[-1]]
        else:
            whole = [chain.start, *numbers] if puzzle.task == "back" else numbers
            others = [" ".join(str(n + (at == k)) for k, n in enumerate(whole)) for at in range(len(whole))]
        assert {puzzle.mark(text).verdict for text in others} == {"wrong"}, (puzzle.question_id, others)


def said(puzzle, text):
    verdict, why, slip, _ = puzzle.mark(text)
    return " | ".join(filter(None, (verdict, why, slip)))


def own(item):
    (puzzle,) = puzzles_of(frogmill.make_pack([item]))
    return puzzle


def question(board, task, *shown):
    return own(Question(Board.from_line(board), task, shown))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("FRFF", "par"),
        ("FLLLFF", "right | 6 cards, and par is 4."),
        ("FRFFL", "right | 5 cards, and par is 4."),
        ("FFRFF", "wrong | Card 2, a forward, goes wrong: the turtle*bug*| One forward too many."),
        ("FLFF", "wrong | Card 2, a left, *| Left and right mixed up."),
        ("FRF", "wrong | The cards run out with the turtle at B2*| One forward too few."),
        ("XX", "wrong | Card 1 is a frog, but the function row is empty.*"),
        ("FXX; F", "wrong | Card 2, *"),
        ("FRXX F", "right | 5 cards*"),
        ("F R X X F", "unread | it has a frog and no function*"),
        ("F?F", "unread | 'f?f' in the main row is not made of cards*"),
        ("F" * 401, "unread | it is longer than*"),
        ("X×50 (X = L×50)", "unread | it plays more than*"),
        ("#NAME?", "unread | the spreadsheet*"),
        *((text, "blank") for text in ("", " ", "-", "—", "Absent", "Abs.", "（病假）", "缺席")),
        ("✓", "right | Marked by hand."),
        ("✗", "wrong | Marked by hand."),
    ],
)
def test_a_written_program(text, expected):
    assert fnmatch(said(own("..*/^.."), text), expected)


def test_the_frog_may_beat_a_plain_par_and_a_plain_program_wins_where_par_has_the_frog():
    assert said(own(">......*"), "XXF (X=FFF)") == "par | 6 cards, which beats the par of 7."
    rulebook = puzzles_of(STORED)[RULEBOOK]
    assert said(rulebook, STORED.puzzles[RULEBOOK]["plain"]["main"]) == "right | 14 cards, and par is 9."


def test_a_false_par_in_a_manifest_earns_no_par():
    board, round = own("..*/^..").record, STORED.puzzles[PAIR]
    padded = board | {"par": 6, "plain": {"main": "FLLLFF", "cards": 6}, "frog": None}
    cut = round | {"chain": round["chain"][:2], "cards": 1, "lines": 2}
    program, chain = puzzles_of(replace(STORED, puzzles=(padded, cut)))
    assert (program.mark("FLLLFF").verdict, program.mark("FRFF").verdict) == ("right", "par")
    assert (chain.mark("57 75").verdict, chain.mark("57 75 55 50").verdict) == ("wrong", "par")


PREDICT, DEBUG = ("..*/.../^..", "predict", "FRF="), ("..*/^..", "debug", "FLFF=")
CHOOSE, FILL = ("..*/^..", "choose", "FLFF=", "FRFF=", "FRF="), ("..*/^..", "fill", "F?FF=")
FROG_BUG = "#.*/..#/>#.", "debug", "XX=LFLF"
SHORTEN = "#.*/..#/>#.", "shorten", "LFRFLFRF="


@pytest.mark.parametrize(
    ("asked", "text", "expected"),
    [
        (PREDICT, "B2", "right | The way it faces was not typed*"),
        (PREDICT, "B2 up", "wrong | It stops on B2, facing right, not on B2, facing up. | The right square*"),
        (PREDICT, "C2 →", "wrong | *| A turn taken for a step."),
        (PREDICT, "H8 up", "unread*"),
        (PREDICT, "B2 or B3", "unread*"),
        (CHOOSE, "A", "wrong | *| Left and right mixed up."),
        (CHOOSE, "©", "wrong | *| One forward too few."),
        (CHOOSE, "D", "unread | type the letter of one program, from A to C"),
        (FILL, "→", "right"),
        (FILL, "L", "wrong | *| Left and right mixed up."),
        (FILL, "RFFLF", "wrong | It wins, but it changes cards*"),
        (DEBUG, "2 →", "right"),
        (DEBUG, "2 F", "wrong | *| A forgotten turn."),
        (DEBUG, "3 R", "wrong | Card 3 was right as it was. The bug is card 2. | The bug was not found."),
        (DEBUG, "3", "wrong | The bug is card 2.*"),
        (DEBUG, "2", "unread | type both*"),
        (DEBUG, "R", "unread | type both*"),
        (DEBUG, "L -> R", "unread | type both*"),
        (FROG_BUG, "3 R", "right"),
        (FROG_BUG, "XX / LFRF", "right"),
        (("#.*/..#/>#.", "debug", "XX=RFRF"), "1 L", "wrong | *1 was taken to be a card of the main program*"),
        (DEBUG, "9 R", "unread | that row has no card 9*"),
        (SHORTEN, "XX (X=LFRF)", "par"),
        (SHORTEN, "XXF (X=LFRF)", "right | 7 cards, and par is 6."),
        (SHORTEN, "LFRFLFRF", "wrong | It has 8 cards, and the row has 8.*"),
        (SHORTEN, "XX (X=LFRFZ)", "wrong | It wins, but does not play the row*"),
    ],
)
def test_a_question_about_a_board(asked, text, expected):
    assert fnmatch(said(question(*asked), text), expected)


@pytest.mark.parametrize(
    ("place", "text", "expected"),
    [
        (PAIR, "57 75 65 55 50", "right | 5 lines, and par is 4."),
        (PAIR, "57 75", "wrong | Every sum is right, but it does not make 50. | A card was not made."),
        (PAIR, "57 75 56 50", "wrong | Line 3: no tile takes 75 to 56. | The sum was worked out wrongly."),
        (
            PAIR,
            "A2 - 57, A4 交換 75, B2 - 73",
            "wrong | Line 3: 75 −20 gives 55, not 73. | The tens were counted as ones.",
        ),
        (PAIR, "57 75 74 73 72 71 70 50", "wrong | Line *: the round has no line *| A line that the rules*"),
        (PAIR, "E4 + 60", "wrong | *has no tile at E4.*"),
        (PAIR, "59-2=57, swap 75, -20 73", "wrong | Line 3: 75 −20 gives 55, not 73.*"),
        (PAIR, "1) 57", "wrong | Every sum is right*"),
        (PAIR, "-3 56", "wrong | Line 1: no tile has the move -3.*"),
        *((PAIR, text, "unread | type the result*") for text in ("fifty", "-2 -1", "A2 -2, A1 -1", "57 ? 55 50")),
        *(
            (PAIR, text, "unread | the spreadsheet*")
            for text in ("14-Mar", "2026/3/14", "577555", "577,555", "3月14日")
        ),
        (GAP, "4", "right"),
        (GAP, "±99", "unread | type just one of the tiles on offer*"),
    ],
)
def test_a_number_puzzle(place, text, expected):
    assert fnmatch(said(puzzles_of(STORED)[place], text), expected)


def test_the_key_lists_the_other_ways_to_fold_a_row():
    puzzle = question(">......*", "shorten", "FFFFFFF=")
    puzzle.prove(NEVER)
    mains = ("".join(cards) for n in range(1, 6) for cards in itertools.product("FX", repeat=n))
    texts = [f"{main} (X = {'F' * (6 - len(main))})" for main in mains]
    assert puzzle.rivals.number == sum(puzzle.mark(text).verdict == "par" for text in texts) - 1 > FEW_RIVALS
    puzzle = question("#..*/..##/>#..", "shorten", "LFRFLFRFF=")
    puzzle.prove(NEVER)
    assert puzzle.key()["notes"][0] == "No other answer is as good."


def test_part_of_a_sheet_is_not_taken_for_the_whole(puzzles):
    for puzzle in (puzzle for puzzle in puzzles if isinstance(puzzle, AskAboutSheet)):
        if puzzle.task == "predict" and puzzle.chain.lines[1:]:
            assert puzzle.mark(str(puzzle.solved.chain.end)).verdict == "unread"
        if puzzle.task == "fill":
            pairs = zip(puzzle.solved.chain.lines, puzzle.asked.lines, strict=True)
            moves = " ".join(str(line.move) for line, shown in pairs if not shown.move)
            assert puzzle.mark(moves.replace("+", "=")).verdict.solved == ("+" not in moves)


def test_a_pair_of_results_that_became_a_decimal():
    chain = own(frogmill.babbage.Round(start=65, lines=3, patrons=(70, 60)))
    assert [chain.mark(text).verdict for text in ("60 70", "60.7", "60,7", "60.8")] == ["par", "par", "par", "wrong"]


def test_each_other_tile_on_offer_is_wrong():
    gap = puzzles_of(STORED)[GAP]
    assert {gap.mark(tile.label).verdict for tile in gap.gap.choices if tile != gap.tile} == {"wrong"}


def test_a_set_up_card_gets_the_mark_of_its_worst_turtle():
    table = puzzles_of(STORED)[4]
    assert fnmatch(said(table, "Dot: LFLFRFFRFLFF; Pi: LF"), "wrong | Pi: The cards run out*")


def test_turtles_that_cannot_get_home_alone_are_marked_on_everyones_turns():
    table = puzzles_of(STORED)[3]
    turns = table.key()["notes"][0].splitlines()[1:]
    assert said(table, "; ".join(turns)) == "right"
    assert not table.mark("; ".join(turn[:-1] for turn in turns)).verdict.solved


def test_no_text_fails_to_get_a_mark(puzzles):
    chance = random.Random(2)
    pieces = [
        *"FLRZX=()?-+*/×→←.,:;#Σ²٣ 0123456789",
        "A1",
        "B2 ",
        "E4",
        "swap",
        "function",
        "Dot",
        "99",
        " 07 ",
        "copy",
    ]
    for puzzle in {type(puzzle): puzzle for puzzle in puzzles}.values():
        for _ in range(150):
            mark = puzzle.mark("".join(chance.choices(pieces, k=chance.randint(1, 7))))
            assert mark.verdict not in ("wrong", "unread") or mark.why.said_in("zh-TW") != mark.why
