"""Error, misfit and time of every method of inverse scattering, over noise."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    scores, figure = netcdf.read(numbers), style.new_figure(4.2)
    top, bottom = panels.rows(figure, [2.8, 1.4])
    error, misfit, seconds = row = top.subplots(1, 3)
    names, places = scores["method"].to_numpy(), range(scores.sizes["snr"])
    for number, name in enumerate(names):
        own, line = scores.sel({"method": name}), panels.line_style(name, number)
        panels.curve(error, places, own["error"], "snr", **line)
        panels.curve(misfit, places, own["misfit"], "snr", **line)
        seconds.plot(
            own["seconds"].mean(), own["error"].isel(snr=0).mean(), "o", color=line["color"]
        )
    panels.logarithmic(misfit.yaxis, seconds.xaxis)
    for axes in (error, misfit):
        panels.noise_axis(axes, scores["snr"])
    error.set(ylabel=panels.ERROR_LABEL, ylim=0)
    misfit.set(ylabel="misfit")
    seconds.set(xlabel="seconds a scene", ylabel=f"{panels.ERROR_LABEL}, no noise", ylim=0)
    top.legend(*error.get_legend_handles_labels(), loc="outside lower center", ncols=4)
    panels.letters(row)

    panels.letter(bottom, "d", "The first test scene, without noise")
    cells, images = bottom.subplots(1, 1 + len(names)), scores["image"].isel(seed=0, snr=0)
    for cell, scene, name in zip(cells, [scores["truth"], *images], ["truth", *names], strict=True):
        image = panels.show_scene(cell, scene)
        cell.set_title(panels.wrapped(name, 13), fontsize=6)
    bottom.colorbar(image, ax=cells, label="permittivity", shrink=0.7, pad=0.01)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
