"""Programs and decks as people type them."""

import functools
import re

from solver.assumptions import assume
from solver.errors import InputError, LimitError
from solver.messages import Message
from solver.text import fold
from solver.turtles.notation.phrases import typed_as
from solver.turtles.rules.program import MAX_CARDS, Card, Program
from solver.turtles.rules.settings import BOX_DECK, Deck

_LETTERS = re.compile("[FLRZX]*")
_PICTURES = {"↑": "⬆⇧▲^", "←": "⬅⇦◀↰↶↺⟲↩", "→": "➡⇨⮕▶", "r": "↱↷↻⟳↪", "z": "⚡🔫", "x": "🐸", "×": "✕✖"}
_AS_MEANT = str.maketrans({typed: meant for meant, others in _PICTURES.items() for typed in others} | {"\ufe0f": ""})
_NUMERALS = str.maketrans("一二兩三四五六七八九", "1223456789")
_FACE = re.compile(r"f ?↑|l ?←|r ?→|z ?\*(?! ?\d)|x ?ƒ")  # a card as the terminal draws it
_DRAWN = re.compile(rf"[│║]({_FACE.pattern})[│║]|[╭╔╰╚][─═\d]{{3}}[╮╗╯╝]")
_WORD = re.compile(r"[^\s,;.、。/|>→+\-\"'\[\]“”「」!]+")
_STEP_NUMBER = re.compile(r"(?<![^\s,;、。])(\d{1,4})[.):、]")
_REPEAT = re.compile(r"(?:\(([^()]{,200})\)|(?<![a-z↑←])([a-z↑←]+|→)) ?×(\d{1,4})(?!\d)")
_COUNT = re.compile(r"([a-z]+)\s*[=:]\s*(\d{1,9})(?!\d)")
MAX_FUNCTION = 63  # the most that the search can take
_LONGEST_ROW = 100 * MAX_CARDS  # characters


def read_program(main: str, function: str = "") -> Program:
    """A program from letters (`FFLZ`), arrows or words. The main row may bring its function: `XXX (X = ZFFR)`."""
    if len(main + function) <= MAX_CARDS and _LETTERS.fullmatch(main + function):
        return Program(main, function)
    typed = _rows(_tidy(main, "main"), _tidy(function, "function"))
    rows = {row: _as_letters(text, row, bool(typed["function"])) for row, text in typed.items()}
    # In `F → L → F` the arrows only mean "and then". They are cards where the other moves are arrows too.
    whole = "".join(rows.values())
    all_arrows = not re.search("[flr]", whole) and bool(re.search("[↑←]", whole) or not re.search("[zx]", whole))
    arrows = str.maketrans("↑←→", "flr" if all_arrows else "fl ")
    program = Program(*(_row(text.translate(arrows), row) for row, text in rows.items()))
    if "→" in whole and not all_arrows and not _arrows_part_cards(whole):
        assume(Message("assumed.arrow", text="→"))
    return program


def read_function(text: str) -> str:
    """The letters of a function row that is given by itself."""
    function = read_program("", text).function
    if not 1 <= len(function) <= MAX_FUNCTION:
        raise InputError(Message("program.function_length", most=MAX_FUNCTION, cards=len(function)))
    return function


def as_program(program: Program | str) -> Program:
    """Text is a main row."""
    return read_program(program) if isinstance(program, str) else program


@functools.cache
def _either(*things: str) -> str:
    """A pattern for any of the words for those things, however they are spaced."""
    words = sorted((fold(word) for thing in things for word in typed_as(thing)), key=len, reverse=True)
    return "|".join(r"[ _-]?".join(map(re.escape, word.split())) for word in words)


@functools.cache
def _cards() -> dict[str, str]:
    """Each card's letter by its names, without their spaces."""
    names = {name.replace(" ", ""): card.lower() for card in Card for name in typed_as(card.name.lower())}
    return names | {card.lower(): card.lower() for card in Card}


def _tidy(text: str, row: str) -> str:
    text = " ".join(fold(text).lower().split())
    if len(text) > _LONGEST_ROW:
        raise _too_long(row)
    if re.search(r"\^|<(?!-)", text):  # the arrows of a keyboard; otherwise `>` only parts cards
        text = re.sub(r"(?<![-=])>", "→", re.sub(r"<(?!-)", "←", text))
    return text.translate(_AS_MEANT)


