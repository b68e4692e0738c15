"""Describes an untranslated message as plain values. `components` converts it for Discord."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Self

from discord import ButtonStyle

from bot.engine.game import Game
from bot.render.art.palette import Colour
from bot.render.table.scene import Scene
from bot.render.table.words import alt_text, describe
from bot.text import Language, Text, lines, small
from bot.ui.kit.controls import PLAY_PREFIX, TEACH_PREFIX

MENU_LENGTH = 25


class Button(NamedTuple):
    label: str
    # Every `control` in this module is a custom id, or an object that `str` turns into one.
    control: object
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


class Link(NamedTuple):
    label: str
    url: str


class Row:
    """A row of buttons. Any None is skipped."""

    def __init__(self, *buttons: Button | Link | None) -> None:
        self.buttons = [button for button in buttons if button]


class Option(NamedTuple):
    label: str
    control: object
    description: str = ""
    chosen: bool = False


class Menu(NamedTuple):
    placeholder: str
    control: object
    options: Sequence[Option]


class UserMenu(NamedTuple):
    placeholder: str
    control: object


class ChannelMenu(NamedTuple):
    placeholder: str
    control: object


class ChannelsMenu(NamedTuple):
    """A choice of any number of channels, up to a menu's length."""

    placeholder: str
    control: object
    chosen: Sequence[int] = ()


class RoleMenu(NamedTuple):
    """A choice of one role, or of none."""

    placeholder: str
    control: object
    chosen: int | None = None


class Labelled(NamedTuple):
    """Text with a button beside it."""

    text: str
    button: Button


class Box(NamedTuple):
    """Text in a container with a coloured edge."""

    text: str
    colour: Colour


class Picture(NamedTuple):
    filename: str
    draw: Callable[[Language], bytes]
    alt_text: Callable[[Language], str]
    # This text replaces the picture where Discord does not allow one.
    in_words: Callable[[], str]
    # With this text beside it, the picture is a thumbnail, which opens when it is tapped.
    beside: str = ""

    @classmethod
    def described(cls, filename: str, draw: Callable[[Language], bytes], words: str) -> "Picture":
        return cls(filename, draw, lambda language: language.say(words), lambda: words)

    @classmethod
    def of_scene(cls, filename: str, draw: Callable[[Language], bytes], scene: Scene) -> "Picture":
        return cls(filename, draw, partial(alt_text, scene), lambda: lines(*describe(scene)))


class Fitted(NamedTuple):
    """Controls that are laid out after translation, when the width of their labels is known."""

    rows: Callable[[Language], Sequence[Row | Menu]]


Controls = Row | Menu | Fitted
Part = str | Picture | Controls | UserMenu | ChannelMenu | ChannelsMenu | RoleMenu | Labelled | Box


class Message:
    """A list of parts, skipping any None. With `spelled`, cards and arrows are spelled out.

    Only the players in `pings` are notified, and only when the message is first posted.
    """

    def __init__(
        self, *parts: Part | None, spelled: bool = False, pings: Sequence[int] = ()
    ) -> None:
        self.parts, self.spelled, self.pings = [part for part in parts if part], spelled, pings
        self.server: int | None = None
        self.is_preview = False

    def of_server(self, guild_id: int | None) -> Self:
        """Use that server's language when the message is public."""
        self.server = guild_id
        return self

    def previewed(self, guild_id: int) -> "Message":
        """Return a labelled copy that pings nobody, in the server's language even in private."""
        label = small(Text("Preview · only you see this"))
        preview = Message(label, *self.parts, spelled=self.spelled).of_server(guild_id)
        preview.is_preview = True
        return preview

    @property
    def has_pictures(self) -> bool:
        return any(isinstance(part, Picture) for part in self.parts)


def play_button(game: Game | None = None, *, named: bool = False) -> Button:
    """With no game, the button opens the latest game of whoever presses it."""
    label = Text("Play {game}", game=game.title) if game and named else Text("Play")
    return Button(label, PLAY_PREFIX + (game.key if game else ""), ButtonStyle.primary)


def teach_button(game: Game) -> Button:
    return Button(Text("Teach me"), TEACH_PREFIX + game.key)
