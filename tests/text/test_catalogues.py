"""What holds for every translation. One that is missing fails nothing."""

import io
import re

import pytest
from babel.messages.pofile import read_po

from bot.aids.choices import choices
from bot.boards.periods import day_name
from bot.games import VARIANTS, translated_key
from bot.notation.other_languages import in_english
from bot.notation.strict import notate, write_line
from bot.notation.typed_line import read_moves
from bot.notation.typed_move import split_moves
from bot.text import Text, framed, language_for, languages
from bot.text.languages import LOCALES, has_its_placeholders, read_catalogue
from bot.text.numbers import percent, with_cents
from bot.ui.kit.flow import rows_of
from bot.ui.kit.markup import spelled
from bot.ui.kit.message import Button
from tests.tables import KINDS, arranged, random_play
from tests.text.pseudo import extracted
from tests.ui.markdown import shows_asterisks

every_translation = pytest.mark.parametrize("locale", LOCALES[1:])
BROKEN = """
msgid "{card} is still covered."
msgstr "{Karte} ist noch verdeckt."

msgid "Undo"
msgstr "Zurück"

#, fuzzy
msgid "Hint"
msgstr "Hund"
"""


@every_translation
def test_placeholders_match(locale):
    assert [m.id for m in read_catalogue(locale) if m.id and not has_its_placeholders(m)] == []


@every_translation
def test_bold_holds_whatever_fills_a_placeholder(locale):
    forms = [
        form
        for message in read_catalogue(locale)
        for form in (message.string if message.pluralizable else [message.string])
        if "**" in form
    ]
    assert len(forms) > 30
    for filling in ("Ada", "🥇 Ada!"):
        assert [form for form in forms if shows_asterisks(re.sub(r"{\w+}", filling, form))] == []


def test_a_broken_doubtful_or_missing_translation_is_shown_in_english(monkeypatch):
    monkeypatch.setattr(languages, "LANGUAGES", {})
    monkeypatch.setattr(languages, "read_catalogue", lambda _: read_po(io.StringIO(BROKEN)))
    texts = Text("{card} is still covered.", card="7♥"), Text("Undo"), Text("Hint"), Text("More")
    assert list(map(language_for("de").say, texts)) == [
        "7♥ is still covered.",
        "Zurück",
        "Hint",
        "More",
    ]


@every_translation
def test_the_last_row_fits_a_phone(locale):
    rows = [(stock, Text("Undo"), Text("Hint")) for stock in (Text("Draw"), Text("Deal"))]
    for row in (*rows, (Text("All home ({count})", count=12), Text("Rules"))):
        labels = *row, Text("More")
        assert len(rows_of([Button(label, "") for label in labels], language_for(locale))) == 1


@every_translation
def test_each_variants_title_names_it(locale):
    language = language_for(locale)
    assert [
        translated_key(language.say(game.title), language) for game in VARIANTS.values()
    ] == list(VARIANTS)


@every_translation
def test_what_a_button_says_can_be_typed_and_so_can_english(locale):
    language = language_for(locale)
    if language.say(listed := Text("typed: home")) == listed:
        pytest.skip("Its typed words are not translated yet")
    table = arranged("freecell", c1="AS", c2="7H", c3="8S", c4="KD QC")

    def read(history, text):
        moves = read_moves(history.game, history.position, split_moves(in_english(text, language)))
        return ",".join(notate(history.game, move) for move in moves)

    for label, move in (
        (Text("{card} → Home", card="A♠"), "AS f"),
        (Text("{card} → Cell", card="7♥"), "7H c"),
        (Text("{card} → Empty", card="Q♣"), "QC 5"),
    ):
        assert read(table, language.say(label)) == read(table, label) == move
    assert read(table, "seven of hearts on 8s, as home, qc 1") == "7H 3,AS f,QC 1"
    for label in {game.stock.action for game in VARIANTS.values() if game.stock}:
        assert read(arranged(stock="2C"), language.say(label)) == "draw", label


