"""The card that /help shows, and the pages behind it."""
