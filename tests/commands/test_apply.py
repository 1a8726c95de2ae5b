import numpy as np
import pytest
import xarray as xr

from invpriors.commands.main import main


@pytest.fixture(scope="module")
def wells(smoke):
    return xr.load_dataset(smoke.results / "reservoir/test.nc")


@pytest.fixture
def apply(smoke, tmp_path):
    def run(dataset, *options):
        dataset.to_netcdf(tmp_path / "new.nc")
        files = [str(tmp_path / "new.nc"), "-o", str(tmp_path / "images.nc")]
        main(["apply", *files, "--results", str(smoke.results), "--problem", "reservoir", *options])
        assert (tmp_path / "images.png").exists()
        return xr.load_dataset(tmp_path / "images.nc")

    return run


def test_images_beat_the_mean_and_one_scene_may_come_alone(wells, apply):
    named = wells[["measurement"]].assign_coords(
        scene=[f"well {n}" for n in range(wells.sizes["scene"])]
    )
    result = apply(named)
    error = (result["image"].to_numpy() - wells["image"]) ** 2
    assert error.mean() < wells["image"].var("scene").mean()
    assert result["scene"].equals(named["scene"])
    assert result["image"].attrs["long_name"] == wells["image"].attrs["long_name"]
    alone = apply(named.isel(scene=3, drop=True))
    assert np.allclose(alone["image"][0], result["image"][3], atol=1e-4)


def test_the_prior_decides_which_way_the_channels_run(wells, apply):
    def across(heading):
        image = apply(wells, "--prior", f"Three wide channels running {heading}.")["image"]
        return float((image.diff("y") ** 2).mean() / (image.diff("x") ** 2).mean())

    assert across("east to west") > 1.5 * across("north to south")


def test_an_edit_changes_one_property_of_each_scenes_own_caption(wells, apply):
    result = apply(wells, "--edit", "change narrow to wide")
    captions = [text.replace("narrow", "wide") for text in result["caption"].to_numpy()]
    assert result["edited_caption"].to_numpy().tolist() == captions
    edited = apply(
        wells, "--prior", "one narrow channel running east to west", "--edit", "make it two"
    )
    assert set(edited["edited_caption"].to_numpy()) == {"two narrow channels running east to west"}


@pytest.mark.parametrize(
    ("spoiled", "options", "message"),
    [
        (lambda d: d, ["--edit", "hide the channels"], "no description has the word 'hide'"),
        (lambda d: d, ["--edit", "not wide"], "no description has the word 'not'"),
        (lambda d: d, ["--edit", "make it running"], "fits all descriptions"),
        (lambda d: d, ["--prior", " "], "needs 1 to 100"),
        (lambda d: d, ["--problem", "triplets"], "run triplets"),
        (lambda d: d.isel(number=slice(7)), [], r"has \(number=7\), but training had"),
        (lambda d: d.drop_vars("measurement"), [], "no variable 'measurement'"),
        (lambda d: d[["measurement"]] * 1000, [], "Give it in their units"),
        (lambda d: d[["measurement"]].where(d["scene"] != 2), [], "infinite in scene 2"),
    ],
)
def test_unusable_input_is_refused(spoiled, options, message, wells, apply, tmp_path):
    with pytest.raises(SystemExit, match=message):
        apply(spoiled(wells), *options)
    assert [path.name for path in tmp_path.iterdir()] == ["new.nc"]
