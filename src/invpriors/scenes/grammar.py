"""Reads priors and commands that are written in the paper's own phrases."""

import re

from invpriors.errors import InputError
from invpriors.scenes.descriptions import KEEP, Facts
from invpriors.scenes.layers import ABSENT, BANDS, KINDS, OBJECTS

NAMES = {name: (slot, KEEP) for slot, name in enumerate(OBJECTS)}
NAMES |= {name: (slot, kind) for slot, names in enumerate(KINDS) for kind, name in enumerate(names)}
OBJECT = rf"(?:(?P<band>{'|'.join(BANDS)})-contrast )?(?P<name>{'|'.join(NAMES)})"


def read_prior(text: str) -> Facts:
    """Each object's kind and band: `KEEP` where the text leaves it open, `ABSENT` if unnamed."""
    facts = [(ABSENT, ABSENT)] * len(OBJECTS)
    for part in _parts(text, r"it is a \w+ object: ", OBJECT, "low-contrast digit-3 and square"):
        slot, kind, band = _object(part)
        facts[slot] = kind, band
    return tuple(facts)


def read_edit(text: str) -> Facts:
    """What is wanted of each object: `ABSENT` conceals it, and `KEEP` leaves an attribute alone."""
    wanted = [(KEEP, KEEP)] * len(OBJECTS)
    order = rf"(?:conceal|change) (?:the )?(?P<object>{'|'.join(OBJECTS)})(?: as {OBJECT})?"
    example = "conceal digit and change the shape as low-contrast square"
    for part in _parts(text, "but, ", order, example):
        slot = OBJECTS.index(part["object"])
        named, *fact = _object(part) if part["name"] else (slot, ABSENT, ABSENT)
        if named != slot or part[0].startswith("conceal") == bool(part["name"]):
            raise InputError(f"'{part[0]}' is not a command. Write, for example, '{example}'.")
        wanted[slot] = fact[0], fact[1]
    return tuple(wanted)


def _parts(text: str, opening: str, pattern: str, example: str) -> list[re.Match[str]]:
    plain = re.sub(f"^{opening}", "", " ".join(text.lower().split())).rstrip(".")
    parts = []
    for part in plain.split(" and "):
        if not (match := re.fullmatch(pattern, part)):
            raise InputError(f"'{part}' is not a known phrase. Write, for example, '{example}'.")
        parts.append(match)
    return parts


def _object(match: re.Match[str]) -> tuple[int, int, int]:
    return *NAMES[match["name"]], BANDS.index(match["band"]) if match["band"] else KEEP
