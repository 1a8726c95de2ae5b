"""Error, misfit and time of every method of inverse scattering, over noise."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.scattering.panels import show_scenes, titles

MARKERS = "os^vDPX*"


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(5.9)
    top, middle, bottom = panels.rows(figure, [2.6, 1.9, 1.4])
    names = scores["method"].to_numpy().tolist()
    noisy = top.subplots(1, 2)
    for axes, name in zip(noisy, ("error", "misfit"), strict=True):
        for number, means in enumerate(
            scores[name].mean(["seed", "scene"]).transpose("method", ...)
        ):
            axes.plot(means, marker=MARKERS[number], **panels.line_style(names[number], number))
        panels.noise_axis(axes, scores["snr"])
    noisy[0].set(ylabel=panels.ERROR_LABEL, ylim=0)
    noisy[1].set(ylabel="misfit")
    top.legend(*noisy[0].get_legend_handles_labels(), loc="outside right center")

    # Scenes differ far more than methods do, so the intervals are those of paired ratios.
    clean = scores.isel(snr=0)
    ratios, seconds = middle.subplots(1, 2, sharey=True)
    ours = clean["error"].sel({"method": "ours"}, drop=True)
    panels.interval_rows(ratios, *panels.paired_ratios(clean["error"], ours, "method"), names)
    ratios.set(xlabel="error over ours on the same scenes, without noise", xlim=0)
    seconds.plot(clean["seconds"].mean("seed"), -np.arange(len(names)), "o", color=style.BLUE)
    seconds.set(xlabel="seconds a scene")
    for axes in (ratios, seconds):
        axes.grid(axis="y", color="0.92")
    panels.logarithmic(noisy[1].yaxis, seconds.xaxis)
    panels.letters([*noisy, ratios, seconds])

    panels.letter(bottom, "e", "The first test scene, without noise")
    cells = bottom.subplots(1, 1 + len(names))
    scenes = [scores["truth"], *scores["image"].isel(seed=0, snr=0)]
    show_scenes(bottom, cells, [scenes], label="permittivity", shrink=0.7, pad=0.01)
    titles(cells, ["truth", *names], 13, fontsize=6)
    return figure


if __name__ == "__main__":
    script.run(draw)
