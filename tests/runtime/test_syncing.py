"""What makes a start send Discord the commands again."""

from bot.runtime.app import SolitaireBot
from bot.text import ENGLISH, languages


async def test_a_changed_command_or_translation_is_noticed_with_no_language_loaded(
    database, monkeypatch, request
):
    monkeypatch.setattr(languages, "LANGUAGES", {ENGLISH.locale: ENGLISH})
    async with SolitaireBot(database) as bot:
        await bot.add_features()
        digests = [bot.commands_digest()]
        bot.tree.get_command("solitaire").description = "Patience"
        digests.append(bot.commands_digest())
        monkeypatch.setattr(languages, "_contents", lambda _: b"# Another translation")
        languages.catalogues_digest.cache_clear()
        request.addfinalizer(languages.catalogues_digest.cache_clear)
        digests.append(bot.commands_digest())
    assert len(set(digests)) == 3
    assert list(languages.LANGUAGES) == [ENGLISH.locale]
