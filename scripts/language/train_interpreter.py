"""Teach the interpreter each word's role, on the phrasebook's sentences and the training wordings.

Writes the weights, the vectors of the words that it saw, and loss(step).
"""

from pathlib import Path
from random import Random

import torch

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.settings import read_yaml
from invpriors.language.phrasebook import Phrasebook
from invpriors.language.tagger import Tagger, TaggingLoss
from invpriors.language.wordings import tagged_wordings
from invpriors.training.loop import Schedule, train_and_write


def main(
    phrasebook: Path, wordings: list[Path], embeddings: Path, settings: job.Settings, output: Path
) -> None:
    options = settings["language"]
    table = netcdf.read(embeddings)
    written = [sentence for path in wordings for sentence in tagged_wordings(path)]
    seen = {word for sentence in written for word, _ in sentence}
    common = table["text"][table["unrelated"] == 1].to_numpy().tolist()
    book = Phrasebook(read_yaml(phrasebook), sorted({*common} - seen))
    random = Random(settings["seed"])
    sentences = [book.sentence(random) for _ in range(options["sentences"])]
    words = sorted({*book.words, *seen})
    every = [*words, *book.off_topic_words]
    vectors = torch.from_numpy(table["embedding"].sel(text=every).to_numpy())

    torch.manual_seed(settings["seed"])
    roles = sorted({*book.roles, *(role for sentence in written for _, role in sentence)})
    tagger = Tagger(settings["text_encoder"], words, roles, vectors.shape[1], options["width"])
    tagger.vectors[:] = vectors[: len(words)]
    examples = sentences + options["repeats"] * written
    loss = TaggingLoss(tagger, examples, dict(zip(every, vectors, strict=True)), options["blur"])
    schedule = Schedule(**options["training"])
    inputs = [phrasebook, *wordings, embeddings]
    train_and_write([tagger], loss, schedule, inputs, [output], settings)


if __name__ == "__main__":
    job.run(main)
