"""The error that stops the program."""


class CannotStart(Exception):
    """Its text is one plain sentence for the operator."""
