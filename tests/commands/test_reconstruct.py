import numpy as np
import pytest
import torch
import xarray as xr

from invpriors.commands.main import main
from invpriors.files.netcdf import variable
from invpriors.files.rigs import rig_coordinates
from invpriors.physics.geometry import PAPER_GRID, Rig
from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.physics.noise import add_noise
from invpriors.physics.scattering import Scattering
from invpriors.studies.scattering.scenes.sets import field_variable


@pytest.fixture(scope="module")
def fields(smoke):
    return xr.load_dataset(smoke.results / "scattering/scenes/test-0.nc").isel(scene=slice(16))


@pytest.fixture
def reconstruct(smoke, tmp_path, no_restarts):
    def run(dataset, *options):
        dataset.to_netcdf(tmp_path / "fields.nc")
        files = [str(tmp_path / "fields.nc"), "-o", str(tmp_path / "images.nc")]
        main(["reconstruct", *files, "--results", str(smoke.results), *options])
        assert (tmp_path / "images.png").exists()
        return xr.load_dataset(tmp_path / "images.nc")

    return run


def test_images_beat_the_mean_scene_and_report_their_true_misfit(fields, reconstruct, tmp_path):
    result, truth = reconstruct(fields), fields["permittivity"]
    assert ((result["permittivity"] - truth) ** 2).mean() < truth.var("scene").mean()
    main(["scatter", str(tmp_path / "images.nc"), "-o", str(tmp_path / "again.nc")])
    gap = xr.load_dataset(tmp_path / "again.nc")["field"] - fields["field"]
    norms = [
        np.sqrt((x**2).sum(["transmitter", "receiver", "complex"])) for x in (gap, fields["field"])
    ]
    assert np.allclose(result["misfit"], norms[0] / norms[1], atol=2e-3)


def test_one_scene_with_its_dimensions_in_any_order(fields, reconstruct):
    bare = fields[["field"]].isel(scene=1).reset_coords(drop=True).transpose()
    alone, together = reconstruct(bare), reconstruct(fields)
    assert np.allclose(alone["permittivity"][0], together["permittivity"][1], atol=0.02)


@pytest.mark.parametrize("variant", ["objects", "sentence"])
def test_a_prior_decides_the_caption_and_moves_the_image(variant, fields, reconstruct, capsys):
    informed = reconstruct(fields, "--prior", "Just a dense THREE", "--variant", variant, "--fast")
    assert "as: a high-contrast digit-3; no shape." in capsys.readouterr().out
    assert set(informed["caption"].to_numpy()) == {"a high-contrast digit-3"}
    free = reconstruct(fields, "--variant", variant, "--fast")
    assert not np.allclose(informed["permittivity"], free["permittivity"], atol=0.01)


def test_the_papers_method_takes_its_edit_as_part_of_the_sentence(fields, reconstruct, capsys):
    described = "It is a composite object: digit-9 and triangle."
    plain = reconstruct(fields, "--variant", "sentence", "--prior", described)
    options = ["--variant", "sentence", "--edit", f"{described} But, conceal digit."]
    hidden = reconstruct(fields, *options)
    printed = capsys.readouterr()
    assert "edit as: conceal the digit." in printed.out and "traces" in printed.err
    assert all("triangle" in text and "digit" not in text for text in hidden["caption"].to_numpy())
    digit = fields["cells"] % 2 == 1
    energies = [((x["permittivity"] - 1) ** 2).where(digit).sum() for x in (hidden, plain)]
    assert energies[0] < 0.3 * energies[1]
    assert not {"confidence", "misfit"} & set(hidden) and "conceal" not in str(hidden.attrs)


@pytest.mark.parametrize(("snr", "symmetric"), [(np.inf, False), (20, False), (20, True)])
def test_refinement_beats_the_network_and_stops_at_the_noise(
    snr, symmetric, fields, reconstruct, monkeypatch
):
    noisy = add_noise(
        torch.tensor(fields["field"].to_numpy()), snr, torch.Generator().manual_seed(0)
    )
    if symmetric:  # reciprocity then hides the noise, until a second attempt
        monkeypatch.setattr("invpriors.solvers.recurrent.ATTEMPTS", 1)
        noisy[:, :, ::2] = (noisy[:, :, ::2] + noisy[:, :, ::2].transpose(1, 2)) / 2
    data, noise = fields.assign(field=fields["field"].copy(data=noisy.numpy())), 10 ** (-snr / 20)
    refined, fast = reconstruct(data), reconstruct(data, "--fast")
    errors = [((x["permittivity"] - fields["permittivity"]) ** 2).mean() for x in (refined, fast)]
    assert errors[0] < 0.9 * errors[1]
    estimate = float(refined["noise"].median())
    # Without reciprocity, some of what the smoke network cannot explain counts as noise too.
    assert noise - 0.03 < estimate < (3 if symmetric else 1) * noise + 0.03
    assert noise / 3 < refined["misfit"].median() < 0.15 * fast["misfit"].median() + 1.3 * estimate
    assert (refined["deviation"] > 0).all() and "deviation" not in fast


