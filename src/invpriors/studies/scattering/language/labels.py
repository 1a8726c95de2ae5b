"""The labels of the wordings in config/wordings/ (docs/language.md), as priors and edits."""

from invpriors.language.wordings import REFUSE
from invpriors.studies.scattering.language.requests import (
    CHANGE,
    Command,
    Edit,
    SceneKnowledge,
    Spec,
)
from invpriors.studies.scattering.scenes.layers import BANDS, KINDS


def labelled_meaning(mode: str, cells: list[str]) -> SceneKnowledge | Edit | None:
    """What a row's `cells`, one for each object, say; None for text that must be refused."""
    if REFUSE in cells:
        return None
    if mode == "prior":
        return SceneKnowledge(tuple(_possible(slot, cell) for slot, cell in enumerate(cells)))
    commands = [_command(slot, cell) for slot, cell in enumerate(cells) if cell != "keep"]
    return Edit(frozenset(commands))


def _spec(slot: int, text: str) -> Spec:
    names = [name.removeprefix("digit-") for name in KINDS[slot]]
    kinds, bands = ([] if part == "*" else part.split("|") for part in text.split("/"))
    return Spec(frozenset(map(names.index, kinds)), frozenset(map(BANDS.index, bands)))


def _possible(slot: int, cell: str) -> tuple[bool, ...]:
    spec = Spec() if cell in ("any", "absent") else _spec(slot, cell.removesuffix(" or absent"))
    possible = spec.matches(slot) & (cell != "absent")
    possible[0] = cell == "any" or cell.endswith("absent")
    return tuple(possible.tolist())


def _command(slot: int, cell: str) -> Command:
    order, _, condition = cell.partition(" if ")
    action, _, target = order.partition(" ")
    specs = (_spec(slot, text or "*/*") for text in (condition, target))
    return Command(slot, CHANGE if action == "set" else action, *specs)
