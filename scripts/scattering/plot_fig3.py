"""Fig. 3: how the prior's detail and its distance from the truth affect the reconstruction."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure, SubFigure

from invpriors.plotting import panels, script, style
from invpriors.studies.scattering.panels import named_objects, row_labels, show_scenes

BINS = 6
DOTS = 100


def draw_levels(panel: SubFigure, numbers: xr.Dataset) -> None:
    levels = numbers["level"].to_numpy()
    cells = [f"level {level}" for level in levels]
    layout = [["truth", *cells], [".", *["errors"] * len(cells)]]
    axes = panel.subplot_mosaic(layout, height_ratios=[1, 0.9])  # type: ignore[arg-type]
    panels.show_scene(axes["truth"], numbers["truth"][0])
    axes["truth"].set_title("truth")
    for name, level in zip(cells, levels, strict=True):
        panels.show_scene(axes[name], numbers["level_image"].sel(level=level))
        text = numbers["level_text"].sel(level=level).item()
        axes[name].set_title(panels.wrapped(text, 18), fontsize=5.5)
    mean, interval = panels.means_along(numbers["level_error"], "level")
    bars = axes["errors"].bar(levels, mean, 0.5, yerr=np.abs(interval - mean), color=style.BLUE)
    axes["errors"].bar_label(bars, fmt="%.3f", label_type="center", color="white")
    axes["errors"].set(xlim=(0.55, levels[-1] + 0.45), ylabel=panels.ERROR_LABEL)
    axes["errors"].set_xlabel(f"level of detail (bars: {numbers.sizes['scene']:,} test scenes)")


def draw_distances(panel: SubFigure, numbers: xr.Dataset) -> None:
    distance = numbers["distance"][0].to_numpy()
    edges = np.quantile(distance[distance > 0], np.linspace(0, 1, BINS + 1)[1:-1])
    bins = np.where(distance > 0, 1 + np.searchsorted(edges, distance), 0)  # the true prior alone
    members = xr.DataArray(np.unique(bins)[:, None] == bins, dims=("bin", "scene"))
    centres = numbers["distance"][0].where(members).mean("scene")
    rows = panel.subplots(2, sharex=True)
    series = [("misfit", "data misfit", style.BLUE), ("error", panels.ERROR_LABEL, style.VERMILION)]
    for axes, (name, label, colour) in zip(rows, series, strict=True):
        first = numbers[name][0, :DOTS]
        dots = {"alpha": 0.35, "label": f"first {len(first)} pairs"}
        axes.plot(distance[:DOTS], first, ".", color=colour, **dots)
        binned = numbers[name].where(members)
        panels.curve(axes, centres, binned, "bin", color=colour, label="binned mean")
        axes.set(ylabel=label, ylim=0)
    rows[0].legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
    rows[1].set_xlabel("‖α₀ − LLM(ℓ)‖ / ‖α₀‖")


def draw_examples(panel: SubFigure, numbers: xr.Dataset) -> None:
    grid = panel.subplots(6, 4, height_ratios=[0.5, 1, 1, 1, 1, 1])
    show_scenes(panel, grid[1:], [numbers["truth"], *numbers["image"]], shrink=0.6)
    for number, column in enumerate(grid.T):
        panels.show_field(column[0], numbers["field"][number])
        column[2 + number].spines[:].set(visible=True, color=style.VERMILION, ls="--", lw=2)
    texts = ["|field|", "truth", *map(named_objects, numbers["text"])]
    row_labels(grid, texts, 15, rotation=0, ha="right", va="center", fontsize=6)


def draw(priors: xr.Dataset) -> Figure:
    figure = style.new_figure(7.2)
    top, bottom = panels.rows(figure, [2.8, 4.4])
    left, right = panels.columns(bottom, [1, 1.65])
    panels.letter(top, "a", "Priors of rising detail")
    draw_levels(top, priors)
    panels.letter(left, "b", "The prior's distance from the true one")
    draw_distances(left, priors)
    panels.letter(right, "c", "Four scenes under four priors; the true one is framed")
    draw_examples(right, priors)
    return figure


if __name__ == "__main__":
    script.run(draw)
