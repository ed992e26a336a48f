"""What happened in a game, in words."""

from collections import Counter

from solver.babbage.game.actions import Take, in_order
from solver.babbage.game.scoring import Award, Marks, Reason
from solver.babbage.game.sheets import Step
from solver.babbage.round import Ability, CardKind
from solver.wording import listed

ABILITY_TEXTS = {
    Ability.NEAR: "complete a patron from 1 away",
    Ability.DOUBLE: "take two of an influence",
    Ability.SIGMA: "make one line's move twice",
    Ability.EXTRA_LINES: "write two more lines",
    Ability.BOTH: "first at a patron, take both influences",
    Ability.JAM: "everyone else has one line fewer",
    Ability.ECHO: "second at a patron, take either influence",
    Ability.PRIVATE: "draw your own patron, to complete twice",
}


def place(round: int, player: str, line: int | None = None) -> str:
    return f"round {round}, {player}{f', line {line}' if line else ''}"


def describe_marks(marks: Marks) -> str:
    return listed([name if count == 1 else f"{count} {name}" for name, count in Counter(marks).items()])


def describe_take(take: Take) -> str:
    """As in "patron 60, for 2 art (double)"."""
    if take.card is None:
        return "nothing"
    if take.card.kind is CardKind.SUBROUTINE:
        return str(take.card)
    abilities = f" ({', '.join(in_order(take.abilities))})" if take.abilities else ""
    return f"{take.card}, {f'for {describe_marks(take.marks)}' if take.marks else 'with no influence left'}{abilities}"


def describe_award(step: Step, award: Award) -> str:
    reason = f"column {step.marked.written.tile[0]}" if award.reason is Reason.BONUS else award.reason
    return f"{award.points:+} {reason}".replace("-", "−")


def describe_step(step: Step) -> str:
    """What a line did, beginning with what was wrong with it. Empty for a right line that completes nothing."""
    marked, parts = step.marked, []
    if marked.fault:
        parts.append(f"wrong: {marked.fault}")
    if step.take is None:
        parts.append("debugged")
    elif marked.result is None:
        parts.append("skipped")
    elif marked.result != marked.written.result:
        parts.append(f"recomputed as {marked.result:02}")
    if step.take and step.take.card:
        parts.append(describe_take(step.take))
    return "; ".join(parts)
