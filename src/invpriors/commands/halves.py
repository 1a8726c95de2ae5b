"""What `encode`, `decode` and `reconstruct` share: the models, and each half on whole files."""

import hashlib
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors.commands.outputs import trained
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files.fields import scene_labels
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates
from invpriors.files.scattering_models import read_network
from invpriors.parallel import map_chunks
from invpriors.priors.language.interpreter import Interpreter
from invpriors.priors.language.tagger import Tagger
from invpriors.priors.semantic import Codes
from invpriors.scenes.captions import caption_scenes
from invpriors.scenes.requests import CHANGE, Edit, Prior
from invpriors.solvers.sensor import Sensor, draw

CHUNK = 1000
MAX_FIELD = 20  # in deviations of the training fields; no scene of theirs comes near
CODE_DIMS = {
    "prior": ("scene", "slot", "prior_feature"),
    "residual": ("scene", "slot", "residual_feature"),
    "gain": ("scene", "slot"),
}


def load_sensor(results: Path, variant: str, device: str) -> Sensor:
    path = trained(results, f"scattering/models/main/{variant}/repeat0/sensor.nc")
    return Sensor(read_network(path, choose_device(device)).requires_grad_(False))


def understand(
    results: Path, variant: str, prior: str | None, edit: str | None
) -> tuple[Prior | None, Edit | None]:
    """The meaning of each text that was given, which is printed too."""
    if prior is None and edit is None:
        return None, None
    if edit is not None and variant != "objects":
        raise InputError(
            "--edit needs --variant objects: one sentence's codes give away what it conceals."
        )
    tagger = read_model(trained(results, "language/interpreter.nc"), Tagger, torch.device("cpu"))
    interpreter = Interpreter(tagger)
    known = None if prior is None else interpreter.prior(prior)
    wanted = None if edit is None else interpreter.edit(edit)
    for name, meaning in (("prior", known), ("edit", wanted)):
        if meaning:
            print(f"Understood the {name} as: {meaning}.")
    return known, wanted


def model_digest(sensor: Sensor) -> str:
    weights = torch.nn.utils.parameters_to_vector(sensor.network.parameters())
    return hashlib.sha256(weights.cpu().numpy().tobytes()).hexdigest()[:16]


def encode(
    sensor: Sensor, fields: xr.DataArray, prior: Prior | None, edit: Edit | None
) -> xr.Dataset:
    """All that a sensor transmits; after a concealment, made from the kept objects alone."""
    measured = torch.from_numpy(fields.to_numpy())
    largest, typical = float(measured.abs().max()), float(sensor.network.front.deviation.max())
    if largest > MAX_FIELD * typical:
        raise InputError(
            f"'field' reaches {largest:.3g}, but the model's scenes give about {typical:.2g}. "
            "Scale it to the scattered field of a unit line source, −(j/4) H₀⁽²⁾(kr)."
        )
    parts = map_chunks(
        lambda chunk: sensor.encode(measured[chunk], prior, edit), len(fields), CHUNK, "encoding"
    )
    codes, gains, beliefs, changed = zip(*parts, strict=True)
    alpha, delta = (torch.cat(each).cpu() for each in zip(*codes, strict=True))
    captions, confidence, _ = caption_scenes(
        [torch.cat(b).numpy() for b in zip(*beliefs, strict=True)]
    )
    sent = xr.Dataset(
        {
            "prior": variable(" ".join(CODE_DIMS["prior"]), alpha, "semantic prior of each slot"),
            "residual": variable(
                " ".join(CODE_DIMS["residual"]), delta, "residual code of each slot"
            ),
            "gain": variable("scene slot", torch.cat(gains), "factor on each slot's layer"),
            "caption": variable("scene", captions, "what the image shows"),
        },
        attrs={"variant": sensor.network.variant, "model_digest": model_digest(sensor)},
    )
    if edit and any(command.action == CHANGE for command in edit.commands):
        applied = torch.cat(changed).numpy()
        sent["changed"] = variable("scene", applied.astype(np.int8), "1 if the changes applied")
        print(f"The changes did not apply to {(~applied).sum():,} of {len(applied):,} scenes.")
    if edit and edit.conceals:
        return sent
    sent["confidence"] = variable("scene", confidence, "probability that the caption is right")
    return sent.assign_coords(scene_labels(fields))


def decode(sensor: Sensor, sent: xr.Dataset) -> xr.Dataset:
    """The images of what `encode` made, with all that it says about each scene."""
    network = sensor.network
    codes = [torch.from_numpy(sent[name].to_numpy()).to(network.device) for name in CODE_DIMS]
    images = np.empty((sent.sizes["scene"], network.grid.rows, network.grid.columns), np.float32)

    def fill(chunk: slice) -> None:
        prior, residual, gain = (part[chunk] for part in codes)
        images[chunk] = 1 + draw(network, Codes(prior, residual), gain).cpu().numpy()

    map_chunks(fill, len(images), CHUNK, "decoding")
    return (
        sent.drop_vars(CODE_DIMS)
        .assign(permittivity=variable("scene y x", images, "relative permittivity"))
        .assign_coords(grid_coordinates(network.grid))
    )
