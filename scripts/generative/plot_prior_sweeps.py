"""Error at 100 measurements against the noise, and against the prior's quality."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.generative import digit_panels

QUALITIES = {"latent": "latent size", "digits": "training digits", "steps": "training steps"}


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    (noise, sweeps), figure = map(netcdf.read, numbers), style.new_figure(2.6)
    noisy, *others = row = figure.subplots(1, 4, width_ratios=[1.9, 1, 1, 1])
    levels = [float(name.partition("-")[2]) for name in noise["problem"].to_numpy()]
    digit_panels.method_curves(noisy, levels, noise["error"])
    noisy.set(xlabel="deviation of the noise", ylabel=digit_panels.ERROR_LABEL, ylim=3e-5)
    for axes, (name, label) in zip(others, QUALITIES.items(), strict=True):
        panels.curve(axes, sweeps[name], sweeps[f"{name}_error"], name, color=style.ORANGE)
        axes.set(xscale="log", xlabel=label, ylim=0)
        axes.set_xticks(sweeps[name], sweeps[name].to_numpy())
        axes.minorticks_off()
    panels.letters(row)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
