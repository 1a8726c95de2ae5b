"""What `encode`, `decode` and `reconstruct` share: loading the sensor, and encoding a file."""

import sys
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors.commands.outputs import counted, report_input
from invpriors.errors import InputError
from invpriors.files.fields import MAX_SCENES, read_fields
from invpriors.files.models import read_model, trained
from invpriors.files.quantities import ROLES
from invpriors.files.recordings import read_recording
from invpriors.language.tagger import Tagger
from invpriors.studies.scattering import transmission
from invpriors.studies.scattering.language.interpreter import Interpreter
from invpriors.studies.scattering.refined_sensor import RefinedSensor, read_refined_sensor
from invpriors.studies.scattering.sensor import Sensor, read_sensor
from invpriors.studies.scattering.sentence_sensor import SentenceSensor, description_before

HIDDEN_FROM_VIEW = (
    "The paper's method hides an object from the eye, but a program can still find traces of it in "
    "the picture. --variant objects leaves none that the audit finds."
)


def load_sensor(results: Path, variant: str, device: str, fast: bool) -> Sensor:
    """The sensor of a finished run. It refines unless it is `fast` or the paper's `sentence`."""
    folder = f"scattering/models/main/{variant}/repeat0"

    def paths(*names: str) -> list[Path]:
        return [trained(results, f"{folder}/{name}.nc") for name in ("sensor", *names)]

    if fast or variant == "sentence":
        return read_sensor(paths(), device)
    if (results / folder / "refiner.nc").exists() and not (results / folder / "prior.nc").exists():
        return read_sensor(paths("refiner", "detector"), device)
    return read_refined_sensor(paths("prior", "flags"), device)


def read_reported(source: Path, sensor: Sensor) -> tuple[Sensor, xr.DataArray]:
    """The sensor for the rig of `source` and its fields, after a line that says what they are."""
    if not isinstance(sensor, RefinedSensor):
        fields = read_fields(source, sensor.network.rig)
        report_input(source, counted(len(fields), "scene"), fields.attrs["rig"], "no pair missing")
        return sensor, fields
    recording = read_recording(source, MAX_SCENES)
    rig, grid = recording.rigs[0], sensor.network.grid
    if any(each.background != 1 for each in recording.rigs):
        raise InputError(
            f"{source}: these models' scenes lie in empty space. Use `invpriors invert`."
        )
    if np.abs(rig.antennas).max(axis=1).min() < (half := grid.step * grid.rows / 2):
        raise InputError(
            f"{source}: an antenna stands inside the models' scenes, which reach {half:.3g} m from "
            "the origin along x and y. Use `invpriors invert`."
        )
    report_input(source, counted(len(recording.fields), "scene"), recording.summary())
    dims = ("scene", "frequency", *ROLES)
    return sensor.on_rigs(recording.rigs), xr.DataArray(recording.fields, recording.labels, dims)


def encode_fields(
    sensor: Sensor,
    fields: xr.DataArray,
    results: Path,
    prior: str | None,
    edit: str | None,
    transmitted: bool = False,
) -> tuple[xr.Dataset, bool]:
    """The codes of `fields` under the user's texts, and whether the edit conceals anything.

    Prints how the texts were understood, and the scenes that were flagged or left unchanged.
    `transmitted` says that the codes leave the sensor.
    """
    known = wanted = None
    if prior is not None or edit is not None:
        path = trained(results, "language/interpreter.nc")
        interpreter = Interpreter(read_model(path, Tagger, torch.device("cpu")))
        wanted = None if edit is None else interpreter.edit(edit)
        if sensor.network.text_map or (wanted and sensor.network.variant == "sentence"):
            sensor = SentenceSensor(sensor.network)
            prior = description_before(edit or "") if prior is None else prior
        known = None if prior is None else interpreter.prior(prior)
        if prior and known and isinstance(sensor, SentenceSensor):
            sensor.tell(prior, known)
    if wanted and wanted.conceals and isinstance(sensor, SentenceSensor):
        if transmitted:
            raise InputError(
                "Concealing needs --variant objects: a sentence's Δα gives away what it conceals."
            )
        print(HIDDEN_FROM_VIEW, file=sys.stderr)
    for name, meaning in (("prior", known), ("edit", wanted)):
        if meaning:
            print(f"Understood the {name} as: {meaning}.")
    sent, flagged = transmission.encode(sensor, fields, known, wanted)
    if "changed" in sent:
        missed = int((sent["changed"] == 0).sum())
        print(f"The changes did not apply to {missed:,} of {len(fields):,} scenes.")
    for reason, scenes in flagged.items():
        if len(scenes):
            listed = ", ".join(map(str, scenes[:10])) + ", …" * (len(scenes) > 10)
            share = f"{len(scenes):,} of {len(fields):,} scenes ({listed})"
            print(f"Flagged as {reason}: {share}.", file=sys.stderr)
    return sent, bool(wanted and wanted.conceals)
