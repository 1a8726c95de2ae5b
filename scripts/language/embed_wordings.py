"""Run the frozen text encoder on every word of the wordings.

Writes embedding(text, feature), and unrelated(text), which marks common words of no topic.
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.settings import read_yaml
from invpriors.language.phrasebook import Phrasebook
from invpriors.language.text_encoder import TextEncoder
from invpriors.language.wordings import read_wordings
from invpriors.language.words import spelling, split_words


def main(
    phrasebook: Path,
    wordings: list[Path],
    settings: job.Settings,
    output: Path,
) -> None:
    encoder = TextEncoder(settings["text_encoder"], choose_device(settings["device"]))
    common = encoder.common_words(settings["off_topic_words"])
    lines = [text for path in wordings for text in read_wordings(path)["text"]]
    words = {spelling(word) for line in lines for word in split_words(line)}
    known = Phrasebook(read_yaml(phrasebook), []).words
    texts = sorted({*common, *known, *words})
    numbers = {
        "embedding": netcdf.variable("text feature", encoder(texts), "mean-pooled text embedding"),
        "unrelated": netcdf.variable("text", np.isin(texts, common).astype("i1"), "a common word"),
    }
    netcdf.write(xr.Dataset(numbers, {"text": texts}), output, settings)


if __name__ == "__main__":
    job.run(main)
