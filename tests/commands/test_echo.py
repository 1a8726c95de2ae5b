"""`invpriors echo`, and `pose` with the package's tracker on what it writes."""

import os
from pathlib import Path

import numpy as np
import pytest
import xarray as xr
from PIL import Image

from invpriors.commands.main import main
from invpriors.studies.metasurface.scenes.people import HIGH, LOW, People
from invpriors.studies.metasurface.scenes.walk import walk_bvh
from invpriors.studies.metasurface.scores.poses import pose_scores

MOCAP = Path(os.environ.get("INVPRIORS_DATA", "")) / "mocap"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("walk.bvh").write_text(walk_bvh())


def run(*arguments):
    main([*map(str, arguments), "-o", f"{arguments[0]}.nc"])
    return xr.load_dataset(f"{arguments[0]}.nc")


def joint_error(found, truth):
    """Frame by frame, whatever the names."""
    people = [
        People(own["joints"].data[0, :, None], np.zeros((own.sizes["frame"], 2), int))
        for own in (found, truth)
    ]
    return pose_scores(*people)["joint_error"].mean()


def test_a_walk_of_another_build_is_followed_from_end_to_end():
    truth = run("echo", "walk.bvh", "--heights", 1.62, "--girths", 1.1)
    assert truth["joints"][0, :, 0, :, 2].max() == pytest.approx(1.62, abs=0.05)
    found = run("pose", "echo.nc")
    assert found["joints"].shape == truth["joints"].shape and joint_error(found, truth) < 0.12
    assert "is walking" in found["caption"].item() and found["frame_caption"].shape == (1, 20)
    assert 0.01 < found["deviation"].median() < 0.1
    assert Image.open("pose.gif").n_frames == 20
    truth.isel(frame=slice(8, 11)).to_netcdf("short.nc", engine="h5netcdf")
    assert joint_error(run("pose", "short.nc"), truth.isel(frame=slice(8, 11))) < 0.2
    (0 * truth[["echo"]]).to_netcdf("empty.nc", engine="h5netcdf")
    assert run("pose", "empty.nc", "--edit", "swap Jack and Sam")["caption"] == "Nobody is there."


@pytest.mark.skipif(not MOCAP.is_dir(), reason="INVPRIORS_DATA holds no mocap folder")
def test_one_of_two_recorded_people_is_concealed_by_his_side():
    truth = run("echo", MOCAP / "18_01.bvh", MOCAP / "19_01.bvh")
    pelvis = truth["joints"].data[0, :, :, 0, :2]
    assert (pelvis > LOW - 0.01).all() and (pelvis < HIGH + 0.01).all()
    found = run("pose", "echo.nc", "--edit", "hide whoever is on the left")
    truth["joints"][:, :, pelvis[0, :, 0].argmin()] = np.nan
    assert joint_error(found, truth) < 0.15 and "deviation" not in found


def test_bad_requests_get_one_message_and_no_output():
    Path("pose.gif").write_text("mine")
    for arguments, message in (
        (["echo", *["walk.bvh"] * 3], "one or two people"),
        (["echo", "walk.bvh", "--heights", 175], "from 1 to 2.2"),
        (["echo", "missing.bvh"], "missing.bvh"),
        (["pose", "walk.bvh"], "pose.gif would be replaced"),
    ):
        with pytest.raises(SystemExit, match=message):
            run(*arguments)
    with pytest.raises(SystemExit, match="exists already"):
        main(["example", "echo"])
    assert {path.name for path in Path().iterdir()} == {"pose.gif", "walk.bvh"}
