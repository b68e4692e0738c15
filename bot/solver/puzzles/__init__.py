"""Puzzles: positions late in real games, to be won in their fewest moves."""
