"""The Born iterative method with the semantic network's prior, and without."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    scores, figure = netcdf.read(numbers).isel(snr=0), style.new_figure(2.2, 5)
    row, steps = figure.subplots(1, 2), 1 + np.arange(scores.sizes["step"])
    for axes, name, label in zip(
        row, ("error", "misfit"), (panels.ERROR_LABEL, "misfit"), strict=True
    ):
        for born, colour in zip(
            scores["born"].to_numpy(), (style.VERMILION, style.BLUE), strict=True
        ):
            values = scores[f"step_{name}"].sel(born=born)
            panels.curve(axes, steps, values, "step", color=colour, label=born)
        axes.set(xlabel="iteration", ylabel=label, ylim=0, xticks=steps[1::2])
    network = float(scores["error"].sel({"method": "semantic network"}).mean())
    row[0].axhline(network, ls=":", color=style.GREY, label="semantic network alone")
    figure.legend(*row[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    panels.letters(row)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
