"""From words with roles to clauses, in which the words for one object have become one noun."""

from dataclasses import replace

from invpriors.language.words import FILLER, Tagged, Unclear
from invpriors.studies.scattering.language.marks import BAND, NOUN, Mark, marks
from invpriors.studies.scattering.scenes.layers import BANDS, KINDS

Clause = list[Mark]
_ENDS_CONDITION = ("and", "conceal", "keep", "change", "into")


def clauses(tagged: Tagged) -> list[Clause]:
    """Marks between the separators, with "a dense round shape" as one noun and no articles."""
    done: list[Clause] = [[]]
    between: set[str] = set()  # the minor roles since the last mark
    conditional = False
    for mark in marks(tagged):
        conditional = mark.role == "if" or (conditional and mark.role not in _ENDS_CONDITION)
        if mark.role in (FILLER, "the", "or", "and", "un", "if") or (
            conditional and mark.role == "it"
        ):
            between.add(mark.role)
            continue
        if "and" in between and "or" not in between and done[-1]:
            done.append([])
        _add(done[-1], _opposite(mark) if "un" in between else mark, between, conditional)
        between = set()
    return [clause for clause in done if clause]


def _add(clause: Clause, mark: Mark, between: set[str], conditional: bool) -> None:
    """Join `mark` to an earlier one where the two are one phrase, or else append it."""
    last = clause[-1] if clause else Mark("")
    same = last.role == mark.role and last.slots == mark.slots
    alternative = "or" in between and bool(last.kinds) == bool(mark.kinds)
    apposed = between <= {"un"} and (not last.kinds or mark.kinds <= last.kinds)
    owners = [
        n
        for n, each in enumerate(clause)
        if each.role == NOUN and (mark.slots or each.slots) == each.slots
    ]
    if same and (alternative or apposed or (last == mark and mark.role != NOUN)):
        clause[-1] = _union(last, mark)
    elif last.role == BAND and mark.role == NOUN and between <= {FILLER, "un"}:
        clause[-1] = replace(mark, bands=last.bands)
    elif conditional and owners and mark.role in (NOUN, BAND) and last.role != "not":
        clause[owners[0]] = _union(clause[owners[0]], mark)  # "hide the digit if it is a 3"
    else:
        clause += [Mark("or"), mark] if "or" in between else [mark]


def _union(mark: Mark, other: Mark) -> Mark:
    return replace(mark, kinds=mark.kinds | other.kinds, bands=mark.bands | other.bands)


def _opposite(mark: Mark) -> Mark:
    """As in "a non-circular shape"."""
    if mark.kinds:
        return replace(mark, kinds=frozenset(range(len(KINDS[min(mark.slots)]))) - mark.kinds)
    if mark.bands:
        return replace(mark, bands=frozenset(range(len(BANDS))) - mark.bands)
    raise Unclear("it is not clear what it rules out")
