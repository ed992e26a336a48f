"""Marking what a child wrote on a board's page, by the booklet's rules."""

import contextlib
import re
from collections.abc import Callable

from solver.assumptions import assume
from solver.errors import InputError
from solver.limits import Deadline
from solver.marks import RIGHT, Mark, Verdict, bare, words_for, wrong
from solver.messages import Message, joined
from solver.turtles.coaching import trial
from solver.turtles.notation.cards import read_program
from solver.turtles.questions.phrases import CHOICES, pose_phrase, slot_phrase
from solver.turtles.questions.question import BETWEEN, GAP, Question, Task, place_of, program_of, spelling
from solver.turtles.questions.slips import lures, slips_between
from solver.turtles.rules.board import Board, Heading, Pose
from solver.turtles.rules.program import MAX_CARDS, Card, Program
from solver.turtles.rules.referee import run
from solver.turtles.rules.settings import BOOKLET

Par = Callable[[], int | None]  # searches for the fewest cards. None if they cannot be proved
_EXPLAINING_STEPS = 300_000  # for each search that looks for where a program goes wrong
_MIRROR = str.maketrans("LR", "RL")
_CELL = re.compile(r"(?<![a-z])([a-h]) ?([1-8])(?!\d)")


def _named(kinds: tuple[str, ...]) -> Message | None:
    return Message("mark.sentence", what=Message(f"slip.{kinds[0]}")) if kinds else None


def _cards(text: str, function: str = "") -> Program:
    program = read_program(text.replace("®", "(r)"), function)  # as a spreadsheet corrects it
    if not program.cards:
        raise InputError(Message("mark.unread.no_cards"))
    if len(program.main) + program.count(Card.FROG) * len(program.function) > MAX_CARDS:
        raise InputError(Message("mark.unread.long_run", most=f"{MAX_CARDS:,}"))
    return program


def _program(text: str, alone: int = 0) -> Program:
    """A function with no label follows the one strongest break: `XXF / FLF`. Up to `alone` cards need none."""
    with contextlib.suppress(InputError):
        program = _cards(text)
        if program.function or Card.FROG not in program.main or program.cards <= alone or text.isalpha():
            return program
    for rows in (re.split(between, text.removesuffix(")")) for between in ("[/;|(]", "[,、]", " ")):
        with contextlib.suppress(InputError):
            if len(rows) == 2 and (program := _cards(*rows)).function and Card.FROG in program.main:
                return program
    _cards(text)  # its own fault comes first
    raise InputError(Message("mark.unread.no_function"))


def _lost(board: Board, program: Program, deadline: Deadline, meant: Program | None = None) -> Mark:
    """The mark of a program that does not win. Its slip is what parts it from one that does."""
    tried = trial.mark(board, program, BOOKLET, deadline.part(steps=_EXPLAINING_STEPS), compare=False)
    assert tried.mistake and isinstance(tried.mistake.explanation, Message)
    meant = meant or (tried.fix.program if tried.fix else None)
    kinds = slips_between(board, meant, spelling(program)) if meant else ()
    if not kinds and run(board, program_of(spelling(program).translate(_MIRROR)), BOOKLET).won:
        kinds = ("mirror",)
    return wrong(tried.mistake.explanation, _named(kinds) or tried.mistake.kind.value)


def _against_par(program: Program, par: Par) -> Mark:
    if (fewest := par()) is None:
        return Mark(Verdict.RIGHT, Message("mark.no_par", n=program.cards))
    if program.cards > fewest:
        return Mark(Verdict.RIGHT, Message("mark.over_par", n=program.cards, par=fewest))
    return Mark(Verdict.PAR, Message("mark.under_par", n=program.cards, par=fewest) if program.cards < fewest else None)


def mark_program(board: Board, text: str, par: Par, deadline: Deadline) -> Mark:
    program = _program(text)
    return _against_par(program, par) if run(board, program, BOOKLET).won else _lost(board, program, deadline)


def _stop(question: Question, text: str) -> Mark:
    """A square alone is taken to face the right way."""
    answer, board = question.answer, question.board
    assert isinstance(answer, Pose)
    cells = {board.cell_name(cell).lower(): cell for cell in board.cells()}
    found, rest = _CELL.findall(text), bare(_CELL.sub(" ", text)).strip(",;()- ")
    ways = [way for way in Heading if re.fullmatch(f"(?:{words_for(way.name.lower())} ?)+", rest)]
    if len(found) != 1 or "".join(found[0]) not in cells or (rest and not ways):
        raise InputError(Message("mark.unread.stop"))
    pose = Pose(cells["".join(found[0])], ways[0] if ways else answer.heading)
    if pose == answer:
        if not ways:
            assume(Message("mark.no_heading"))
        return RIGHT
    misread = (lure for lure in lures(question) if isinstance(lure.reply, Pose) and lure.reply.cell == pose.cell)
    kinds = next((lure.kinds for lure in misread if lure.reply == pose or not ways), ())
    given = pose_phrase(question, pose) if ways else board.cell_name(pose.cell)
    why = Message("mark.wrong.stop", given=given, answer=pose_phrase(question, answer))
    return wrong(why, _named(kinds) or ("other_way" if pose.cell == answer.cell else "elsewhere"))


