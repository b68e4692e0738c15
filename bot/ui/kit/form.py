"""Describes a modal as plain values, and works out what a player changed in one.

A field's id holds the values that it was shown with. So a submitted form needs nothing that a
restart would lose, and it does not undo a change that was made elsewhere while it was open.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.ui.kit.message import Option


class TextField(NamedTuple):
    name: str
    label: str
    description: str
    placeholder: str
    most_characters: int
    is_one_line: bool = False


class MenuField(NamedTuple):
    """A choice of one among 25 options at most. An option's `control` is its value: one word."""

    name: str
    label: str
    options: Sequence[Option]
    description: str = ""


class RadioField(MenuField):
    """A choice of one among 2 to 10 options, which are all in view."""


class CheckboxField(NamedTuple):
    """Up to 10 switches. An option's `control` is the name of its switch."""

    label: str
    options: Sequence[Option]
    description: str = ""


Field = TextField | MenuField | CheckboxField


class Form(NamedTuple):
    """A modal with one to five fields."""

    title: str
    control: object
    fields: Sequence[Field]


def field_id(field: Field, place: int) -> str:
    if isinstance(field, TextField):
        return field.name
    # A group of checkboxes has no name, so its place in the form keeps its id unique.
    name = str(place) if isinstance(field, CheckboxField) else field.name
    return " ".join([name, *(str(option.control) for option in field.options if option.chosen)])


def changes(submitted: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Return the new value of whatever the player changed, by name. A switch is “on” or “off”.

    `submitted` has the values of each field, by the field's id.
    """
    changed: dict[str, str] = {}
    for field, values in submitted.items():
        name, *shown = field.split()
        if name.isdecimal():
            changed |= {switch: "off" for switch in shown if switch not in values}
            changed |= {switch: "on" for switch in values if switch not in shown}
        elif values and list(values) != shown:
            changed[name] = values[0]
    return changed
