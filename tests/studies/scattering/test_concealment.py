"""`encode`, `decode` and the audit."""

import h5netcdf
import numpy as np
import pytest
import torch
import xarray as xr

from invpriors.commands.main import main
from invpriors.evaluation.leakage import NOT_ASKED, Secrets, eavesdrop
from invpriors.files.models import read_model
from invpriors.studies.scattering.language.labels import labelled_meaning
from invpriors.studies.scattering.language.requests import CHANGE, CONCEAL, Command, Edit, Spec
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.sensor import Sensor
from invpriors.training.loop import Schedule


@pytest.fixture
def command(smoke, tmp_path, no_restarts):
    def run(name, source, *options):
        output = tmp_path / f"{name}.nc"
        main([name, str(source), "-o", str(output), "--results", str(smoke.results), *options])
        return output

    return run


@pytest.fixture
def fields(smoke, tmp_path):
    scenes = xr.load_dataset(smoke.results / "scattering/scenes/test-0.nc").isel(scene=slice(12))
    scenes.assign_coords(
        scene=[f"secret {kind}" for kind in scenes["kind"][:, 0].to_numpy()]
    ).to_netcdf(tmp_path / "fields.nc")
    return tmp_path / "fields.nc"


@pytest.fixture
def sensor(smoke, device):
    path = smoke.results / "scattering/models/main/objects/repeat0/sensor.nc"
    return Sensor(read_model(path, ScatteringNetwork, device))


def measured(path):
    return torch.view_as_complex(torch.from_numpy(xr.load_dataset(path)["field"].to_numpy()))


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--edit", "make the digit dense"],
        ["--edit", "hide the digit and make the shape a square"],
    ],
)
def test_encode_then_decode_is_reconstruct(options, command, fields):
    decoded = xr.load_dataset(command("decode", command("encode", fields, *options)))
    whole = xr.load_dataset(command("reconstruct", fields, *options))
    xr.testing.assert_equal(decoded, whole.drop_vars("misfit", errors="ignore"))


@pytest.mark.parametrize("name", ["encode", "reconstruct"])
def test_a_concealment_leaves_no_word_mark_or_diagnostic(name, command, fields, capsys):
    output = command(name, fields, "--prior", "a dense seven", "--edit", "hide the digit")
    result, printed = xr.load_dataset(output), capsys.readouterr().out
    assert set(result) <= {"prior", "residual", "gain", "detail", "permittivity", "caption"}
    for word in (b"seven", b"digit-", b"hide", b"conceal", b"secret"):
        assert word not in output.read_bytes() + output.with_suffix(".png").read_bytes()
    assert "conceal the digit" in printed and "scenes" not in printed.partition("pairs missing")[2]
    assert "pairs missing" in printed


def test_concealing_everything_gives_the_same_bytes_for_any_scenes(command, fields, tmp_path):
    other = xr.load_dataset(fields).isel(scene=slice(None, None, -1))
    other.to_netcdf(tmp_path / "other.nc")
    files = []
    for source in (fields, tmp_path / "other.nc"):
        output = command("encode", source, "--edit", "hide the digit", "--edit", "hide the shape")
        files.append(output.read_bytes() + output.with_suffix(".png").read_bytes())
    assert files[0] == files[1]


def test_a_kept_object_is_uniform_with_a_sharp_outline(command, fields):
    images = xr.load_dataset(command("reconstruct", fields, "--edit", "hide the digit"))
    values = [np.unique(image.round(2)) for image in images["permittivity"].to_numpy()]
    assert {*np.concatenate(values)} <= {1, 2.5, 3.5, 4.5}
    assert max(map(len, values)) == 2


def test_the_codes_of_a_sentence_are_never_sent_as_concealed(command, fields, tmp_path):
    with pytest.raises(SystemExit, match="needs --variant objects"):
        command("encode", fields, "--variant", "sentence", "--edit", "hide the digit")
    assert not list(tmp_path.glob("encode*"))


def test_a_kept_object_is_sent_with_new_codes_and_a_concealed_one_with_none(sensor, fields):
    plain = sensor.encode(measured(fields))
    sent = sensor.encode(measured(fields), edit=Edit.of(Command(1, CONCEAL)))
    assert not any(part[:, 1].any() for part in (*sent.codes, sent.gain))
    assert sent.gain[:, 0].any()
    assert (sent.codes.residual[:, 0] != plain.codes.residual[:, 0]).all()


