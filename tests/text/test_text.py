import ast
import copy
import json
import pickle
import re
from itertools import product
from string import Formatter

import pytest

from bot.engine.moves import DRAW, Refusal, Transfer
from bot.engine.removal_game import RemovalGame
from bot.games import VARIANTS, change_rules
from bot.games.house_games import choices_for
from bot.games.house_rules import HOUSE_RULES
from bot.notation.typed_move import parse_move
from bot.render.table.news import narrate
from bot.render.table.scene import Scene
from bot.render.table.words import alt_text
from bot.solver.reasons import reason_for
from bot.text import ENGLISH, Plural, Text, bold, joined, language_for, listed
from tests.tables import every_kind, random_play
from tests.text.pseudo import ROOT, english_in, extracted, narrowed, pseudo_language

NESTED = joined(
    " · ",
    [bold(Text("Hello, {name}", name="{0}%s")), "", Plural("{count} move", "{count} moves", 1200)],
)
# What is here reaches only operators and the command line, or is SQL.
NEVER_TRANSLATED = (
    "bot/cli",
    "bot/runtime",
    "bot/storage",
    "bot/records",
    "bot/settings.py",
    # These speak only to hosts, and to whoever describes a game.
    "bot/engine/removal_rules.py",
    "bot/solver/cache.py",
    "bot/workers/compiling.py",
    "bot/records/layouts.py",
    "bot/text/decoding.py",
)


def test_a_text_is_its_english():
    assert NESTED == ENGLISH.say(NESTED) == "**Hello, {0}%s** · 1,200 moves"
    assert json.loads(json.dumps({NESTED: NESTED})) == {NESTED: str(NESTED)}
    assert str(Refusal(NESTED)) == NESTED
    assert [listed("abc"[:length]) for length in range(4)] == ["", "a", "a and b", "a, b and c"]


@pytest.mark.parametrize(
    "carry",
    [lambda text: text, copy.deepcopy, lambda text: pickle.loads(pickle.dumps(Refusal(text))).text],
)
def test_it_is_translated_all_through_but_for_a_users_words(carry):
    said = pseudo_language().say(carry(NESTED))
    assert (english_in(said), narrowed(said)) == ([], NESTED.replace("1,2", "1\xa02"))
    assert "{0}%s" in said


def test_a_plain_string_and_an_unknown_language_stay_english():
    assert pseudo_language().say(Refusal("No {way}.").text) == "No {way}."
    assert language_for("tlh") is ENGLISH


def sources():
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]:
        yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_text("utf-8"))


def called(node):
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


def test_babel_finds_every_text_and_each_is_given_its_arguments():
    calls = [n for _, tree in sources() for n in ast.walk(tree) if called(n) in ("Text", "Plural")]
    written = set()
    for call in calls:
        is_plural = called(call) == "Plural"
        forms = tuple(ast.literal_eval(form) for form in call.args[: 1 + is_plural])
        written.add(forms)
        wanted = {
            name for form in forms for _, name, _, _ in Formatter().parse(form) if name is not None
        }
        given = {keyword.arg for keyword in call.keywords}
        assert wanted - {"count"} == given - {"count"}, forms
        assert is_plural or ("count" in wanted) == ("count" in given), forms
    assert written == extracted("bot") | extracted("cogs")
    assert len(written) > 500


def unmarked(node):
    """Literals that read as a sentence, apart from docstrings, keys, logs and faults."""
    is_exempt = re.fullmatch(r"Text|Plural|Histogram|Tally|log\.\w+|\w+Error", called(node))
    for child in ast.iter_child_nodes(node):
        is_literal = isinstance(child, ast.Constant | ast.JoinedStr)
        if is_literal and (
            is_exempt or isinstance(node, ast.Expr) or getattr(node, "arg", "") == "key"
        ):
            continue
        if isinstance(child, ast.Constant) and re.search(r"[a-z]{2} [a-z]{2,} ", str(child.value)):
            yield child.value
        yield from unmarked(child)


def test_no_sentence_in_the_source_is_left_unmarked():
    assert list(unmarked(ast.parse('Refusal(f"It is not {x}")'))) == ["It is not "]
    found = {
        path: list(unmarked(tree))
        for path, tree in sources()
        if not path.startswith(NEVER_TRANSLATED)
    }
    assert {path: literals for path, literals in found.items() if literals} == {}


def test_no_code_of_house_rules_reaches_the_english_of_removal_rules():
    reasons = []
    for game in filter(lambda game: isinstance(game, RemovalGame), VARIANTS.values()):
        letters = list(choices_for(game))
        for numbers in product(*(HOUSE_RULES[letter].values for letter in letters)):
            try:
                change_rules(game, dict(zip(letters, numbers, strict=True)))
            except Refusal as refusal:
                reasons.append(pseudo_language().say(refusal.text))
    assert any("cannot be dealt" in narrowed(reason) for reason in reasons)
    assert list(filter(english_in, reasons)) == []


def everything_said(history):
    game, view = history.game, history.view
    yield narrate(history)
    yield game.refusal(view, DRAW) or ""
    for source in game.piles:
        for card in source.face_up(view)[-2:]:
            for target in game.piles:
                yield game.refusal(view, Transfer(card, source, target, view.top(target))) or ""
    for move in game.legal_moves(view):
        yield reason_for(game, view, [move])
    for typed in (
        "?",
        "7h",
        "7h 2",
        "2:7s 1",
        "ks c",
        "ks w",
        "ks f",
        "ks empty",
        "ks 99",
        "ks 2c",
    ):
        try:
            parse_move(game, view, typed)
        except Refusal as refusal:
            yield refusal.text


@every_kind
def test_no_english_escapes_from_a_games_news_refusals_reasons_or_description(game):
    language = pseudo_language()
    for history in list(random_play(game, 1))[::6]:
        assert english_in(alt_text(Scene.of(history), language)) == []
        for text in set(everything_said(history)):
            assert english_in(language.say(text)) == [], text
    assert len(language.catalogue.asked) > 25