def test_any_rig_with_gaps_and_two_frequencies_beats_the_mean_scene(fields, reconstruct):
    truth = fields["permittivity"][:3]
    rigs = [Rig.circular(frequency, 5, 7, 1.6) for frequency in (2.4e8, 3.3e8)]
    measured = MultiFrequencyScattering(PAPER_GRID, rigs)(truth.to_numpy() - 1).numpy()
    measured[:, :, 1, 2] = measured[0, 1, 3] = np.nan
    field = variable("scene frequency transmitter receiver", measured, "field")
    data = xr.Dataset({"field": field}, rig_coordinates(rigs[0]) | {"frequency": [2.4e8, 3.3e8]})
    result = reconstruct(data)
    assert ((result["permittivity"] - truth) ** 2).mean() < 0.6 * fields["permittivity"].var(
        "scene"
    ).mean()
    assert result["misfit"].max() < 0.3 and (result["deviation"] > 0).all()
    assert (reconstruct(data, "--edit", "hide everything")["permittivity"] == 1).all()
    with pytest.raises(SystemExit, match="Scale it"):
        reconstruct(data.assign(field=100 * data["field"]))


def test_an_outlier_is_flagged_and_gets_no_confident_caption(reconstruct, capsys):
    ring = np.abs(np.hypot(PAPER_GRID.x, PAPER_GRID.y[:, None]) - 0.4) < 0.1
    field = Scattering(PAPER_GRID, Rig.circular())(torch.tensor(7.0 * ring[None]))
    result = reconstruct(xr.Dataset({"field": field_variable(field.numpy())}))
    assert result["unexplained"] == 1 and result["confidence"] == 0
    assert "digit" not in result["caption"].item() and "Flagged" in capsys.readouterr().err


def test_a_prior_that_the_data_contradict_is_flagged(fields, reconstruct):
    result = reconstruct(fields, "--prior", "just a dense three")
    flagged, has_digit = result["contradicted"] == 1, fields["kind"][:, 0] >= 0
    assert flagged[~has_digit].all() and (result["confidence"][flagged] == 0).all()
    assert not reconstruct(fields)["contradicted"].any()


def test_no_field_gives_an_empty_scene(fields, reconstruct):
    result = reconstruct(fields.assign(field=0 * fields["field"]))
    assert (result["permittivity"] == 1).all() and (result["caption"] == "nothing").all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--edit", "order a pizza"], "was not understood"),
        (["--prior", "what time is it in Paris?", "--variant", "sentence"], "was not understood"),
    ],
)
def test_an_edit_that_cannot_be_kept_writes_nothing(
    options, message, fields, reconstruct, tmp_path
):
    with pytest.raises(SystemExit, match=message):
        reconstruct(fields, *options)
    assert [path.name for path in tmp_path.iterdir()] == ["fields.nc"]


@pytest.mark.parametrize(
    ("spoiled", "message"),
    [
        (lambda d: d.isel(receiver=slice(6)), "has 6 receivers, but this model was trained for 8"),
        (lambda d: d.assign_coords(frequency=4e8), "400 MHz, but this model was trained for 300"),
        (lambda d: d.assign_coords(receiver_y=-d["receiver_y"]), "receiver 2 is at"),
        (
            lambda d: d.where(d["receiver"] != 3),
            "NaN or infinite at scene 0, transmitter 0, receiver 3",
        ),
        (lambda d: 100 * d, "Scale it to the scattered field of a unit line source"),
        (lambda d: d.isel(complex=0), "needs a dimension 'complex'"),
    ],
)
def test_unusable_fields_are_refused(spoiled, message, fields, reconstruct, tmp_path):
    with pytest.raises(SystemExit, match=message):
        reconstruct(spoiled(fields[["field"]]), "--fast")
    assert [path.name for path in tmp_path.iterdir()] == ["fields.nc"]


def test_a_missing_model_names_the_target_that_makes_it(fields, reconstruct, tmp_path):
    with pytest.raises(SystemExit, match="run models"):
        reconstruct(fields, "--results", str(tmp_path))


@pytest.mark.parametrize("options", [["--fast"], ["--variant", "sentence"]], ids=str)
def test_faint_fields_and_faint_noise_show_no_object(fields, reconstruct, options):
    faint = fields[["field"]] * 1e-3
    faint["field"][:8] = np.random.default_rng(0).normal(0, 1e-5, (8, 4, 8, 2))
    result = reconstruct(faint, *options)
    assert (result["permittivity"] == 1).all() and not result["confidence"].any()
    assert reconstruct(fields, *options)["confidence"].all()
