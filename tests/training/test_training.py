import numpy as np
import pytest
import torch

from invpriors.errors import InputError
from invpriors.physics.geometry import PAPER_GRID, Rig
from invpriors.physics.scattering import Scattering
from invpriors.priors.discriminator import Discriminator
from invpriors.priors.semantic import Architecture
from invpriors.priors.text_map import TextMap
from invpriors.priors.vocabulary import whitened
from invpriors.studies.scattering.examples import ScatteringExamples
from invpriors.studies.scattering.language.descriptions import all_descriptions, all_orders
from invpriors.studies.scattering.language.meanings import FEATURES, STARTS, commands_for, meaning
from invpriors.studies.scattering.language.wording import WORDINGS
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.training.checkpoints import Checkpoint
from invpriors.training.loop import OPTIMIZERS, Schedule, train
from invpriors.training.semantic import (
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
    """Of a `sentence` network whose every text has exactly its meaning."""
    torch.manual_seed(0)
    texts, rig = WORDINGS["sentence"].texts(), Rig.circular()
    text_map = TextMap("none", 4, 4, 2 * FEATURES)
    sizes = Architecture(16, 1, 1, 8, 4)
    network = ScatteringNetwork("sentence", sizes, PAPER_GRID, rig, texts, text_map)
    fields = Scattering(PAPER_GRID, rig)(torch.from_numpy(scenes[:40].images()))
    network.front.fit(fields)
    meanings = [*map(meaning, all_descriptions().values())]
    meanings += [meaning(None, commands_for(wanted)) for wanted in all_orders().values()]
    network.vocabulary.priors[:] = torch.from_numpy(np.array(meanings))
    shares = {"described": 0.25, "vague": 0.25, "commanded": 0.25, "concealed_weight": 3}
    return ScatteringExamples(network.to(device), scenes[:40], fields, **shares)


def test_whitening_decorrelates_and_keeps_the_mean_variance():
    vectors = torch.randn(500, 12, generator=torch.Generator().manual_seed(0)) * torch.arange(1, 13)
    assert torch.allclose(whitened(vectors, 8).T.cov(), torch.eye(8), atol=1e-4)
    partly = whitened(vectors, 8, 0.5).T.cov()
    assert torch.allclose(partly, partly.diag().diag(), atol=1e-4)
    assert partly.diag().mean() == pytest.approx(1) and partly[0, 0] > 2 * partly[-1, -1]


def test_a_batch_asks_for_what_its_texts_say(examples):
    batch = examples(200, torch.Generator().manual_seed(0))
    true = examples.network.vocabulary.priors[batch.caption]
    described, commanded = batch.given[:, 0].cpu().split(FEATURES, dim=1)
    assert batch.own.tolist() == [True] * 50 + [False] * 150 and not batch.given[:50].any()
    full = (described == true[:, 0, :FEATURES].cpu()).all(dim=1)
    assert torch.equal(full, ~(batch.own | batch.vague).cpu()) and 30 < batch.vague.sum() <= 50
    assert commanded.any(dim=1).tolist() == [False] * 150 + [True] * 50
    present = described[150:, STARTS[:-1]] < 0
    concealed = commanded[150:, STARTS[:-1]] > 0
    emptied = ~batch.target[150:].flatten(1).any(dim=1).cpu()
    assert emptied.any() and torch.equal(emptied, (concealed | ~present).all(dim=1))
    weighted = batch.weight[150:].flatten(1).std(dim=1).cpu() > 0
    assert torch.equal(weighted, (concealed & present).any(dim=1))


@pytest.mark.parametrize(("shield", "reaches"), [(1, False), (0, True)])
def test_a_vague_example_does_not_train_the_encoder(shield, reaches, examples):
    batch = examples(16, torch.Generator().manual_seed(0))
    batch = batch._replace(own=batch.own & False, vague=batch.vague | True)
    weights = LossWeights(0, 0, 0, 0, shield)
    SemanticLoss(examples.network, weights, examples.seen_captions())(
        batch, torch.Generator()
    ).backward()
    assert bool(examples.network.codes.weight.grad.any()) == reaches


def test_only_the_encoder_works_against_the_probe(examples):
    network = examples.network
    batch = examples(64, torch.Generator().manual_seed(0))

    def gradients(confusion):
        network.zero_grad()
        loss = SemanticLoss(
            network, LossWeights(0, 0, 0, 0, 1, confusion), examples.seen_captions()
        )
        loss(batch, torch.Generator().manual_seed(0)).backward()
        return network.probe[0].weight.grad.clone(), network.codes.weight.grad.clone()

    (probe, encoder), (same_probe, other_encoder) = gradients(1), gradients(1000)
    assert probe.any() and torch.allclose(probe, same_probe)
    assert not torch.allclose(encoder, other_encoder, rtol=1e-2)


def test_step_three_trains_both_networks_and_differs_from_its_control(examples):
    network = examples.network
    discriminator = Discriminator(network.prior_size, 8, 1).to(network.device)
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
