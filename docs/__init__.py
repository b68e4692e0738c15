"""The manual, and the script that writes its page of games."""
