"""Draw one person under commands that training never showed, read in two ways.

The paper's way takes the known sentence whose vector is nearest; ours is the interpreter. Writes
right(seed, reader, command) for the test commands that give one subject one action, with their
t-SNE place, and picture(reader, shown, z, x) for the seven of Fig. 5a.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from sklearn.manifold import TSNE

from invpriors import job
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.language.tagger import Tagger
from invpriors.language.text_encoder import TextEncoder
from invpriors.language.wordings import read_wordings
from invpriors.studies.metasurface.close_ups import unpack_scenes
from invpriors.studies.metasurface.language.interpreter import PeopleInterpreter
from invpriors.studies.metasurface.language.orders import Order, Orders
from invpriors.studies.metasurface.language.sentences import sentence
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES, TOGETHER
from invpriors.studies.metasurface.scores.edits import for_subject
from invpriors.studies.metasurface.scores.poses import pictures
from invpriors.studies.metasurface.sensor import PoseSensor

NAME, OTHER = "Jack", "Sam"  # as the test commands have them
SAME, DIFFERENT = "raise-right", "bend"  # from what the person in the scene does
CPU = torch.device("cpu")
ALONE = [action for action in ACTION_NAMES if action not in TOGETHER]


def single_orders(wordings: Path) -> tuple[list[str], list[str]]:
    """The commands that give one subject one action, all addressed to the first; their actions."""
    rows = read_wordings(wordings).query("swap == 'no' and (jack == 'keep' or sam == 'keep')")
    rows = rows.assign(action=rows["jack"].where(rows["sam"] == "keep", rows["sam"]))
    names = [rows["text"].str.contains(name, case=False) for name in (NAME, OTHER)]
    rows = rows[rows["action"].isin(ALONE) & (names[0] != names[1])]
    texts = rows["text"].str.replace(rf"\b{OTHER}\b", NAME, case=False, regex=True)
    return texts.tolist(), rows["action"].tolist()


def main(
    wordings: Path,
    interpreter: Path,
    model: Path,
    sightings: Path,
    settings: job.Settings,
    output: Path,
) -> None:
    texts, actions = single_orders(wordings)
    known = [sentence([NAME], [ACTION_NAMES.index(action)]) for action in ALONE]
    tagger = read_model(interpreter, Tagger, CPU)
    reader = PeopleInterpreter(tagger, [NAME, OTHER])
    vectors = TextEncoder(tagger.text_encoder, CPU)(texts + known)

    def interpreted(text: str) -> Orders | None:
        try:
            return reader.orders(text)
        except InputError:
            return None

    nearest = (vectors @ vectors[len(texts) :].T).argmax(dim=1).tolist()
    readings: dict[str, list[Orders | None]] = {
        "nearest sentence": [for_subject(0, Order(action=ALONE[n])) for n in nearest],
        "interpreter": [*map(interpreted, texts + known)],
    }
    meant = [for_subject(0, Order(action=action)) for action in actions]
    right = [[float(read[n] == o) for n, o in enumerate(meant)] for read in readings.values()]

    shown = []
    for action, count in ((SAME, 3), (DIFFERENT, 2)):
        paraphrases = [n for n, each in enumerate(actions) if each == action]
        shown += [len(texts) + ALONE.index(action), *paraphrases[:count]]
    close_ups, truth = unpack_scenes(netcdf.read(sightings), CPU)
    sensor = PoseSensor.read(model, CPU)
    named = sensor.reconstruct(close_ups).present
    lone = (named == [True, False]).all(axis=1) & (truth.present == named).all(axis=1)
    scene = np.argmax(2 * lone + (truth.action[:, 0] == ACTION_NAMES.index(SAME)), keepdims=True)

    def drawn(orders: Orders | None) -> np.ndarray:
        return pictures(sensor.reconstruct(close_ups[scene], orders), settings["girths"])[0]

    rows = [[read[n] for n in shown] for read in readings.values()]
    images = [[drawn(None), *map(drawn, row[1:])] for row in rows]
    readers = [[o.words([NAME, OTHER]) if o else "refused" for o in row] for row in rows]
    flat = TSNE(perplexity=10, random_state=settings["seed"]).fit_transform(vectors.numpy())
    numbers = {
        "right": variable("seed reader command", [right], "the action is read right"),
        "place": variable("text axis", flat, "t-SNE of the sentence vectors; the known ones last"),
        "action": variable("text", actions + ALONE, "the action that is meant"),
        "picture": variable("reader shown z x", images, "part"),
        "reading": variable("reader shown", readers, "how the command was read"),
        "wording": variable("shown", [(texts + known)[n] for n in shown], "the command"),
    }
    netcdf.write(xr.Dataset(numbers, {"reader": list(readings), "shown": shown}), output, settings)


if __name__ == "__main__":
    job.run(main)
