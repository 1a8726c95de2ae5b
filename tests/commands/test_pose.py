"""`invpriors pose` and the edits behind it, on the smoke preset's models."""

import numpy as np
import pytest
import torch
import xarray as xr

from invpriors.commands.main import main
from invpriors.studies.metasurface.close_ups import unpack_scenes
from invpriors.studies.metasurface.language.orders import Order, Orders
from invpriors.studies.metasurface.scenes.room import PLACES
from invpriors.studies.metasurface.scores.edits import for_subject
from invpriors.studies.metasurface.sensor import PoseSensor

CPU = torch.device("cpu")
POSE_SCORES = ("joint_error", "control_joint_error", "action_right", "control_action_right")


@pytest.fixture
def pose(smoke, tmp_path):
    def run(echoes, *options, results=smoke.results):
        echoes.to_netcdf(tmp_path / "in.nc", engine="h5netcdf")
        paths = [tmp_path / "in.nc", "-o", tmp_path / "out.nc", "--results", results]
        main(["pose", *map(str, paths), *options])
        return xr.load_dataset(tmp_path / "out.nc")

    return run


def echoes_of(smoke, study="3d"):
    return xr.load_dataset(smoke.results / f"metasurface/{study}/test_echoes.nc")


@pytest.fixture(scope="module")
def still(smoke):
    folder = smoke.results / "metasurface/3d"
    sensor = PoseSensor.read(folder / "objects/repeat0/sensor.nc", CPU)
    return sensor, unpack_scenes(xr.load_dataset(folder / "test_sightings.nc"), CPU)[0]


@pytest.mark.parametrize("study", ["3d", "4d"])
def test_results_without_a_tracker_give_the_skeletons_of_objects(smoke, pose, tmp_path, study):
    (tmp_path / "metasurface").mkdir()
    (tmp_path / "metasurface" / study).symlink_to(smoke.results / "metasurface" / study)
    result = pose(echoes_of(smoke, study), results=tmp_path)
    scores = xr.load_dataset(smoke.results / f"metasurface/{study}/test_scores.nc")
    assert result["joints"].dims == ("scene", "frame", "subject", "joint", "xyz")
    apart = np.abs(result["joints"].to_numpy() - scores["all_joints"][1, :20].to_numpy())
    assert np.nanmedian(apart) < 0.005
    assert (result["caption"].to_numpy() == scores["caption"][:20].to_numpy()).mean() > 0.7
    assert (tmp_path / "out.png").exists()


@pytest.mark.parametrize("study", ["3d", "4d"])
def test_even_the_smoke_model_reads_the_pose_from_the_echoes(smoke, study):
    """The control knows where the people stand, which alone brings the joints within 30 cm."""
    scores = xr.load_dataset(smoke.results / f"metasurface/{study}/test_scores.nc")
    means = scores.sel(variant="objects")[list(POSE_SCORES)].mean()
    assert means["joint_error"] < 0.85 * means["control_joint_error"]
    assert means["action_right"] > 2 * means["control_action_right"]


def test_a_file_as_another_program_saves_it_gives_the_same(smoke, pose):
    echoes = echoes_of(smoke)
    wanted = pose(echoes)["joints"][3]
    other = echoes.isel(scene=3, frame=0, frequency=slice(None, None, -1)).transpose().astype("f8")
    other["frequency"] = ("frequency", other["frequency"].to_numpy() / 1e9, {"units": "GHz"})
    np.testing.assert_allclose(pose(other)["joints"][0], wanted, atol=1e-4)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda e: e.isel(pattern=slice(10)), "has 10 patterns"),
        (lambda e: e.isel(complex=0), "'echo' needs a dimension 'complex'"),
        (lambda e: e.where(e["pattern"] > 0), "NaN"),
        (lambda e: 1000 * e, "times as strong"),
        (lambda e: e / 10**6, "times as strong"),
        (lambda e: e.assign_coords(frequency=2 * e["frequency"]), "its frequencies are"),
        (lambda e: e.rename(echo="data"), "no variable 'echo'"),
        (lambda e: e.isel(scene=slice(0)), "is empty"),
    ],
)
def test_bad_echoes_get_one_message_and_no_output(smoke, pose, tmp_path, spoil, message):
    with pytest.raises(SystemExit, match=message):
        pose(spoil(echoes_of(smoke)))
    assert [path.name for path in tmp_path.iterdir()] == ["in.nc"]


def test_echoes_so_faint_that_they_underflow_are_refused(smoke, pose):
    with pytest.raises(SystemExit, match="times as strong"):
        pose(echoes_of(smoke) * 1e-30)


def test_no_trace_of_a_concealed_subject_is_written(smoke, pose):
    echoes = echoes_of(smoke)
    names = [f"Jack_kicks_{number}" for number in range(echoes.sizes["scene"])]
    echoes = echoes.assign_coords(scene=names, frame=("frame", [0], {"who": "Jack"}))
    assert pose(echoes)["scene"].to_numpy().tolist() == names
    result = pose(echoes, "--edit", "conceal Jack")
    assert set(result.variables) == {"subject", "joint", "xyz", "joints", "caption"}
    assert result["joints"].sel(subject="Jack").isnull().all()
    assert "Jack" not in " ".join([*result["caption"].to_numpy(), result.attrs["settings"]])
    with pytest.raises(SystemExit, match="not understood"):
        pose(echoes_of(smoke), "--edit", "conceal Bob")


def test_a_concealed_persons_close_up_does_not_reach_the_codes(still, monkeypatch):
    sensor, close_ups = still
    monkeypatch.setattr("invpriors.studies.metasurface.sensor.CONCEAL_FROM", 0.5)
    plain = sensor.encode(close_ups)
    edited = sensor.encode(close_ups, for_subject(0, Order(conceal=True)))
    (both,) = np.nonzero((plain.state >= 0).all(axis=1))
    other = plain.state[both].argmax(axis=1)
    assert set(other) == {0, 1}
    for before, after in zip(plain.codes, edited.codes, strict=True):
        assert torch.equal(after[both, 0], before[both, other]) and not after[both, 1].any()
    assert np.isnan(edited.anchors[both, 1]).all()


def test_edits_move_people_as_asked_and_leave_the_rest(still):
    sensor, close_ups = still
    before = sensor.decode(sensor.encode(close_ups))
    both = before.present.all(axis=1)
    swapped = sensor.decode(sensor.encode(close_ups, Orders(swap=True)))
    np.testing.assert_allclose(swapped.positions[both], before.positions[both, ::-1], atol=1e-5)
    np.testing.assert_array_equal(swapped.joints[~both], before.joints[~both])
    moved = sensor.decode(
        sensor.encode(close_ups, for_subject(1, Order(action="bend", place="door")))
    )
    assert np.abs(moved.positions[before.present[:, 1], 1] - PLACES["door"][1]).max() < 1e-5
    np.testing.assert_allclose(moved.joints[:, :, 0], before.joints[:, :, 0], atol=1e-6)
    hugging = sensor.decode(sensor.encode(close_ups, for_subject(0, Order(action="hug"))))
    assert np.linalg.norm(np.diff(hugging.positions[both], axis=1), axis=2).max() < 0.45
