"""The `solitaire-bot` command."""

import argparse
import asyncio
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from bot.cli import record_commands
from bot.engine.moves import Refusal, quote
from bot.errors import CannotStart
from bot.games import VARIANTS
from bot.loading import quick_loading
from bot.runtime.logs import start_logging
from bot.solver import cache
from bot.solver.puzzles.finding import PARS
from bot.workers.compiling import compile_now

_DEMO_DATABASE = Path("solitaire-demo.db")


def run_command(arguments: Sequence[str] | None) -> int:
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

    doctor = commands.add_parser("doctor", help="check the settings, the database and the token")
    doctor.set_defaults(command=lambda _: _operate("doctor"))

    backup = commands.add_parser("backup", help="copy the SQLite database, even while it is in use")
    backup.add_argument(
        "target",
        type=_file_or_folder,
        nargs="?",
        default=Path(),
        metavar="TO",
        help="a new file, or a folder (default: this one)",
    )
    backup.set_defaults(command=lambda options: _operate("backup", options.target))

    copy = commands.add_parser("copy", help="copy an SQLite file into PostgreSQL at DATABASE_URL")
    copy.add_argument("source", type=Path, metavar="FILE")
    copy.set_defaults(command=lambda options: _operate("copy", options.source))

    rebuild = commands.add_parser("rebuild", help="count the standings again from the results")
    rebuild.set_defaults(command=lambda _: _operate("rebuild"))

    ahead = commands.add_parser("compile", help="compile the solver now, not at first use")
    ahead.set_defaults(command=lambda _: _compile())

    on_deals = argparse.ArgumentParser(add_help=False)
    on_deals.add_argument(
        "variant", metavar="VARIANT", help=f"{', '.join(VARIANTS)}, or a code of house rules"
    )
    on_deals.add_argument("numbers", metavar="NUMBER", nargs="+")
    on_deals.add_argument("--json", action="store_true", help="changes nothing: it is always JSON")

    deal = commands.add_parser("deal", parents=[on_deals], help="print numbered deals as records")
    deal.set_defaults(command=lambda o: record_commands.deal(o.variant, o.numbers))

    puzzle = commands.add_parser("puzzle", parents=[on_deals], help="make puzzles from deals")
    puzzle.add_argument(
        "--par", type=int, choices=PARS, default=5, metavar="N", help="2 to 9 moves (default: 5)"
    )
    puzzle.set_defaults(command=lambda o: record_commands.puzzle(o.variant, o.numbers, o.par))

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


def _file_or_folder(text: str) -> Path:
    if text.endswith(("/", os.sep)) and not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {text}")
    return Path(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if (seconds := float(text.replace(",", ".").removesuffix("s"))) > 0:
            return seconds
    raise argparse.ArgumentTypeError(f"{quote(text)} is not a number of seconds above 0")


def _compile() -> int:
    compile_now()
    print(f"The solver is compiled, in {cache.folder()}.")
    return 0


# These import late: the commands on records start faster without discord.py.


def _run(options: argparse.Namespace) -> int:
    from bot.settings import NO_TOKEN, load_settings

    settings = load_settings(os.environ, Path(".env"))
    if not settings.token and options.or_demo:
        print(f"{NO_TOKEN} Meanwhile, this is the demo.\n")
        return _demo(_DEMO_DATABASE, None)
    if not settings.token:
        raise CannotStart(NO_TOKEN)
    with quick_loading():
        from bot.runtime.serve import new_event_loop, serve

    start_logging(settings.log_level, settings.token)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve(settings, always_sync=options.sync))
    return 0


def _demo(database: Path, port: int | None) -> int:
    if not find_spec("simcord"):
        raise CannotStart(
            "The demo needs its extra: install solitaire-bot[demo], or use make demo."
        )
    with quick_loading():
        from bot.runtime.demo import serve_demo

    start_logging("WARNING")
    asyncio.run(serve_demo(database, port))
    return 0


def _operate(command: str, *arguments: Path) -> int:
    with quick_loading():
        from bot.cli import operator_commands
        from bot.runtime.serve import new_event_loop
        from bot.settings import load_settings
        from bot.storage.database import DatabaseUnavailable

    settings = load_settings(os.environ, Path(".env"))
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            return int(runner.run(getattr(operator_commands, command)(settings, *arguments)))
    except DatabaseUnavailable as error:
        raise CannotStart(f"The database failed, so the {command} stopped ({error}).") from None
