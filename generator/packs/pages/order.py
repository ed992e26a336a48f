"""The order of a pack's parts: each booklet, what the teacher needs, the paper kit, the number game, a certificate."""

from generator.kinds.base import Puzzles
from generator.packs.manifest import booklets
from generator.packs.pages.booklet import booklet
from generator.packs.pages.certificate import certificate
from generator.packs.pages.game import game, game_key
from generator.packs.pages.key import key
from generator.packs.pages.kit import kit
from generator.packs.pages.plans import Plans
from generator.packs.pages.strips import class_strips
from generator.packs.pages.writer import Writer, games
from generator.printing.document import Document
from generator.printing.style import PackStyle
from solver.babbage.game.rules.deal import Deal


def lay_out(everything: Puzzles, style: PackStyle, deal: Deal | None = None) -> tuple[Document, Document | None]:
    """The pack, and the teacher's file if the style asks for one."""
    sets = list(booklets(everything).values())
    pupil = Writer(everything, style)
    teacher = Writer(everything, style, handed_out=False) if style.teacher_file else None
    for puzzles in sets:
        booklet(pupil, puzzles)
    if teacher and style.cover and everything:
        teacher.cover(everything, for_teacher=True)
    is_course = any(puzzle.week for puzzle in everything)
    plans = Plans(teacher or pupil, pupil, everything) if is_course and (teacher or style.answers) else None
    if everything:
        key(teacher or pupil, sets)
        class_strips(teacher or pupil, everything)
    if style.kit and games(everything) != "babbage":
        kit(pupil, everything)
    if deal:
        game(pupil, deal, everything)
    if deal and style.answers:
        game_key(teacher or pupil, deal, pupil)
    if plans:
        plans.write()
    if is_course:
        certificate(teacher or pupil, everything)
    return pupil.finish(), teacher.finish() if teacher and teacher.document.pages else None
