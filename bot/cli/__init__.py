"""The command line: parsing, operators' commands, and commands on records."""

from collections.abc import Sequence

from bot.loading import quick_loading


def main(arguments: Sequence[str] | None = None) -> int:
    # This imports late, since each worker process imports the script that calls it.
    with quick_loading():
        from bot.cli.parsing import run_command

    return run_command(arguments)
