"""A sensor's codes and images as datasets, in the form that the commands write."""

import hashlib

import numpy as np
import torch
import xarray as xr

from invpriors.errors import InputError
from invpriors.evaluation.metrics import misfit
from invpriors.files.fields import scene_labels
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates
from invpriors.parallel import map_chunks
from invpriors.priors.semantic import Codes
from invpriors.studies.scattering.language.captions import caption_scenes
from invpriors.studies.scattering.language.requests import Edit, SceneKnowledge
from invpriors.studies.scattering.refined_sensor import RefinedSensor
from invpriors.studies.scattering.sensor import Sensor, Transmission

CHUNK, REFINED_CHUNK = 1000, 32
FLAGS = {
    "unexplained": "unlike the scenes that the models know",
    "contradicted": "at odds with the prior",
}
MAX_FIELD = 20  # in deviations of the training fields; no training scene comes near
FAINT_FIELD = 0.3  # in those deviations; a fainter scene may be fainter than all that training saw
WORSE_THAN_EMPTY = 1  # a misfit
CODE_DIMS = {
    "prior": "scene slot prior_feature",
    "residual": "scene slot residual_feature",
    "gain": "scene slot",
    "detail": "scene y x",  # only after refinement
}


def model_digest(sensor: Sensor) -> str:
    """A hash of the network's weights, by which a file of codes names the model that made it."""
    weights = torch.nn.utils.parameters_to_vector(sensor.network.parameters())
    return hashlib.sha256(weights.cpu().numpy().tobytes()).hexdigest()[:16]


def encode(
    sensor: Sensor, fields: xr.DataArray, prior: SceneKnowledge | None, edit: Edit | None
) -> tuple[xr.Dataset, dict[str, np.ndarray]]:
    """All that the sensor transmits of `fields`, and the flagged scenes by the flag's meaning.

    After a concealment, the dataset is made from the kept objects alone, and holds no flags.
    """
    measured = torch.from_numpy(fields.to_numpy())
    largest = float(measured.abs().nan_to_num().max())
    typical = float(sensor.network.front.deviation.max())
    if isinstance(sensor, RefinedSensor):
        typical = float(sensor.imaging.typical.max())
    if largest > MAX_FIELD * typical:
        raise InputError(
            f"'field' reaches {largest:.3g}, but the model's scenes give about {typical:.2g}. "
            "Scale it to the scattered field of a unit line source, −(j/4) H₀⁽²⁾(kr)."
        )

    too_faint = np.zeros(len(fields), bool)
    if not sensor.refinement:
        too_faint = _too_faint(sensor, measured, FAINT_FIELD * typical)
        measured = measured * torch.from_numpy(~too_faint)[:, None, None]

    def encode_chunk(chunk: slice) -> dict[str, xr.Variable]:
        return _variables(sensor.encode(measured[chunk], prior, edit), edit)

    most = REFINED_CHUNK if sensor.refinement else CHUNK
    parts = map_chunks(encode_chunk, len(fields), most, "encoding")
    sent = xr.Dataset()
    sent.attrs = {"variant": sensor.network.variant, "model_digest": model_digest(sensor)}
    for name in list(parts[0]):
        sent[name] = xr.Variable.concat([part.pop(name) for part in parts], "scene")
    flagged = {meaning: np.flatnonzero(sent.get(name, [])) for name, meaning in FLAGS.items()}
    if too_faint.any():
        flagged["too faint for any object, and left empty"] = np.flatnonzero(too_faint)
        sent = sent if edit and edit.conceals else unexplained(sent, too_faint)
    if edit and edit.conceals:  # each of these could tell of the concealed object
        return sent.drop_vars(["confidence", *FLAGS], errors="ignore"), flagged
    return sent.assign_coords(scene_labels(fields)), flagged


