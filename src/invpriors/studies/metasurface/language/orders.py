"""What an edit asks of the two subjects."""

from collections.abc import Sequence
from dataclasses import dataclass

from invpriors.studies.metasurface.scenes.actions import ACTIONS, TOGETHER
from invpriors.studies.metasurface.scenes.room import PLACES


@dataclass(frozen=True)
class Order:
    """The edit of one subject: to conceal him, or else a key of `ACTIONS` and one of `PLACES`."""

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
        """Whether any subject is to be concealed."""
        return any(order.conceal for order in self.subjects)

    def words(self, names: Sequence[str]) -> str:
        """The orders as one phrase, such as "conceal Jack, and let Sam walk"."""
        clauses = [f"swap {' and '.join(names)}"] * self.swap
        for name, order in zip(names, self.subjects, strict=True):
            clauses += [f"conceal {name}"] * order.conceal
            clauses += [f"let {name} {ACTIONS[order.action][1]}"] if order.action else []
            clauses += [f"put {name} {PLACES[order.place][0]}"] if order.place else []
        return ", and ".join(clauses)


def for_subject(subject: int, order: Order, alone: bool = False) -> Orders:
    """`order` for one subject. An action of two goes to both, unless he is to take it `alone`."""
    other = order if order.action in TOGETHER and not alone else Order()
    return Orders((other, order) if subject else (order, other))
