"""Searching for wins and hints. Nothing here reads a clock, so equal work gives equal answers."""
