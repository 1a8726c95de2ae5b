"""Join the studies' verdicts into one table, and count them."""

from pathlib import Path

import pandas as pd

from invpriors import job
from invpriors.files.atomic import replacing


def main(tables: list[Path], settings: job.Settings, output: Path) -> None:
    claims = pd.concat([pd.read_csv(path, dtype=str, keep_default_na=False) for path in tables])
    with replacing(output) as temporary:
        claims.to_csv(temporary, index=False, lineterminator="\n")
    for verdict, count in claims["verdict"].value_counts().items():
        print(f"{count} claims {verdict or 'without a verdict'}")


if __name__ == "__main__":
    job.run(main)
