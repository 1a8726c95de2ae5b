"""What the clauses of a prior say about each object."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from invpriors.language.words import Tagged, Unclear
from invpriors.studies.scattering.language.clauses import Clause, clauses
from invpriors.studies.scattering.language.requests import SceneKnowledge, Spec
from invpriors.studies.scattering.language.tokens import (
    BAND,
    EVERY_SLOT,
    NOUN,
    SOMETHING,
    UNLESS,
    Token,
)
from invpriors.studies.scattering.scenes.layers import BANDS, OBJECTS

TOPIC = "topic"  # an object that is spoken of, though nothing is said of it
_EXHAUSTIVE = {("rest", True), ("only", False), ("none", False)}  # (role, denied): "nothing else"


class _Statement(NamedTuple):
    token: Token
    denied: bool


def read_prior(tagged: Tagged) -> SceneKnowledge:
    """The states of each object that the `tagged` words allow, or an `Unclear` error."""
    parts = clauses(tagged)
    said: list[_Statement] = []
    certain = [*map(_certain, parts)]
    for number, clause in enumerate(certain):
        ahead = [token for rest in certain[number:] for token in rest if token.role == NOUN]
        said += _statements(clause, said, ahead)
    possible = [Spec().matches(slot) | True for slot in sorted(EVERY_SLOT)]
    said = [each for each in said if each.token.role != TOPIC]
    for token, denied in said:
        for slot in token.slots:
            possible[slot] &= Spec(token.kinds, token.bands).matches(slot) ^ denied
    affirmed = {slot for token, denied in said if not denied for slot in token.slots}
    if {(token.role, denied) for token, denied in said} & _EXHAUSTIVE:
        for slot in EVERY_SLOT - affirmed:
            possible[slot][1:] = False
    for name, mask in zip(OBJECTS, possible, strict=True):
        if not mask.any():
            raise Unclear(f"it contradicts itself about the {name}; a scene has one at most")
    vague = certain != parts or any(role == SOMETHING for _, role in tagged)
    if np.concatenate(possible).all() and not vague:
        raise Unclear("it says nothing about a digit or a shape")
    return SceneKnowledge(tuple(tuple(mask.tolist()) for mask in possible))


def _statements(clause: Clause, before: list[_Statement], ahead: list[Token]) -> list[_Statement]:
    """A contrast belongs to the object before it in its clause, or else to the nearest other."""
    roles = [token.role for token in clause]
    if {"conceal", "change"} & set(roles):
        raise Unclear("it is a command, and commands go to --edit")
    if UNLESS in roles:
        raise Unclear("a description cannot have an exception")
    said: list[_Statement] = []
    # The end of a list such as "no circle, square or triangle" is denied with its start.
    listed = roles == [NOUN] and len(clause[0].kinds) > 1 and before and before[-1].token.kinds
    denied = bool(listed and before[-1].denied and before[-1].token.slots == clause[0].slots)
    for place, token in enumerate(clause):
        named = [each for each in said if each.token.slots]
        if token.role in ("not", "except", "instead"):
            denied = not denied
            if not {NOUN, BAND, "rest"} & set(roles[place:]):  # "the digit is absent"
                said = [_Statement(each.token, True) for each in said]
                if len(named) > 1:
                    raise Unclear("it is not clear what is denied")
        elif token.role == NOUN and named and named[-1].denied and roles[place - 1] == NOUN:
            raise Unclear("it is not clear what is denied")
        elif token.role == BAND and named and named[-1].denied and named[-1].token.role == NOUN:
            said = [_Statement(replace(t, bands=token.bands) if no else t, no) for t, no in said]
            if len(named) > 1:  # "neither the digit nor the shape is dense": both are there
                said += [_Statement(each.token, False) for each in named]
        elif token.role == BAND:
            earlier = [t for t, no in before if t.slots and not no and NOUN not in roles]
            owners = [each.token for each in named[-1:]] or earlier[-1:] or ahead[:1]
            if owners:
                said.append(_Statement(replace(token, slots=owners[0].slots), denied))
            else:  # "a weak scatterer": whatever is there has that contrast
                others = token.bands if denied else frozenset(range(len(BANDS))) - token.bands
                said += [_Statement(Token(BAND, EVERY_SLOT, bands=others), True)] * bool(others)
        elif token.role == "or" and not denied:
            raise Unclear("it offers a choice between different things")
        elif token.role in (NOUN, TOPIC, "only", "none", "rest"):
            said.append(_Statement(token, denied))
    if "same" in roles:  # "and so is the circle"
        bands = [each for each in before + said if each.token.bands]
        if not bands or not ahead:
            raise Unclear("it is not clear what is the same")
        said.append(_Statement(replace(ahead[0], bands=bands[-1].token.bands), bands[-1].denied))
    return said


def _certain(clause: Clause) -> Clause:
    """The clause without what the writer does not know; a choice between kinds still counts."""
    roles = [token.role for token in clause]
    if "unsure" not in roles:
        return clause
    unsure = roles.index("unsure")
    choices = [token for token in clause[unsure:] if len(token.kinds) > 1]
    known = [token for token in clause[:unsure] if token.kinds or (token.slots and token.bands)]
    return known + choices or [Token(TOPIC, token.slots) for token in clause if token.slots]
