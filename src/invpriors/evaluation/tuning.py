"""Methods whose weights are chosen on validation data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import inf, isnan
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")
Grids = Mapping[str, Sequence[float]]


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


def tune(grids: Grids, error: Callable[[dict[str, float]], float]) -> dict[str, float]:
    """From the middle of each grid in turn, walk along it while the `error` falls."""

    def weights_at(places: tuple[int, ...]) -> dict[str, float]:
        return {name: grids[name][place] for name, place in zip(grids, places, strict=True)}

    @cache
    def error_at(places: tuple[int, ...]) -> float:
        value = error(weights_at(places))
        return inf if isnan(value) else value

    best = tuple(len(grid) // 2 for grid in grids.values())
    for axis, grid in enumerate(grids.values()):
        previous = None
        while len(grid) > 1 and best != previous:
            near = [n for n in (best[axis], best[axis] - 1, best[axis] + 1) if 0 <= n < len(grid)]
            previous = best
            best = min(((*best[:axis], n, *best[axis + 1 :]) for n in near), key=error_at)
    return weights_at(best)