def unexplained(sent: xr.Dataset, scenes: np.ndarray) -> xr.Dataset:
    """`sent`, with no object named and no confidence in the `scenes` of a mask."""
    changes: dict[str, str | int] = {
        "caption": FLAGS["unexplained"],
        "confidence": 0,
        "unexplained": 1,
    }
    return sent.assign(
        {
            name: sent[name].copy(data=np.where(scenes, value, sent[name]))
            for name, value in changes.items()
            if name in sent
        }
    )


def _too_faint(sensor: Sensor, measured: torch.Tensor, faint: float) -> np.ndarray:
    """A mask of the scenes below `faint` whose image would fit them worse than an empty one.

    Training shows no such scene, so the network would name an object in it with confidence.
    """
    size = measured.abs().square().mean(dim=(1, 2)).sqrt()
    mask = (measured.abs().amax(dim=(1, 2)) > 0) & (size < faint)
    if not len(scenes := mask.nonzero()[:, 0]):
        return mask.numpy()

    def worse(chunk: slice) -> torch.Tensor:
        fields = measured[scenes[chunk]]
        sent = sensor.encode(fields)
        with torch.no_grad():
            simulated = sensor.operator(sensor.decode(sent.codes, sent.gain)).cpu()
        return ~(misfit(simulated, fields) <= WORSE_THAN_EMPTY)

    mask[scenes] = torch.cat(map_chunks(worse, len(scenes), CHUNK, "checking"))
    return mask.numpy()


def _variables(sent: Transmission, edit: Edit | None) -> dict[str, xr.Variable]:
    captions, confidence, _ = caption_scenes([belief.numpy() for belief in sent.beliefs])
    prior, residual = (part.cpu() for part in sent.codes)
    numbers = {
        "prior": variable(CODE_DIMS["prior"], prior, "semantic prior of each slot"),
        "residual": variable(CODE_DIMS["residual"], residual, "residual code of each slot"),
        "gain": variable(CODE_DIMS["gain"], sent.gain, "factor on each slot's layer"),
    }
    if sent.detail is not None:
        numbers["detail"] = variable("scene y x", sent.detail.sum(1).cpu(), "what refinement adds")
    if edit and edit.changes:
        numbers["changed"] = variable("scene", sent.changed.char(), "1 if the changes applied")
    if sent.outlier is not None:
        flags = (sent.outlier.numpy(), sent.contradicted.numpy())
        for (name, meaning), flagged in zip(FLAGS.items(), flags, strict=True):
            numbers[name] = variable("scene", flagged.astype(np.int8), f"1 if {meaning}")
            if not (edit and edit.conceals):
                captions = np.where(flagged, meaning, captions).tolist()
                confidence[flagged] = 0
    if sent.refined and not edit:
        meaning = "standard deviation of the permittivity"
        numbers["deviation"] = variable("scene y x", sent.refined.deviation.cpu(), meaning)
        numbers["noise"] = variable("scene", sent.refined.noise.cpu(), "estimated relative noise")
    return numbers | {
        "caption": variable("scene", captions, "what the image shows"),
        "confidence": variable("scene", confidence, "probability that the caption is right"),
    }


def decode(sensor: Sensor, sent: xr.Dataset) -> xr.Dataset:
    """`sent` with `permittivity` (scene, y, x) in place of its codes."""
    grid = sensor.network.grid
    codes = {name: torch.from_numpy(sent[name].to_numpy()) for name in CODE_DIMS if name in sent}
    images = np.empty((sent.sizes["scene"], grid.rows, grid.columns), np.float32)

    def decode_chunk(chunk: slice) -> None:
        prior, residual, *rest = (part[chunk].to(sensor.network.device) for part in codes.values())
        images[chunk] = 1 + sensor.decode(Codes(prior, residual), *rest).cpu().numpy()

    map_chunks(decode_chunk, len(images), CHUNK, "decoding")
    permittivity = variable("scene y x", images, "relative permittivity")
    result = sent.drop_vars(list(codes)).assign(permittivity=permittivity)
    return result.assign_coords(grid_coordinates(grid))
