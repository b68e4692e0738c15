"""A Discord bot that hosts solitaire. docs/architecture.md says which modules are offered."""

from bot import moved

moved.install()