def _rows(main: str, function: str) -> dict[str, str]:
    """Each row's text without its label, wherever the function was written."""
    frog = _either("frog")
    label = rf"(?:\( ?)?(?<![a-z])(?:(?:x|{frog}) ?=|(?!{frog})(?:{_either('function')})(?: ?[:=])?)"
    main, *functions = re.split(label, main)
    functions = [text for text in functions + re.split(label, function) if text.strip()]
    if len(functions) > 1:
        raise InputError(Message("program.two_functions"))
    function = "".join(functions)
    if function.count(")") > function.count("("):
        function = "".join(function.rsplit(")", 1))
    return {"main": re.sub(rf"^(?:{_either('main')})(?: ?:)?", "", main), "function": function}


def _as_letters(text: str, row: str, has_function: bool) -> str:
    """Each card as its letter or its arrow, with repeats written out."""
    text = _without_faces(text)
    if (numbers := _STEP_NUMBER.findall(text)) == [str(step + 1) for step in range(len(numbers))]:
        text = _STEP_NUMBER.sub(" ", text)
    names = _either(*(card.name.lower() for card in Card), "then")
    spelt = re.sub(names, lambda name: f" {_cards().get(re.sub('[ _-]', '', name[0]), '')} ", text)
    spelt = _repeated(" ".join(spelt.translate(_NUMERALS).split()), row, has_function)
    if unread := next((word for word in _WORD.findall(spelt) if word.strip("flrzx↑←")), None):
        typed = next((word for word in _WORD.findall(text) if unread.strip("×") in word), unread)
        cause = "program.repeat" if re.search(r"x ?\d", text) else "program.unreadable"
        raise InputError(Message(cause, text=repr(typed[:40]), row=Message(f"word.{row}")))
    return spelt


def _without_faces(text: str) -> str:
    """A letter for each card that is shown as in the terminal, where the letters also stand above the drawn cards."""
    drawn, text = "".join(face[:1] for face in _DRAWN.findall(text)), _DRAWN.sub(" ", text)
    if text.strip() != drawn:
        text += drawn
    all_faces = re.search("[↑←ƒ*]", text) and not re.search("[flr↑←→]", _FACE.sub("", text))
    return _FACE.sub(lambda face: face[0][0], text) if all_faces else text


def _repeated(text: str, row: str, has_function: bool) -> str:
    total = 0

    def written_out(found: re.Match[str]) -> str:
        nonlocal total
        if len(found[2] or "") > 1:
            raise InputError(Message("program.repeat", text=repr(found[0][:40]), row=Message(f"word.{row}")))
        cards, count = found[1] or found[2] or "", int(found[3])
        if (total := total + count * len(re.findall("[a-z↑←]", cards) or cards)) > MAX_CARDS:
            raise _too_long(row)
        return f" {cards} " * count if cards else ""

    if not has_function:  # with one, `x3` could be three frogs
        text = re.sub(r"(?<=[flrz↑←→)]) ?x ?(?=\d)", "×", text)
    times = rf" ?(?:[×*] ?(\d+)|(?<!\d)(\d+) ?(?:{_either('times')})|(?<=[f↑]) ?(\d+) ?(?:{_either('steps')}))"
    return _REPEAT.sub(written_out, re.sub(times, lambda count: f"×{count[count.lastindex or 0]} ", text))


def _arrows_part_cards(text: str) -> bool:
    """Whether an arrow stands between every two cards, and some turn is written as a letter."""
    return bool(re.fullmatch(r"[^→](→[^→])*", "".join(re.findall("[flrzx↑←→]", text))) and re.search("[lr]", text))


def _row(text: str, row: str) -> str:
    letters = "".join(_WORD.findall(text)).upper()
    if len(letters) > MAX_CARDS:
        raise _too_long(row)
    return letters


def _too_long(row: str) -> LimitError:
    return LimitError(Message("program.long_row", row=Message(f"word.{row}"), most=MAX_CARDS))


def read_deck(text: str) -> Deck | None:
    """`unlimited` (None), `box`, or counts such as `F=10,frog=3`. A card that is not named has the box's count."""
    typed = fold(text).strip().lower()
    if typed in ("unlimited", "box"):
        return BOX_DECK if typed == "box" else None
    counts = _COUNT.findall(typed)
    if not counts or _COUNT.sub("", typed).strip(",; "):
        raise InputError(Message("deck.unreadable", text=repr(text[:40])))
    named: dict[str, int] = {}
    for name, count in counts:
        if name not in _cards():
            raise InputError(Message("deck.no_such_card", text=repr(name[:40])))
        if (field := Card(_cards()[name].upper()).name.lower()) in named:
            raise InputError(Message("deck.twice", card=Message(f"word.{field}")))
        named[field] = int(count)
    return Deck(**named)
