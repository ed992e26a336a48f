"""The map of distances as a picture."""

from pathlib import Path

from generator.printing.art.reach_map import reach_map_svg
from generator.printing.typeset import svg_to_png, write_picture
from solver.babbage.grids.graph import ReachMap


def draw_svg(reach: ReachMap) -> str:
    """The map of distances as SVG."""
    return reach_map_svg(reach)


def draw_png(reach: ReachMap, *, width: int = 1200) -> bytes:
    """The same picture as PNG, `width` pixels wide."""
    return svg_to_png(draw_svg(reach), width)


def save_drawing(reach: ReachMap, path: str | Path, *, width: int = 1200) -> None:
    """Write the picture as SVG or PNG, by the ending of `path`."""
    write_picture(draw_svg(reach), Path(path), width)