def test_a_prior_about_the_concealed_object_does_not_reach_the_kept_ones_codes(sensor, fields):
    seen = sensor.encode(measured(fields))
    edit = Edit.of(Command(0, CONCEAL))
    priors = [labelled_meaning("prior", [digit, "square/*"]) for digit in ("7/high", "2/low")]
    first, second = (sensor.edited(seen, edit, prior) for prior in priors)
    assert first.gain[:, 1].any() and all(map(torch.equal, first.codes, second.codes))


def test_a_change_leaves_the_other_object_and_the_outline_alone(sensor, fields):
    denser = Command(0, CHANGE, target=Spec(bands=frozenset([2])))
    both = [sensor.encode(measured(fields), edit=edit) for edit in (None, Edit.of(denser))]
    before, after = (sensor.layers(sent.codes, sent.gain).cpu() for sent in both)
    changed = both[1].changed
    assert changed.any() and torch.equal(before[:, 1], after[:, 1])
    assert torch.equal(before[~changed], after[~changed])
    assert torch.allclose(after[changed, 0].amax(dim=(1, 2)), torch.tensor(3.5), atol=1e-3)
    assert (
        torch.cosine_similarity(before[changed, 0].flatten(1), after[changed, 0].flatten(1)).min()
        > 0.999
    )


def test_a_change_after_refinement_keeps_the_other_objects_detail(command, fields):
    plain, changed, fast = (
        xr.load_dataset(command("reconstruct", fields, *options))["permittivity"]
        for options in ([], ["--edit", "make the shape a square"], ["--fast"])
    )
    digit = xr.load_dataset(fields)["cells"] % 2 == 1
    moved, refined = (abs(other - plain).where(digit).median() for other in (changed, fast))
    assert moved < 0.1 * refined and not changed.equals(plain)


def test_scenes_that_a_change_did_not_apply_to_are_marked_and_counted(command, fields, capsys):
    result = xr.load_dataset(
        command("reconstruct", fields, "--edit", "turn the digit into an 8", "--fast")
    )
    skipped = int((result["changed"] == 0).sum())
    assert 0 < skipped < 12 and f"did not apply to {skipped} of 12" in capsys.readouterr().out
    assert ["digit-8" in text for text in result["caption"].to_numpy()] == list(
        result["changed"] == 1
    )


@pytest.mark.parametrize(
    ("spoiled", "message"),
    [
        (lambda d: d.assign_attrs(model_digest="other"), "another model"),
        (lambda d: d.assign(gain=d["gain"] * np.nan), "codes are finite"),
        (lambda d: d.assign(residual=d["residual"] * 1e30), "at the scale at which"),
        (lambda d: d.isel(prior_feature=slice(3)), "'prior' must hold"),
        (lambda d: d.drop_attrs(), "does not hold codes"),
    ],
)
def test_unusable_codes_are_refused(spoiled, message, command, fields, tmp_path):
    spoiled(xr.load_dataset(command("encode", fields, "--fast"))).to_netcdf(tmp_path / "spoiled.nc")
    with pytest.raises(SystemExit, match=message):
        command("decode", tmp_path / "spoiled.nc")
    assert not list(tmp_path.glob("decode*"))


def test_codes_in_any_order_and_beside_a_huge_variable_decode_alike(command, fields, tmp_path):
    codes = command("encode", fields)
    xr.load_dataset(codes).transpose().to_netcdf(tmp_path / "turned.nc")
    with h5netcdf.File(tmp_path / "turned.nc", "a") as file:
        file.dimensions["unused"] = 10**12
        file.create_variable("huge", ("unused",), "f4", chunks=(10,))
    expected = xr.load_dataset(command("decode", codes))
    assert xr.load_dataset(command("decode", tmp_path / "turned.nc")).equals(expected)


def test_the_audit_finds_a_planted_leak_and_none_in_noise():
    random = np.random.default_rng(0)
    labels = {"leaked": random.integers(3, size=1500), "hidden": random.integers(3, size=1500)}
    features = random.normal(size=(1500, 6))
    features[:, 2] += 5 * labels["leaked"]
    labels["leaked"][::5] = NOT_ASKED
    image = np.float32(features[:, :4]).reshape(-1, 2, 2)
    guesses = eavesdrop(
        features, Secrets(labels, image), 1000, Schedule(80, 64, 5e-3, 0, "soap"), 5, 0
    )
    assert np.nanmean(guesses.right["leaked"]) > 0.95
    assert guesses.right["hidden"].mean() == pytest.approx(1 / 3, abs=0.07)
    assert np.isnan(guesses.right["leaked"][::5]).all()
    assert np.mean((guesses.image - image[1000:]) ** 2) < 0.2 * image.var()
