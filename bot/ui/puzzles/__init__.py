"""The words and messages of puzzles. Their tables' screens are in bot/ui/modes."""
