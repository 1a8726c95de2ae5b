"""Bora et al.'s exact search, beside our faster search for the same loss."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import style
from invpriors.studies.generative import digit_panels


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    errors, figure = (
        netcdf.read(numbers)["error"].rename(measurements="problem"),
        style.new_figure(2.4, 3.4),
    )
    axes = figure.subplots()
    named = errors.assign_coords(method=["their search", "our search for their loss"])
    digit_panels.method_curves(axes, errors["problem"].to_numpy(), named)
    axes.set(xlabel="measurements", ylabel=digit_panels.ERROR_LABEL, yscale="linear", ylim=0)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
