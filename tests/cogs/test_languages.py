"""Whose language each message is in, and a server's time zone."""

import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from simcord import interactions

from bot.boards.periods import DAY, HOUR, day_of
from bot.games import VARIANTS
from bot.services.accounts.zones import find_zone
from bot.storage.contests.morning_posts import MorningPost
from bot.text import Text, language_for
from cogs.support.languages import CommandTranslator
from tests.cogs.forms import submit
from tests.cogs.player import text_of
from tests.results import manager_of

pytestmark = pytest.mark.storage

GERMAN, FRENCH, JAPANESE = (language_for(locale).say for locale in ("de", "fr", "ja"))
MORE = Text("More")


@pytest.fixture
def locales(monkeypatch, ada):
    """Set the language that Discord reports for each player. Simcord always reports English."""
    locales, usual = {ada.member.id: "de", "server": "fr"}, interactions.base_payload

    def payload(*arguments, **options):
        record, sent = usual(*arguments, **options)
        locale = locales.get(int(sent["member"]["user"]["id"]), "hu")
        return record, sent | {"locale": locale, "guild_locale": locales["server"]}

    monkeypatch.setattr(interactions, "base_payload", payload)
    return locales


async def test_a_table_follows_discord_unless_the_settings_say_otherwise(ada, bob, env, locales):
    for player in (ada, bob):
        await player.slash("solitaire", game="golf", deal="1")
    assert (GERMAN(MORE) in ada.buttons, "More" in bob.buttons) == (True, True)
    assert [o.control[1:] for o in ada.offers()] == [o.control[1:] for o in bob.offers()]
    await ada.slash("settings")
    form = ada.receive(await ada.member.click(ada.message, custom_id="set:form:display"))
    await submit(ada, form, "日本語")
    assert JAPANESE(Text("Your settings")) in ada.text
    await ada.slash("move", moves=JAPANESE(Text("Draw")))
    assert JAPANESE(MORE) in ada.buttons
    [game] = (data := json.loads(await env.bot.services.privacy.export(ada.member.id)))["games"]
    assert (data["settings"]["language"], game["moves"], game["title"]) == ("ja", ["draw"], "Golf")


async def test_what_is_a_servers_follows_the_server_and_its_private_copy_does_not(
    ada, boss, locales, stock, channel, env, clock
):
    await stock("golf")
    await ada.slash("coop", game="golf")
    await ada.press(FRENCH(Text("Draw")), FRENCH(MORE))
    assert GERMAN(Text("Rules")) in ada.buttons
    await boss.slash("server")
    await boss.click("server:day:")
    boss.receive(await boss.member.select(boss.message, [channel], custom_id="server:post-in:"))
    await boss.press("Back", "General")
    await boss.choose("日本語")
    await ada.slash("race")
    assert JAPANESE(Text("Join")) in ada.buttons
    clock.advance(days=1)
    await env.bot.get_cog("MorningPosts").tick(clock())
    assert JAPANESE(Text("Yesterday's puzzle")) in text_of(channel.history()[-1])


async def test_a_game_is_found_by_its_translated_name(ada, locales):
    locales[ada.member.id] = "ru"
    title = language_for("ru").say(VARIANTS["pyramid"].title)
    [first, *_] = await ada.member.autocomplete(ada.channel, "solitaire", "game", title[:4])
    assert (first["name"], first["value"]) == (title, "pyramid") != ("Pyramid", "pyramid")
    await ada.slash("solitaire", game=title.upper(), deal="1")
    assert (await ada.table()).game.key == "pyramid"


async def test_descriptions_are_translated_and_names_are_not(env):
    tree = env.bot.tree
    sent = await tree.get_command("leaderboard").get_translated_payload(tree, CommandTranslator())
    board = sent["options"][1]
    assert not any(part.get("name_localizations") for part in (sent, board))
    for words in (sent["description_localizations"], board["choices"][0]["name_localizations"]):
        assert set(words) == {"es-ES", "es-419", "pt-BR", "fr", "de", "ru", "ja", "zh-CN"}


@pytest.mark.parametrize(
    ("zone", "hour", "start", "utc_hours"),
    [
        ("berlin", 8, (2027, 3, 26), [7, 7, 6, 6]),
        ("Europe/Berlin", 2, (2027, 3, 26), [1, 1, 1, 0]),
        ("new york", 1, (2027, 11, 5), [5, 5, 5, 6]),
        ("kolkata", 8, (2027, 3, 26), [3, 3, 3, 3]),
    ],
)
async def test_the_post_keeps_its_local_hour_as_the_clocks_change(
    boss, env, channel, clock, zone, hour, start, utc_hours
):
    clock.now, posts = (
        int(datetime(*start, tzinfo=UTC).timestamp()) * 1000,
        env.bot.services.morning_posts,
    )
    await boss.slash("server", timezone=zone)
    await posts.change(channel.guild.id, channel_id=channel.id, hour=hour)
    moments = []
    for _ in range(4 * 24 - 1):
        clock.now += HOUR
        if claim := await posts.claim(clock.now):
            await posts.note_sent(claim)
            moments.append(clock.now // HOUR % 24)
    assert moments == utc_hours


async def test_an_unknown_zone_is_refused(boss):
    await boss.slash("server", timezone="../Atlantis")
    assert "no time zone “../Atlantis”" in boss.text


@pytest.mark.parametrize(
    ("zone", "hour", "skipped"),
    [("Europe/Berlin", 2, 1), ("America/Santiago", 0, 1), ("Asia/Tokyo", 8, 0)],
)
def test_each_local_date_has_one_post_though_the_clocks_skip_its_hour(zone, hour, skipped):
    post, days = MorningPost(hour=hour, zone=zone), range(20_820, 20_820 + 365)
    moments = [post.moment_on(day) for day in days]
    assert [day_of(moment, zone) for moment in moments] == list(days)
    hours = [datetime.fromtimestamp(at // 1000, ZoneInfo(zone)).hour for at in moments]
    assert hours.count(hour) == 365 - skipped


async def test_a_new_zone_does_not_repeat_a_dates_post(env, channel, clock):
    posts, clock.now = env.bot.services.morning_posts, 20_850 * DAY
    await posts.change(channel.guild.id, channel_id=channel.id)
    clock.now += 8 * HOUR
    await posts.note_sent(await posts.claim(clock.now))
    await env.bot.services.servers.set_zone(manager_of(channel.guild.id), "America/Los_Angeles")
    assert not await posts.claim(clock.now + 12 * HOUR)
    assert (await posts.claim(clock.now + 32 * HOUR)).day == 20_851


def test_a_zone_is_found_by_its_city_in_either_language():
    typed = ("Москва", "moscow", "Beijing", "delhi")
    found = [find_zone(city, language_for("ru")) for city in typed]
    assert found == ["Europe/Moscow", "Europe/Moscow", "Asia/Shanghai", "Asia/Kolkata"]
