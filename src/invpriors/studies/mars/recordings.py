"""MARS (An and Ogras, 2021): millimetre-wave point clouds of four people, with Kinect skeletons."""

import h5py
import numpy as np
import pandas as pd
import xarray as xr

from invpriors.files.netcdf import variable
from invpriors.files.registry import fetch

SPLITS = ("train", "validate", "test")
EXERCISE_COUNTS = (10, 10, 10, 9)  # of each subject
POINTS = 32  # the strongest of a frame are kept
LIMBS = {"Shoulder": "SpineShoulder", "Elbow": "Shoulder", "Wrist": "Elbow"}
LIMBS |= {"Hip": "SpineBase", "Knee": "Hip", "Ankle": "Knee", "Foot": "Ankle"}
BONES = {
    "SpineMid": "SpineBase",
    "SpineShoulder": "SpineMid",
    "Neck": "SpineShoulder",
    "Head": "Neck",
}
BONES |= {
    joint + side: parent + side * (parent in LIMBS)
    for side in ("Left", "Right")
    for joint, parent in LIMBS.items()
}
JOINTS = ["SpineBase", *BONES]
PARENTS = [JOINTS.index(parent) for parent in BONES.values()]


def _clouds(subject: int, exercise: int) -> np.ndarray:
    """(frame, point, feature): x, y, z, Doppler and intensity, which is 0 for no point."""
    with h5py.File(fetch(f"mars/subject{subject + 1}/radar_data{exercise + 1}.mat")) as file:
        table = file["radar_data_cropped"][()].T
    table = table[np.lexsort([-table[:, 6], table[:, 0]])]
    _, first, frame = np.unique(table[:, 0], return_index=True, return_inverse=True)
    rank = np.arange(len(table)) - first[frame]
    clouds = np.zeros((len(first), POINTS, 5), "f4")
    clouds[frame[rank < POINTS], rank[rank < POINTS]] = table[rank < POINTS, 2:7]
    return clouds


def read_split(split: str) -> xr.Dataset:
    """The frames of one of the data set's own `SPLITS`, take after take.

    Subject 1's training skeletons are not public, so his validation part trains in their place.
    """
    parts = []
    for subject, exercises in enumerate(EXERCISE_COUNTS):
        if not subject and split == "validate":
            continue
        own = "validate" if not subject and split == "train" else split
        takes = []
        for clouds in (_clouds(subject, exercise) for exercise in range(exercises)):
            edges = np.ceil(np.array([0.6, 0.2]) * len(clouds)).astype(int).cumsum()
            takes.append(np.split(clouds, edges)[SPLITS.index(own)])
        table = pd.read_csv(fetch(f"mars/subject{subject + 1}/kinect_data_{own}.csv"))
        joints = np.stack(
            [table[[f"{joint}_{axis}" for joint in JOINTS]] for axis in "XYZ"], axis=2
        )
        exercise = np.repeat(np.arange(exercises), [len(take) for take in takes])
        numbers = {
            "cloud": variable(
                "frame point feature", np.concatenate(takes), "x, y, z, Doppler, intensity"
            ),
            "joints": variable("frame joint xyz", joints.astype("f4"), "by the Kinect", "m"),
            "subject": variable("frame", np.full(len(exercise), subject), "from 0"),
            "exercise": variable("frame", exercise, "from 0"),
        }
        parts.append(xr.Dataset(numbers))
    return xr.concat(parts, "frame")
