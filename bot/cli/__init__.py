"""The command line: parsing, operators' commands, and commands on records."""

from bot.cli.parsing import main

__all__ = ["main"]
