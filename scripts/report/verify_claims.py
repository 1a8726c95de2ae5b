"""Compare this run's claims with the reference's, and fail if any is out of tolerance."""

import textwrap
from pathlib import Path

import pandas as pd

from invpriors import job
from invpriors.errors import InputError
from invpriors.evaluation.verification import AGREES, DIFFERS, TOO_NOISY, compared


def main(claims: Path, reference: Path, settings: job.Settings) -> None:
    if not (reference / "spread.csv").is_file():
        raise InputError(f"The preset {settings['preset']} has no reference of a whole run.")
    found = pd.read_csv(claims, index_col="id")
    known = pd.read_csv(reference / "claims.csv", index_col="id")
    spread = pd.read_csv(reference / "spread.csv", index_col="id")["spread"]
    table = compared(found, known, spread)
    result = table.pop("result")
    counts = f"{(result == AGREES).sum()} of {len(table)} claims agree with the reference."
    if len(noisy := table.index[result == TOO_NOISY]):
        print(textwrap.fill(f"Too noisy to check: {', '.join(noisy)}.", break_on_hyphens=False))
        counts += f" {len(noisy)} are too noisy to check."
    if len(wrong := table[result == DIFFERS]):
        listed = wrong.to_string(float_format="{:.4g}".format, na_rep="none")
        count = f"{len(wrong)} of {len(table)}"
        raise InputError(f"{count} claims differ from the reference:\n{listed}")
    print(counts)


if __name__ == "__main__":
    job.run(main)
