"""How often outliers, usual scenes and a user's priors are flagged."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.evaluation.intervals import estimate
from invpriors.plotting import panels, script, style
from invpriors.studies.scattering.panels import row_labels, show_scenes, titles


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(2.6)
    left, right = panels.columns(figure, [1, 1.5])
    families = scores["family"].to_numpy().tolist()
    shares = {
        **{name: scores["flagged"].sel(family=name) for name in families},
        "usual scenes": scores["false_alarm"].isel(snr=0),
        "usual, 30 dB": scores["false_alarm"].isel(snr=1),
        **{f"{p} digit as prior": scores["contradicted"].sel(prior=p) for p in ("wrong", "right")},
    }
    bars = left.subplots()
    for place, values in enumerate(shares.values()):
        mean, low, high = estimate("mean", values.to_numpy())
        bars.errorbar(mean, -place, xerr=[[mean - low], [high - mean]], fmt="o", color=style.BLUE)
    bars.set_yticks(-np.arange(len(shares)), list(shares))
    bars.set(xlabel="share flagged", xlim=(-0.03, 1.03))
    panels.letter(left, "a")

    panels.letter(
        right, "b", "The first scene of each family; the flag was set on usual scenes alone"
    )
    grid = right.subplots(2, len(families))
    first = scores.isel(seed=0)
    show_scenes(right, grid, [first["strange_truth"], first["strange_image"]], (1, 8), shrink=0.7)
    row_labels(grid, ["truth", "ours"])
    titles(grid[0], families, fontsize=6)
    return figure


if __name__ == "__main__":
    script.run(draw)
