"""A question in the terminal, in the words that paper uses."""

from rich.console import Group
from rich.text import Text

from frogmill.cli.turtles.views.board import BoardView, title_view
from solver.messages import Message
from solver.turtles.questions.phrases import CHOICES, answer_phrase, slip_phrases
from solver.turtles.questions.question import BETWEEN, Question, Task


def question_view(question: Question, grade: str, answer: bool) -> Group:
    board = BoardView(question.board, route=question.run.route if answer else ())
    labels = [f"{letter}  " for letter in CHOICES] if question.task is Task.CHOOSE else [""]
    rows = (" ".join(spelt).removesuffix(f" {BETWEEN}").replace(BETWEEN, "  where X =") for spelt in question.shown)
    key = [Text(answer_phrase(question), "bold green"), *map(Text, slip_phrases(question))]
    return Group(
        title_view(question.board),
        board,
        Text(),
        Text(grade + Message(f"question.ask.{question.task}"), "bold"),
        *(Text(label + row) for label, row in zip(labels, rows, strict=False)),
        *key * answer,
        Text(f"Question {question.id}", "dim"),
    )
