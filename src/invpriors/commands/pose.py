"""`invpriors pose`: skeletons and captions of the people in the user's echoes."""

from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors.commands.outputs import (
    check_animation,
    check_output,
    counted,
    report_input,
    write_outputs,
)
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.models import read_model, trained
from invpriors.files.netcdf import variable
from invpriors.language.tagger import Tagger
from invpriors.parallel import map_chunks
from invpriors.physics.metasurface import Camera, EchoSimulator
from invpriors.studies.metasurface.close_ups import close_ups_at, scene_dataset
from invpriors.studies.metasurface.echoes import echo_values, for_camera, open_echoes
from invpriors.studies.metasurface.focusing import Focuser
from invpriors.studies.metasurface.language.interpreter import PeopleInterpreter
from invpriors.studies.metasurface.language.orders import Orders
from invpriors.studies.metasurface.language.sentences import captions
from invpriors.studies.metasurface.people_panels import pose_gallery, write_animation
from invpriors.studies.metasurface.scenes.skeleton import JOINTS
from invpriors.studies.metasurface.tracking.editing import FRAME_SECONDS, Followed, followed
from invpriors.studies.metasurface.tracking.following import (
    TRACKER,
    PoseReader,
    Sightings,
    nearest_windows,
    window_starts,
)

TARGET = "pose_models"
CHUNK_WINDOWS = 200
SHOWN, ANIMATED = 4, 160  # scenes in the figure, and frames in the animation
# Of a floor plan's peak, which is about 1 for a person and can pass 10 for one near the surface.
BRIGHTEST, FAINTEST = 100, 1e-3


def main(source: Path, output: Path, device: str, results: Path, edit: str | None) -> None:
    """Write the skeletons and captions of the echoes in `source`, after an `edit` in words."""
    check_output(output, source, beside=[animation := check_animation(output)])
    with netcdf.open_lazily(source) as dataset:
        echo = open_echoes(dataset, source)
        where = choose_device(device)
        frames = echo.sizes.get("frame", 1)
        reader = _reader(results, frames, where)
        camera = Camera(**reader.settings["camera"])
        echo = for_camera(echo, camera, source)
        gigahertz = camera.hertz / 1e9
        report_input(
            source,
            f"{counted(echo.sizes['scene'], 'scene')} of {counted(frames, 'frame')}",
            f"{camera.patterns} patterns, {counted(len(camera.receivers), 'receiver')}",
            f"{counted(len(gigahertz), 'frequency')} from {gigahertz[0]:g} to {gigahertz[-1]:g} GHz"
            + " (not in the file, so the model's)" * ("frequency" not in echo.coords),
        )
        names = reader.names
        orders = None if edit is None else _understand(results, edit, names)
        reader, remaining = reader.under(orders) if orders else (reader, None)
        starts = window_starts(frames, reader.frames)
        seen = _sighted(echo, reader, Focuser(EchoSimulator(camera, where)), starts, source)
        labels = {name: echo[name].load() for name in ("scene", "frame") if name in echo.indexes}
    seconds = reader.settings.get("frame_seconds", FRAME_SECONDS)
    found = followed(seen, starts, remaining, seconds)
    texts = _captions(found, names, starts, seen.joints.shape[2])
    whole = [" Then: ".join(text for text, _ in groupby(own)) for own in texts]
    result = scene_dataset(joints=found.joints)
    result["caption"] = variable("scene", np.array(whole, str), "who does what, and where")
    if len(starts) > 1:
        result["frame_caption"] = variable("scene frame", texts, "the same, about each frame")
    if conceals := bool(orders and orders.conceals):
        print("Anyone who might be meant is concealed.", end="")
        unsure = f" That was in doubt in {found.unsure.sum():,} of {counted(len(texts), 'scene')}."
        print(unsure * bool(found.unsure.any()))
    else:  # labels and deviations may tell who else was there
        result["deviation"] = variable(
            "scene frame subject joint", found.deviation, "of a coordinate", "m"
        )
        result.coords.update(labels)
    result.coords.update({"subject": names, "joint": JOINTS, "xyz": list("xyz")})
    figure = pose_gallery(found.joints[:SHOWN], whole, names)
    with replacing(animation) as temporary:
        shown = np.concatenate(found.joints[:SHOWN, :ANIMATED])[None, :ANIMATED]
        titles = texts[:SHOWN, :ANIMATED].ravel()[:ANIMATED].tolist()
        write_animation(temporary, shown, titles, names, seconds if frames > 1 else 1)
        write_outputs(result, figure, output, {} if conceals else {"edit": edit})
    print(f"Wrote {animation}.")


