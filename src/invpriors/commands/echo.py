"""`invpriors echo`: what the metasurface camera would record of a take of motion capture."""

import json
from pathlib import Path

import numpy as np
import torch

from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.commands.run import ROOT
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.files.settings import read_yaml
from invpriors.parallel import map_chunks
from invpriors.studies.metasurface.close_ups import scene_dataset
from invpriors.studies.metasurface.echoes import echoes_dataset
from invpriors.studies.metasurface.motion_capture import read_takes
from invpriors.studies.metasurface.people_panels import pose_gallery
from invpriors.studies.metasurface.scenes.actions import SUBJECTS
from invpriors.studies.metasurface.scenes.captures import whole_take
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.studies.metasurface.scenes.skeleton import JOINTS
from invpriors.studies.metasurface.tracking.following import TRACKER

MAX_SECONDS = 3600
CHUNK_FRAMES = 128
LIMITS = {"heights": (1, 2.2), "girths": (0.5, 2)}


def main(
    source: list[Path],
    output: Path,
    heights: list[float] | None,
    girths: list[float] | None,
    seed: int,
    device: str,
    results: Path,
) -> None:
    """Write the echoes and the true joints of the people in the BVH files `source`."""
    if len(source) > SUBJECTS:
        raise InputError(f"{len(source)} files are given, but a scene holds one or two people.")
    for path in source:
        check_output(output, path)
    if (results / TRACKER[0]).is_file():
        settings = json.loads(netcdf.read(results / TRACKER[0]).attrs["settings"])
    else:
        settings = read_yaml(ROOT / "config/config.yaml")["metasurface"]
    builds = {name: np.array(settings["people"][name], float) for name in LIMITS}
    for name, given in (("heights", heights), ("girths", girths)):
        low, high = LIMITS[name]
        if given and (len(given) != len(source) or not all(low <= n <= high for n in given)):
            raise InputError(f"--{name} needs one number from {low} to {high} for each file.")
        builds[name][: len(given or ())] = given or ()
    (take,) = read_takes([{"files": source}])
    netcdf.check_limit(source[0], int(take.seconds[-1]), "seconds", MAX_SECONDS, "Split it.")
    poses, scale = whole_take(take, settings["frame_seconds"], builds["heights"][: len(source)])
    facts = f"{take.seconds[-1]:.1f} s", f"which are {counted(len(poses), 'frame')} of the camera"
    report_input(Path(" and ".join(map(str, source))), *facts)
    if scale < 1:
        print(f"The path is shortened to {scale:.0%}, so that it stays in the field of view.")
    joints = np.full((1, len(poses), SUBJECTS, len(JOINTS), 3), np.nan, np.float32)
    joints[0, :, : len(source)] = poses
    room = RoomSimulator(settings | {"device": device, "frames": 1})

    def bodies(frames: slice) -> torch.Tensor:
        skin = torch.Generator().manual_seed(seed)  # the same in every part of the take
        return room.recorder.bodies(joints[:, frames], builds["girths"], skin)

    clean = torch.cat(map_chunks(bodies, len(poses), CHUNK_FRAMES, "simulating"), dim=1)
    echoes = room.recorder.received(
        clean, settings["snr_db"], torch.Generator().manual_seed(seed + 1)
    )
    names = settings["people"]["names"]
    result = echoes_dataset(echoes.cpu().numpy(), room.operator.camera).assign(
        scene_dataset(joints=joints)
    )
    seconds = variable("frame", settings["frame_seconds"] * np.arange(len(poses)), "time", "s")
    result.coords.update({"frame": seconds, "subject": names, "joint": JOINTS, "xyz": list("xyz")})
    stored = {"seed": seed} | {name: own.tolist() for name, own in builds.items()}
    write_outputs(result, pose_gallery(joints, [take.name], names), output, stored)
