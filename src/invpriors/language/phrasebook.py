"""Random sentences from a grammar, with the role of each word."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from invpriors.language.words import FILLER, OFF, Tagged, split_words

_PIECE = re.compile(r"<([\w. ]+)>(\??)|\[(.*?)\]|([^\s:]+)(?::(\w+))?")


class Phrasebook:
    """A `grammar` laid out like config/phrasebook.yaml, with `unrelated` words as off-topic."""

    def __init__(self, grammar: Mapping[str, Mapping[str, str]], unrelated: Sequence[str]) -> None:
        self.rules: dict[str, list[Tagged]] = {}
        for section, lists in grammar.items():
            for name, entries in lists.items():
                role = name.split(".")[0] if section == "roles" else FILLER
                self.rules[name] = [_parse(entry, role) for entry in entries.split(" | ")]
        known = [item for entries in self.rules.values() for entry in entries for item in entry]
        self.roles = sorted({role for _, role in known} - {"rule", "option"})
        self.words = sorted({word for word, role in known if role in self.roles})
        self.off_topic_words = sorted(set(unrelated) - set(self.words))
        for name, role in (("anything", OFF), ("whatever", FILLER)):
            self.rules[name] = [[(word, role)] for word in self.off_topic_words]

    def sentence(self, random: Random, rule: str = "text") -> Tagged:
        """A random expansion of `rule`, as words with their roles."""
        words: Tagged = []
        for word, role in random.choice(self.rules[rule]):
            if role == "rule" or (role == "option" and random.random() < 0.4):
                words += self.sentence(random, word)
            elif role != "option":
                words.append((word, role))
        return words


def _parse(entry: str, role: str) -> Tagged:
    """The words of one entry; a reference to a list has the role "rule", or "option" with a "?"."""
    items: Tagged = []
    for reference, option, aside, word, own in _PIECE.findall(entry):
        if reference:
            items.append((reference, "option" if option else "rule"))
        else:
            own = FILLER if aside else own or role
            items += [(each, own) for each in split_words(f" {aside or word} ")]
    return items
