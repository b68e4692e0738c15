"""A walk through the screens of an event, and of a race that has a host."""

from bot.storage.contests.matches import Contender, Match
from bot.ui.kit.message import Message
from bot.ui.modes import challenge, event


async def events(ada, bob, stock, clock):
    bot = ada.env.bot

    async def later(seconds):
        clock.advance(seconds=seconds)
        for cog in ("EventCommands", "MatchUpdates"):
            await bot.get_cog(cog).tick(clock())

    line = (await stock("golf")).line
    role = ada.channel.guild.create_role("Игроки", mentionable=True)
    await ada.slash(
        "event", starts="in 4 min", games="golf,golf", minutes=1, name="Кубок!", ping=role
    )
    await bob.slash("help")
    await bob.slash("event")
    await bob.press("Join", "Leave", "Join")
    await bot.services.events.prepare()
    await later(3)
    await later(240)
    await bob.slash("help")
    await bob.press("Event", "Play")
    await ada.slash("event")
    await ada.press("Play", "More", "Give up", "Give up", "Standings")
    await later(3)
    await bob.win(line)
    await ada.press("End the round")
    await stock("golf")
    await ada.press("Start")
    await ada.slash("help")
    await later(60)
    await ada.slash("event", games="golf")
    await ada.press("Cancel", "Cancel the event")
    await ada.slash("event", games="golf")
    await ada.slash("help")
    await later(24 * 3600)


async def rare_screens(services):
    match = Match(1, "challenge", "golf", 1, 0, 1)
    yield event.end_message(match, [Contender(1, "Юля", 0)] * 6)
    yield Message(
        event.IN_LINE,
        event.NO_EVENT,
        event.NOT_POSTED,
        challenge._summary(match, Contender(1, "", 0, voided=True)),
    )
