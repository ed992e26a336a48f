"""The order of a pack's parts: each booklet, then what the teacher needs, then the paper kit."""

from generator.kinds.base import Puzzles
from generator.packs.manifest import booklets
from generator.packs.pages.booklet import booklet
from generator.packs.pages.key import key
from generator.packs.pages.kit import kit
from generator.packs.pages.strips import class_strips
from generator.packs.pages.writer import Writer
from generator.printing.document import Document
from generator.printing.style import PackStyle


def lay_out(everything: Puzzles, style: PackStyle) -> tuple[Document, Document | None]:
    """The pack, and the teacher's file if the style asks for one."""
    sets = list(booklets(everything).values())
    pupil = Writer(everything, style)
    teacher = Writer(everything, style) if style.teacher_file else None
    for puzzles in sets:
        booklet(pupil, puzzles)
    if teacher and style.cover:
        teacher.cover(everything, for_teacher=True)
    key(teacher or pupil, sets)
    class_strips(teacher or pupil, everything)
    if style.kit:
        kit(pupil, everything)
    return pupil.finish(), teacher.finish() if teacher else None
