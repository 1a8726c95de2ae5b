"""Zhang et al.'s Fig. 6, simulated: the semantic map, snapshots of sequences, and their RMSE."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.metasurface import people_panels

EDGES = np.linspace(0, 20, 41)  # cm


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    scores, figure = netcdf.read(numbers), style.new_figure(9.2)
    top, bottom = panels.rows(figure, [2.9, 6.3])
    room, histogram = top.subplots(1, 2, width_ratios=[1.3, 1])
    people_panels.show_map(room)
    for errors in scores["rmse"]:
        centimetres, variant = 100 * errors.to_numpy().ravel(), errors["variant"].item()
        counted = np.minimum(centimetres[~np.isnan(centimetres)], EDGES[-1])
        label = f"{variant}: {np.mean(counted < 10):.0%} under 10 cm"
        histogram.hist(
            counted, EDGES, histtype="step", color=style.VARIANT_COLOURS[variant], label=label
        )
    histogram.axvline(10, ls=":", color=style.GREY, label="the paper's largest")
    histogram.set(
        xlabel="RMSE of a sequence (cm); the last bin holds all larger", ylabel="sequences"
    )
    histogram.legend()
    panels.letters([room])
    panels.letters([histogram], "c")

    panels.letter(
        bottom, "b", "The middle frame of the first simulated test sequences with both subjects"
    )
    for (row, example), cell in np.ndenumerate(
        bottom.subplots(scores.sizes["row"], scores.sizes["example"])
    ):
        people_panels.show_skeletons(
            cell, scores["joints"][row, example, scores.sizes["frame"] // 2].to_numpy()
        )
        cell.set_title(panels.wrapped(scores["text"][row, example].item(), 34), fontsize=5)
        cell.set_ylabel(panels.wrapped(scores["row"][row].item(), 11) * (not example))
    handles = people_panels.name_handles(scores["subject"].to_numpy().tolist())
    bottom.legend(handles=handles, loc="outside lower center", ncols=2)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
