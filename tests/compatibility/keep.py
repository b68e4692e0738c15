"""Keeps what this release stores and sends. Run it once a release, with python -m."""

import asyncio
import json
import tempfile
from importlib.metadata import version
from pathlib import Path

import discord

from benchmarks.driver import flatten, simulated
from bot.games import VARIANTS
from bot.records import game_record
from bot.storage.drivers.sqlite import snapshot
from bot.storage.proofs import add_proven_deal
from bot.workers import jobs
from tests.cogs.player import Player
from tests.conftest import Clock
from tests.puzzles import play_out, right_move, stock_bakers_dozen, stock_puzzles


def state_of(table):
    saved, history = table.saved, table.history
    return {
        "outcome": saved.outcome,
        "score": history.position.score,
        "steps": [history.cursor, len(history.steps)],
        "seen": len(history.seen),
        "cards": " / ".join(
            " ".join(c.code for c in pile) for pile in history.position.cards.values()
        ),
    }


class Collector(Player):
    """Notes one id of each kind that it is shown."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.controls = {}

    def receive(self, result):
        super().receive(result)
        for part in flatten(self.message.components):
            ids = [option["value"] for option in part.get("options", [])]
            ids += [part["custom_id"]] if part["type"] == 2 and "custom_id" in part else []
            for custom_id in () if part.get("disabled") else ids:
                fields = custom_id.split(":")
                kind = fields[3] if fields[0] == "t" else "" if fields[1].isdigit() else fields[1]
                self.controls.setdefault(
                    (fields[0], kind if kind not in VARIANTS else ""), custom_id
                )
        return result


async def play_everything(env, ada, bob):
    services = env.bot.services

    async def stock(variant):
        proof = jobs.prove(variant, list(range(1, 200)), 60)
        await add_proven_deal(services.store.database, VARIANTS[variant], proof)
        return proof.line

    lines = await stock("pyramid"), await stock("klondike-draw1")
    await ada.slash("solitaire", game="pyramid")
    await ada.win(lines[0])
    await ada.slash("daily")
    await ada.win(lines[1])
    await ada.slash("solitaire", game="vegas-1pass", deal="5")
    await ada.press(
        *["Draw"] * 8, "More", "Can I still win?", "More", "Restart", "Restart", "More", "New deal"
    )
    await ada.press("Draw", "More", "Cash out", "Cash out")
    for variant in VARIANTS:
        await bob.slash("solitaire", game=variant, private=variant == "golf")
        if "Hint" in bob.buttons:
            await bob.press("Hint", "Take the hint")
        for _ in range(3):
            await bob.use(next(o for o in bob.offers() if o.control.action == "move"))
        await bob.press("Undo" if "Undo" in bob.buttons else "Draw", "More")
    await bob.slash("daily")
    await bob.press("Draw")
    await stock("golf")
    await ada.slash("race", game="golf")
    bob.message = ada.message
    await bob.press("Join")
    await ada.press("Start")
    bob.message = ada.message
    await bob.press("Open my table", "Draw")
    await ada.press("Open my table", "More", "Give up", "Give up")
    await ada.slash("race")
    await stock("tripeaks")
    await play_together(services, ada, bob, stock)
    await ada.slash("server", timezone="Europe/Berlin")
    for command in (
        "profile",
        "leaderboard",
        "stats",
        "history",
        "rules",
        "help",
        "settings",
        "server",
    ):
        await ada.slash(command)
    ada.receive(await ada.member.select(ada.message, [ada.channel], custom_id="server:post-in:"))
    await ada.slash("privacy")
    await ada.press("Erase my data")
    await services.players.prefer(bob.member.id, "language", "de")


async def play_together(services, ada, bob, stock):
    await stock_bakers_dozen(services, deal=23, par=5)
    await stock_puzzles(services, 2**40, 2**41)
    await ada.slash("puzzle")
    await ada.press("All home (2)")
    await play_out(services, await ada.table(), misses=1)
    await ada.slash("puzzle")
    await ada.press("More puzzles")
    await ada.make(right_move(await ada.table()))
    await ada.slash("solitaire", game="fan", deal="1")
    await ada.press("More", "Ask for help", "Ask for help", "More")
    await stock("golf")
    await ada.slash("coop", game="golf")
    bob.message = ada.message
    await bob.press("Draw")
    line = await stock("golf")
    await ada.slash("challenge", player=bob.member, game="golf")
    bob.message = ada.message
    await bob.press("Play", "Draw", "More", "Give up", "Give up")
    await ada.press("Play")
    await ada.win(line)
    await ada.press("Rematch")
    await ada.slash("tournament")
    await stock((await services.tournaments.rounds(ada.channel.guild.id))[0].variant)
    await ada.press("Next deal")
    await ada.slash("tournament")
    await ada.press("Choose the games")
    await ada.slash("settings")
    await ada.press("Choose a look")


async def keep(folder, working):
    async with simulated(working, Clock()) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("cards")
        role = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        ada, bob = players = [
            Collector(env, guild.add_member(env.create_user(name), roles=[role]), channel)
            for name in ("Ada", "Bob")
        ]
        await play_everything(env, ada, bob)
        store = env.bot.services.store
        ids = [row["id"] for row in await store.database.read("SELECT id FROM games")]
        games = [await store.find(game_id) for game_id in ids]
        snapshot(working, folder / "database.sqlite")
    lines = {
        "keys": [
            {"variant": key, "piles": [pile.key for pile in game.piles]}
            for key, game in VARIANTS.items()
        ],
        "records": [
            game_record(t.history, t.saved.deal_number, t.saved.opening)
            | {"game_id": t.saved.id, "state": state_of(t)}
            for t in games
        ],
        "controls": [
            {"player_id": p.member.id, "guild_id": guild.id, "id": custom_id}
            for p in players[::-1]
            for custom_id in p.controls.values()
        ],
    }
    for name, rows in lines.items():
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


if __name__ == "__main__":
    (release := Path(__file__).with_name(version("solitaire-bot"))).mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(keep(release, Path(scratch, "games.db")))