@every_translation
def test_commands_descriptions_are_short_enough(locale):
    words = [
        Text(forms[0])
        for forms in extracted("cogs")
        if "{" not in forms[0] and forms[0][-1] not in ".…"
    ]
    assert len(words) > 30
    assert [text for text in map(language_for(locale).say, words) if len(text) > 100] == []


@pytest.mark.parametrize(
    ("locale", "typed"),
    [
        ("es-419", "7 de corazones a 8 de picas, as de picas a la base, robar"),
        ("pt-BR", "7 de copas no 8 de espadas, ás de espadas para a fundação, comprar"),
        ("fr", "7 de coeur sur 8 de pique, as de pique fondation, piocher"),
        ("de", "Herz 7 auf Pik 8, Pik Ass Ziel, ziehen"),
        ("de", "Herz-7 auf Pik8, Pikass Ziel, ziehen"),
        ("de", "Herz 7 auf 3, Pik As Ziel, ziehen"),
        ("ru", "7 червей в 3, туз пик в дом, взять"),
        ("ru", "7 червей на 8 пик, туз пик в дом, взять"),
        ("ja", "ハートの7をスペードの8に、スペードのAを組札へ、めくる"),
        ("zh-CN", "红桃7到黑桃8\uff0c黑桃A回家\uff0c翻牌"),
    ],
)
def test_moves_are_read_in_the_players_words(locale, typed):
    table = arranged(c1="AS", c2="7H", c3="8S", stock="2C")
    texts = split_moves(in_english(typed, language_for(locale)))
    assert write_line(table.game, read_moves(table.game, table.position, texts)) == "7H 3,AS f,draw"


@pytest.mark.parametrize(
    ("locale", "typed", "english"),
    [
        ("de", "Dame auf Pik König", "Q on K♠"),
        ("ru", "даму на пикового короля", "Q on K♠"),
        ("ja", "7をスペードの8に", "7 on 8♠"),
        ("zh-CN", "7到黑桃8", "7 on 8♠"),
        ("ja", "3列目のスペードの7を5列目に", "3:7♠ → 5"),
        ("de", "Pik 7 aus Spalte 3 auf Spalte 5", "3:7♠ → 5"),
        ("zh-CN", "黑桃7到第5列", "7♠ → 5"),
        ("pt-BR", "ás para a célula", "A → cell"),
        ("es-ES", "as home", "as home"),
        ("es-ES", "AS a la base", "AS → home"),
        ("es-ES", "AS DE PICAS A LA BASE", "A♠ → home"),
        ("de", "aus Spalte 3 Herz 7 auf Pik 8", "3:7♥ → 8♠"),
        ("ja", "列3のハートの7をスペードの8に", "3:7♥ → 8♠"),
    ],
)
def test_a_suit_stays_with_its_own_rank(locale, typed, english):
    assert in_english(typed, language_for(locale)) == english


@every_translation
def test_every_games_labels_read_back(locale):
    language, read = language_for(locale), 0
    for game in KINDS.values():
        for history in list(random_play(game, 2, 24))[::6]:
            for choice in choices(game, history.view):
                wanted = read_moves(game, history.position, [choice.label])
                for label in (language.say(choice.label), spelled(choice.label, language)):
                    typed = split_moves(in_english(label, language))
                    assert read_moves(game, history.position, typed) == wanted, label
                    read += 1
    assert read > 500


def test_numbers_and_dates_are_the_languages_own():
    texts = framed("{}", 12_345), percent(1, 8), with_cents(1.5), day_name(20_850)
    assert list(texts) == ["12,345", "12.5%", "1.50", "1 Feb 2027"]
    assert list(map(language_for("de").say, texts)) == [
        "12.345",
        "12,5\xa0%",
        "1,50",
        "1. Feb. 2027",
    ]
    assert language_for("ja").say(texts[-1]) == "2027年2月1日"
