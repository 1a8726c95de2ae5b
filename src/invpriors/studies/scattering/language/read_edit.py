"""What the clauses of an edit ask for."""

from dataclasses import replace

from invpriors.language.words import Tagged, Unclear
from invpriors.studies.scattering.language.clauses import Clause, clauses
from invpriors.studies.scattering.language.requests import (
    CHANGE,
    CONCEAL,
    KEEP_IF,
    Command,
    Edit,
    Spec,
)
from invpriors.studies.scattering.language.tokens import (
    BAND,
    EVERY_SLOT,
    NOUN,
    SIZE,
    UNLESS,
    Token,
    tokenize,
)
from invpriors.studies.scattering.scenes.layers import OBJECTS

KEEP = "keep"
_ORDERING = (CONCEAL, CHANGE, KEEP, "into", "instead")
_STATING = ("is", "'s", "are", "contains", "has", "holds", "shows")
REST = Token("rest")  # whichever objects the text does not deal with otherwise


def read_edit(tagged: Tagged) -> Edit:
    """The edit that the `tagged` words ask for. Raises `Unclear` if they make none."""
    tagged = _with_exceptions(_without_description(tagged))
    if any(role == SIZE for _, role in tagged):
        raise Unclear("it cannot select or change a size")
    reader = _EditReader()
    for clause in clauses(tagged):
        reader.read(clause)
    return reader.edit()


def _without_description(tagged: Tagged) -> Tagged:
    """Leave out sentences that state what is there, before an order that names its own object.

    The paper's edits have that form: "It is a digit-9 and a triangle. But, conceal digit."
    """
    roles = [role for _, role in tagged]
    verb = next((n for n, role in enumerate(roles) if role in _ORDERING), 0)
    stops = [n for n, (word, _) in enumerate(tagged[:verb]) if word in ".;!"]
    start = stops[-1] + 1 if stops else 0
    states = any(word in _STATING for word, _ in tagged[:start])
    objects = [token.role for token in tokenize(tagged[start:]) if token.role in (NOUN, "it")]
    return tagged[start:] if states and objects[:1] == [NOUN] else tagged


def _with_exceptions(tagged: Tagged) -> Tagged:
    """Give "unless", "except if" and "not when" one role. A missed one would invert the edit."""
    marked: Tagged = []
    for word, role in tagged:
        if role == "if" and marked and marked[-1][1] in ("except", "not", UNLESS):
            marked[-1] = (marked[-1][0], UNLESS)
        else:
            opening = not marked and role == "only"  # "unless it is the shape, drop it"
            marked.append((word, UNLESS if word == UNLESS and not opening else role))
    return marked


