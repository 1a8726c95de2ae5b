"""Choosing weights on validation data."""

from collections.abc import Callable, Mapping, Sequence
from math import inf, isnan


def tune(
    grids: Mapping[str, Sequence[float]], error: Callable[[dict[str, float]], float]
) -> dict[str, float]:
    """From the middle of each grid in turn, walk along it while the error falls."""
    places, errors = (
        {name: len(grid) // 2 for name, grid in grids.items()},
        dict[tuple[int, ...], float](),
    )

    def error_at(name: str, place: int) -> float:
        trial = places | {name: place}
        if (key := tuple(trial.values())) not in errors:
            value = error({each: grids[each][number] for each, number in trial.items()})
            errors[key] = inf if isnan(value) else value
        return errors[key]

    for name, grid in grids.items():
        while len(grid) > 1:
            here = places[name]
            near = [place for place in (here, here - 1, here + 1) if 0 <= place < len(grid)]
            places[name] = min(near, key=lambda place: error_at(name, place))
            if places[name] == here:
                break
    return {name: grids[name][place] for name, place in places.items()}
