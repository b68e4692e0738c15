"""The `solitaire-bot` command."""

import argparse
import asyncio
import io
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from bot import record_commands
from bot.engine.moves import Refusal, quote
from bot.errors import CannotStart
from bot.games import VARIANTS
from bot.render.words import counted

_HOW_TO_GET_A_TOKEN = (
    "create an application at https://discord.com/developers/applications, press Reset Token on "
    "its Bot page, and put DISCORD_TOKEN=… in .env"
)
_DEMO_DATABASE = Path("solitaire-demo.db")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe's code page has no suit signs.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        return int(options.command(options))
    except (CannotStart, Refusal) as error:
        print(error, file=sys.stderr)
        return 1
    except asyncio.CancelledError:  # SIGTERM
        return 0
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python must not try to flush to it on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("solitaire-bot", description="Solitaire in Discord.")
    parser.add_argument("--version", action="version", version=version("solitaire-bot"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="connect to Discord")
    run.add_argument("--or-demo", action="store_true", help="start the demo if no token is set")
    run.add_argument("--sync", action="store_true", help="sync the commands, changed or not")
    run.set_defaults(command=_run)

    demo = commands.add_parser("demo", help="play in a browser, with no token")
    demo.add_argument("--port", type=int, help="the page's port (default: any free one)")
    demo.add_argument("--database", type=Path, default=_DEMO_DATABASE, metavar="FILE")
    demo.set_defaults(command=lambda options: _demo(options.database, options.port))

    rebuild = commands.add_parser("rebuild", help="count the standings again from the results")
    rebuild.set_defaults(command=_rebuild)

    deal = commands.add_parser("deal", help="print numbered deals as records")
    deal.add_argument("variant", metavar="VARIANT", help=", ".join(VARIANTS))
    deal.add_argument("numbers", metavar="NUMBER", nargs="+")
    deal.add_argument("--json", action="store_true", help="changes nothing: it is always JSON")
    deal.set_defaults(
        command=lambda options: record_commands.deal(options.variant, options.numbers)
    )

    on_records = argparse.ArgumentParser(add_help=False)
    on_records.add_argument("file", metavar="FILE", help="one record, or one a line; - reads stdin")
    on_records.add_argument("--json", action="store_true", help="print one JSON line a record")
    add = partial(commands.add_parser, parents=[on_records])

    solve = add("solve", help="say whether records can be won, seeing every card")
    solve.add_argument(
        "--seconds", type=_seconds, default=10, metavar="S", help="for each record (default: 10)"
    )
    solve.set_defaults(command=lambda o: record_commands.solve(o.file, o.json, o.seconds))

    hint = add("hint", help="suggest a move, seeing only what the player has seen")
    hint.add_argument("--to-end", action="store_true", help="follow hints until none helps")
    hint.set_defaults(command=lambda o: record_commands.hint(o.file, o.json, o.to_end))

    replay = add("replay", help="play records, and say where each ends")
    replay.add_argument(
        "--image",
        type=Path,
        metavar="OUT",
        help="draw the final table (.png) or the whole game (.gif)",
    )
    replay.set_defaults(
        command=lambda options: record_commands.replay(options.file, options.json, options.image)
    )
    return parser


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if (seconds := float(text.replace(",", ".").removesuffix("s"))) > 0:
            return seconds
    raise argparse.ArgumentTypeError(f"{quote(text)} is not a number of seconds above 0")


# These import late: the commands on records start faster without discord.py.


def _run(options: argparse.Namespace) -> int:
    from bot.serve import serve
    from bot.settings import load_settings

    settings = load_settings(os.environ, Path(".env"))
    if not settings.token and options.or_demo:
        print(
            f"No DISCORD_TOKEN is set, so this is the demo. For Discord: {_HOW_TO_GET_A_TOKEN}.\n"
        )
        return _demo(_DEMO_DATABASE, None)
    if not settings.token:
        raise CannotStart(f"DISCORD_TOKEN is not set: {_HOW_TO_GET_A_TOKEN}.")
    _start_logging(settings.log_level)
    asyncio.run(serve(settings, always_sync=options.sync))
    return 0


def _demo(database: Path, port: int | None) -> int:
    if not find_spec("simcord"):
        raise CannotStart(
            "The demo needs its extra: install solitaire-bot[demo], or use make demo."
        )
    from bot.demo import serve_demo

    _start_logging("WARNING")
    asyncio.run(serve_demo(database, port))
    return 0


def _rebuild(_: argparse.Namespace) -> int:
    from bot.services.ledger import rebuild
    from bot.settings import load_settings
    from bot.storage.schema import open_database

    path = load_settings(os.environ, Path(".env")).database
    if not path.exists():
        raise CannotStart(f"There is no database at {path}: check DATABASE_URL.")

    async def recount() -> int:
        async with open_database(path) as database:
            return await rebuild(database)

    print(f"Rebuilt the standings of {counted(asyncio.run(recount()), 'player')}.")
    return 0


def _start_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Below INFO the libraries log whole payloads, with their tokens and unseen cards.
    for library in ("discord", "aiosqlite", "PIL"):
        logging.getLogger(library).setLevel(max(logging.root.level, logging.INFO))
    # Its one line at INFO would come before the sentence that says why a login failed.
    logging.getLogger("discord.client").setLevel(max(logging.root.level, logging.WARNING))
