"""What the roles of a command's words ask of the two subjects."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from invpriors.language.words import FILLER, OFF, Tagged, Unclear
from invpriors.studies.metasurface.language.orders import Order, Orders
from invpriors.studies.metasurface.scenes.actions import ACTIONS, BOUND_TO, TOGETHER
from invpriors.studies.metasurface.scenes.room import PLACES

TOKENS = ("jack", "sam")  # what the tagger sees in place of the subjects' names
BOTH = frozenset(range(len(TOKENS)))
WHO = {*TOKENS, "both", "anyone", "he", "other"}
VERBS = {"conceal", "keep", "let"}
MOTIONS = {action.split("-")[0] for action in ACTIONS}
HANDS = {"left", "right"}
LANDMARKS = {place.split("-")[0] for place in PLACES}
SIDES = {"leftward": "chair-left", "rightward": "chair-right", "front": "chair-front"}
POSE = {*MOTIONS, *HANDS, *LANDMARKS, *SIDES}
JOINT = {*TOGETHER, "swap", "owner"}  # "owner" is "where" in "put Jack where Sam is"

Clause = list[str]  # roles, with a subject's token in place of "name"


@dataclass
class _Request:
    """What one clause says, or all that is said of one subject."""

    visible: set[bool] = field(default_factory=set)
    actions: set[str] = field(default_factory=set)
    places: set[str] = field(default_factory=set)


def read_orders(tagged: Tagged, names: Sequence[str]) -> Orders:
    """The orders in `tagged`, which has `TOKENS` for the subjects. `Unclear` uses their `names`."""
    clauses = _clauses(tagged)
    reader = _OrderReader(names)
    for number, clause in enumerate(clauses):
        reader.read(clause, [role for rest in clauses[number:] for role in rest])
    return reader.orders()


def _clauses(tagged: Tagged) -> list[Clause]:
    roles: Clause = []
    latest = "he"  # whom "who" stands for
    for word, role in tagged:
        latest = word if word in TOKENS else latest
        if role == OFF:
            raise Unclear(f"'{word}' is no subject, action or place that it knows")
        if role != "bystander" and (word in TOKENS) != (role == "name"):
            raise Unclear("it is not clear who is meant")
        if role not in (FILLER, "bystander"):
            role = "except" if [*roles[-1:], role] == ["both", "only"] else role
            resolved = {"name": [word], "who": [latest], "nobody": ["not", "anyone"]}
            roles += resolved.get(role, [role])
    roles = [role for role, _ in groupby(roles)]
    clauses: list[Clause] = [[]]
    for role, following in pairwise([*roles, ""]):
        if (role == "and" and following != "except") or _starts(clauses[-1], role, following):
            clauses.append([])
        clauses[-1] += [role] * (role != "and")
    return _with_hands([_without_past(clause) for clause in clauses if clause])


def _with_hands(clauses: list[Clause]) -> list[Clause]:
    """Join a lone hand to its action, as in "wave, left hand" or "with his left, Jack waves"."""
    joined = clauses[:1]
    for clause in clauses[1:]:
        hand, motion = sorted(({*joined[-1]}, {*clause}), key=lambda roles: not roles <= HANDS)
        if hand <= HANDS and motion & (MOTIONS - ACTIONS.keys()) and not motion & HANDS:
            joined[-1] = joined[-1] + clause
        else:
            joined.append(clause)
    return joined


def _starts(clause: Clause, role: str, following: str) -> bool:
    """Whether a new order begins with no separator, as in "hide Jack show Sam"."""
    first = next((n for n, each in enumerate(clause) if each in WHO - {"anyone"}), None)
    if first is None or clause[-1] in ("except", "from"):
        return False
    if role == "only" and "conceal" in clause:  # "hide Sam so that only Jack is left"
        return True
    if role == "not":  # "hide Jack so he is not seen", "show Jack not Sam"
        return "conceal" in clause or ("keep" in clause and following in TOKENS)
    if role in VERBS and following in WHO - {"he"}:
        return bool({*clause} & (POSE | JOINT | {"conceal", "keep"}))
    said = {*clause[first:]}
    complete = bool(said & (POSE | {"conceal", "keep"})) and not said & JOINT
    return complete and role in (*TOKENS, "both")


def _without_past(clause: Clause) -> Clause:
    """Drop the first action or place after "from", "instead of" or "stop"."""
    if "from" not in clause:
        return clause
    start = clause.index("from")
    rest = clause[start + 1 :]
    if rest and rest[0] in WHO:
        raise Unclear("it is not clear who takes whose part")
    end = next((n + 1 for n, role in enumerate(rest) if role in MOTIONS | LANDMARKS), len(rest))
    end += bool({*rest[end : end + 1]} & HANDS and {*rest[:end]} & MOTIONS)
    if {*rest[:end]} - POSE - {"let"}:
        raise Unclear("it is not clear what is to stop")
    return clause[:start] + _without_past(rest[end:])


class _OrderReader:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.said = [_Request() for _ in TOKENS]
        self.last = _Request()  # for "and so does Sam", "but not Sam" and "and Sam his right"
        self.focus: frozenset[int] = frozenset()  # whom a clause without a name is about
        self.waiting: frozenset[int] = frozenset()  # named, with nothing said of them yet
        self.named: frozenset[int] = frozenset()
        self.swap = False
        self.movers: set[str] = set()  # those who take the other's place

    def read(self, clause: Clause, ahead: Clause) -> None:
        roles = {*clause}
        if not roles - {"let", "not", "he"} and not {"let", "he"} <= roles:
            return
        spared = [b for a, b in pairwise(clause) if a == "except"]
        if "except" in roles and not (spared and {*spared} <= {*TOKENS}):
            raise Unclear("it is not clear who is excepted")
        excepted = frozenset(map(TOKENS.index, spared))
        who = self._who(clause, ahead) - excepted
        self.named |= who | excepted
        said = self._said(clause)
        if not (roles & (POSE | JOINT | {"not"}) or said.visible or said.actions or said.places):
            self.focus = who
            self.waiting |= who
            return
        if "not" not in roles:
            self.swap |= "swap" in roles or (who == BOTH and clause.count("owner") > 1)
            if "owner" in roles and (who == BOTH or "keep" not in roles):  # not "where he is"
                self.movers |= {*[role for role in clause if role in TOKENS][:1]}
        for subject in BOTH if said.actions & {*TOGETHER} else who:
            self.said[subject].visible |= said.visible
            self._pose(self.said[subject], said)
        for subject in BOTH - who if "only" in roles and said.visible == {True} else excepted:
            self.said[subject].visible |= {not visible for visible in said.visible}
        self.waiting -= who
        self.focus = excepted if excepted and said.visible == {False} else who
        self.last = said

    def _who(self, clause: Clause, ahead: Clause) -> frozenset[int]:
        named = frozenset(TOKENS.index(role) for role in clause if role in TOKENS)
        if "both" in clause or ("anyone" in clause and ("except" in clause or not named)):
            return BOTH
        if "other" in clause and len(named or self.focus) == 1:
            return BOTH if named and "except" in clause else named or BOTH - self.focus
        if named:
            return named
        if "other" not in clause and self.focus and ("he" not in clause or len(self.focus) == 1):
            return self.focus
        if not self.focus and not {*clause} & WHO and {*ahead} & WHO:  # "by the door, Jack waves"
            start = next(n for n, role in enumerate(ahead) if role in WHO)
            first = ahead[start : start + 1 + ({*ahead[start : start + 2]} == {*TOKENS})]
            return self._who(first, [])
        raise Unclear(f"it does not say whether it is about {' or '.join(self.names)}")

    def _said(self, clause: Clause) -> _Request:
        roles = {*clause}
        if "other" in roles and roles & {*TOKENS} and not roles & JOINT and "except" not in roles:
            raise Unclear("it is not clear who the other is")
        if "not" in roles:
            return self._denied(roles)
        if "same" in roles and not roles & (POSE | JOINT | {"conceal", "keep"}):
            return self.last
        visible = {"conceal" not in roles} if roles & {"conceal", "keep", "only"} else set()
        return _Request(visible, self._actions(clause), self._places(roles))

    def _denied(self, roles: set[str]) -> _Request:
        """A denial of nothing known is refused: it may be "don't photograph Sam"."""
        seen = roles & {"conceal", "keep"}
        changed = roles & (POSE | JOINT | {"alter"})
        if "only" not in roles:
            if seen and not changed:
                return _Request({"conceal" in roles})
            if changed and not seen:
                return _Request()
            if not seen and "let" not in roles and self.last.visible:  # "show Jack, but not Sam"
                return _Request({not visible for visible in self.last.visible})
        raise Unclear("it is not clear what is denied")

    def _actions(self, clause: Clause) -> set[str]:
        motions = {*clause} & MOTIONS
        hands = {*clause} & HANDS
        if not motions and hands:  # "and Sam his right"
            motions = {action.split("-")[0] for action in self.last.actions if "-" in action}
            if not motions:
                raise Unclear("it does not say what that hand does")
        elif not motions and self.last.places and not {*clause} & VERBS and {*clause} & {*TOKENS}:
            return self.last.actions - {*TOGETHER, *BOUND_TO}  # "and Sam by the window"
        if "wave" in motions or ("stretch" in motions and not hands):
            motions -= {"raise"}
        elif "stretch" in motions and "raise" not in motions:
            raise Unclear("stretching takes both arms")
        if (sided := motions - ACTIONS.keys()) and len(hands) != 1:
            raise Unclear(f"it does not say whether to {min(sided)} the left hand or the right")
        return {motion if motion in ACTIONS else f"{motion}-{min(hands)}" for motion in motions}

    def _places(self, roles: set[str]) -> set[str]:
        landmarks = roles & LANDMARKS
        sides = {SIDES[role] for role in roles & SIDES.keys()}
        chair_before = "sit" in self.last.actions or any("chair" in p for p in self.last.places)
        if sides and ("chair" in landmarks or (not landmarks and chair_before)):
            return landmarks - {"chair"} | sides
        if sides and (sides != {"chair-front"} or not landmarks):
            raise Unclear("only the chair has a left side, a right side and a front")
        return landmarks

    @staticmethod
    def _pose(subject: _Request, said: _Request) -> None:
        if subject.actions == {"walk"} and subject.places and said.actions - {"stand"}:
            subject.actions = set()  # "walks to the door and kicks"
        subject.actions |= said.actions
        subject.places |= said.places

    def orders(self) -> Orders:
        for subject in self.waiting:
            if self.said[subject].visible != {False}:
                raise Unclear(f"it does not say what is to become of {self.names[subject]}")
        swap = self.swap or self.movers == {*TOKENS}
        if (self.movers and not swap) or (swap and self.named != BOTH):
            raise Unclear("a swap takes both subjects")
        subjects = tuple(map(_order, self.said, self.names))
        if subjects[0].action in TOGETHER:
            places = {order.place for order in subjects} - {None}
            if len(places) > 1:
                raise Unclear("it puts the two at different places while they touch")
            subjects = (Order(action=subjects[0].action, place=next(iter(places), None)),) * 2
        if (orders := Orders(subjects, swap)) == Orders():
            raise Unclear("it asks for nothing to be concealed or changed")
        return orders


def _order(said: _Request, name: str) -> Order:
    if False in said.visible:
        if True in said.visible or said.actions or said.places:
            raise Unclear(f"it both conceals and shows {name}")
        return Order(conceal=True)
    upright = said.actions - {"stand", "sit", "walk"}  # "stands by the door and waves"
    actions = said.actions - {"stand"} if upright else said.actions
    if len(actions) > 1:
        raise Unclear(f"it gives {name} more than one action")
    action = min(actions, default=None)
    places = said.places - {BOUND_TO.get(action or "")}
    if len(places) > (action not in BOUND_TO):
        raise Unclear(f"it puts {name} at more than one place")
    return Order(action=action, place=min(places, default=None))
