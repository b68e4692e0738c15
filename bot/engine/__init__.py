"""Cards, positions, moves and history: what every game shares."""
