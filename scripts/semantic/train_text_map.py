"""Fit the map from the frozen text encoder's vectors to α₀, on a study's many wordings.

Writes prior(text, feature) of the sentences that train the variant `sentence`; and the map's
weights with loss(step).
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.models import write_model
from invpriors.files.netcdf import variable
from invpriors.language.sentences import WordingLoss, mapped
from invpriors.language.text_encoder import TextEncoder
from invpriors.priors.text_map import TextMap
from invpriors.studies.study import load_study
from invpriors.training.loop import Schedule, train


def main(sources: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    study = load_study(settings)
    options = settings["text_map"]
    encoder = TextEncoder(settings["text_encoder"], choose_device(settings["device"]))
    wordings, meanings = zip(*study.wordings(sources, encoder, settings), strict=True)
    features = encoder(wordings[:1]).shape[1]
    torch.manual_seed(settings["seed"])
    text_map = TextMap(encoder.name, features, options["width"], len(meanings[0]))
    loss = WordingLoss(text_map, encoder, wordings, torch.from_numpy(np.array(meanings)))
    losses = train(text_map, loss, Schedule(**options["training"]), settings["seed"])
    texts = study.texts("sentence", settings)
    prior = variable("text feature", mapped(text_map, encoder, texts), "α₀")
    netcdf.write(xr.Dataset({"prior": prior}, {"text": texts}), outputs[0], settings)
    write_model(text_map, losses, outputs[1], settings)


if __name__ == "__main__":
    job.run(main)
