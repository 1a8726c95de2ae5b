"""Which actions and names the captions give, for single frames and for sequences."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw_table(axes: Axes, true: np.ndarray, named: np.ndarray, labels: list[str]) -> None:
    """Rows sum to 100. The last column counts those who were missed, whose label is −1."""
    table = np.zeros((len(labels), len(labels) + 1))
    np.add.at(table, (true, named), 1)
    table *= 100 / np.maximum(table.sum(axis=1, keepdims=True), 1)
    axes.imshow(table, "Blues", vmin=0, vmax=100, origin="upper")
    for (row, column), share in np.ndenumerate(table):
        colour = "white" if share > 50 else "black"
        text = f"{share:.0f}" if share > 0.5 else ""
        axes.text(column, row, text, ha="center", va="center", color=colour, fontsize=5)
    axes.set_xticks(range(len(labels) + 1), [*labels, "missed"], rotation=90)
    axes.set_yticks(range(len(labels)), labels)
    axes.set(xlabel="named (% of the row)", ylabel="true")


def draw(still: xr.Dataset, moving: xr.Dataset) -> Figure:
    figure = style.new_figure(5)
    grid = figure.subplots(2, 2, height_ratios=[4, 1])
    studies = {"one frame": still, "a sequence": moving}
    for (actions, names), (title, scores) in zip(grid.T, studies.items(), strict=True):
        scene, subject = np.nonzero(scores["true_action"].to_numpy() >= 0)
        true, named = (scores[f"{s}_action"].to_numpy()[scene, subject] for s in ("true", "named"))
        who = scores["named_subject"].to_numpy()[scene, subject]
        draw_table(actions, true, named, scores["action"].to_numpy().tolist())
        draw_table(names, subject, who, scores["subject"].to_numpy().tolist())
        actions.set_title(f"from {title}, simulated")
    panels.letters(grid.ravel())
    return figure


if __name__ == "__main__":
    script.run(draw)
