"""Which actions and names the captions give, for single frames and for sequences."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def draw_table(axes: Axes, true: np.ndarray, named: np.ndarray, labels: list[str]) -> None:
    """Rows sum to 100. The last column counts those who were missed, whose label is −1."""
    table = np.zeros((len(labels), len(labels) + 1))
    np.add.at(table, (true, named), 1)
    table *= 100 / np.maximum(table.sum(axis=1, keepdims=True), 1)
    axes.imshow(table, "Blues", vmin=0, vmax=100, origin="upper")
    for (row, column), share in np.ndenumerate(table):
        colour = "white" if share > 50 else "black"
        axes.text(
            column,
            row,
            f"{share:.0f}" * (share > 0.5).item(),
            ha="center",
            va="center",
            color=colour,
            fontsize=5,
        )
    axes.set_xticks(range(len(labels) + 1), [*labels, "missed"], rotation=90)
    axes.set_yticks(range(len(labels)), labels)
    axes.set(xlabel="named (% of the row)", ylabel="true")


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    figure = style.new_figure(5)
    grid = figure.subplots(2, 2, height_ratios=[4, 1])
    for (actions, names), path, title in zip(
        grid.T, numbers, ("one frame", "a sequence"), strict=True
    ):
        scores = netcdf.read(path)
        scene, subject = np.nonzero(scores["true_action"].to_numpy() >= 0)
        true, named, who = (
            scores[name].to_numpy()[scene, subject]
            for name in ("true_action", "named_action", "named_subject")
        )
        draw_table(actions, true, named, scores["action"].to_numpy().tolist())
        draw_table(names, subject, who, scores["subject"].to_numpy().tolist())
        actions.set_title(f"from {title}, simulated")
    panels.letters(grid.ravel())
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
