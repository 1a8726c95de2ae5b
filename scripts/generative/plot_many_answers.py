"""Slide 24: several answers of PULSE, each of which shrinks to the same coarse image."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import style
from invpriors.studies.generative import digit_panels


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    found, figure = netcdf.read(numbers), style.new_figure(3.8, 5)
    answers = {
        f"answer {rank + 1}": found["answer"][:, rank] for rank in range(found.sizes["rank"])
    }
    digit_panels.mosaic(
        figure.subplots(), {"truth": found["truth"], "measured": found["coarse"]} | answers
    )
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
