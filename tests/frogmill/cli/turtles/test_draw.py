import pytest
from PIL import Image

from frogmill import turtles


def test_draws_png_at_the_width_asked_for(cli, tmp_path):
    assert cli("turtles", "draw", "rulebook", "-o", tmp_path / "a.PNG", "--width", 300).exit_code == 0
    with Image.open(tmp_path / "a.PNG") as picture:
        assert (picture.format, picture.size) == ("PNG", (300, 323))  # its name is above the square board


@pytest.mark.parametrize("flags", [["--route"], ["--frog"], ["--program", "X", "--function", "FF"]])
def test_draws_a_route(cli, tmp_path, flags):
    assert cli("turtles", "draw", ">.*", "-o", tmp_path / "a.svg", *flags).exit_code == 0
    assert (tmp_path / "a.svg").read_text() == turtles.draw_svg(turtles.read_board(">.*"), route=turtles.Program("FF"))


def test_draws_the_routes_that_exist_and_says_which_does_not(cli, tmp_path):
    layout = "1> . 1*\n# # #\n2> # 2*"
    result = cli("turtles", "draw", "-", "--route", "-o", tmp_path / "a.svg", stdin=layout)
    assert result.exit_code == 1
    assert "Pi cannot reach the jewel" in result.stderr
    routes = {turtles.Turtle.DOT: turtles.Program("FF")}
    assert (tmp_path / "a.svg").read_text() == turtles.draw_svg(turtles.read_board(layout), route=routes)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "a.jpg"], "must end in .svg or .png"),
        (["-o", "missing/a.svg"], "cannot write"),
        (["-o", "a.svg", "--route", "--program", "F"], "not both"),
        (["-o", "a.svg", "--function", "F"], "needs --program"),
    ],
)
def test_refuses_bad_options(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    result = cli("turtles", "draw", "rulebook", *arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert cause in result.stderr
