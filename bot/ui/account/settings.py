"""Builds the summary that /settings shows, and the forms and the page behind it."""

from discord import ButtonStyle

from bot.games import VARIANTS
from bot.games.groups import family_group, find_group, front_group
from bot.render.art.looks import BACKS, FELTS
from bot.storage.preferences import Preferences
from bot.text import Text, bold, framed, lines, series, small
from bot.text.languages import LOCALES, own_name
from bot.ui.kit.controls import LOOKS_PREFIX, SETTINGS_PREFIX
from bot.ui.kit.flow import flowed
from bot.ui.kit.form import CheckboxField, Form, MenuField, RadioField
from bot.ui.kit.game_menus import group_menu, menu_of_games
from bot.ui.kit.message import Button, Message, Option, Row

# Each switch has a title and an explanation.
_SWITCHES = {
    "list_moves": (
        Text("List my moves"),
        Text("A button for each move, in place of a button for each pile."),
    ),
    "autoplay": (
        Text("Automatic play"),
        Text(
            "Cards that you no longer need go home. A certain win is finished for you either way."
        ),
    ),
    "draw_for_me": (
        Text("Draw for me"),
        Text("Draws until you have a useful move. Undoing a new card makes the game assisted."),
    ),
    "private": (Text("Private tables"), Text("Only you see your games.")),
    "challenges": (Text("Challenges"), Text("Other players may challenge you.")),
    "left_handed": (Text("Left-handed table"), Text("The stock and the foundations change sides.")),
    "four_colour": (
        Text("Four-colour deck"),
        Text("Red hearts and orange diamonds; black spades and blue clubs."),
    ),
    "text_table": (
        Text("Text table"),
        Text("Words in place of the picture, for a screen reader. It always lists your moves."),
    ),
}
_PLAYING, _DEFAULT_GAME = Text("How you play"), Text("Default game")
_DISPLAY, _DISCORDS_LANGUAGE = Text("Display and language"), Text("The same as in Discord")
_SAVE = f"{SETTINGS_PREFIX}save:"


def settings_message(preferences: Preferences) -> Message:
    in_effect = preferences._replace(list_moves=preferences.list_moves or preferences.text_table)
    on = [title for name, (title, _) in _SWITCHES.items() if getattr(in_effect, name)]
    off = [title for name, (title, _) in _SWITCHES.items() if not getattr(in_effect, name)]
    look = series([BACKS[preferences.back].name, FELTS[preferences.felt].name])
    language = own_name(preferences.language) if preferences.language else _DISCORDS_LANGUAGE
    buttons = [
        Button(_PLAYING, f"{SETTINGS_PREFIX}form:playing"),
        # The globe helps someone who cannot read the current language to find this button.
        Button(framed("🌐 {}", _DISPLAY), f"{SETTINGS_PREFIX}form:display"),
        Button(_DEFAULT_GAME, f"{SETTINGS_PREFIX}games:"),
        Button(Text("Choose a look"), f"{LOOKS_PREFIX}:"),
    ]
    return Message(
        lines(
            framed("## {}", Text("Your settings")),
            small(Text("These apply everywhere, starting with your next click.")),
            Text("**On:** {settings}", settings=series(on)) if on else "",
            Text("**Off:** {settings}", settings=series(off)) if off else "",
            Text("**Language:** {language}", language=language),
            Text("**Default game:** {game}", game=VARIANTS[preferences.default_variant].title),
            Text("**Look:** {look}", look=look),
        ),
        flowed(buttons),
    )


def playing_form(preferences: Preferences) -> Form:
    title, explanation = _SWITCHES["list_moves"]
    buttons = [
        Option(
            Text("Tap the piles"),
            "off",
            Text("A button for each pile. You find the move."),
            not preferences.list_moves,
        ),
        Option(title, "on", explanation, preferences.list_moves),
    ]
    fields = (
        RadioField("list_moves", Text("Buttons"), buttons),
        _checkboxes(Text("Automatic moves"), preferences, "autoplay", "draw_for_me"),
        _checkboxes(Text("Other players"), preferences, "private", "challenges"),
    )
    return Form(_PLAYING, f"{_SAVE}playing", fields)


def display_form(preferences: Preferences) -> Form:
    chosen = preferences.language
    languages = [
        # An option's value cannot be empty. Any word that is no locale means Discord's language.
        Option(_DISCORDS_LANGUAGE, "discord", chosen=not chosen),
        *(Option(own_name(each), each.lower(), chosen=each == chosen) for each in LOCALES),
    ]
    used_for = Text("Used for your games and for messages that only you see.")
    fields = (
        MenuField("language", framed("🌐 {}", Text("Language")), languages, used_for),
        _checkboxes(Text("The table"), preferences, "left_handed", "four_colour", "text_table"),
    )
    return Form(_DISPLAY, f"{_SAVE}display", fields)


def default_game_message(preferences: Preferences, group_key: str = "") -> Message:
    """With no group's key, it shows a group that has the default game."""
    control, default = f"{SETTINGS_PREFIX}default_variant:", VARIANTS[preferences.default_variant]
    favourites, groups = preferences.favourite_games, f"{SETTINGS_PREFIX}games:"
    front = front_group(favourites)
    usual = front if default in front.games else family_group(default.about.family)
    group = find_group(group_key, favourites) or usual
    return Message(
        lines(
            framed("## {}", _DEFAULT_GAME),
            bold(default.title),
            small(Text("The game that `/solitaire` starts when you have none in progress.")),
        ),
        group_menu(f"{groups}?", groups, group, favourites),
        menu_of_games(control, group, default, lambda game: control + game.key, favourites),
        Row(back_to_settings()),
    )


def back_to_settings() -> Button:
    return Button(Text("Back"), f"{SETTINGS_PREFIX}show:", ButtonStyle.primary)


def _checkboxes(label: str, preferences: Preferences, *names: str) -> CheckboxField:
    options = [
        Option(title, name, explanation, getattr(preferences, name))
        for name, (title, explanation) in _SWITCHES.items()
        if name in names
    ]
    return CheckboxField(label, options)
