"""What an edit asks of the two subjects."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from invpriors.studies.metasurface.scenes.actions import ACTIONS, TOGETHER
from invpriors.studies.metasurface.scenes.room import PLACES


@dataclass(frozen=True)
class Order:
    """The edit of one subject: to conceal him, or else a key of `ACTIONS` and one of `PLACES`."""

    conceal: bool = False
    action: str | None = None
    place: str | None = None


class Described(NamedTuple):
    """Whoever is at a `side` or a `place`, or does an `action`; with `others`, all but him."""

    side: str | None = None
    place: str | None = None
    action: str | None = None
    others: bool = False

    def words(self) -> str:
        """Such as "whoever is on the left"."""
        if self.side:
            said = f"{'on' if self.side in ('left', 'right') else 'at'} the {self.side}"
        elif self.place:
            said = PLACES[self.place][0]
        else:
            said = next(ACTIONS[a][0] for a in ACTIONS if a.startswith(self.action or ""))
            said = said if self.action in ACTIONS else said.replace("his left", "either")
        return f"{'all but ' * self.others}whoever is {said}"


@dataclass(frozen=True)
class Orders:
    """An order for each subject. With `swap`, the two first trade places and keep their poses.

    Those who fit a description in `concealed` are concealed too.
    """

    subjects: tuple[Order, ...] = (Order(), Order())
    swap: bool = False
    concealed: tuple[Described, ...] = ()

    @property
    def conceals(self) -> bool:
        """Whether any subject is to be concealed."""
        return bool(self.concealed) or any(order.conceal for order in self.subjects)

    def words(self, names: Sequence[str]) -> str:
        """The orders as one phrase, such as "conceal Jack, and let Sam walk"."""
        clauses = [f"swap {' and '.join(names)}"] * self.swap
        clauses += [f"conceal {who.words()}" for who in self.concealed]
        for name, order in zip(names, self.subjects, strict=True):
            clauses += [f"conceal {name}"] * order.conceal
            clauses += [f"let {name} {ACTIONS[order.action][1]}"] if order.action else []
            clauses += [f"put {name} {PLACES[order.place][0]}"] if order.place else []
        return ", and ".join(clauses)


def for_subject(subject: int, order: Order, alone: bool = False) -> Orders:
    """`order` for one subject. An action of two goes to both, unless he is to take it `alone`."""
    other = order if order.action in TOGETHER and not alone else Order()
    return Orders((other, order) if subject else (order, other))
