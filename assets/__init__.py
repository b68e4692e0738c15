"""Files that ship with the bot, loaded through importlib.resources."""
