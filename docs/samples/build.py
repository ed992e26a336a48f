"""Writes the sample packs, and the pictures of pages that the READMEs show. `make samples` runs it."""

import io
from pathlib import Path

from PIL import Image, ImageOps

import frogmill
from generator.packs.manifest import puzzles_of
from generator.packs.pages.order import lay_out
from solver.messages import languages

HERE = Path(__file__).parent
GAP = 16
# The first page of this layout and section that has a puzzle of this level.
SHOWN = [("puzzles", "turtles", 4), ("puzzles", "babbage", 3), ("answers", "turtles", 4)]


def page_of(pages: list[dict], layout: str, section: str, level: int) -> int:
    alike = (page for page in pages if (page["layout"], page.get("section")) == (layout, section))
    return next(page["number"] for page in alike if any(item["level"] == level for item in page["items"]))


def side_by_side(pages: list[bytes]) -> Image.Image:
    framed = [ImageOps.expand(Image.open(io.BytesIO(page)).convert("RGB"), 1, "#9aa5b1") for page in pages]
    step = framed[0].width + GAP
    picture = Image.new("RGB", (step * len(framed) - GAP, framed[0].height), "white")
    for index, page in enumerate(framed):
        picture.paste(page, (index * step, 0))
    return picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1000)


def one_week() -> list[bytes]:
    """The plan for a course's last week, and the back of its sheet in each tier."""
    pack = frogmill.make_pack(game="turtles", grades=[1, 2, 3], weeks=3, tiers=True, seed=1)
    style = frogmill.PackStyle(teacher_file=True)
    printed, (pupil, teacher) = frogmill.print_pack(pack, style), lay_out(puzzles_of(pack), style)
    plans = [page["number"] for page in teacher.pages if page["layout"] == "plan"] if teacher else []
    last = {page["tier"]: page["number"] for page in pupil.pages if page["layout"] == "puzzles"}
    return [printed.preview(plans[-1], dpi=52, teacher=True), *(printed.preview(n, dpi=52) for n in last.values())]


def main() -> None:
    side_by_side(one_week()).save(HERE / "course.png", optimize=True)
    pack = frogmill.make_pack(seed=1)
    for lang in languages():
        style = frogmill.PackStyle(lang=lang)
        printed, (document, _) = frogmill.print_pack(pack, style), lay_out(puzzles_of(pack), style)
        (HERE / f"pack-{lang}.pdf").write_bytes(printed.pdf)
        pages = [printed.preview(page_of(document.pages, *wanted), dpi=66) for wanted in SHOWN]
        side_by_side(pages).save(HERE / f"pages-{lang}.png", optimize=True)


if __name__ == "__main__":
    main()
