"""Marking what a child wrote on a number page: a chain, a missing tile, or the blanks of a sheet."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence

from solver.babbage.coaching import wording
from solver.babbage.coaching.marking import move_label, recompute
from solver.babbage.coaching.slips import slips
from solver.babbage.notation.chain_text import WrittenLine, parse_chain
from solver.babbage.notation.missing_tile import MissingTile
from solver.babbage.notation.sheet_question import SheetLine
from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.referee import has_near, has_sigma, next_lines, replay
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Move, Operation, Tile, plain_signs
from solver.babbage.search.sheets import SheetAnswer
from solver.errors import InputError, cause_of
from solver.marks import RIGHT, Mark, Verdict, bare, kindest, words_for, wrong
from solver.messages import Message, listed

Words = tuple[str, ...]  # slots, operations and numbers
_SLOT = re.compile(r"(?<![a-z])[a-e][1-9](?!\d)")
_WORD = re.compile(rf"{_SLOT.pattern}|[-+*/]|swap|copy(?: tens| ones)?|\d+")
_BETWEEN = r"(?:[\s,;:.、。=>→⇒➡|()\[\]✓]|sigma|near)"
_RESULTS = re.compile(rf"{_BETWEEN}*\d{{1,3}}(?:{_BETWEEN}+\d{{1,3}})*{_BETWEEN}*|\d+(-|/| [-/] )\d+(?:\1\d+)*")
_SUM = re.compile(r"(?:\d+ ?)?(?:([-+*/=]) ?(\d+)|(swap|copy(?: tens| ones)?))[ =→]+(\d+)( sigma)?")
_LINE_NUMBER = re.compile(r"(?<![^\s,;、(])(\d)(?:[.:] |\) ?)")


def _plain(text: str) -> str:
    """With signs and the worded moves as the readers know them, and without the numbers of the lines."""
    if (numbers := _LINE_NUMBER.findall(text))[1:] and "123456789".startswith("".join(numbers)):
        text = _LINE_NUMBER.sub(" ", text)
    for name in ("copy_tens", "copy_ones", "copy", "swap", "sigma", "near"):
        text = re.sub(words_for(name), f" {name.replace('_', ' ')} ", text)
    return re.sub(r"(?<![a-z])x(?![a-z])", "*", " ".join(plain_signs(text).split())).replace("->", "→")


def _results(text: str) -> list[list[int]]:
    """Each way to read numbers alone, if that is what it is. A spreadsheet turns `64,70` into `64.7`."""
    if not _RESULTS.fullmatch(text):
        return []
    readings = [text, text + "0"] if re.fullmatch(r"\d+[.,]\d", text) else [text]
    return [[int(number) for number in re.findall(r"\d+", reading)] for reading in readings]


def _slip(number: int, move: Move, sigma: bool, written: int) -> Message:
    return Message(f"sheet.slip.{slips(number, move, sigma).get(written, ['unknown'])[0]}")


def _at(line: int, cause: Message) -> Message:
    return Message("mark.wrong.line", line=line, cause=cause)


def _fitting(round: Round, written: Sequence[SheetLine]) -> Chain:
    """The best legal chain that agrees with what is written, as far as any does."""
    chains = [Chain(round.start)]
    for slot, move, result, sigma in written:
        longer: dict[object, Chain] = {}
        for chain in chains:
            for line in next_lines(round, chain):
                if line.result == result and (not move or (slot, move, sigma) == (line.tile, line.move, line.sigma)):
                    new = chain.then(line)
                    made = sorted((card.kind, card.number) for card in new.completed)  # twins are as one
                    state = has_near(round, new), has_sigma(round, new), *made
                    longer[state] = max(longer.get(state, new), new, key=Chain.rank)
        if not longer:
            break
        chains = list(longer.values())
    return replay(round, max(chains, key=Chain.rank))


def _scored(round: Round, chain: Chain, best: Chain) -> Mark:
    """Where not every card can be made, the page asks only for some."""
    if chain.rank() >= best.rank():
        return Mark(Verdict.PAR)
    if chain.cards < (best.cards if best.cards == len(round.cards) else 1):
        missed = listed(f"{card.number:02}" for card in round.cards if card not in chain.completed)
        return wrong(Message("mark.wrong.misses", cards=missed), "misses_card")
    if chain.cards < best.cards:
        return Mark(Verdict.RIGHT, Message("mark.few_cards", n=chain.cards, par=best.cards))
    if chain.bonus < best.bonus:
        return Mark(Verdict.RIGHT, Message("mark.less_bonus", n=chain.bonus, par=best.bonus))
    return Mark(Verdict.RIGHT, Message("mark.more_lines", n=len(chain.lines), par=len(best.lines)))


def _by_results(round: Round, results: Sequence[int], best: Chain) -> Mark:
    """A slip is named only in a sum of the best chain, since among all the tiles some slip gives most numbers."""
    chain = _fitting(round, [SheetLine(None, None, result) for result in results])
    if (done := len(chain.lines)) == len(results):
        return _scored(round, chain, best)
    if done == round.allowed_lines:
        return wrong(_at(done + 1, Message("fault.no_line", line=done + 1)), "rule")
    why = _at(done + 1, Message("mark.wrong.no_tile", before=f"{chain.end:02}", after=f"{results[done]:02}"))
    sums = zip((best.start, *(line.result for line in best.lines)), best.lines, strict=False)
    meant = next((line for number, line in sums if number == chain.end), None)
    return wrong(
        why, _slip(chain.end, meant.move, meant.sigma, results[done]) if meant else Message("sheet.slip.unknown")
    )


def _by_lines(round: Round, written: Sequence[WrittenLine], best: Chain) -> Mark:
    try:
        lines = recompute(round, written)
    except InputError as error:  # it names a tile that the grid lacks
        return wrong(Message("mark.sentence", what=cause_of(error)), "rule")
    for index, (line, typed) in enumerate(zip(lines, written, strict=True)):
        if line.fault and line.move and (typed.operand, typed.result) == (None, line.move.operand):
            raise InputError(Message("mark.unread.chain"))  # `B1 -10` is a move with no result
        if line.fault:
            number = written[index - 1].result if index else round.start
            is_sum = line.move and line.fault.code == "fault.wrong_result"
            slip = _slip(number, line.move, line.sigma, typed.result) if line.move and is_sum else "rule"
            return wrong(_at(index + 1, line.fault), slip)
    chain = _fitting(round, [SheetLine(line.written.tile, line.move, line.result, line.sigma) for line in lines])
    return _scored(round, chain, best)


def _by_sums(round: Round, text: str, best: Chain) -> Mark:
    """Lines that name no slot, as in `80 - 10 = 70` or `-10 70`. Each gets the tile with the most bonus."""
    if not (sums := _SUM.findall(text)) or re.sub(_BETWEEN, "", _SUM.sub("", text).replace("sigma", "?")):
        raise InputError(Message("mark.unread.chain"))
    written: list[WrittenLine] = []
    for symbol, digits, word, result, sigma in sums:
        sign, operand = symbol or word, int(digits) if digits else None
        moves = ((slot, move) for slot, tile in round.grid.items() for move in tile.moves)
        if not (slots := [slot for slot, move in moves if move.operation.startswith(sign) and move.operand == operand]):
            return wrong(_at(len(written) + 1, Message("mark.wrong.no_move", move=move_label(sign + digits))), "rule")
        written.append(WrittenLine(max(slots), sign, int(result), bool(sigma), operand=operand))
    return _by_lines(round, written, best)


def mark_chain(round: Round, text: str, best: Chain) -> Mark:
    """Whole lines, sums or the results alone, with or without the start."""
    text = _plain(re.sub(rf"^{words_for('start')}:?|^1\)(?!.*2\))", "", text))
    if _SLOT.search(text):
        return _by_lines(round, parse_chain(re.sub(rf"^0?{round.start}(?!\d)[^\w.)]*(?=[a-e]\d)", "", text)), best)
    if not (readings := _results(text)):
        return _by_sums(round, text, best)
    after_start = [results[1:] for results in readings if results[0] == round.start and results[1:]]
    return kindest(_by_results(round, results, best) for results in after_start + readings)


def mark_tile(gap: MissingTile, text: str, works: Callable[[Tile], bool]) -> Mark:
    """A tile on offer, by as much of its face as tells it from the others."""
    text = "".join(_plain(bare(text)).replace(gap.slot.lower(), "").split()).strip(":,")
    text = re.sub(r"(?<!\d)0(?=\d)", "", re.sub(r"^(\d+)(\W+)$", r"\2\1", text))
    try:
        named = [tile for tile in gap.choices if tile == Tile.parse(text)]
    except InputError:
        named = []
    named = named or [
        tile for tile in gap.choices if text in (str(tile.operand), *(str(m).replace(" ", "") for m in tile.moves))
    ]
    if len(named) != 1:
        raise InputError(Message("mark.unread.tile", tiles=listed((move_label(t.label) for t in gap.choices), "or")))
    return RIGHT if works(named[0]) else wrong(Message("mark.wrong.tile", tile=move_label(named[0].label)), "tile")


def _mending(answer: SheetAnswer, numbers: list[int]) -> Iterator[Mark]:
    """For each way to read them: a line and its result, the whole column of results, or one of the two alone."""
    bug, shown = answer.wrong, [line.result for line in answer.question.lines]
    assert bug

    def changing(line: int, result: int | None) -> Mark:
        if (line, result) == (bug.line, bug.result):
            return RIGHT
        if line == bug.line:
            return wrong(wording.mended(bug), "not_mended")
        return wrong(Message("mark.wrong.sound_line", line=line, mended=wording.mended(bug)), "bug_missed")

    is_line = 1 <= numbers[0] <= len(shown)
    if is_line and len(numbers) == 2:
        yield changing(*numbers)
    if is_line and len(numbers) == 3 and (was := shown[numbers[0] - 1]) in numbers[1:]:
        yield changing(numbers[0], numbers[2] if numbers[1] == was else numbers[1])
    if len(numbers) == 1 and numbers[0] != bug.line and not (is_line and numbers[0] == bug.result):
        yield changing(numbers[0], None) if is_line else changing(bug.line, numbers[0])
    column = numbers[1:] if len(numbers) > len(shown) and numbers[0] == answer.chain.start else numbers
    if len(column) == len(shown):
        if any([line.result for line in lines] == column for lines in (answer.lines, answer.chain.lines)):
            yield RIGHT
        first = next((at for at, pair in enumerate(zip(column, shown, strict=True), 1) if len(set(pair)) > 1), 0)
        yield changing(first, None) if first else wrong(wording.mended(bug), "bug_missed")


def _spellings(number: int, line: Line, shown: SheetLine, needs_result: bool) -> set[Words]:
    """Every way to write a line of the answer. It must give its move if that is blank, and may repeat its number."""
    sign, result = line.move.operation, (str(line.result),)
    signs: list[Words] = [()] if sign is Operation.BECOME else [(sign.value,), (sign.split()[0],)]
    operand: Words = () if line.move.operand is None else (str(line.move.operand),)
    moves = {before + each + operand for each in signs for before in ((), (str(number),))}
    named = moves | {(line.tile.lower(), *move) for move in (*moves, *signs, operand, ())}
    named |= {()} if shown.move else set()
    return {move + result for move in named} | (set() if needs_result else named)


def _blanks(answer: SheetAnswer, words: Words) -> Mark:
    """The words are followed through the sheet. Results may be left out where something else is blank."""
    question, chain = answer.question, answer.chain
    only_results = question.start is not None and all(line.move for line in question.lines)
    started = {1} if words[0] == str(chain.start) else set()
    if not started and question.start is None:
        return wrong(Message("mark.wrong.start", given=words[0].zfill(2), start=f"{chain.start:02}"), "undoing")
    reached = started | ({0} if question.start is not None else set())
    opens = _SLOT.fullmatch if any(map(_SLOT.fullmatch, words)) else lambda word: not word.isdigit()
    furthest, blamed, numbers = max(reached), 0, (chain.start, *(line.result for line in chain.lines))
    for index, (line, shown) in enumerate(zip(chain.lines, question.lines, strict=True)):
        spellings = _spellings(numbers[index], line, shown, only_results and shown.result is None)
        reached = {at + len(each) for at in reached for each in spellings if words[at : at + len(each)] == each}
        if max(reached, default=0) > furthest:
            furthest = max(reached)
            ended = furthest == len(words) or words[furthest - 1] == str(line.result) or opens(words[furthest])
            blamed = index + bool(ended)
    if len(words) in reached:
        return RIGHT
    blanks = [index for index, line in enumerate(question.lines) if None in (line.move, line.result)]
    index = next((index for index in blanks if index >= blamed), len(chain.lines) - 1)
    line, number = chain.lines[index], numbers[index]
    done = {"number": f"{number:02}", "move": move_label(line.move.label)}
    figures = {"sum": Message("fault.twice" if line.sigma else "fault.once", **done), "result": f"{line.result:02}"}
    written = words[furthest] if furthest < len(words) else ""
    if question.lines[index].move is None or not written.isdigit():
        why = Message("mark.wrong.move", line=index + 1, slot=line.tile, **figures)
        return wrong(why, "tile" if written else "unfinished")
    why = _at(index + 1, Message("fault.wrong_result", written=written.zfill(2), **figures))
    return wrong(why, _slip(number, line.move, line.sigma, int(written)))


def mark_sheet(answer: SheetAnswer, text: str) -> Mark:
    """Whatever is blank, from the top down, with or without what is printed around it."""
    question, text = answer.question, _plain(bare(re.sub(words_for("start"), " ", text)))
    needs_moves = any(line.move is None for line in question.lines)
    readings = [] if needs_moves else _results(text)
    if answer.wrong:
        marks = list(itertools.chain.from_iterable(_mending(answer, numbers) for numbers in readings))
    elif readings:
        marks = [_blanks(answer, tuple(map(str, numbers))) for numbers in readings]
        if marks[0] != RIGHT and question.start is not None and readings[0] == [answer.chain.end]:
            marks = []  # the last result does not say what the others were
    else:
        words = tuple(word.lstrip("0") or "0" for word in _WORD.findall(text))
        is_read = words and not re.sub(_BETWEEN, "", _WORD.sub("", text))
        marks = [_blanks(answer, words)] if is_read else []
        if marks and marks[0] != RIGHT and all(map(str.isdigit, words)):
            marks = []  # results, or the work of a formula, do not say what the moves were
    if not marks:
        raise InputError(Message("mark.unread.sheet", how=Message(f"mark.type.babbage.{question.task}")))
    return kindest(marks)
