import torch

from invpriors.studies.generative.problems import DigitProblems


def test_validation_and_test_share_the_matrix_but_not_the_noise():
    study = DigitProblems({"device": "cpu", "seed": 0, "noise": 0.1})
    empty = torch.zeros(20, 28, 28)
    problems = [study.simulate("gaussian-100", empty, split) for split in ("validation", "test")]
    assert torch.equal(*(each.operator(empty + 1) for each in problems))
    assert (
        torch.cosine_similarity(*(each.measured.flatten() for each in problems), dim=0).abs() < 0.1
    )
