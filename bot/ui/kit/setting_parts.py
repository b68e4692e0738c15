"""The switches and the language menu of /server."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.text import Text, bold, framed, lines, small
from bot.text.languages import LOCALES, own_name
from bot.ui.kit.message import Button, Labelled, Menu, Option, Part


class Switch(NamedTuple):
    title: str
    in_a_sentence: str
    detail: str

    def shown(self, control: str, is_on: bool) -> Labelled:
        # A screen reader skips the text beside a button, so the label names the setting.
        # The id says which way to set it, so a double click does not set it back.
        if is_on:
            state = Text("{setting}: on", setting=self.title)
            flip = Button(Text("Turn off {setting}", setting=self.in_a_sentence), f"{control}:off")
        else:
            state = Text("{setting}: off", setting=self.title)
            label = Text("Turn on {setting}", setting=self.in_a_sentence)
            flip = Button(label, f"{control}:on", ButtonStyle.primary)
        return Labelled(lines(bold(state), small(self.detail)), flip)


def language_menu(control: str, chosen: str, detail: str) -> list[Part]:
    options = [
        Option(own_name(locale), control + locale.lower(), chosen=locale == chosen)
        for locale in LOCALES
    ]
    usual = Option(Text("The same as in Discord"), control, chosen=not chosen)
    # The globe helps someone who cannot read the current language to find this menu.
    heading = lines(framed("🌐 **{}**", Text("Language")), small(detail))
    return [heading, Menu(Text("Language"), f"{control}?", [usual, *options])]
