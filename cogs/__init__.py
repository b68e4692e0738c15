"""Slash commands and the router for controls: parse, call a service, answer."""
