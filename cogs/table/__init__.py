"""The controls under a table, whatever its game or mode."""
