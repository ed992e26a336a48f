"""The certificate that ends a course."""

from generator.kinds.base import Puzzles, grouped
from generator.packs.manifest import booklets
from generator.packs.pages.writer import Writer
from generator.printing.style import width_of


def certificate(writer: Writer, everything: Puzzles) -> None:
    """It names the topics that every booklet covers, and no tier."""
    covered = set.intersection(*({puzzle.topic for puzzle in own} for own in booklets(everything).values()))
    topics = sorted(filter(None, covered))
    games = [
        {"section": game, "skills": [writer.say(f"skill.{game}.{grade}") for of, grade in topics if of == game]}
        for game in grouped(everything, "game")
    ]
    title = writer.document.title
    writer.document.add(
        "certificate",
        (writer.say("plan.certificate.title"),),
        title=title,
        title_width=width_of(title),
        reason=writer.say("plan.certificate.for", n=len(grouped(everything, "week"))),
        topics=[game for game in games if game["skills"]],
    )
