"""The order of a pack's parts: each booklet, then what the teacher needs, then the paper kit and the number game."""

from generator.kinds.base import Puzzles
from generator.packs.manifest import booklets
from generator.packs.pages.booklet import booklet
from generator.packs.pages.game import game, game_key
from generator.packs.pages.key import key
from generator.packs.pages.kit import kit
from generator.packs.pages.strips import class_strips
from generator.packs.pages.writer import Writer, games
from generator.printing.document import Document
from generator.printing.style import PackStyle
from solver.babbage.game.rules.deal import Deal


def lay_out(everything: Puzzles, style: PackStyle, deal: Deal | None = None) -> tuple[Document, Document | None]:
    """The pack, and the teacher's file if the style asks for one."""
    sets = list(booklets(everything).values())
    pupil = Writer(everything, style)
    teacher = Writer(everything, style) if style.teacher_file else None
    for puzzles in sets:
        booklet(pupil, puzzles)
    if teacher and style.cover and everything:
        teacher.cover(everything, for_teacher=True)
    if everything:
        key(teacher or pupil, sets)
        class_strips(teacher or pupil, everything)
    if style.kit and games(everything) != "babbage":
        kit(pupil, everything)
    if deal:
        game(pupil, deal, everything)
    if deal and style.answers:
        game_key(teacher or pupil, deal, everything)
    return pupil.finish(), teacher.finish() if teacher and teacher.document.pages else None
