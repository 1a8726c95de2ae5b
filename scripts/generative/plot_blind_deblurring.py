"""Asim et al.'s blind deconvolution, with a generator each for the image and the kernel."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.generative import digit_panels


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    found, figure = netcdf.read(numbers), style.new_figure(3)
    axes = figure.subplot_mosaic("ac;bc", width_ratios=[3.3, 1], height_ratios=[2, 1])
    names, kernels = found["method"].to_numpy().tolist(), found["kernel"]
    digit_panels.mosaic(
        axes["a"], {"truth": found["truth"]} | dict(zip(names, found["image"], strict=True))
    )
    peaked = kernels / kernels.max(["row", "column"])
    digit_panels.mosaic(axes["b"], dict(zip(("true kernel", "found kernel"), peaked, strict=True)))
    panels.dots(axes["c"], found["error"], "method", [panels.wrapped(name, 12) for name in names])
    axes["c"].set(xlabel=digit_panels.ERROR_LABEL, xlim=0)
    panels.letters([axes[name] for name in "abc"])
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
