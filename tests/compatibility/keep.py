"""Keeps what this release stores and sends. Run it once a release, with python -m."""

import asyncio
import json
import re
import tempfile
from importlib.metadata import version
from pathlib import Path

from discord import ComponentType

from benchmarks.driver import simulated
from bot.games import VARIANTS, game_for
from bot.records import game_record
from bot.services.play.commands import Action
from bot.storage import schema
from bot.storage.drivers.sqlite import snapshot
from bot.ui.kit.controls import Control
from bot.workers.house_jobs import prove_within
from tests.compatibility import digests
from tests.compatibility.playing import Club, play_everything
from tests.conftest import Clock
from tests.results import everything
from tests.tables import recorded_wins

# Between them, these change every house rule, to nearly every choice that it has.
HOUSE_CODES = (
    *("freecell-c5b2", "freecell-c8b4f2", "bakers-game-c6b1f0", "klondike-draw1-c2f1t2p3"),
    *("klondike-draw3-b5f4t1p2", "storehouse-t3p0", "rainbow-p0", "canfield-f1", "vegas-3pass-p1"),
    *("spiderette-c4", "freecell-c7b3", "pyramid-p0", "golf-k1", "tripeaks-k0"),
)
PICKERS = [
    kind.value
    for kind in (ComponentType.user_select, ComponentType.role_select, ComponentType.channel_select)
]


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


def ids_in(payload):
    """Yield each id that a request offers, and whether a click is all that it needs."""
    if isinstance(payload, dict):
        if payload.get("disabled"):
            return
        if "custom_id" in payload and ("title" in payload or payload["type"] in PICKERS):
            yield payload["custom_id"], False
            return
        if payload.get("type") == ComponentType.button.value and "custom_id" in payload:
            yield payload["custom_id"], True
        for option in payload.get("options", []) if "custom_id" in payload else ():
            yield option["value"], True
        payload = list(payload.values())
    for part in payload if isinstance(payload, list) else ():
        yield from ids_in(part)


def kind_of(custom_id):
    """Ids are of one kind if they differ only in a game, a number or a chosen value."""
    if control := Control.parse(custom_id):
        return control.action, control.confirmed, bool(control.argument)
    prefix, first, *rest = custom_id.split(":")
    is_a_value = first.isdigit() or first.startswith(tuple(VARIANTS))
    return prefix, is_a_value or first, tuple(map(bool, rest))


def one_of_each_kind(requests):
    first = {}
    for custom_id, is_click in ids_in([request.json for request in requests]):
        first.setdefault(kind_of(custom_id), (custom_id, is_click))
    # The tests click them in order, and after an erasure the others would have nothing to act on.
    return dict(sorted(first.values(), key=lambda offer: offer[0] == "privacy:erase"))


def routes_of(bot):
    return [route for feature in bot.features for route in feature.routes()]


def is_handled_by(route, custom_id):
    return re.fullmatch(f"{route.prefix}(?:{route.form})", custom_id)


async def never_met(club, ids):
    """Return the tables that have no row, and the routes and actions that have no id."""
    routes = routes_of(club.env.bot)
    actions = {control.action for control in map(Control.parse, ids) if control}
    return [
        *(table for table, rows in (await everything(club.database)).items() if not rows),
        *(route[:2] for route in routes if not any(is_handled_by(route, one) for one in ids)),
        # A menu's own id is never sent on, since each option has an id.
        *(set(Action) - actions - {Action.MENU}),
    ]


def controls(club, games, ids):
    """A table's control is kept for its owner, and every other for the manager."""
    owners = {t.saved.id: t.saved.player_id for t in games if t.saved.player_id > 0}
    for custom_id in ids:
        control = Control.parse(custom_id)
        player_id = owners.get(control and control.game_id, club.ada.member.id)
        yield {"player_id": player_id, "guild_id": club.guild.id, "id": custom_id}


def win_of(code):
    number, line, _ = prove_within(code, range(1, 50), 20_000)
    return {"variant": code, "deal": number, "moves": line.split(",")}


def new_digests():
    """Digest each game that no earlier release has."""
    known = {line["record"]["variant"] for line in digests.kept()}
    wins = [record for record in recorded_wins() if record["variant"] not in known]
    wins += [win_of(code) for code in HOUSE_CODES if code not in known]
    return list(map(digests.line_for, wins))


async def keep(folder, working):
    async with simulated(working, clock := Clock()) as env:
        await play_everything(club := Club(env, clock), HOUSE_CODES)
        ids = one_of_each_kind(env.http_requests)
        if missing := await never_met(club, ids):
            raise SystemExit(f"Add steps to playing.py that reach these: {missing}")
        rows = await club.database.read("SELECT id FROM games")
        games = [await club.services.store.find(row["id"]) for row in rows]
        lines = {
            "keys": [
                {"variant": key, "piles": [pile.key for pile in game_for(key).piles]}
                for key in (*VARIANTS, *HOUSE_CODES)
            ],
            "records": [
                game_record(t.history, t.saved.deal_number, t.saved.opening)
                | {"game_id": t.saved.id, "state": state_of(t)}
                for t in games
            ],
            "controls": controls(club, games, [one for one in ids if ids[one]]),
            "forms_and_pickers": [one for one in ids if not ids[one]],
            "migrations": list(map(digests.digest, schema.migrations())),
            "digests": new_digests(),
        }
        folder.mkdir()
        snapshot(working, folder / "database.sqlite")
    for name, rows in lines.items():
        text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
        (folder / f"{name}.jsonl").write_text(text)


if __name__ == "__main__":
    release = Path(__file__).with_name(version("solitaire-bot"))
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(keep(release, Path(scratch, "games.db")))
