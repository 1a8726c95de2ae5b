"""From words with roles to clauses, in which the words for one object have become one noun."""

from dataclasses import replace

from invpriors.language.words import FILLER, Tagged, Unclear
from invpriors.studies.scattering.language.tokens import (
    BAND,
    NOUN,
    SIZE,
    SOMETHING,
    UNLESS,
    Token,
    tokenize,
)
from invpriors.studies.scattering.scenes.layers import BANDS, KINDS

Clause = list[Token]
_MINOR = (FILLER, "the", "or", "and", "un", "if")
_ENDS_CONDITION = ("and", "conceal", "keep", "change", "into")


def clauses(tagged: Tagged) -> list[Clause]:
    """Tokens between the separators, with "a dense round shape" as one noun and no articles."""
    done: list[Clause] = [[]]
    between: set[str] = set()  # the minor roles since the last token
    conditional = False
    tokens = list(tokenize(tagged))
    specific = any(token.role in (NOUN, BAND) for token in tokens)
    for token in tokens:
        if token.role == SIZE or (token.role == SOMETHING and specific):
            continue
        conditional = token.role == "if" or (conditional and token.role not in _ENDS_CONDITION)
        if token.role in _MINOR or (conditional and token.role == "it"):
            between.add(token.role)
            continue
        if "and" in between and "or" not in between and done[-1] and token.role != UNLESS:
            done.append([])
        _add(done[-1], _opposite(token) if "un" in between else token, between, conditional)
        between = set()
    return [clause for clause in done if clause]


def _add(clause: Clause, token: Token, between: set[str], conditional: bool) -> None:
    """Join `token` to an earlier one where the two are one phrase, or else append it."""
    last = clause[-1] if clause else Token("")
    same = last.role == token.role and last.slots == token.slots
    alternative = "or" in between and bool(last.kinds) == bool(token.kinds)
    apposed = between <= {"un"} and (not last.kinds or token.kinds <= last.kinds)
    nouns = [number for number, each in enumerate(clause) if each.role == NOUN]
    owners = [number for number in nouns if not token.slots or token.slots == clause[number].slots]
    if same and (alternative or apposed or (last == token and token.role != NOUN)):
        clause[-1] = _union(last, token)
    elif last.role == BAND and token.role == NOUN and between <= {FILLER, "un"}:
        clause[-1] = replace(token, bands=last.bands)
    elif conditional and owners and token.role in (NOUN, BAND) and last.role != "not":
        clause[owners[0]] = _union(clause[owners[0]], token)  # "hide the digit if it is a 3"
    else:
        clause += [Token("or"), token] if "or" in between else [token]


def _union(token: Token, other: Token) -> Token:
    return replace(token, kinds=token.kinds | other.kinds, bands=token.bands | other.bands)


def _opposite(token: Token) -> Token:
    """The other kinds or bands, as in "a non-circular shape"."""
    if token.kinds:
        return replace(token, kinds=frozenset(range(len(KINDS[min(token.slots)]))) - token.kinds)
    if token.bands:
        return replace(token, bands=frozenset(range(len(BANDS))) - token.bands)
    raise Unclear("it is not clear what it rules out")
