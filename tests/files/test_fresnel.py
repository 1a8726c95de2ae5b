"""The Institut Fresnel's files: made from the series, damaged, and real."""

import os
from pathlib import Path

import numpy as np
import pytest
import torch
import xarray as xr

from invpriors.commands.main import main
from invpriors.errors import InputError
from invpriors.files.formats.fresnel import SET_UPS, read_fresnel, rigs_of
from invpriors.physics.cylinder_series import cylinder_series
from invpriors.physics.geometry import Grid
from invpriors.physics.green import green
from invpriors.physics.scattering import Scattering
from invpriors.studies.fresnel.cylinders import TARGETS, contrast_of, distances
from tests.exact import relative_error


def fresnel_rows(set_up, transmitters):
    """The series for a cylinder, under a gain that differs for each source; and the true fields."""
    (rig,) = rigs_of(set_up, transmitters, [2e9])
    scattered = cylinder_series(rig, (0.02, 0), 0.015, 3)
    apart = np.linalg.norm(rig.transmitters[:, None] - rig.receivers, axis=2).clip(min=0.01)
    incident, rows, step = green(rig.wavenumber * apart), [], set_up.receivers // 6
    for view in range(transmitters):
        for offset in range(step, 5 * step + 1):
            back = (view * set_up.receivers // transmitters + offset) % set_up.receivers
            empty = (2 + 1j * view) * incident[view, back]
            total = empty + (2 + 1j * view) * scattered[view, back]
            parts = (total.real, total.imag, empty.real, empty.imag)
            rows.append(f"{view + 1} {back + 1} 2 " + " ".join(f"{part:.6e}" for part in parts))
    return rows, scattered


@pytest.mark.parametrize(
    ("set_up", "count"), [(SET_UPS[0], 36), (SET_UPS[1], 8), (SET_UPS[1], 18)], ids=str
)
@pytest.mark.parametrize(
    "saved",
    [
        "\n".join,
        lambda rows: (
            "\ufeffInstitut Fresnel\r\n# 9 (2 --> 10 GHz)\r\n\r\n" + "\r\n".join(rows[::-1])
        ),
        lambda rows: "\n".join(rows).replace(" ", ","),
        lambda rows: "\n".join(rows).replace(" ", ";").replace(".", ","),
    ],
)
def test_fresnel_set_ups_are_told_apart_and_calibrated(set_up, count, saved, tmp_path):
    rows, scattered = fresnel_rows(set_up, count)
    (tmp_path / "target.exp").write_bytes(saved(rows).encode())
    fields = read_fresnel(tmp_path / "target.exp").fields[0, 0]
    known = np.isfinite(fields)
    assert known.sum() == len(rows) and relative_error(fields[known], scattered[known]) < 1e-4


@pytest.mark.parametrize(
    ("spoiled", "message"),
    [
        (lambda rows: [], "neither NetCDF nor"),
        (lambda rows: [*rows[:-1], rows[-1][:20]], "expected 7 finite numbers"),
        (lambda rows: [rows[0] + " n/a", *rows[1:]], "line 1: expected 7"),
        (lambda rows: rows[:1000], "cut short"),
        (lambda rows: rows[:-200], "cut short"),
        (lambda rows: rows + rows[:1], "two rows"),
        (lambda rows: [f"1 61 {n} 1 1 1 1" for n in range(1, 15_001)], "15,000 frequencies"),
    ],
)
def test_damaged_fresnel_files_are_refused(spoiled, message, tmp_path):
    (tmp_path / "target.exp").write_text("\n".join(spoiled(fresnel_rows(SET_UPS[1], 8)[0])))
    with pytest.raises(InputError, match=message):
        read_fresnel(tmp_path / "target.exp")


@pytest.mark.parametrize(
    ("name", "header", "expected"),
    [
        ("FoamTE.exp", "", "TE"),
        ("rod_te_8f.txt", "", "TE"),
        ("rodTM_dec.txt", "", "TM"),
        ("rodTM.exp", "# Polarization : TE (H //)", "TE"),
        ("TEST_plate.txt", "", None),
    ],
)
def test_the_header_or_else_the_name_tells_the_polarization(tmp_path, name, header, expected):
    (tmp_path / name).write_text("\n".join([header, *fresnel_rows(SET_UPS[1], 8)[0]]))
    recording = read_fresnel(tmp_path / name)
    assert recording.assumed == ["polarization"] * (not expected)
    assert recording.rigs[0].polarization == (expected or "TM")


def test_a_polarization_that_nothing_tells_is_asked_for(tmp_path, monkeypatch):
    monkeypatch.setattr("invpriors.solvers.hopping.FIRST_STEPS", 1)
    rows = [row.split() for row in fresnel_rows(SET_UPS[1], 8)[0]]
    (tmp_path / "a.txt").write_text("\n".join(" ".join(r[:3] + 2 * r[5:]) for r in rows))
    with pytest.raises(SystemExit, match="Give --polarization"):
        main(["invert", str(tmp_path / "a.txt"), "-o", str(tmp_path / "out.nc")])


def real(name):
    path = Path(os.environ.get("INVPRIORS_DATA", "")) / "fresnel" / name
    return path if path.exists() else pytest.skip(f"INVPRIORS_DATA lacks fresnel/{name}")


@pytest.mark.parametrize(
    ("name", "most"), list(zip(TARGETS, (0.15, 0.12, 0.27, 0.35, 0.25), strict=True))
)
def test_the_solver_matches_real_measurements(name, most):
    recording, grid = read_fresnel(real(name)), Grid.square(64, 0.16)
    band = sum(rig.frequency < 3e9 for rig in recording.rigs)
    nominal = torch.tensor(contrast_of(TARGETS[name][0], grid)[None])
    simulated, measured = (
        Scattering(grid, recording.rigs[band])(nominal)[0],
        recording.fields[0, band],
    )
    known = np.isfinite(measured)
    assert relative_error(simulated[known], measured[known]) < most


def test_the_command_images_real_foam_from_its_lower_frequencies(tmp_path):
    lines = real("FoamDielIntTM.exp").read_text().splitlines()[10:]
    (tmp_path / "lowTM.exp").write_text(
        "\n".join(x for x in lines if x and float(x.split()[2]) < 4)
    )
    main(["invert", str(tmp_path / "lowTM.exp"), "-o", str(tmp_path / "out.nc")])
    image = xr.load_dataset(tmp_path / "out.nc")["permittivity"][0, ..., 0].to_numpy()
    away = distances(-0.005, Grid.square(len(image), 0.16))
    assert image[away < 0.0115].mean() == pytest.approx(3, abs=0.5)
    assert image[(away > 0.022) & (away < 0.031)].mean() == pytest.approx(1.45, abs=0.15)


def test_the_command_outlines_the_real_metal_rectangle(tmp_path):
    main(["invert", str(real("rectTM_cent.txt")), "-o", str(tmp_path / "out.nc")])
    metal = xr.load_dataset(tmp_path / "out.nc")["conductor"][0]
    sides = [float(metal.any(across).sum() * 160 / len(metal)) for across in "yx"]
    assert sides == pytest.approx([12.7, 25.4], abs=2)
