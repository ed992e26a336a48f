"""One picture of a run: the ratios as bars, and a panel for each curve."""

from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.report import Table

GREEN = "#2e7d4f"


def draw(tables: list[Table], path: Path) -> bool:
    """Write the picture, if the tables hold anything to plot. A curve's name is `y label against x label`."""
    ratios = {name: ratio for table in tables for name, ratio in table.ratios.items()}
    curves = {name: points for table in tables for name, points in table.curves.items()}
    if not ratios and not curves:
        return False
    heights = [1 + 0.3 * len(ratios)] * bool(ratios) + [3.0] * bool(curves)
    figure = Figure(figsize=(11, sum(heights)), layout="constrained")
    parts = list(figure.subfigures(len(heights), 1, height_ratios=heights, squeeze=False).flat)
    if ratios:
        axes = parts[0].subplots()
        bars = axes.barh(list(ratios), list(ratios.values()), color=GREEN, log=True)
        axes.bar_label(bars, [f" {ratio:,.{ratio < 10:d}f}×" for ratio in ratios.values()])
        axes.set(xlabel="times as fast", xlim=(min(2, *ratios.values()) / 2, 4 * max(ratios.values())))
        axes.invert_yaxis()
    for index, (name, points) in enumerate(curves.items(), 1):
        axes = parts[-1].add_subplot(1, len(curves), index)
        ylabel, _, xlabel = name.partition(" against ")
        axes.semilogy(*zip(*points, strict=True), "o", color=GREEN, markersize=4)
        axes.set(xlabel=xlabel, ylabel=ylabel)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=110)
    return True
