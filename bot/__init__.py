"""A Discord bot that hosts solitaire games. Its modules are internal."""
