"""A line of text as words, their roles, and the numbers among them."""

import re
import unicodedata

Tagged = list[tuple[str, str]]  # (word, role)
FILLER = "filler"  # the role of a word that changes no meaning
OFF = "off"  # the role of an off-topic word
NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_NUMBERS = {word: value for value, word in enumerate(NUMBER_WORDS)} | {"nought": 0, "naught": 0}
_DECIMAL = r"\d+\.\d+"
_WORD = re.compile(
    rf"{_DECIMAL}|\d+|'s\b|[^\W\d_]+(?:'(?!s\b)[^\W\d_]+)?|[.,:;!?()&+/=→]|(?<= )-(?= )"
)


class Unclear(Exception):
    """The roles of a text's words make no sense together. The message says why."""


def split_words(text: str) -> list[str]:
    """Lower-case words and the punctuation that separates clauses. A hyphen separates words."""
    plain = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    for pattern, mark in ((r"[-=]+>", "→"), (r"\n", ";"), (r"(?<!\d)[–—]|--", " - ")):
        plain = re.sub(pattern, mark, plain)
    return _WORD.findall(plain)


def spelling(word: str) -> str:
    """The form in which a word is embedded: all decimal numbers share one."""
    return "2.5" if re.fullmatch(_DECIMAL, word) else word


def number_in(word: str) -> float | None:
    """The value of a numeral or of a number's name, such as "seven" or "sixes"; else None."""
    if word[0].isdecimal():
        return float(word)
    return next((_NUMBERS[w] for w in (word, word[:-1], word[:-2]) if w in _NUMBERS), None)
