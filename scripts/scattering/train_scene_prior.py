"""Train the prior of scenes on the training scenes and their captions. It reads no field.

Writes the weights, the exemplars and loss(step).
"""

from pathlib import Path

from invpriors import job
from invpriors.device import choose_device
from invpriors.studies.scattering.language.meanings import FEATURES
from invpriors.studies.scattering.scene_examples import CLASSES, scene_examples
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.training.loop import Schedule, train_and_write
from invpriors.training.scene_prior import MOST_GRADIENT, POOL, new_scene_prior, scene_prior_loss


def main(scenes: list[Path], settings: job.Settings, output: Path) -> None:
    sizes = dict(settings["scene_prior"])
    schedule = Schedule(**sizes.pop("training"), most_gradient=MOST_GRADIENT)
    limit = max(2 * schedule.steps * schedule.batch, POOL * sizes["exemplars"])
    data = read_scene_set(scenes, limit)
    source, device = scene_examples(data.scenes), choose_device(settings["device"])
    sizes |= {"features": FEATURES, "classes": CLASSES, "size": data.grid.step * data.grid.rows}
    prior = new_scene_prior(source, len(data), sizes, settings["seed"], device)
    loss = scene_prior_loss(prior, source, len(data))
    train_and_write([prior], loss, schedule, scenes, [output], settings)


if __name__ == "__main__":
    job.run(main)
