"""A pseudo-language: English in full-width letters, so that any plain letter has escaped."""

import re
import string
from functools import cache
from gettext import NullTranslations
from pathlib import Path

from babel.messages.extract import extract_from_dir

from bot.text import Language

ROOT = Path(__file__).parents[2]
_WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
_NARROW = {wide: plain for plain, wide in _WIDE.items()}
# Timestamps, commands, links and moves in notation are the same in every language.
_NO_WORDS = re.compile(
    r"<t:\d+:\w>|`/\w+`|`[\w-]+-(?:[a-z]\d)+`|<https://\S+>|\b[AKQJT][CDHS]\b|“draw”"
)


class Widening(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return widened(message)

    def ngettext(self, one, many, count):
        self.asked.add(one)
        return widened(one if count == 1 else many)


def pseudo_language():
    return Language("ru", Widening())


def widened(template):
    return re.sub(r"\{\w+\}|([^{]+)", lambda m: m[0].translate(_WIDE) if m[1] else m[0], template)


def narrowed(text):
    return text.translate(_NARROW)


def english_in(text):
    return re.findall("[A-Za-z]{2,}", _NO_WORDS.sub("", text))


@cache
def extracted(folder):
    """The forms of each text that Babel finds there, as `make texts` does."""
    found = extract_from_dir(ROOT / folder, keywords={"Text": None, "Plural": (1, 2)})
    return {(forms,) if isinstance(forms, str) else forms for _, _, forms, _, _ in found}
