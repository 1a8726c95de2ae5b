"""Write a reference's spread.csv from the claims of runs that differ in `seed` alone."""

from pathlib import Path

import pandas as pd

from invpriors import job
from invpriors.evaluation.verification import spread_over_seeds


def main(claims: list[Path], output: Path) -> None:
    spread = spread_over_seeds([pd.read_csv(path, index_col="id") for path in claims])
    spread.dropna().to_csv(output, float_format="%.3g", lineterminator="\n")
    print(f"{spread['turns'].sum()} of {len(spread)} verdicts turn with the seed.")


if __name__ == "__main__":
    job.run(main)
