"""Concealments that describe a person, such as "hide whoever is on the left"."""

import re
from collections.abc import Callable

from invpriors.errors import InputError
from invpriors.studies.metasurface.language.orders import Described, Order, Orders

PERSON = r"(?:one|person|man|woman|guy|subject|people|figure|body)"
ANYONE = r"(?:whoever|who ever|any(?:one|body)|every(?:one|body)|some(?:one|body)|those|him)"
RELATIVE = r"(?:\s+(?:who|that)(?:'s)?)?(?:\s+(?:is|are))?"
# Its groups are a description before the noun, as in "the seated man", and one after it.
DESCRIPTION = re.compile(
    rf"\b(?:the\s+(?:(\w[\w-]*)\s+)?{PERSON}|{ANYONE})\b(?:'s)?{RELATIVE}(.*)", re.I
)
VERBS = "hide|conceal|remove|erase|blur|show|keep|let|make|put|move|swap|have"
CLAUSES = re.compile(rf"[;.!]|(?:,|\b(?:and|but|then))+(?=\s+(?:please\s+)?(?:{VERBS})\b)", re.I)
TRAILING = re.compile(
    r"(.*?)(\s+(?:from|out of) (?:the )?\w+|,? please|\s+(?:should|must) .*)?", re.I
)
SIDES = {
    "left": "left|leftmost|left-hand",
    "right": "right|rightmost|right-hand",
    "front": "front|nearest|nearer|near|closest|closer|foreground",
    "back": "back|behind|rear|farthest|furthest|farther|further|far|background",
}
AROUND_SIDE = r"\b(?:stand(?:s|ing)?|on|to|at|in|the|my|our|hand|side|of|room|image|picture|away)\b"
# Actions that describe someone, though they would be no whole order.
VAGUE = {
    "stand": r"stand(?:s|ing)(?: still| up)?",
    "wave": r"wav(?:es?|ing)(?: (?:a|his|her) hand)?",
    "raise": r"rais(?:es?|ing) (?:an?|his|her) (?:arm|hand)",
}


def _described(words: str, read: Callable[[str], Orders], name: str) -> Described:
    bare = " ".join(re.sub(AROUND_SIDE, "", words, flags=re.I).lower().split())
    for side, pattern in SIDES.items():
        if re.fullmatch(pattern, bare):
            return Described(side=side)
    for action, pattern in VAGUE.items():
        if re.fullmatch(pattern, words, re.I):
            return Described(action=action)
    is_verb = re.match(r"\w+s\b", words)
    order, other = read(f"{name} {'' if is_verb else 'is '}{words}").subjects
    if order.conceal or other not in (Order(), order):
        raise InputError(f"'{words}' describes neither a side, a place nor an action.")
    if order.place:  # one who "stands by the door" may do anything there
        return Described(place=order.place)
    return Described(action=order.action)


def with_descriptions(text: str, read: Callable[[str], Orders], names: list[str]) -> Orders:
    """The orders of `text`. `read` gives those of a text that speaks of `names` alone.

    In a clause that describes someone, a name takes the description's place, and the clause must
    then conceal that name or show it alone.
    """
    named = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b", re.I)
    rest, concealed = [], []
    for clause in CLAUSES.split(text):
        found = DESCRIPTION.search(clause)
        parts = found and TRAILING.fullmatch(found[2].rstrip(" ,"))
        words = f"{found[1] or ''} {parts[1]}".strip(" ,") if found and parts else ""
        if (
            not (found and parts and words)
            or named.search(clause)
            or re.match(r"(?:other|else)\b", words)
        ):
            rest += [clause] * bool(clause.strip())
            continue
        try:
            who = _described(words, read, names[0])
            asked = read(f"{clause[: found.start()]}{names[0]}{parts[2] or ''}")
        except InputError:
            rest.append(clause)
            continue
        hidden = Order(conceal=True)
        if asked not in (Orders((hidden, Order())), Orders((Order(), hidden))):
            raise InputError(
                f"The edit {clause.strip()!r} was not understood: someone who is described "
                f"can only be concealed, or shown alone. Use a name, such as {names[0]}."
            )
        concealed.append(who._replace(others=asked.subjects[1].conceal))
    if not concealed:
        return read(text)
    orders = read("; ".join(rest)) if rest else Orders()
    return Orders(orders.subjects, orders.swap, tuple(concealed))
