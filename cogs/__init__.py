"""Slash commands, one file a feature: parse, call a service, answer."""

# For the old paths in bot.moved.
import bot  # noqa: F401
