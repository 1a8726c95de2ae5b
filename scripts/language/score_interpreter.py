"""Interpret wordings that training never showed.

Writes understood, refused and misread (seed, wording), each NaN where it does not apply, with every
wording's text, mode and reading.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.errors import InputError
from invpriors.evaluation.wordings import labelled_meaning
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.files.wordings import read_wordings
from invpriors.priors.language.interpreter import Interpreter
from invpriors.priors.language.tagger import Tagger
from invpriors.scenes.layers import OBJECTS
from invpriors.scenes.requests import Edit, Prior


def reading(interpreter: Interpreter, mode: str, text: str) -> Prior | Edit | None:
    try:
        return interpreter.prior(text) if mode == "prior" else interpreter.edit(text)
    except InputError:
        return None


def main(
    model: Path, wordings: Path, embeddings: Path, settings: job.Settings, output: Path
) -> None:
    tagger, rows = read_model(model, Tagger, torch.device("cpu")), read_wordings(wordings)
    interpreter, table = Interpreter(tagger), netcdf.read(embeddings)["embedding"]
    interpreter.vectors |= zip(
        table["text"].to_numpy(), torch.from_numpy(table.to_numpy()), strict=True
    )
    meant = [labelled_meaning(mode, cells) for mode, *cells in rows[["mode", *OBJECTS]].to_numpy()]
    read = [reading(interpreter, *row) for row in rows[["mode", "text"]].to_numpy()]

    right = np.array([found == wanted for found, wanted in zip(read, meant, strict=True)])
    off_topic, refused = (np.array([each is None for each in both]) for both in (meant, read))
    shares = {
        "understood": (np.where(off_topic, np.nan, right), "everything in it was read right"),
        "refused": (np.where(off_topic, right, np.nan), "off-topic text was refused"),
        "misread": (1.0 * (~right & ~refused), "it was accepted with a wrong meaning"),
    }
    numbers = {name: variable("seed wording", [x], text) for name, (x, text) in shares.items()} | {
        "mode": variable("wording", rows["mode"].tolist(), "prior or edit"),
        "text": variable("wording", rows["text"].tolist(), "the wording"),
        "reading": variable("wording", [str(each or "refused") for each in read], "its reading"),
    }
    netcdf.write(xr.Dataset(numbers), output, settings)


if __name__ == "__main__":
    job.run(main)
