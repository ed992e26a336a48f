"""What an answer key says of the other answers that make par."""

from typing import NamedTuple

from solver.messages import say

FEW_RIVALS = 4


class Rivals(NamedTuple):
    """How many other answers are as good as the printed one. Unless `complete`, there may be more.

    They are `listed`, each on one line, if there are no more than `FEW_RIVALS`.
    """

    number: int
    complete: bool = True
    listed: tuple[str, ...] = ()

    def note(self, lang: str) -> str:
        number, complete, listed = self
        if listed:
            return "\n".join((say(lang, "paper.answers.listed", n=number), *(f"·\u00a0{each}" for each in listed)))
        if complete:
            return say(lang, "paper.answers.others" if number else "paper.answers.only", n=number)
        return say(lang, "paper.answers.others_at_least" if number else "paper.answers.uncounted", n=number)


UNCOUNTED = Rivals(0, complete=False)
