"""The languages that have a catalogue in assets/locales. Each is read when it is first needed."""

import hashlib
import io
from functools import cache
from gettext import GNUTranslations
from importlib.resources import files
from string import Formatter

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bot.text.text import ENGLISH, Language

_FOLDER = files("assets") / "locales"
# The locales have Discord's names, such as “es-ES”.
LOCALES = [
    ENGLISH.locale,
    *sorted(folder.name.replace("_", "-") for folder in _FOLDER.iterdir() if folder.is_dir()),
]
_SERVED_BY = {"es-419": "es-ES"}
LANGUAGES = {ENGLISH.locale: ENGLISH}


def language_for(locale: str) -> Language:
    """Return the language for a locale, or English if it has no catalogue."""
    locale = _SERVED_BY.get(locale, locale)
    if locale in LOCALES and locale not in LANGUAGES:
        catalogue, compiled = read_catalogue(locale), io.BytesIO()
        for message in [message for message in catalogue if not has_its_placeholders(message)]:
            catalogue.delete(message.id)
        write_mo(compiled, catalogue)
        LANGUAGES[locale] = Language(locale, GNUTranslations(io.BytesIO(compiled.getvalue())))
    return LANGUAGES.get(locale, ENGLISH)


def own_name(locale: str) -> str:
    """Return a language's name in that language."""
    parsed = Locale.parse(locale, sep="-")
    return str(parsed.languages[parsed.language]).capitalize()


def read_catalogue(locale: str) -> Catalog:
    return read_po(io.BytesIO(_contents(locale)))


@cache
def catalogues_digest() -> str:
    return hashlib.sha256(b"".join(map(_contents, LOCALES[1:]))).hexdigest()


def _contents(locale: str) -> bytes:
    return (_FOLDER / locale.replace("-", "_") / "LC_MESSAGES" / "messages.po").read_bytes()


def has_its_placeholders(message: Message) -> bool:
    """Say whether a translation has the same placeholders as its English.

    A plural form may leave out the count, since it may put it in words.
    """
    if isinstance(message.id, str):
        forms, wanted, optional = [str(message.string or "")], _placeholders(message.id), set()
    else:
        forms, wanted, optional = (
            list(message.string or ()),
            _placeholders(message.id[1]),
            {"count"},
        )
    try:
        return all(_placeholders(form) - optional == wanted - optional for form in forms if form)
    except ValueError:
        return False


def _placeholders(template: str) -> set[str]:
    fields = Formatter().parse(template)
    return {name + (spec or "") + (how or "") for _, name, spec, how in fields if name is not None}


def locale_named(key: str) -> str:
    """Return the locale with that name in lower case, or an empty string if there is none."""
    return next((locale for locale in LOCALES if locale.lower() == key), "")