def _reader(results: Path, frames: int, device: torch.device) -> PoseReader:
    """The tracker; or, in results that have none, the semantic network of the variant `objects`."""
    folder = results / f"metasurface/{'3d' if frames == 1 else '4d'}"
    sensor = folder / "objects/repeat0/sensor.nc"
    if sensor.is_file() and not (results / TRACKER[1]).is_file():
        locator = trained(results, str((folder / "locator.nc").relative_to(results)), TARGET)
        return PoseReader.read(locator, sensor, device)
    locator, tracker = (trained(results, name, TARGET) for name in TRACKER)
    return PoseReader.read(locator, tracker, device)


def _understand(results: Path, edit: str, names: list[str]) -> Orders:
    path = trained(results, "language/people/interpreter.nc", TARGET)
    orders = PeopleInterpreter(read_model(path, Tagger, torch.device("cpu")), names).orders(edit)
    print(f"Understood the edit as: {orders.words(names)}.")
    return orders


def _sighted(
    echo: xr.DataArray, reader: PoseReader, focuser: Focuser, starts: np.ndarray, source: Path
) -> Sightings:
    """The windows at `starts` of one scene after another."""
    size = min(reader.frames, echo.sizes.get("frame", 1))

    def sight(scenes: slice, own: np.ndarray) -> Sightings:
        part = echo.isel(scene=scenes, frame=slice(own[0], own[-1] + size), missing_dims="ignore")
        values = torch.from_numpy(echo_values(part, source)).to(focuser.operator.device)
        windows = values[:, own[:, None] - own[0] + np.arange(size)].flatten(0, 1)
        plans = focuser.floor_plan(windows)
        _check_scale(windows, plans, np.arange(len(plans)) // len(own) + scenes.start, source)
        return reader.sight(close_ups_at(focuser, windows, reader.locator.locate(plans)))

    if (most := CHUNK_WINDOWS // len(starts)) >= 1:
        parts = map_chunks(
            lambda scenes: sight(scenes, starts), echo.sizes["scene"], most, "posing"
        )
    else:
        pieces = np.array_split(starts, -(-len(starts) // CHUNK_WINDOWS))
        work = [(slice(n, n + 1), own) for n in range(echo.sizes["scene"]) for own in pieces]
        parts = map_chunks(lambda chunk: sight(*work[chunk.start]), len(work), 1, "posing")
    return Sightings.concatenate(parts)


def _captions(found: Followed, names: list[str], starts: np.ndarray, size: int) -> np.ndarray:
    """The caption (scene, frame) of each frame's window."""
    nearest = nearest_windows(starts, size)
    edges = np.searchsorted(nearest, np.arange(len(starts) + 1))
    texts = [
        captions(found.people(slice(*own)), names, with_places=True) for own in pairwise(edges)
    ]
    return np.array(texts, str).T[:, nearest]


def _check_scale(
    echoes: torch.Tensor, plans: torch.Tensor, scenes: np.ndarray, source: Path
) -> None:
    """The subjects are told apart by how strongly they echo, so other units must not pass."""
    peaks = plans.flatten(1).amax(dim=1).nan_to_num(torch.inf)
    wrong = (peaks > BRIGHTEST) | ((peaks < FAINTEST) & (echoes != 0).flatten(1).any(dim=1))
    if wrong.any():
        scene = int(wrong.nonzero()[0])
        ratio = f"{peaks[scene]:.2g}" if peaks[scene] else f"far under {FAINTEST:g}"
        raise InputError(
            f"{source}: the echoes of scene {scenes[scene]} are {ratio} times as strong "
            "as a person's. They must be calibrated as in docs/formats.md, less the empty room's."
        )