class _EditReader:
    """A clause without a verb or an object of its own takes the previous clause's."""

    def __init__(self) -> None:
        self.verb = ""
        self.subject = Token("")
        self.named: dict[str, list[Token]] = {KEEP: [], CONCEAL: []}
        self.waiting: list[Token] = []  # named before their verb: "the digit and the shape must go"
        self.changes: list[Command] = []
        self.conditional: set[Command] = set()

    def read(self, clause: Clause) -> None:
        roles = [token.role for token in clause]
        if "unsure" in roles or ("or" in roles and "not" not in roles):
            raise Unclear("it leaves a choice open")
        if UNLESS in roles:
            return self._exception(clause[: roles.index(UNLESS)], clause[roles.index(UNLESS) + 1 :])
        if roles[:2] == ["only", CHANGE]:  # "only change the digit" conceals nothing
            return self.read(clause[1:])
        stated = next((verb for verb in (CONCEAL, CHANGE, KEEP) if verb in roles), "")
        verb = stated or self.verb
        if stated != CONCEAL and "not" not in roles and "only" not in roles:
            source, target = _sides(clause, changing=verb == CHANGE)
            if any(token.kinds or token.bands for token in target):
                return self._change(source, target)
            if verb in (CHANGE, "") or "instead" in roles:
                self.waiting += [token for token in source if token.slots]
                self.verb = verb
                return None
        if "only" in roles and stated != CONCEAL:
            verb = KEEP
            self.named[CONCEAL].append(REST)
        if stated and "not" in roles[: roles.index(stated)]:
            clause = clause[: roles.index("not")] + clause[roles.index("not") + 1 :]
            verb = CONCEAL if verb == KEEP else KEEP
        return self._conceal_or_keep(clause, CONCEAL if verb == CONCEAL else KEEP)

    def _exception(self, order: Clause, exception: Clause) -> None:
        """Concealing or keeping one object, unless that same object is of some kind or band."""
        exception = [token for token in exception if token.role != "it"]
        slots = frozenset().union(*(token.slots for token in order + exception))
        plain = [token.role for token in order] in ([CONCEAL, NOUN], [KEEP, NOUN])
        plain = plain and _spec(order) == Spec() and not self.waiting and len(slots) == 1
        if not plain or {t.role for t in exception} - {NOUN, BAND} or _spec(exception) == Spec():
            raise Unclear("an exception must name a kind or a contrast of the one object before it")
        action = KEEP_IF if order[0].role == CONCEAL else CONCEAL
        self.conditional.add(Command(min(slots), action, _spec(exception)))
        self.subject = Token("")
        self.verb = ""

    def _conceal_or_keep(self, clause: Clause, verb: str) -> None:
        """The objects after "not" or "except" get the opposite."""
        sides: list[list[Token]] = [self.waiting]
        for token in clause:
            if token.role in ("not", "except", "instead"):
                sides[1:] = sides[1:] or [[]]
            elif token.role == "none":
                self.named[CONCEAL].append(REST)
            elif token.role == "it" and self.subject.slots and not any(sides):
                sides[-1].append(self.subject)
            elif token.role == BAND and sides[-1] and not sides[-1][-1].bands:
                sides[-1][-1] = replace(sides[-1][-1], bands=token.bands)
            elif token.role in (NOUN, "rest"):
                sides[-1].append(REST if token.slots in (EVERY_SLOT, frozenset()) else token)
                self.subject = token
            elif token.role == BAND:
                raise Unclear("it does not say which object has that contrast")
        if sides[1:] == [[]]:  # "the digit is not needed"
            sides.reverse()
        for action, side in zip((verb, KEEP if verb == CONCEAL else CONCEAL), sides, strict=False):
            self.named[action] += side
        self.verb = verb
        self.waiting = []

    def _change(self, source: Clause, target: Clause) -> None:
        wanted = _spec(target)
        slots = frozenset().union(*(token.slots for token in target))
        subjects = self.waiting + [token for token in source if token.slots][:1]
        if not subjects:
            inherits = self.subject.slots and slots <= self.subject.slots
            subjects = [self.subject if inherits else Token(NOUN, slots)]
        for subject in subjects:
            if not subject.slots:
                raise Unclear("it does not say which object to change")
            if slots and (slots != subject.slots or (wanted.kinds and len(slots) > 1)):
                raise Unclear("a digit and a shape cannot turn into each other")
            about = [token for token in source if not token.slots or token.slots == subject.slots]
            condition = _spec([subject, *about])
            self.subject = replace(subject, kinds=condition.kinds, bands=condition.bands)
            self.changes += [Command(slot, CHANGE, condition, wanted) for slot in subject.slots]
        self.verb = CHANGE
        self.waiting = []

    def edit(self) -> Edit:
        if self.waiting:
            raise Unclear("it does not say what is to become of an object")
        kept, concealed = (
            [(slot, _spec([token])) for token in self.named[action] for slot in token.slots]
            for action in (KEEP, CONCEAL)
        )
        shown = {slot for slot, _ in kept} | {command.slot for command in self.changes}
        shown |= {command.slot for command in self.conditional}
        commands = {Command(slot, CONCEAL, spec) for slot, spec in concealed} | self.conditional
        if REST in self.named[CONCEAL]:
            commands |= {Command(slot, CONCEAL) for slot in EVERY_SLOT - shown}
            commands |= {Command(slot, KEEP_IF, spec) for slot, spec in kept if spec != Spec()}
        for slot in EVERY_SLOT:
            if Command(slot, CONCEAL) in commands:
                if slot in shown:
                    raise Unclear(f"it both conceals and shows the {OBJECTS[slot]}")
                commands = {c for c in commands if c.slot != slot or c.condition == Spec()}
        commands |= _merged(self.changes)
        if not commands:
            raise Unclear("it asks for nothing to be concealed or changed")
        return Edit(frozenset(commands))


def _sides(clause: Clause, changing: bool) -> tuple[Clause, Clause]:
    """The words for what would be changed, and those for what it would become."""
    roles = [token.role for token in clause]

    def content(part: Clause) -> Clause:
        return [token for token in part if token.role in (NOUN, BAND, "it")]

    def around(role: str) -> tuple[Clause, Clause]:
        return content(clause[: roles.index(role)]), content(clause[roles.index(role) :])

    if "instead" in roles:
        before, after = around("instead")
        return (after, before) if before else (after[:1], after[1:])
    if "into" in roles:
        return around("into")
    words = content(clause)
    if words and words[0].role == BAND:
        return words[1:], words[:1]
    if changing and len(words) == 1 and words[0].kinds:
        return [], words  # "draw a square"
    return words[:1], words[1:]


def _spec(tokens: Clause) -> Spec:
    kinds = frozenset(kind for token in tokens for kind in token.kinds)
    return Spec(kinds, frozenset(band for token in tokens for band in token.bands))


def _merged(changes: list[Command]) -> set[Command]:
    """One command for each object and condition."""
    targets: dict[tuple[int, Spec], Spec] = {}
    for slot, _, condition, target in changes:
        earlier = targets.get((slot, condition), Spec())
        both = Spec(earlier.kinds | target.kinds, earlier.bands | target.bands)
        if len(both.kinds) > 1 or len(both.bands) > 1:
            raise Unclear(f"it leaves more than one kind or contrast for the {OBJECTS[slot]}")
        targets[slot, condition] = both
    return {Command(slot, CHANGE, condition, spec) for (slot, condition), spec in targets.items()}
