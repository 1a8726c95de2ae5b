import pytest
import torch

from invpriors.errors import InputError
from invpriors.physics.geometry import PAPER_GRID, Rig
from invpriors.physics.scattering import Scattering
from invpriors.priors.discriminator import Discriminator
from invpriors.priors.semantic import Architecture
from invpriors.studies.scattering.examples import ScatteringExamples
from invpriors.studies.scattering.language.wording import WORDINGS
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.training.checkpoints import Checkpoint
from invpriors.training.loop import OPTIMIZERS, Schedule, train
from invpriors.training.semantic import (
    ENCODED,
    Adversary,
    LossWeights,
    SemanticLoss,
    fine_tuning_loss,
)

MATRIX = torch.tensor([[1.0, -2.0, 0.5], [0.0, 3.0, 1.0]])


def fit_line(schedule, checkpoint=None, killed_after=None):
    torch.manual_seed(0)
    model, calls = torch.nn.Linear(3, 2), []

    def loss(count, generator):
        if len(calls) == killed_after:
            raise KeyboardInterrupt
        calls.append(count)
        inputs = torch.randn(count, 3, generator=generator)
        return (model(inputs) - inputs @ MATRIX.T).square().mean()

    losses = train(model, loss, schedule, 0, checkpoint)
    return model.weight.detach(), losses, len(calls)


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_training_finds_a_known_linear_map(optimizer):
    weight, _, _ = fit_line(Schedule(400, 32, 0.05, 0, optimizer))
    assert torch.allclose(weight, MATRIX, atol=0.01)


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_a_resumed_training_ends_exactly_like_an_unbroken_one(optimizer, tmp_path):
    schedule = Schedule(45, 8, 0.05, 0.1, optimizer)
    checkpoint = Checkpoint(tmp_path / "state.nc", "job", {}, seconds=0)
    with pytest.raises(KeyboardInterrupt):
        fit_line(schedule, checkpoint, killed_after=12)
    checkpoint.seconds = 1000
    weight, losses, steps = fit_line(schedule, checkpoint)
    unbroken_weight, unbroken_losses, _ = fit_line(schedule)
    assert steps == 33
    assert torch.equal(weight, unbroken_weight) and torch.equal(losses, unbroken_losses)


def test_another_jobs_or_a_damaged_checkpoint_is_not_resumed(tmp_path):
    path = tmp_path / "state.nc"
    Checkpoint(path, "job", {}).save({"losses": torch.ones(3)})
    assert Checkpoint(path, "job", {}).load()["losses"].tolist() == [1, 1, 1]
    assert Checkpoint(path, "other settings", {}).load() is None
    path.write_bytes(path.read_bytes()[:900])
    assert Checkpoint(path, "job", {}).load() is None


def test_divergence_is_an_error():
    with pytest.raises(InputError, match="diverged"):
        fit_line(Schedule(50, 8, 1e30, 0, "adamw"))


@pytest.fixture
def examples(scenes, device):
    torch.manual_seed(0)
    texts, rig = WORDINGS["sentence"].texts(), Rig.circular()
    network = ScatteringNetwork("sentence", Architecture(16, 1, 1, 8, 4), PAPER_GRID, rig, texts)
    fields = Scattering(PAPER_GRID, rig)(torch.from_numpy(scenes[:40].images()))
    network.front.fit(fields)
    network.vocabulary.fit(torch.randn(len(texts), 12))
    shares = {"described": 0.25, "commanded": 0.5, "concealed_weight": 3}
    return ScatteringExamples(network.to(device), scenes[:40], fields, **shares)


def test_priors_are_whitened(examples):
    priors = examples.network.vocabulary.priors.cpu()
    assert torch.allclose(priors.T.cov(), torch.eye(8), atol=1e-4)


def test_a_batch_asks_for_what_its_commands_say(examples):
    batch = examples(200, torch.Generator().manual_seed(0))
    texts = [examples.network.vocabulary.texts[row] for row in batch.given[:, 0] if row != ENCODED]
    assert (len(texts), sum("But, " in text for text in texts)) == (150, 100)
    for text, target, weight in zip(texts, batch.target[50:], batch.weight[50:], strict=True):
        emptied = text.count("conceal") == (2 if "composite" in text else 1)
        assert emptied == (not target.any()), text
        assert ("conceal" in text) == (weight.max() > weight.min()), text


def test_step_three_trains_both_networks_and_differs_from_its_control(examples):
    network = examples.network
    discriminator = Discriminator(8, 8, 1).to(network.device)
    loss = SemanticLoss(network, LossWeights(1, 1, 1, 1), examples.seen_captions())

    def gradient(adversary):
        network.zero_grad()
        fine_tuning_loss(loss, examples, adversary)(16, torch.Generator().manual_seed(0)).backward()
        return network.codes.weight.grad.clone()

    control = gradient(None)
    assert torch.allclose(gradient(Adversary(discriminator, examples, 0.5, weight=0)), control)
    assert discriminator.score.weight.grad.any()
    assert not torch.allclose(
        gradient(Adversary(discriminator, examples, 0.5, weight=100)), control
    )
