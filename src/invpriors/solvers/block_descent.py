"""Block coordinate descent (slides 38 to 40), for unmixing and for spectrum cartography."""

from collections.abc import Callable
from typing import TypeVar

Sources = TypeVar("Sources")
Mixing = TypeVar("Mixing")


def block_descent(
    sources: Sources,
    mixing: Mixing,
    source_step: Callable[[Sources, Mixing], Sources],
    mixing_step: Callable[[Sources, Mixing], Mixing],
    cost: Callable[[Sources, Mixing], float],
    rounds: int,
) -> tuple[Sources, Mixing, list[float]]:
    """Returns both blocks, and the cost at the start and after each round."""
    costs = [cost(sources, mixing)]
    for _ in range(rounds):
        sources = source_step(sources, mixing)
        mixing = mixing_step(sources, mixing)
        costs.append(cost(sources, mixing))
    return sources, mixing, costs
