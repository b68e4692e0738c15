"""What a manager can do about a player: bar them, or void a result."""
