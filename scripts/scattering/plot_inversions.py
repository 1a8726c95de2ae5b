"""Error, misfit and time of every method of inverse scattering, over noise."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.scattering.panels import show_scenes, titles


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(4.2)
    top, bottom = panels.rows(figure, [2.8, 1.4])
    error, misfit, seconds = row = top.subplots(1, 3)
    names = scores["method"].to_numpy()
    places = range(scores.sizes["snr"])
    for number, name in enumerate(names):
        own = scores.isel({"method": number})
        line = panels.line_style(name, number)
        panels.curve(error, places, own["error"], "snr", **line)
        panels.curve(misfit, places, own["misfit"], "snr", **line)
        seconds.plot(own["seconds"].mean(), own["error"][:, 0].mean(), "o", color=line["color"])
    panels.logarithmic(misfit.yaxis, seconds.xaxis)
    for axes in (error, misfit):
        panels.noise_axis(axes, scores["snr"])
    error.set(ylabel=panels.ERROR_LABEL, ylim=0)
    misfit.set(ylabel="misfit")
    seconds.set(xlabel="seconds a scene", ylabel=f"{panels.ERROR_LABEL}, no noise", ylim=0)
    top.legend(*error.get_legend_handles_labels(), loc="outside lower center", ncols=4)
    panels.letters(row)

    panels.letter(bottom, "d", "The first test scene, without noise")
    cells = bottom.subplots(1, 1 + len(names))
    scenes = [scores["truth"], *scores["image"].isel(seed=0, snr=0)]
    show_scenes(bottom, cells, [scenes], label="permittivity", shrink=0.7, pad=0.01)
    titles(cells, ["truth", *names], 13, fontsize=6)
    return figure


if __name__ == "__main__":
    script.run(draw)
