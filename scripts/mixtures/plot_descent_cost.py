"""Slides 38 to 40: DeepGUn's cost after each round of block descent."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    figure = style.new_figure(2.2, 3.4)
    axes = figure.subplots()
    for number, path in enumerate(numbers):
        cost = netcdf.read(path)["cost"]
        panels.curve(
            axes, cost["round"], cost, "round", **panels.line_style(f"{path.stem} scenes", number)
        )
    axes.set(xlabel="round", ylabel="cost, over that at the start", ylim=0)
    axes.legend()
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
