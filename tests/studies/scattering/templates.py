"""Two senses in which a wording can share a template with the training data."""

from functools import cache

from invpriors.language.words import number_in, split_words

SLOTS = {"digit": "object", "shape": "object", "number": "object"}
SLOTS |= dict.fromkeys(["circle", "square", "triangle"], "object")
SLOTS |= dict.fromkeys(["low", "middle", "medium", "high"], "band")


def frame(text):
    """The words of a text without articles, marks, and the names of objects and bands."""
    words = [word for word in split_words(text) if word.isalnum() or "'" in word]
    names = ("object" if number_in(word) is not None else SLOTS.get(word, word) for word in words)
    return tuple(name for name in names if name not in ("a", "an", "the"))


def derivable(phrasebook, text):
    """Whether the phrasebook's grammar can produce the text."""
    words = split_words(text)

    @cache
    def ends(rule, start):
        found = set()
        for entry in phrasebook.rules[rule]:
            places = {start}
            for word, role in entry:
                if role in ("rule", "option"):
                    after = {end for place in places for end in ends(word, place)}
                    places = after | places if role == "option" else after
                else:
                    places = {place + 1 for place in places if words[place : place + 1] == [word]}
                if not places:
                    break
            found |= places
        return found

    return len(words) in ends("text", 0)
