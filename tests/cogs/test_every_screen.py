"""Every screen, in a pseudo-language and then in each real one."""

import re
from itertools import chain

import discord
import pytest

from bot.boards.periods import HOUR
from bot.render.art.pen import Pen, can_draw
from bot.render.drawing import painter
from bot.text import ENGLISH
from bot.text.languages import LANGUAGES, LOCALES, language_for, own_name
from bot.ui.kit.components import components
from tests.cogs.walk import (
    account,
    boards,
    channels,
    contests,
    events,
    gallery,
    house_rules,
    moderation,
    puzzles,
    rare,
    reviews,
    seasons,
    tables,
    together,
)
from tests.cogs.walk.reader import Reader
from tests.text.pseudo import english_in, extracted, pseudo_language
from tests.ui.limits import assert_within_limits, undrawn
from tests.ui.markdown import shows_asterisks

SUNDAY = 1_801_353_600_000
UNTRANSLATED = re.compile("|".join([r"\b[IV]+\b", "UTC", *map(own_name, LOCALES)]))
WORDS = ("content", "label", "description", "placeholder", "title")


def words_in(payload):
    if isinstance(payload, dict):
        yield from (payload[key] for key in WORDS if payload.get(key))
        payload = list(payload.values())
    for part in payload if isinstance(payload, list) else ():
        yield from words_in(part)


@pytest.fixture
def language(monkeypatch):
    monkeypatch.setitem(LANGUAGES, "en-US", pseudo_language())
    return LANGUAGES["en-US"]


@pytest.fixture
def drawn(monkeypatch):
    """Collect the words that are drawn in every picture."""
    drawn, draw = [], Pen.text

    def note(pen, x, y, text, *others, **options):
        drawn.append(text)
        draw(pen, x, y, text, *others, **options)

    painter._sprite.cache_clear()
    monkeypatch.setattr(Pen, "text", note)
    return drawn


@pytest.fixture
def readers(env, clock):
    clock.now = SUNDAY + 10 * HOUR
    guild = env.create_guild("Клуб")
    channel = guild.create_text_channel("cards")
    role = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    # Bold is easily broken by a name with a sign at either end.
    names = "«Юля»", "🃏Яша! \u200e"
    members = (guild.add_member(env.create_user(name), roles=[role]) for name in names)
    return [Reader(env, member, channel) for member in members]


@pytest.fixture
def messages(monkeypatch):
    """Collect each message that is sent, before it is put into a language."""
    messages = []

    def noted(message, language):
        messages.append(message)
        return components(message, language)

    for module in ("answers", "editing"):
        monkeypatch.setattr(f"cogs.support.{module}.components", noted)
    return messages


@pytest.mark.usefixtures("unhurried_search")
async def test_no_english_escapes_and_every_language_keeps_to_discords_limits(
    env, readers, language, drawn, messages, stock, clock, slow, tmp_path
):
    """It leaves each language's screens in its folder, for a translator to read."""
    ada, bob = readers
    first_request = len(env.http_requests)
    newcomer = Reader(env, ada.channel.guild.add_member(env.create_user("Ия")), ada.channel)
    await tables.practice(newcomer, stock)
    await account.home(ada)
    await tables.tables(ada, bob, stock)
    await contests.contests(ada, bob, stock, clock)
    await boards.boards(ada, bob, clock)
    await puzzles.puzzles(ada, bob, clock)
    await together.together(ada, bob, stock, clock)
    await events.events(ada, bob, stock, clock)
    await seasons.seasons(ada, clock)
    await house_rules.house_rules(ada)
    await account.settings(ada)
    sent = [request.json for request in env.http_requests[first_request:]]
    for part in (rare, channels, events, account, puzzles, moderation, seasons, reviews, gallery):
        async for message in part.rare_screens(env.bot.services):
            messages.append(message)
            sent.append(components(message, language).view.to_components())

    shown = {UNTRANSLATED.sub("", text) for text in [*words_in(sent), *drawn]}
    assert not (escaped := list(filter(english_in, shown))), escaped
    assert {"A–K", "[ ]", "II"} <= set(drawn)
    assert [text for text in drawn if not can_draw(text)] == []
    never_shown = {forms[0] for forms in extracted("bot/ui")} - language.catalogue.asked
    assert not never_shown, sorted(never_shown)

    screens = {
        real.locale: [components(undrawn(one), real).view.to_components() for one in messages]
        for real in [ENGLISH, *map(language_for, LOCALES[1:])]
    }
    for locale, payloads in screens.items():
        lines = dict.fromkeys(line for words in words_in(payloads) for line in words.splitlines())
        (tmp_path / f"{locale}.txt").write_text("\n".join(lines), "utf-8")
        assert list(filter(shows_asterisks, lines)) == []
    for screen in chain(*screens.values()):
        assert_within_limits(screen)


def test_commands_describe_themselves_in_marked_words(env):
    commands = env.bot.tree.get_commands()
    options = [option for command in commands for option in command.parameters]
    words = [command.description for command in commands]
    words += [option.description for option in options]
    words += [choice.name for option in options for choice in option.choices]
    marked = extracted("cogs") | extracted("bot")
    assert len(words) > 30
    assert [text for text in words if (text,) not in marked] == []
