"""What the clauses of a prior say about each object."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from invpriors.language.words import Unclear
from invpriors.studies.scattering.language.clauses import Clause
from invpriors.studies.scattering.language.marks import BAND, EVERY_SLOT, NOUN, Mark
from invpriors.studies.scattering.language.requests import Prior, Spec
from invpriors.studies.scattering.scenes.layers import OBJECTS

TOPIC = "topic"  # an object that is spoken of, though nothing is said of it


class Statement(NamedTuple):
    mark: Mark
    denied: bool


def read_prior(clauses: list[Clause]) -> Prior:
    said: list[Statement] = []
    certain = [*map(_certain, clauses)]
    for number, clause in enumerate(certain):
        ahead = [mark for rest in certain[number:] for mark in rest if mark.role == NOUN]
        said += _statements(clause, said, ahead)
    possible = [Spec().matches(slot) | True for slot in sorted(EVERY_SLOT)]
    said = [each for each in said if each.mark.role != TOPIC]
    for mark, denied in said:
        for slot in mark.slots:
            possible[slot] &= Spec(mark.kinds, mark.bands).matches(slot) ^ denied
    affirmed = {slot for mark, denied in said if not denied for slot in mark.slots}
    if any(
        mark.role == "rest" if denied else mark.role in ("only", "none") for mark, denied in said
    ):
        for slot in EVERY_SLOT - affirmed:
            possible[slot][1:] = False
    for name, mask in zip(OBJECTS, possible, strict=True):
        if not mask.any():
            raise Unclear(f"it contradicts itself about the {name}; a scene has one at most")
    if np.concatenate(possible).all() and certain == clauses:
        raise Unclear("it says nothing about a digit or a shape")
    return Prior(tuple(tuple(mask.tolist()) for mask in possible))


def _statements(clause: Clause, before: list[Statement], ahead: list[Mark]) -> list[Statement]:
    """A contrast belongs to the object before it in its clause, or else to the nearest other."""
    roles = [mark.role for mark in clause]
    if {"conceal", "change"} & set(roles):
        raise Unclear("it is a command, and commands go to --edit")
    said: list[Statement] = []
    # The end of a list such as "no circle, square or triangle" is denied with its start.
    listed = roles == [NOUN] and len(clause[0].kinds) > 1 and before and before[-1].mark.kinds
    denied = bool(listed and before[-1].denied and before[-1].mark.slots == clause[0].slots)
    for place, mark in enumerate(clause):
        named = [each for each in said if each.mark.slots]
        if mark.role in ("not", "except", "instead"):
            denied = not denied
            if not {NOUN, BAND, "rest"} & set(roles[place:]):  # "the digit is absent"
                said = [Statement(each.mark, True) for each in said]
                if len(named) > 1:
                    raise Unclear("it is not clear what is denied")
        elif mark.role == NOUN and named and named[-1].denied and roles[place - 1] == NOUN:
            raise Unclear("it is not clear what is denied")
        elif mark.role == BAND and named and named[-1].denied and named[-1].mark.role == NOUN:
            said = [Statement(replace(m, bands=mark.bands) if no else m, no) for m, no in said]
            if len(named) > 1:  # "neither the digit nor the shape is dense": both are there
                said += [Statement(m, False) for m, _ in named]
        elif mark.role == BAND:
            earlier = [m for m, no in before if m.slots and not no and NOUN not in roles]
            owners = [each.mark for each in named[-1:]] or earlier[-1:] or ahead[:1]
            if not owners:
                raise Unclear("it does not say which object has that contrast")
            said.append(Statement(replace(mark, slots=owners[0].slots), denied))
        elif mark.role == "or" and not denied:
            raise Unclear("it offers a choice between different things")
        elif mark.role in (NOUN, TOPIC, "only", "none", "rest"):
            said.append(Statement(mark, denied))
    if "same" in roles:  # "and so is the circle"
        bands = [each for each in before + said if each.mark.bands]
        if not bands or not ahead:
            raise Unclear("it is not clear what is the same")
        said.append(Statement(replace(ahead[0], bands=bands[-1].mark.bands), bands[-1].denied))
    return said


def _certain(clause: Clause) -> Clause:
    """The clause without what the writer does not know; a choice between kinds still counts."""
    roles = [mark.role for mark in clause]
    if "unsure" not in roles:
        return clause
    doubt = roles.index("unsure")
    choices = [mark for mark in clause[doubt:] if len(mark.kinds) > 1]
    known = [mark for mark in clause[:doubt] if mark.kinds or (mark.slots and mark.bands)] + choices
    return known or [Mark(TOPIC, mark.slots) for mark in clause if mark.slots]
