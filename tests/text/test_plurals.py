"""Counts, in every language, against the plural rules of the Unicode CLDR."""

import ast
import re
from gettext import c2py

import pytest
from babel import Locale

from bot.text import Plural, language_for
from bot.text.languages import LOCALES, read_catalogue
from tests.text.pseudo import extracted
from tests.text.test_text import called, sources

every_translation = pytest.mark.parametrize("locale", LOCALES[1:])
COUNTS = [*range(125), 1_001, 1_000_000]


@every_translation
def test_no_form_serves_counts_that_the_language_tells_apart(locale):
    form_for = c2py(read_catalogue(locale).plural_expr)
    category_of = Locale.parse(locale, sep="-").plural_form
    # CLDR allows the singular for 0 in Brazil, but people there write “0 jogadas”.
    counts = COUNTS[1:] if locale == "pt-BR" else COUNTS
    pairs = {(form_for(count), category_of(count)) for count in counts}
    assert sorted(form for form, _ in pairs) == list(range(read_catalogue(locale).num_plurals))


@every_translation
def test_a_translated_plural_has_every_form(locale):
    catalogue = read_catalogue(locale)
    translated = [m for m in catalogue if m.pluralizable and any(m.string)]
    assert len(translated) > 40
    assert [m.id for m in translated if sum(map(bool, m.string)) != catalogue.num_plurals] == []


@every_translation
def test_a_count_is_shown_whenever_english_shows_it(locale):
    language, dropped = language_for(locale), set()
    plurals = [forms for forms in extracted("bot") | extracted("cogs") if forms[1:]]
    assert len(plurals) > 40
    for one, many in plurals:
        others = dict.fromkeys(set(re.findall(r"{(\w+)}", one + many)) - {"count"}, "…")
        for count in COUNTS:
            # A text such as “Drew {card}” tells of something that happened, so its count is not 0.
            if count == 0 and "{count}" not in one:
                continue
            text = Plural(one, many, count, **others)
            if "{count}" in text.template and language.say(count) not in language.say(text):
                dropped.add(one)
    assert dropped == set()


@pytest.fixture(scope="module")
def changing_arguments():
    """The names of each plain Text's arguments, but for constants and the size of a deck."""
    calls = [node for _, tree in sources() for node in ast.walk(tree) if called(node) == "Text"]
    return [
        (ast.literal_eval(call.args[0]), keyword.arg)
        for call in calls
        for keyword in call.keywords
        # In “{name} wins” and “{move} misses”, a verb follows.
        if keyword.arg not in ("name", "move")
        if not re.search(r"[A-Z]{4}|len\((game|rules)\.deck\)", ast.unparse(keyword.value))
    ]


def plural_nouns(plurals):
    """The words that follow a count in some form, but not in the singular."""
    nouns = set()
    for forms in plurals:
        singular, *others = (set(re.findall(r"{count}\s(\w+)", form)) for form in forms)
        nouns |= set().union(*others) - singular if singular else set()
    return nouns


@pytest.mark.parametrize("locale", [one for one in LOCALES if one not in ("ja", "zh-CN")])
def test_a_number_that_changes_before_a_plural_noun_is_in_a_plural(locale, changing_arguments):
    if locale == LOCALES[0]:
        nouns = plural_nouns(extracted("bot"))
    else:
        nouns = plural_nouns(m.string for m in read_catalogue(locale) if m.pluralizable)
    assert len(nouns) > 10
    translate = language_for(locale).catalogue.gettext
    assert [
        translate(template)
        for template, name in changing_arguments
        if nouns & set(re.findall(rf"{{{name}}}\s(\w+)", translate(template)))
    ] == []
