"""From a line of ordinary English to orders for two people, or to a refusal that says why."""

import re
from collections.abc import Mapping, Sequence

from invpriors.errors import InputError
from invpriors.language.interpreter import BaseInterpreter
from invpriors.language.tagger import Tagger
from invpriors.language.words import Tagged, Unclear, split_words
from invpriors.studies.metasurface.language.descriptions import with_descriptions
from invpriors.studies.metasurface.language.orders import Orders
from invpriors.studies.metasurface.language.read_orders import TOKENS, read_orders
from invpriors.studies.metasurface.scenes.actions import ACTIONS, TOGETHER
from invpriors.studies.metasurface.scenes.room import PLACE_WORDS

NAMES = ("Jack", "Sam")
EXPOSURE = 0.05  # no meaning may show a subject whom readings with this much probability conceal
_CAPITALISED = re.compile(r"(?<=\w )[^\W\d_]{2,}")


class PeopleInterpreter(BaseInterpreter):
    """Reads commands about the two subjects called `names`."""

    def __init__(self, tagger: Tagger, names: Sequence[str] = NAMES) -> None:
        super().__init__(tagger)
        spelled = [" ".join(split_words(name)) for name in names]
        if len(names) != len(TOKENS) or len({*spelled} - {""}) != len(TOKENS):
            raise InputError(f"The subjects need two different names, but have {list(names)}.")
        self.names = names
        tokens = dict(zip(spelled, TOKENS, strict=True))
        owning = {f"{name}s": f"{token} 's" for name, token in tokens.items()}
        self._tokens = {word: owning[word] for word in owning.keys() - self._trained} | tokens
        longest = sorted(self._tokens, key=len, reverse=True)
        self._name = re.compile(rf"(?<!\S)({'|'.join(map(re.escape, longest))})(?:'ll|'d)?(?!\S)")

    def orders(self, text: str) -> Orders:
        """The orders that `text` gives. Raises an `InputError` if they are unclear."""
        return with_descriptions(text, self._named_orders, list(self.names))

    def _named_orders(self, text: str) -> Orders:
        unknown = self._unknown_names(text)

        def read(tagged: Tagged) -> Orders:
            if unknown:
                raise Unclear(f"{unknown[0].title()} is neither {' nor '.join(self.names)}")
            return read_orders(tagged, self.names)

        def say(orders: Orders) -> str:
            return orders.words(self.names)

        examples = example_commands(self.names)
        return self._meaning(text, read, "edit", examples, say, _conceals_enough)

    def _words(self, text: str) -> list[str]:
        spelled = " ".join(split_words(text))
        return self._name.sub(lambda name: self._tokens[name[1]], spelled).split()

    def _unknown_names(self, text: str) -> list[str]:
        """New words with a capital inside a sentence, and `TOKENS` that are nobody's name."""
        titled = [word.lower() for word in _CAPITALISED.findall(text) if word.istitle()]
        others = self._name.sub("", " ".join(split_words(text))).split()
        return [w for w in others if w in TOKENS or (w in titled and w not in self._trained)]


def example_commands(names: Sequence[str]) -> list[str]:
    """Simple commands that the interpreter understands, to suggest after a refusal."""
    pair = " and ".join(names)
    commands = [f"swap {pair}", *(f"let {pair} {ACTIONS[action][1]}" for action in TOGETHER)]
    for name in names:
        commands += [f"conceal {name}", f"show only {name}"]
        commands += [f"let {name} {ACTIONS[a][1]}" for a in ACTIONS if a not in TOGETHER]
        commands += [f"put {name} {place}" for place in PLACE_WORDS]
    return commands


def _conceals_enough(chosen: Orders, shares: Mapping[Orders, float]) -> bool:
    return all(
        sum(share for orders, share in shares.items() if orders.subjects[n].conceal) < EXPOSURE
        for n, order in enumerate(chosen.subjects)
        if not order.conceal
    )
