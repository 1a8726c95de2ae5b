"""The camera against sums in float64, its adjoint, and diffraction."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from invpriors.physics.metasurface import Camera, EchoSimulator, Metasurface
from invpriors.studies.metasurface.focusing import (
    CLOSE_Z,
    COLUMNS,
    STEP_X,
    Focuser,
    nearest_anchors,
)
from invpriors.studies.metasurface.scenes.body import skin
from invpriors.studies.metasurface.scenes.people import Subjects
from invpriors.studies.metasurface.scenes.recording import Recorder
from invpriors.studies.metasurface.sparse_imaging import SparseImager

RECEIVERS = [[-0.8, 0, 0.9], [0.8, 0, 0.9], [0, 0, 2.3]]
CAMERA = Camera([24, 24], 0.054, 1.1, [0, 0.6, 0.6], RECEIVERS, 2.4e9, 160e6, 4, 256, "focused")
SUBJECTS = Subjects(["Jack", "Sam"], [1.76, 1.73], [1.05, 0.955], 60)
CPU = torch.device("cpu")


def direct_sum(camera, points, strengths, errors=0):
    """Feed to atoms to points to receivers, with nothing shared with the product but geometry."""
    atoms, k = camera.positions.numpy(), 2 * np.pi * camera.hertz / 299_792_458

    def green(first, second):
        distance = np.linalg.norm(np.array(first)[:, None] - np.array(second), axis=-1)[..., None]
        return np.exp(-1j * k * distance) / (4 * np.pi * distance)

    fed = green(atoms, [camera.feed])[:, 0] * np.exp(1j * np.array(errors))[..., None]
    lit = np.tensordot(camera.states.numpy(), fed[:, None] * green(atoms, points), 1)
    return np.einsum("pnf,n,rnf->prf", lit, strengths, green(camera.receivers, points))


def relative(found, truth):
    return np.linalg.norm(np.asarray(found) - truth) / np.linalg.norm(truth)


@pytest.mark.parametrize(
    "changes", [{}, {"pattern_kind": "random", "atoms": [32, 20], "frequencies": 1, "patterns": 18}]
)
def test_echoes_match_the_direct_sum(changes, device):
    camera = replace(CAMERA, **changes)
    people = SUBJECTS.draw(12, np.zeros(1), np.random.default_rng(0))
    joints = torch.from_numpy(people.joints[:, 0][people.present])
    points, _ = skin(joints, torch.ones(len(joints)), torch.zeros(len(joints), 24), 60)
    strengths = torch.rand(points.shape[:2], generator=torch.Generator().manual_seed(0))
    errors = torch.linspace(-1, 1, len(camera.positions))
    frames = torch.arange(len(points)) // 2
    inputs = (each.to(device) for each in (points, strengths, frames))
    echoes = EchoSimulator(camera, device, errors)(*inputs, int(frames.max()) + 1).cpu()
    for frame, echo in enumerate(echoes):
        own = [each[frames == frame].flatten(0, 1).double().numpy() for each in (points, strengths)]
        assert relative(echo, direct_sum(camera, *own, errors.numpy())) < (
            0.015 if changes else 0.01
        )


def test_the_grid_operator_matches_the_direct_sum_and_has_its_adjoint(device):
    torch.manual_seed(0)
    points = torch.rand(40, 3) * 2 + torch.tensor([-1, 1, 0])
    operator = Metasurface.on_grid(CAMERA, points.to(device), complex_images=True)
    strengths = torch.randn(2, 40, dtype=torch.complex64).to(device)
    echoes = torch.randn(2, 256, 3, 4, dtype=torch.complex64).to(device)
    truth = direct_sum(CAMERA, points.double().numpy(), strengths[0].cpu().numpy())
    assert relative(operator(strengths)[0].cpu(), truth) < 1e-3
    left = torch.vdot(echoes.flatten(), operator(strengths).flatten())
    right = torch.vdot(operator.adjoint(echoes).flatten(), strengths.flatten())
    assert abs(left - right) < 1e-4 * abs(left)


@pytest.mark.parametrize("distance", [2.0, 3.0])
def test_the_focal_spot_is_as_wide_as_diffraction_allows(distance):
    """A uniform aperture gives 0.886 λ R / D at half power. A far feed lights it uniformly."""
    camera = replace(CAMERA, feed=[0, 3, -1.0], frequencies=1)
    operator = EchoSimulator(camera, CPU)
    operator.states = camera.focused_on(torch.tensor([[0, distance, 1.1]]).double()).float()
    x = torch.linspace(-0.25, 0.25, 501)
    line = torch.stack([x, 0 * x + distance, 0 * x + 1.1], dim=1)
    power = operator.illumination(line)[0, 0].abs().square()
    width = float((power > power.max() / 2).sum()) * 0.001
    assert abs(x[power.argmax()]) < 0.01
    assert width == pytest.approx(0.886 * 0.125 * distance / (24 * 0.054), rel=0.1)


@pytest.fixture(scope="module")
def focuser():
    return Focuser(EchoSimulator(CAMERA, CPU))


def test_a_close_up_peaks_at_a_point_and_its_gates_tell_depth(focuser):
    anchor = nearest_anchors(torch.tensor([[0.0, 2.1]]))
    for depth, gate in ((1.75, 0), (2.1, 1), (2.45, 2)):
        echo = Metasurface.on_grid(CAMERA, torch.tensor([[0.135, depth, 1.15]]))(torch.ones(1, 1))
        view = focuser.close_ups(echo[None], torch.tensor([0]), anchor)[0, 0]
        found, row, column = np.unravel_index(int(view.argmax()), view.shape)
        assert found == gate and CLOSE_Z[row] == pytest.approx(1.15)
        assert (column - (COLUMNS - 1) / 2) * STEP_X == pytest.approx(0.135)


def test_the_sparse_image_separates_two_points(focuser):
    points = torch.tensor([[-0.6, 2.0, 0.6], [0.5, 2.0, 1.5]])
    image = SparseImager(focuser)(Metasurface.on_grid(CAMERA, points)(torch.ones(1, 2)), 0.1, 10)[0]
    assert min(image[15, 35], image[37, 62]) > 0.4
    assert (image > 0.1).sum() < 0.03 * image.numel()


def test_subtracting_the_background_leaves_noise_at_the_set_level(focuser):
    recorder, generator = Recorder(focuser.operator, 40), torch.Generator().manual_seed(0)
    nobody = recorder.bodies(
        np.full((3, 2, 2, 19, 3), np.nan, np.float32), SUBJECTS.girths, generator
    )
    left = recorder.received(nobody, 30, generator).abs().square().mean()
    assert float(left / recorder.background.abs().square().mean()) == pytest.approx(1e-3, rel=0.05)
