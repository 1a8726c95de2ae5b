import re

import pytest

from invpriors.errors import InputError
from invpriors.files.settings import load_settings
from tests.conftest import ROOT


def scattering(**changes):
    return load_settings(ROOT, {"scattering": changes})["scattering"]


def test_the_paper_preset_has_the_publications_sizes():
    study = load_settings(ROOT, {"preset": "paper"})["scattering"]
    sizes = study["scenes"]["train"], study["scenes"]["discriminator"], study["prior_pairs"]
    assert sizes[0] >= 60_000 and sizes[1:] == (120_000, 10_000)


def test_changes_merge_on_top_of_the_preset():
    study = load_settings(ROOT, {"preset": "smoke", "scattering": {"training": {"steps": 7}}})
    training = study["scattering"]["training"]
    assert (training["steps"], training["batch"], training["optimizer"]) == (7, 64, "soap")


def test_numbers_that_arrive_as_text_are_converted():
    study = scattering(
        training={"learning_rate": "1e-3", "steps": "2e3"},
        mixture={"noise_db": ["5", "30"]},
        ablations={"slow": {"scattering": {"training": {"learning_rate": "1e-4"}}}},
    )
    assert repr((study["training"]["learning_rate"], study["training"]["steps"])) == "(0.001, 2000)"
    assert study["mixture"]["noise_db"] == [5, 30]
    assert study["ablations"] == {"slow": {"scattering": {"training": {"learning_rate": 1e-4}}}}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"recievers": 16}, "no setting 'scattering.recievers'. Did you mean receivers"),
        ({"training": {"steps": 0}}, "scattering.training.steps: 0 is less than"),
        ({"training": {"steps": "many"}}, "'many' is not of type 'integer'"),
        ({"training": {"steps": 2.5}}, "is not of type 'integer'"),
        ({"training": 3}, "is not of type 'object'"),
        ({"frequency": "nan"}, "scattering.frequency"),
        ({"layout": {"radius": [0.2, 0.1]}}, "must rise"),
        ({"noise_snr_db": [10]}, "scattering.noise_snr_db"),
        ({"ablations": {"a": {"scattering": {"loss": {"gama": 1}}}}}, "ablation 'a'.*gamma"),
        ({"ablations": {"a": {"scattering": {"receivers": 4}}}}, "'receivers' is not one of"),
    ],
)
def test_a_bad_setting_is_named(changes, message):
    with pytest.raises(InputError, match=message):
        scattering(**changes)


@pytest.mark.parametrize(
    ("changes", "new"),
    [
        ({"language": {"strangers": 500}}, "language.off_topic_words"),
    ],
)
def test_the_error_for_a_renamed_setting_names_the_new_one(changes, new):
    with pytest.raises(InputError, match=f"strangers' is now called '{new}'"):
        load_settings(ROOT, changes)
    with pytest.raises(InputError, match=f"is now called 'scattering.ablations.mine.{new}'"):
        scattering(ablations={"mine": changes})


def test_the_docs_explain_every_setting():
    def names(settings):
        for key, value in settings.items():
            yield key
            if isinstance(value, dict):
                yield from names(value)

    documented = set(
        re.findall(r"\w+", " ".join(re.findall("`(.*?)`", (ROOT / "docs/settings.md").read_text())))
    )
    assert set(names(load_settings(ROOT, {}))) <= documented


def test_the_paper_preset_is_nowhere_smaller_than_the_default():
    def sizes(settings, path=""):
        for key, value in settings.items():
            if isinstance(value, dict):
                yield from sizes(value, f"{path}.{key}")
            elif isinstance(value, int | list):
                yield f"{path}.{key}", len(value) if isinstance(value, list) else value

    default, paper = (dict(sizes(load_settings(ROOT, {"preset": n}))) for n in ("default", "paper"))
    assert len(default) > 200 and not [key for key in default if paper[key] < default[key]]
