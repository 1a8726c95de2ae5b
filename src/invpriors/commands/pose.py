"""`invpriors pose`: skeletons and captions of the people in the user's echoes."""

import json
from pathlib import Path

import numpy as np
import torch

from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.models import read_model, trained
from invpriors.language.tagger import Tagger
from invpriors.parallel import map_chunks
from invpriors.physics.metasurface import Camera, EchoSimulator
from invpriors.studies.metasurface.close_ups import close_ups_at, scene_dataset
from invpriors.studies.metasurface.echoes import echo_values, for_camera, open_echoes
from invpriors.studies.metasurface.focusing import Focuser
from invpriors.studies.metasurface.language.interpreter import PeopleInterpreter
from invpriors.studies.metasurface.language.orders import Orders
from invpriors.studies.metasurface.language.sentences import captions
from invpriors.studies.metasurface.locator import Locator
from invpriors.studies.metasurface.people_panels import pose_gallery
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.skeleton import JOINTS
from invpriors.studies.metasurface.sensor import PoseSensor

TARGET = "pose_models"
CHUNK_FRAMES = 2000
SHOWN = 4  # scenes in the figure
# Of a floor plan's peak, which is about 1 for a person and can pass 10 for one near the surface.
BRIGHTEST, FAINTEST = 100, 1e-3


def main(source: Path, output: Path, device: str, results: Path, edit: str | None) -> None:
    """Write the skeletons and captions of the echoes in `source`, after an `edit` in words."""
    check_output(output, source)
    with netcdf.open_lazily(source) as dataset:
        echo = open_echoes(dataset, source)
        where = choose_device(device)
        frames = echo.sizes.get("frame", 1)
        folder = f"metasurface/{'3d' if frames == 1 else '4d'}"
        sensor_file = trained(results, f"{folder}/objects/repeat0/sensor.nc", TARGET)
        sensor = PoseSensor.read(sensor_file, where)
        if frames != sensor.network.frames:
            raise InputError(
                f"{source}: a scene has {frames} frames, but the models take 1 or "
                f"{sensor.network.frames}. Cut the recording so, or set metasurface.4d.frames and "
                f"run `invpriors run {TARGET}`."
            )
        locator_file = trained(results, f"{folder}/locator.nc", TARGET)
        camera = Camera(**json.loads(netcdf.read(locator_file).attrs["settings"])["camera"])
        echo = for_camera(echo, camera, source)
        gigahertz = camera.hertz / 1e9
        report_input(
            source,
            f"{counted(echo.sizes['scene'], 'scene')} of {counted(frames, 'frame')}",
            f"{camera.patterns} patterns, {counted(len(camera.receivers), 'receiver')}",
            f"{counted(len(gigahertz), 'frequency')} from {gigahertz[0]:g} to {gigahertz[-1]:g} GHz"
            + " (not in the file, so the model's)" * ("frequency" not in echo.coords),
        )
        names = list(sensor.network.caption_set.names)
        orders = None if edit is None else _understand(results, edit, names)
        locator = read_model(locator_file, Locator, where)
        focuser = Focuser(EchoSimulator(camera, where))

        def reconstruct(scenes: slice) -> People:
            echoes = torch.from_numpy(echo_values(echo.isel(scene=scenes), source)).to(where)
            plans = focuser.floor_plan(echoes)
            _check_scale(echoes, plans, scenes.start, source)
            return sensor.reconstruct(close_ups_at(focuser, echoes, locator.locate(plans)), orders)

        size = max(CHUNK_FRAMES // frames, 1)
        people = People.concatenate(map_chunks(reconstruct, echo.sizes["scene"], size, "posing"))
        labels = {name: echo[name].load() for name in ("scene", "frame") if name in echo.indexes}
    conceals = bool(orders and orders.conceals)
    labels = {} if conceals else labels  # they may tell who was there

    texts = captions(people, names, with_places=True)
    result = scene_dataset(joints=people.joints)
    result["caption"] = netcdf.variable("scene", np.array(texts, str), "who does what, and where")
    result.coords.update({"subject": names, "joint": JOINTS, "xyz": list("xyz"), **labels})
    figure = pose_gallery(people.joints[:SHOWN], texts, names)
    write_outputs(result, figure, output, {} if conceals else {"edit": edit})


def _understand(results: Path, edit: str, names: list[str]) -> Orders:
    path = trained(results, "language/people/interpreter.nc", TARGET)
    orders = PeopleInterpreter(read_model(path, Tagger, torch.device("cpu")), names).orders(edit)
    print(f"Understood the edit as: {orders.words(names)}.")
    if orders.conceals:
        print("The subjects are alike, so anyone who might be a concealed one is concealed too.")
    return orders


def _check_scale(echoes: torch.Tensor, plans: torch.Tensor, first: int, source: Path) -> None:
    """The subjects are told apart by how strongly they echo, so other units must not pass."""
    peaks = plans.flatten(1).amax(dim=1).nan_to_num(torch.inf)
    wrong = (peaks > BRIGHTEST) | ((peaks < FAINTEST) & (echoes != 0).flatten(1).any(dim=1))
    if wrong.any():
        scene = int(wrong.nonzero()[0])
        ratio = f"{peaks[scene]:.2g}" if peaks[scene] else f"far under {FAINTEST:g}"
        raise InputError(
            f"{source}: the echoes of scene {first + scene} are {ratio} times as strong "
            "as a person's. They must be calibrated as in docs/formats.md, less the empty room's."
        )
