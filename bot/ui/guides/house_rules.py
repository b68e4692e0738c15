"""Builds the form for house rules, and the message that offers a game under them."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.engine.described_game import DescribedGame
from bot.engine.differences import differences
from bot.engine.game import Game
from bot.games.house_games import ONLY_PRACTICE, HouseGame, choices_for
from bot.games.house_rules import HOUSE_RULES, AnyRules
from bot.services.dealing.house import SAMPLE
from bot.storage.games import Origin
from bot.text import Text, capitalised, framed, lines, small
from bot.ui.kit.controls import HOUSE_PREFIX, RULES_PREFIX
from bot.ui.kit.flow import flowed
from bot.ui.kit.form import Form, MenuField
from bot.ui.kit.game_facts import like_but
from bot.ui.kit.message import Button, Message, Option, Row, play_button

TRYING = Text("Trying those rules on a few deals…")
OPEN_FORM, SAVE_FORM = "form:", "save:"
# A control's id holds what the player asked for as `private`, in these words.
_WORD_FOR_PRIVACY = {None: "", True: "private", False: "public"}
PRIVACY = {word: private for private, word in _WORD_FOR_PRIVACY.items()}


def house_rules_button(game: Game) -> Button | None:
    if not choices_for(game):
        return None
    return Button(Text("House rules"), f"{HOUSE_PREFIX}{OPEN_FORM}{game.key}")


def house_rules_form(game: Game) -> Form:
    assert isinstance(game, DescribedGame)
    fields = []
    for letter, choices in choices_for(game).items():
        rule = HOUSE_RULES[letter]
        chosen = rule.number_in(game.rules)
        options = [Option(_phrase(n, choices), n, chosen=n == chosen) for n in choices]
        fields.append(MenuField(letter, rule.label, options))
    return Form(Text("House rules"), f"{HOUSE_PREFIX}{SAVE_FORM}{game.key}", fields)


def _phrase(number: int, choices: Mapping[int, AnyRules]) -> str:
    """Name a choice by what sets it apart from any other."""
    other = next(rules for n, rules in choices.items() if n != number)
    return capitalised(differences(choices[number], other)[0])


def what_changed(game: HouseGame) -> str:
    return lines(
        like_but(game.base, game.changes),
        Text("Share the code `{code}`. It works as the `game` of `/solitaire`.", code=game.key),
        small(ONLY_PRACTICE),
    )


def offer_message(game: HouseGame, proved: int, private: bool | None = None) -> Message:
    """`proved` is how many deals of the sample the solver has won."""
    if proved:
        kind, label = Origin.WINNABLE, Text("Play")
        verdict = Text(
            "The solver proved **{proved} of {tried}** sample deals winnable. Yours will be "
            "proved too.",
            proved=proved,
            tried=len(SAMPLE),
        )
    else:
        kind, label = Origin.RANDOM, Text("Play a random deal")
        verdict = Text(
            "The solver proved **none of {tried}** sample deals winnable. You can play a random "
            "deal, but it may be impossible to win.",
            tried=len(SAMPLE),
        )
    privacy = _WORD_FOR_PRIVACY[private]
    buttons = [
        Button(label, f"{HOUSE_PREFIX}{kind}:{privacy}:{game.key}", ButtonStyle.primary),
        Button(Text("Rules"), RULES_PREFIX + game.key),
        house_rules_button(game),
    ]
    return Message(
        lines(framed("### {}", game.title), what_changed(game)), verdict, flowed(buttons)
    )


def busy_message(game: HouseGame, reason: str) -> Message:
    """Say why no sample was run. With the code, the player need not fill in the form again."""
    return Message(
        lines(framed("### {}", game.title), what_changed(game)), reason, Row(play_button(game))
    )


def usual_rules_message(game: Game) -> Message:
    return Message(
        Text("Those are the usual rules of {game}.", game=game.title),
        Row(play_button(game), house_rules_button(game)),
    )
