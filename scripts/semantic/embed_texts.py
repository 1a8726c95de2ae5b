"""Run the frozen text encoder on the clauses of the variant `objects`.

Writes embedding(text, feature).
"""

from pathlib import Path

import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.language.text_encoder import TextEncoder
from invpriors.studies.study import load_study


def main(settings: job.Settings, output: Path) -> None:
    texts = load_study(settings).texts("objects", settings)
    encoder = TextEncoder(settings["text_encoder"], choose_device(settings["device"]))
    embedding = netcdf.variable("text feature", encoder(texts), "mean-pooled text embedding")
    netcdf.write(xr.Dataset({"embedding": embedding}, {"text": texts}), output, settings)


if __name__ == "__main__":
    job.run(main)
