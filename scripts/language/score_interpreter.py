"""Interpret wordings that training never showed, in the domain "scattering" or "people".

Writes understood, refused and misread (seed, wording), each NaN where it does not apply, with every
wording's text, mode and reading.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.language.interpreter import BaseInterpreter
from invpriors.language.tagger import Tagger
from invpriors.language.wordings import read_wordings
from invpriors.studies.metasurface.language.interpreter import NAMES, PeopleInterpreter
from invpriors.studies.metasurface.language.labels import labelled_orders
from invpriors.studies.metasurface.language.orders import Orders
from invpriors.studies.metasurface.language.read_orders import TOKENS
from invpriors.studies.scattering.language.interpreter import Interpreter
from invpriors.studies.scattering.language.labels import labelled_meaning
from invpriors.studies.scattering.scenes.layers import OBJECTS


def reading(interpret: Callable[[str], object], text: str) -> object:
    try:
        return interpret(text)
    except InputError:
        return None


def said(meaning: object) -> str:
    return meaning.words(NAMES) if isinstance(meaning, Orders) else str(meaning or "refused")


def main(
    domain: str, model: Path, wordings: Path, embeddings: Path, settings: job.Settings, output: Path
) -> None:
    tagger = read_model(model, Tagger, torch.device("cpu"))
    rows = read_wordings(wordings)
    interpreter: BaseInterpreter
    meant: Sequence[object]
    if domain == "people":
        interpreter = PeopleInterpreter(tagger)
        rows["mode"] = "orders"
        meant = [*map(labelled_orders, rows[[*TOKENS, "swap"]].to_numpy().tolist())]
    else:
        interpreter = Interpreter(tagger)
        labels = rows[["mode", *OBJECTS]].to_numpy()
        meant = [labelled_meaning(mode, cells) for mode, *cells in labels]
    table = netcdf.read(embeddings)["embedding"]
    vectors = torch.from_numpy(table.to_numpy())
    interpreter.vectors |= zip(table["text"].to_numpy(), vectors, strict=True)
    asked = rows[["mode", "text"]].to_numpy()
    read = [reading(getattr(interpreter, mode), text) for mode, text in asked]

    right = np.array([found == wanted for found, wanted in zip(read, meant, strict=True)])
    off_topic, refused = (np.array([each is None for each in both]) for both in (meant, read))
    shares = {
        "understood": (np.where(off_topic, np.nan, right), "everything in it was read right"),
        "refused": (np.where(off_topic, right, np.nan), "off-topic text was refused"),
        "misread": (1.0 * (~right & ~refused), "it was accepted with a wrong meaning"),
    }
    numbers = {name: variable("seed wording", [x], text) for name, (x, text) in shares.items()} | {
        "mode": variable("wording", rows["mode"].tolist(), "prior, edit or orders"),
        "text": variable("wording", rows["text"].tolist(), "the wording"),
        "reading": variable("wording", [*map(said, read)], "its reading"),
    }
    netcdf.write(xr.Dataset(numbers), output, settings)


if __name__ == "__main__":
    job.run(main)
