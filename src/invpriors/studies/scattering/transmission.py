"""What `encode`, `decode` and `reconstruct` share: the models, and each half on whole files."""

import hashlib
import sys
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
from invpriors.language.tagger import Tagger
from invpriors.parallel import map_chunks
from invpriors.priors.semantic import Codes
from invpriors.studies.scattering.language.captions import caption_scenes
from invpriors.studies.scattering.language.interpreter import Interpreter
from invpriors.studies.scattering.language.requests import CHANGE, Edit, Prior
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refining_sensor import RefiningSensor, read_refining_sensor
from invpriors.studies.scattering.sensor import Sensor, draw

CHUNK, REFINED_CHUNK = 1000, 32
FLAGS = {
    "unexplained": "unlike the scenes that the models know",
    "contradicted": "at odds with the prior",
}
MAX_FIELD = 20  # in deviations of the training fields; no scene of theirs comes near
CODE_DIMS = {
    "prior": ("scene", "slot", "prior_feature"),
    "residual": ("scene", "slot", "residual_feature"),
    "gain": ("scene", "slot"),
}


def load_sensor(results: Path, variant: str, device: str, fast: bool) -> Sensor:
    """`sentence` is the paper's method, and is never refined."""
    folder, where = f"scattering/models/main/{variant}/repeat0", choose_device(device)
    network = read_model(trained(results, f"{folder}/sensor.nc"), ScatteringNetwork, where)
    if fast or variant == "sentence":
        return Sensor(network)
    paths = [trained(results, f"{folder}/{name}.nc") for name in ("refiner", "detector")]
    return read_refining_sensor(network, *paths)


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
    most = REFINED_CHUNK if isinstance(sensor, RefiningSensor) else CHUNK
    parts = map_chunks(
        lambda chunk: _transmitted(sensor, measured[chunk], prior, edit),
        len(fields),
        most,
        "encoding",
    )
    sent = xr.Dataset(
        {
            name: xr.Variable.concat([part.pop(name) for part in parts], "scene")
            for name in [*parts[0]]
        },
        attrs={"variant": sensor.network.variant, "model_digest": model_digest(sensor)},
    )
    if "changed" in sent:
        missed = int((sent["changed"] == 0).sum())
        print(f"The changes did not apply to {missed:,} of {len(fields):,} scenes.")
    for name, meaning in FLAGS.items():
        if name in sent and len(flagged := np.flatnonzero(sent[name])):
            listed = ", ".join(map(str, flagged[:10])) + ", …" * (len(flagged) > 10)
            counted = f"{len(flagged):,} of {len(fields):,} scenes ({listed})"
            print(f"Flagged as {meaning}: {counted}.", file=sys.stderr)
    if edit and edit.conceals:  # each of these could tell of the concealed object
        return sent.drop_vars(["confidence", *FLAGS], errors="ignore")
    return sent.assign_coords(scene_labels(fields))


def _transmitted(
    sensor: Sensor, fields: torch.Tensor, prior: Prior | None, edit: Edit | None
) -> dict[str, xr.Variable]:
    found = None
    if isinstance(sensor, RefiningSensor):
        sent, found = sensor.refine(fields, prior, edit)
    else:
        sent = sensor.encode(fields, prior, edit)
    captions, confidence, _ = caption_scenes([belief.numpy() for belief in sent.beliefs])
    alpha, delta = (part.cpu() for part in sent.codes)
    numbers = {
        "prior": variable(" ".join(CODE_DIMS["prior"]), alpha, "semantic prior of each slot"),
        "residual": variable(" ".join(CODE_DIMS["residual"]), delta, "residual code of each slot"),
        "gain": variable("scene slot", sent.gain, "factor on each slot's layer"),
    }
    if sent.detail is not None:
        numbers["detail"] = variable("scene y x", sent.detail.sum(1).cpu(), "what refinement adds")
    if edit and any(command.action == CHANGE for command in edit.commands):
        numbers["changed"] = variable("scene", sent.changed.char(), "1 if the changes applied")
    if found:
        flags = (found.strange.cpu().numpy(), found.contradicted.cpu().numpy())
        for (name, meaning), flagged in zip(FLAGS.items(), flags, strict=True):
            numbers[name] = variable("scene", flagged.astype(np.int8), f"1 if {meaning}")
            if not (edit and edit.conceals):
                captions, confidence[flagged] = np.where(flagged, meaning, captions).tolist(), 0
    if found and not edit:
        numbers["deviation"] = variable(
            "scene y x", found.refined.deviation.cpu(), "standard deviation of the permittivity"
        )
        numbers["noise"] = variable("scene", found.refined.noise.cpu(), "estimated relative noise")
    return numbers | {
        "caption": variable("scene", captions, "what the image shows"),
        "confidence": variable("scene", confidence, "probability that the caption is right"),
    }


def decode(sensor: Sensor, sent: xr.Dataset) -> xr.Dataset:
    """The images of what `encode` made, with all that it says about each scene."""
    network, refined = sensor.network, "detail" in sent
    codes = [torch.from_numpy(sent[name].to_numpy()).to(network.device) for name in CODE_DIMS]
    images = np.empty((sent.sizes["scene"], network.grid.rows, network.grid.columns), np.float32)

    def fill(chunk: slice) -> None:
        prior, residual, gain = (part[chunk] for part in codes)
        detail = torch.from_numpy(sent["detail"][chunk].to_numpy()).to(gain) if refined else None
        images[chunk] = 1 + draw(network, Codes(prior, residual), gain, detail).cpu().numpy()

    map_chunks(fill, len(images), CHUNK, "decoding")
    return (
        sent.drop_vars([*CODE_DIMS, *["detail"] * refined])
        .assign(permittivity=variable("scene y x", images, "relative permittivity"))
        .assign_coords(grid_coordinates(network.grid))
    )
