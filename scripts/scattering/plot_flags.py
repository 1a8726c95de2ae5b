"""How often strange scenes, usual ones and a user's priors are flagged."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.evaluation.intervals import estimate
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    scores, figure = netcdf.read(numbers), style.new_figure(2.6)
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

    panels.letter(right, "b", "The first scene of each family; the detector never saw blobs")
    grid = right.subplots(2, len(families))
    for cells, name, label in zip(grid, ("truth", "image"), ("truth", "ours"), strict=True):
        for cell, scene in zip(cells, scores[f"strange_{name}"].isel(seed=0), strict=True):
            image = panels.show_scene(cell, scene, (1, 8))
        cells[0].set_ylabel(label)
    for cell, name in zip(grid[0], families, strict=True):
        cell.set_title(name, fontsize=6)
    right.colorbar(image, ax=grid, label=panels.PERMITTIVITY_LABEL, shrink=0.7)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
