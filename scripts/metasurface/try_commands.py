"""Draw one person under commands that training never showed.

`sentence` gets each command as it is worded, and `objects` what the interpreter makes of it. Writes
right(seed, reader, command), the share of scenes that then show the action, for the test commands
that give one subject one action; their t-SNE place; and picture(shown, z, x) for Fig. 5a.
"""

import re
from contextlib import suppress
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
from invpriors.priors.text_map import BUT
from invpriors.studies.metasurface.close_ups import unpack_scenes
from invpriors.studies.metasurface.language.interpreter import PeopleInterpreter
from invpriors.studies.metasurface.language.meanings import training_wordings
from invpriors.studies.metasurface.language.sentences import captions, sentence
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES, BOUND_TO, TOGETHER
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.studies.metasurface.scenes.room import PLACE_WORDS, place_at
from invpriors.studies.metasurface.scores.edits import CLASSIFIER_SCENES, ActionClassifier
from invpriors.studies.metasurface.scores.poses import pictures
from invpriors.studies.metasurface.sensor import PoseSensor

NAME, OTHER = "Jack", "Sam"  # as the test commands have them
SAME, DIFFERENT = "raise-right", "bend"  # from what the person in the scene does
SCENES = 20  # in which he is alone and named right
CPU = torch.device("cpu")
ALONE = [action for action in ACTION_NAMES if action not in TOGETHER]


def bare(text: str) -> str:
    """The words of `text`, whatever its letter case, its punctuation and its subject."""
    words = re.findall(r"\w+", text.removeprefix(BUT).lower())
    return " ".join(word for word in words if word not in (NAME.lower(), OTHER.lower()))


def single_orders(wordings: Path, trained: list[str]) -> tuple[list[str], list[str]]:
    """The commands that give one subject one action, all addressed to the first; their actions.

    Those that the text map was `trained` on are left out.
    """
    rows = read_wordings(wordings).query("swap == 'no' and (jack == 'keep' or sam == 'keep')")
    rows = rows.assign(action=rows["jack"].where(rows["sam"] == "keep", rows["sam"]))
    names = [rows["text"].str.contains(name, case=False) for name in (NAME, OTHER)]
    rows = rows[rows["action"].isin(ALONE) & (names[0] != names[1])]
    texts = rows["text"].str.replace(rf"\b{OTHER}\b", NAME, case=False, regex=True)
    seen = {bare(text) for text in trained}
    new = ~texts.map(bare).isin(seen)
    return texts[new].tolist(), rows["action"][new].tolist()


def main(
    wordings: Path,
    phrasebook: Path,
    interpreter: Path,
    models: list[Path],
    sightings: Path,
    settings: job.Settings,
    output: Path,
) -> None:
    count = settings["text_map"]["wordings"]
    trained = training_wordings(phrasebook, [NAME, OTHER], count, settings["seed"])
    texts, actions = single_orders(wordings, [text for text, _ in trained])
    known = [sentence([NAME], [ACTION_NAMES.index(action)]) for action in ALONE]
    tagger = read_model(interpreter, Tagger, CPU)
    reader = PeopleInterpreter(tagger, [NAME, OTHER])
    sensors = {
        each.network.variant: each for each in (PoseSensor.read(p, CPU) for p in models[::-1])
    }
    close_ups, truth = unpack_scenes(netcdf.read(sightings), CPU)
    named = [sensor.reconstruct(close_ups).present == truth.present for sensor in sensors.values()]
    lone = np.all(named, axis=(0, 2)) & (truth.present == [True, False]).all(axis=1)
    scenes = np.argsort(~lone, kind="stable")[:SCENES]
    example = np.argmax(2 * lone + (truth.action[:, 0] == ACTION_NAMES.index(SAME)), keepdims=True)
    room = RoomSimulator(settings | {"device": "cpu"})
    classify = ActionClassifier(room.people("train", CLASSIFIER_SCENES))

    def drawn(sensor: PoseSensor, text: str, action: str, chosen: np.ndarray) -> People:
        """The people under a command. One that the interpreter refuses changes nothing."""
        encoded = sensor.encode(close_ups[chosen])
        if text and sensor.network.placed:
            name = sensor.network.caption_set.names[0]
            worded = re.sub(rf"\b{NAME}\b", name, text, flags=re.IGNORECASE)
            places = place_at(np.nan_to_num(encoded.anchors[:, 0]))
            # An action with a place of its own takes him there.
            stays = [
                f"{name} is {PLACE_WORDS[place]}. " * (action not in BOUND_TO) for place in places
            ]
            sensor.tell(encoded, [each + worded for each in stays])
        elif text:
            with suppress(InputError):
                return sensor.reconstruct(close_ups[chosen], reader.orders(text))
        return sensor.decode(encoded)

    def share(sensor: PoseSensor, text: str, action: str) -> float:
        done = classify(drawn(sensor, text, action, scenes))[:, 0]
        return float(np.mean(done == ACTION_NAMES.index(action)))

    right = [
        [share(s, *pair) for pair in zip(texts, actions, strict=True)] for s in sensors.values()
    ]
    unasked = [{action: share(s, "", action) for action in ALONE} for s in sensors.values()]
    controls = [[own[action] for action in actions] for own in unasked]
    first = next(iter(sensors.values()))
    familiar = {
        action: share(first, text, action) for text, action in zip(known, ALONE, strict=True)
    }
    shown = []
    for action, count in ((SAME, 3), (DIFFERENT, 2)):
        paraphrases = [n for n, each in enumerate(actions) if each == action]
        shown += [len(texts) + ALONE.index(action), *paraphrases[:count]]
    worded = [(texts + known)[n] for n in shown]
    commands = [
        ("", SAME),
        *((text, (actions + ALONE)[n]) for text, n in zip(worded[1:], shown[1:], strict=True)),
    ]
    people = [drawn(first, *each, example) for each in commands]
    images = [pictures(each, room.subjects.girths)[0] for each in people]
    worded[0] = captions(people[0], room.subjects.names, with_places=False)[0]
    vectors = TextEncoder(tagger.text_encoder, CPU)(texts + known).numpy()
    flat = TSNE(perplexity=10, random_state=settings["seed"]).fit_transform(vectors)
    numbers = {
        "right": variable("seed reader command", [right], "the drawn person does the action"),
        "control_right": variable("seed reader command", [controls], "with no command"),
        "known_right": variable(
            "seed command", [[familiar[a] for a in actions]], "under the known command"
        ),
        "place": variable("text axis", flat, "t-SNE of the sentence vectors; the known ones last"),
        "action": variable("text", actions + ALONE, "the action that is meant"),
        "picture": variable("shown z x", images, "part"),
        "wording": variable("shown", worded, "the encoder's own caption, then the commands"),
    }
    netcdf.write(xr.Dataset(numbers, {"reader": list(sensors), "shown": shown}), output, settings)


if __name__ == "__main__":
    job.run(main)
