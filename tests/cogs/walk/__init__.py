"""A walk through every screen. A new screen is added here, or test_every_screen fails."""
