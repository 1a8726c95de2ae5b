"""What an edit asks of the two subjects."""

from collections.abc import Sequence
from dataclasses import dataclass

from invpriors.studies.metasurface.scenes.actions import ACTIONS
from invpriors.studies.metasurface.scenes.room import PLACES


@dataclass(frozen=True)
class Order:
    """`action` is a key of `ACTIONS` and `place` one of `PLACES`. Concealing excludes both."""

    conceal: bool = False
    action: str | None = None
    place: str | None = None


@dataclass(frozen=True)
class Orders:
    """An order for each subject. With `swap`, the two first trade places and keep their poses."""

    subjects: tuple[Order, ...] = (Order(), Order())
    swap: bool = False

    @property
    def conceals(self) -> bool:
        return any(order.conceal for order in self.subjects)

    def words(self, names: Sequence[str]) -> str:
        said = [f"swap {' and '.join(names)}"] * self.swap
        for name, order in zip(names, self.subjects, strict=True):
            said += [f"conceal {name}"] * order.conceal
            said += [f"let {name} {ACTIONS[order.action][1]}"] if order.action else []
            said += [f"put {name} {PLACES[order.place][0]}"] if order.place else []
        return ", and ".join(said)
