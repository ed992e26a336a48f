import io
import itertools
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from frogmill import InputError, LimitError, turtles
from generator.printing.art.pen import DETAIL, WHITE
from generator.printing.typeset import svg_to_png
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.board import Board, Turtle
from solver.turtles.rules.program import Program

BOARD = Board.from_line("..*./.IC./^.#~")
LAYOUT = read_board("1> . 1*\n2> . 2*")


def photocopy(png):
    """Black where a copier would leave toner."""
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return paper.convert("L").point(lambda grey: 255 * (grey > 140))


def share_differing(one, other):
    return ImageChops.difference(one, other).histogram()[255] / (one.width * one.height)


@pytest.fixture(scope="module")
def copies():
    return {name: photocopy(svg_to_png(svg, 48)) for name, svg in turtles.sprites().items()}


@pytest.mark.parametrize(
    "names",
    [
        ["stone", "ice", "puddle", "crate", "jewel", "turtle"],
        ["card-forward", "card-left", "card-right", "card-laser", "card-frog"],
    ],
)
def test_shape_alone_tells_sprites_apart_in_a_photocopy(copies, names):
    assert min(share_differing(copies[a], copies[b]) for a, b in itertools.combinations(names, 2)) > 0.06


@pytest.mark.parametrize("piece", ["turtle", "jewel"])
def test_the_four_turtles_differ_without_colour(copies, piece):
    pictures = [copies[f"{piece}-{turtle.name.lower()}"] for turtle in Turtle]
    assert min(share_differing(*pair) for pair in itertools.combinations(pictures, 2)) > 0.003


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_turtle_looks_different_in_a_photocopy(copies, degrees):
    assert share_differing(copies["turtle"], copies["turtle"].rotate(degrees)) > 0.2


def test_saving_ink_leaves_only_black_and_white():
    drawings = [*turtles.sprites(save_ink=True).values(), turtles.draw_svg(BOARD, route=Program("FRZF"), save_ink=True)]
    assert set(re.findall("#[0-9a-f]{6}", "".join(drawings))) == {"#000000", WHITE}


def test_a_board_has_no_hairlines():
    svg = turtles.draw_svg(BOARD, route=Program("FRZFF"))
    outlines = re.findall(r'fill="(?!#1f2d3d)[^"]*" stroke="[^"]*" stroke-width="([\d.]+)"', svg)
    assert min(map(float, outlines)) >= DETAIL


def test_a_route_changes_only_the_cells_that_it_crosses():
    bare, routed = (photocopy(turtles.draw_png(BOARD, route=route, width=452)) for route in (None, Program("FFRFF")))
    changed = ImageChops.difference(bare, routed)

    def touched(row, column):
        left, top = 46 + 100 * column, 6 + 100 * row
        return changed.crop((left + 5, top + 5, left + 95, top + 95)).getbbox() is not None

    assert [cell for cell in BOARD.cells() if touched(*cell)] == [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)]


@pytest.mark.parametrize("program", ["", "L", "RRF", "FRRFRRFRRF", "FRZFFF"])
def test_any_program_can_be_drawn(program):
    assert ElementTree.fromstring(turtles.draw_svg(BOARD, route=Program(program))).get("viewBox") == "0 0 452 352"


def test_a_name_stays_text():
    svg = turtles.draw_svg(Board.from_line(">*", '<script>&"\x07'))
    assert ElementTree.fromstring(svg)[0].text == '<script>&"'
    assert ElementTree.fromstring(svg).findtext(".//{*}text") == '<script>&"'


@pytest.mark.parametrize("name", ["Maze", "小明的迷宮", "W" * 200, "迷" * 200])
def test_a_picture_shows_the_name_within_its_edges(name):
    picture = photocopy(turtles.draw_png(Board.from_line(">..*", name), width=452))
    left, _, right, _ = ImageChops.invert(picture.crop((0, 0, 452, 62))).getbbox()
    assert 40 < left < right < 450


def test_routes_of_a_layout_go_by_turtle():
    routes = {Turtle.DOT: Program("FF"), Turtle.PI: Program("FF")}
    drawings = {turtles.draw_svg(LAYOUT, route=dict(list(routes.items())[:count])) for count in range(3)}
    assert len(drawings) == 3
    with pytest.raises(InputError, match="Beep has a route, but is not on the board"):
        turtles.draw_svg(LAYOUT, route={Turtle.BEEP: Program("F")})
    with pytest.raises(InputError, match="a program each"):
        turtles.draw_svg(LAYOUT, route=Program("F"))


def test_pictures_have_a_size_limit():
    with pytest.raises(LimitError):
        turtles.draw_png(BOARD, width=100_000)
