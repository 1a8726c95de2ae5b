"""Join the studies' verdicts into one table, with the headline claims first, and count them."""

from pathlib import Path

import numpy as np
import pandas as pd

from invpriors import job
from invpriors.files.atomic import replacing
from invpriors.files.claims import OURS


def main(tables: list[Path], settings: job.Settings, output: Path) -> None:
    claims = pd.concat([pd.read_csv(path, dtype=str, keep_default_na=False) for path in tables])
    authors = claims["source"].str.partition(",")[0]
    order = [claims["headline"] != "yes", authors == OURS, pd.factorize(authors)[0]]
    claims = claims.iloc[np.lexsort(order[::-1])]
    with replacing(output) as temporary:
        claims.to_csv(temporary, index=False, lineterminator="\n")
    for verdict, count in claims["verdict"].value_counts().items():
        print(f"{count} claims {verdict or 'without a verdict'}")


if __name__ == "__main__":
    job.run(main)