def _choice(question: Question, text: str) -> Program:
    """By its letter, its place or its cards."""
    for index, shown in enumerate(question.shown):
        if bare(text).strip("()").replace("©", "c") in (CHOICES[index].lower(), str(index + 1)):
            return program_of(shown)
    try:
        if spelling(program := _program(text)) in question.shown:
            return program
    except InputError:
        pass
    raise InputError(Message("mark.unread.choice", last=CHOICES[len(question.shown) - 1]))


def _whole(question: Question, program: Program) -> Program:
    """A row that is not typed is as it is shown."""
    main, function = (row.replace(GAP, "") for row in question.shown[0].split(BETWEEN))
    return Program(program.main or main, program.function or function)


def _filled(question: Question, text: str) -> Program:
    """The missing cards in order, or the whole program."""
    spelt, gaps = question.shown[0], len(question.spots)
    program = _program(re.sub(rf"^{words_for('missing')}:?", "", text), alone=max(gaps, spelt.index(BETWEEN)))
    if program.function or program.cards > gaps:
        return _whole(question, program)
    for card in program.main:
        spelt = spelt.replace(GAP, card, 1)
    return program_of(spelt.replace(GAP, ""))


def _mended(question: Question, text: str) -> Program:
    """The number of a card and what it should be, or the whole program."""
    row, spelt = words_for("function"), question.shown[0]
    found = re.fullmatch(rf"({row}|x)? ?#?(\d\d?)[.,:)]? ?({row})?(\D*)", bare(text))
    main, function = spelt.split(BETWEEN)
    if not found:
        if (program := _program(text, alone=len(main))).cards < min(3, len(main)) and not program.function:
            raise InputError(Message("mark.unread.mend"))
        return _whole(question, program)
    number = int(found[2])
    in_function = bool(found[1] or found[3]) or number > len(main)  # on the page each row is numbered from 1
    if not in_function and place_of(spelt, question.spots[0]) == ("function", number - 1):
        assume(Message("mark.in_main", n=number))
    if not 1 <= number <= len(function if in_function else main):
        raise InputError(Message("mark.unread.no_such_card", n=number))
    spot, after = (len(main) + 1) * in_function + number - 1, found[4].strip(":;=,() ")
    card = read_program(re.sub(r"^(?:→|-?>) ?(?=.)", "", after)).main
    card = card[1:] if len(card) == 2 and card[0] == spelt[spot] else card  # as in `4 R to L`
    if len(card) > 1 or (not card and spot in question.spots):
        raise InputError(Message("mark.unread.mend"))
    return program_of(spelt[:spot] + (card or spelt[spot]) + spelt[spot + 1 :])


def _changed(question: Question, program: Program, deadline: Deadline) -> Mark:
    """The mark of a wrong reply to `fill` or `debug`."""
    shown, given, spots = question.shown[0], spelling(program), question.spots
    same_rows = list(map(len, shown.split(BETWEEN))) == list(map(len, given.split(BETWEEN)))
    others = [spot for spot, card in enumerate(given) if same_rows and spot not in spots and card != shown[spot]]
    if question.task is Task.DEBUG and (given == shown or others):
        why = Message("mark.wrong.bug_at", slot=slot_phrase(question, spots[0]))
        sound = [Message("mark.wrong.sound_card", slot=slot_phrase(question, spot)) for spot in others[:1]]
        return wrong(joined([*sound, why], "sentences"), "bug_missed")
    if run(question.board, program, BOOKLET).won:
        return wrong(Message("mark.wrong.other_cards"), "other_cards")
    return _lost(question.board, program, deadline, question.program)


def _shortened(question: Question, program: Program, par: Par, deadline: Deadline) -> Mark:
    """Any shorter program that plays the row is right, though it may win halfway through a frog."""
    played, row = run(question.board, program, BOOKLET), program_of(question.shown[0]).main
    if not played.won:
        return _lost(question.board, program, deadline)
    if "".join(step.card for step in played.steps) != row:
        return wrong(Message("mark.wrong.other_row"), "other_cards")
    if program.cards >= len(row):
        return wrong(Message("mark.wrong.no_shorter", n=program.cards, row=len(row)), "no_shorter")
    return _against_par(program, par)


def mark_reply(question: Question, text: str, par: Par, deadline: Deadline) -> Mark:
    if question.task is Task.PREDICT:
        return _stop(question, text)
    if question.task is Task.SHORTEN:
        return _shortened(question, _program(text), par, deadline)
    program = {Task.CHOOSE: _choice, Task.FILL: _filled, Task.DEBUG: _mended}[question.task](question, text)
    if program == question.program:
        return RIGHT
    if question.task is Task.CHOOSE:
        return _lost(question.board, program, deadline, question.program)
    return _changed(question, program, deadline)
