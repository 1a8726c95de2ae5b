"""Methods whose weights are chosen on validation data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from math import inf, isnan
from typing import Any, Generic, NamedTuple, TypeVar

Result = TypeVar("Result")
LEAST_GAIN = 0.002  # of the error, for which the search takes a step


class LogGrid(NamedTuple):
    """The weights `middle` × `ratio`ⁿ for every integer n. It has no edge."""

    middle: float
    ratio: float = 10**0.5


Grids = Mapping[str, LogGrid]


@dataclass(frozen=True)
class Method(Generic[Result]):
    """A contestant of a comparison: `solve`(data, **weights), and the `grids` of those weights."""

    solve: Callable[..., Result]
    grids: Grids = field(default_factory=dict)

    def __call__(self, *data: Any, **weights: float) -> Result:
        return self.solve(*data, **weights)

    def tuned(self, error: Callable[[Result], float], *data: Any) -> dict[str, float]:
        """The weights whose result on the validation `data` has the least `error`."""
        return tune(self.grids, lambda weights: error(self.solve(*data, **weights)))


def centred(grids: Grids, weights: Mapping[str, float]) -> Grids:
    """`grids` about `weights`, which were the best for a similar problem."""
    return {name: grid._replace(middle=weights[name]) for name, grid in grids.items()}


def tune(grids: Grids, error: Callable[[dict[str, float]], float]) -> dict[str, float]:
    """Weights that no neighbour on any of the `grids` beats by `LEAST_GAIN` of the `error`.

    The search walks along each grid in turn, from its middle. The error must not be negative.
    """

    def weights_at(places: tuple[int, ...]) -> dict[str, float]:
        pairs = zip(grids.items(), places, strict=True)
        return {name: grid.middle * grid.ratio**place for (name, grid), place in pairs}

    @cache
    def error_at(places: tuple[int, ...]) -> float:
        value = error(weights_at(places))
        return inf if isnan(value) else value

    best = (0,) * len(grids)
    previous = None
    while best != previous:
        previous = best
        for axis in range(len(grids)):
            while True:
                near = [(*best[:axis], best[axis] + step, *best[axis + 1 :]) for step in (-1, 1)]
                better = min(near, key=error_at)
                if not error_at(better) < (1 - LEAST_GAIN) * error_at(best):
                    break
                best = better
    return weights_at(best)
