"""A question's answer, slips and hints in words, for paper, page and terminal alike."""

from solver.messages import Message, joined, listed
from solver.turtles.questions.question import Question, Reply, Task, place_of, spelling, spot_of
from solver.turtles.questions.slips import lures
from solver.turtles.rules.board import Pose
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Run

CHOICES = "ABCD"


def pose_phrase(question: Question, pose: Pose) -> Message:
    heading = Message(f"heading.{pose.heading.name.lower()}")
    return Message("question.pose", cell=question.board.cell_name(pose.cell), heading=heading)


def slot_phrase(question: Question, spot: int) -> Message:
    row, index = place_of(question.shown[0], spot)
    return Message(f"program.slot.{row}", card=index + 1)


def _reply(question: Question, reply: Reply) -> str:
    """A wrong program is named by the card that is wrong in it."""
    if isinstance(reply, int):
        return CHOICES[reply]
    return pose_phrase(question, reply) if isinstance(reply, Pose) else slot_phrase(question, question.spots[0])


def answer_phrase(question: Question) -> Message:
    program, code = question.program, f"question.answer.{question.task}"
    if question.task is Task.SHORTEN:
        return Message(code, main=program.main, function=program.function, n=program.cards)
    if question.task is Task.FILL:
        return Message(code, cards=joined(spelling(program)[spot] for spot in question.spots))
    if question.task is Task.DEBUG:
        (spot,) = question.spots
        return Message(code, slot=slot_phrase(question, spot), card=spelling(program)[spot])
    return Message(code, reply=_reply(question, question.answer))


def slip_phrases(question: Question) -> list[Message]:
    """What each wrong reply tells a teacher."""
    return [
        Message("question.slip", reply=_reply(question, lure.reply), slip=lure.explanation) for lure in lures(question)
    ]


def steps_nudged(question: Question) -> int:
    """How many steps of the right program's run lead up to the place that the nudge names."""
    program, steps, spots = question.program, question.run.steps, question.spots
    if question.task is Task.PREDICT:
        return sum(step.slot.main < (len(program.main) + 1) // 2 for step in steps)
    if spots:  # a frog among them is reached with the first card that it plays
        return next(
            n for n, step in enumerate(steps) if step.slot.main in spots or spot_of(program, step.slot) in spots
        )
    route = question.run.route
    return [question.board.start.cell, *(step.state.pose.cell for step in steps)].index(route[len(route) // 2])


def verdict_phrase(question: Question, reply: Reply, played: Run) -> Message:
    """For the child, who has watched this run. It names the slip, unless that would give a bug away."""
    if question.accepts(reply):
        return Message(f"question.right.{question.task}")
    if question.task is Task.SHORTEN:
        return Message("question.wrong.other_row")
    missed = "elsewhere" if isinstance(reply, Pose) else "bumped" if played.bumps else "missed"
    if isinstance(reply, Pose) and reply.cell == played.route[-1]:
        missed = "other_way"
    said = [Message(f"question.wrong.{missed}")]
    if not isinstance(reply, Program):
        named = (lure for lure in lures(question) if lure.reply == reply and lure.kinds)
        said += (Message("question.wrong.slip", slip=lure.explanation) for lure in named)
    return joined(said, "sentences")


def hint_phrases(question: Question) -> tuple[Message, Message]:
    """A nudge and a stronger hint."""
    program, steps, first = question.program, question.run.steps, steps_nudged(question)
    poses = [question.board.start, *(step.state.pose for step in steps)]

    def hint(name: str, **params: object) -> Message:
        return Message(f"question.hint.{name}", **params)

    if question.task is Task.SHORTEN:
        pattern = Message("paper.hints.pattern", length=len(program.function), times=program.count(Card.FROG))
        return pattern, hint("function", cards=" ".join(program.function))
    if question.task is Task.CHOOSE:
        half = question.shown.index(spelling(program)) // 2
        wrong = [CHOICES[index] for index in range(len(question.shown)) if index // 2 != half]
        through = Message("paper.hints.pass", cell=question.board.cell_name(poses[first].cell))
        return through, hint("neither", choices=listed(wrong, "or"))
    if question.task is Task.PREDICT:
        cards = (len(program.main) + 1) // 2
        row = question.board.cell_name(poses[-1].cell)[1:]
        return hint("halfway", n=cards, pose=pose_phrase(question, poses[first])), hint("row", row=row)
    before, after = (pose_phrase(question, pose) for pose in poses[first : first + 2])
    if steps[first].slot.function is not None and steps[first].slot.main in question.spots:
        return hint(question.task, pose=before), hint("frog")
    return hint(question.task, pose=before), hint("shot") if before == after else hint("next", pose=after)
