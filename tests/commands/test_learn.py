"""`invpriors learn`."""

import numpy as np
import pytest
import torch
from PIL import Image

import invpriors as ip
from invpriors.commands.main import main
from invpriors.training.checkpoints import Checkpoint


def checks(count, side, seed=0):
    """Chequered cloth, which the general prior has never seen."""
    y, x = np.random.default_rng(seed).integers(4, size=(2, count, 1, 1))
    return 0.4 + 0.1 * (((np.arange(side)[:, None] + y) // 2 + (np.arange(side) + x) // 2) % 2)


def learn(source, *options):
    output = source.parent / "prior.nc"
    main(["learn", *map(str, [source, "-o", output, *options])])
    return ip.load_prior(output)


def test_pictures_of_several_sizes_and_colours_give_a_prior_for_another_size(tmp_path, capsys):
    (folder := tmp_path / "pictures").mkdir()
    for number in range(20):
        grey = np.uint8(255 * checks(1, 16 + number, number)[0])
        picture = np.dstack([grey, grey // 2, grey]) if number % 4 == 1 else grey
        Image.fromarray(picture).save(folder / f"{number:02}.png")
    prior = learn(folder, "--steps", 80)
    assert "On 2 held-out images" in capsys.readouterr().out
    truth, mask = checks(1, 41, 99), ip.Mask(np.random.default_rng(0).random((41, 41)) < 0.5)
    learned, general = (
        np.linalg.norm(ip.solve(mask, truth, each, noise=0.001).image - truth)
        for each in (prior, ip.load_prior("general"))
    )
    assert learned < 0.75 * general


def test_an_interrupted_run_resumes_to_the_same_prior(tmp_path, monkeypatch, capsys):
    np.save(source := tmp_path / "images.npy", checks(20, 12) * np.exp(0.5j))
    whole = learn(source, "--steps", 4).state_dict()
    (tmp_path / "prior.nc").unlink()
    save = Checkpoint.save

    def interrupted(self, tensors):
        save(self, tensors)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Checkpoint.__init__, "__defaults__", (0,))
        patch.setattr(Checkpoint, "save", interrupted)
        learn(source, "--steps", 4)
    assert not (tmp_path / "prior.nc").exists()
    torch.testing.assert_close(learn(source, "--steps", 4).state_dict(), whole)
    assert "Resuming after step 1" in capsys.readouterr().out
    assert not [*tmp_path.glob("*checkpoint*")]


def test_captions_give_a_prior_that_takes_words_and_still_serves_other_sizes(tmp_path):
    np.save(source := tmp_path / "images.npy", checks(104, 8))
    (captions := tmp_path / "captions.txt").write_text("\ufeffFine cloth\r\n" + "wool\r\n" * 103)
    prior = learn(source, "--captions", captions, "--steps", 2)
    assert prior.given("fine cloth").told.any()
    truth = checks(1, 20)
    assert ip.solve(ip.Mask(np.ones((20, 20))), truth, prior, noise=0).misfit < 1e-3
    captions.write_text("wool")
    with pytest.raises(SystemExit, match="1 captions for 104 images"):
        learn(source, "--captions", captions)
