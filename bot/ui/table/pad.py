"""The pad: a button for each pile that cards can leave, and a menu of the other moves.

It looks the same in every position, so it never tells where the moves are.
"""

from discord import ButtonStyle

from bot.aids.choices import label
from bot.aids.clicks import Click, click_label, clicks
from bot.engine.moves import DRAW, Transfer
from bot.notation.strict import notate
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.text import Text
from bot.ui.kit.controls import control
from bot.ui.kit.message import MENU_LENGTH, Button, Menu, Option, Row
from bot.ui.table.move_menu import move_control, move_options, route, untried
from bot.ui.table.pad_layout import pad_layout


def pad_rows(table: Table) -> list[Row | Menu]:
    rows, menus = pad_layout(table.game, table.preferences.left_handed)
    advised = table.advised_sign
    return [
        *(Row(*(_button(table, sign, sign == advised) for sign in row)) for row in rows),
        *(_menu_of_piles(table, signs) for signs in menus),
        Menu(Text("Other moves…"), control(table, Action.MENU), _options(table)),
    ]


def draw_button(table: Table) -> Button | None:
    game, view = table.game, table.scene.view
    if not game.stock:
        return None
    is_advised = set(table.advised) == {DRAW}
    is_counted = is_advised and not table.advice_is_to_draw
    return Button(
        game.stock.action,
        move_control(table, table.advised) if is_counted else control(table, Action.DRAW),
        ButtonStyle.success if is_advised else ButtonStyle.primary,
        # Deal stays enabled while the stock has cards, so that pressing it can explain a refusal.
        enabled=game.can_draw(view) or bool(view[game.stock]),
    )


def advice_button(table: Table) -> Button | None:
    """Return a button for the advised move, unless one of the pad's own buttons makes it."""
    rows, _ = pad_layout(table.game, table.preferences.left_handed)
    if set(table.advised) <= {DRAW} or any(table.advised_sign in row for row in rows):
        return None
    words = click_label(table.game, table.advised)
    return Button(words, move_control(table, table.advised), ButtonStyle.success)


def choice_buttons(table: Table, sign: str) -> list[Button]:
    """Return a button for each of a pile's moves that has not already proved wrong."""
    moves = [
        choice.move for choice in table.pad_moves[sign] if choice.notation not in table.known_wrong
    ]
    return [
        Button(_choice_label(table, move), move_control(table, [move]), ButtonStyle.primary)
        for move in moves
    ]


def _choice_label(table: Table, move: Transfer) -> str:
    """The player has just tapped the card's pile, so only its target can need a number."""
    card, _, target, onto = move
    if onto and table.game.repeats_cards:
        return target.label(str(card), f"{onto} ({target.token})")
    return target.label(str(card), str(onto or ""))


def _button(table: Table, sign: str, is_advised: bool) -> Button:
    if is_advised:
        # The hint has chosen the move, so this tap has nothing to ask.
        return Button(sign, move_control(table, table.advised), ButtonStyle.success)
    return Button(sign, control(table, Action.TAP, sign))


def _menu_of_piles(table: Table, signs: list[str]) -> Menu:
    options = [Option(sign, control(table, Action.TAP, sign)) for sign in signs]
    return Menu(f"{signs[0]}–{signs[-1]}", control(table, Action.MENU, signs[0]), options)


def _options(table: Table) -> list[Option]:
    instead = [
        Option(
            Text("Instead: {move}", move=label(table.game, move)),
            control(table, Action.INSTEAD, notate(table.game, move)),
            route(move),
        )
        for move in table.moves_instead
    ]
    # A menu cannot be empty, and a disabled one would tell that there is no other move.
    typing = Option(Text("Type moves"), control(table, Action.OPEN_FORM))
    room = MENU_LENGTH - 1
    others = move_options(table, _other_clicks(table), room - len(instead))
    return [*instead[: room - len(others)], *others, typing]


def _other_clicks(table: Table) -> list[Click]:
    """Return every click but the natural moves and their chains, which are left to be found."""
    natural = [offered[0].move for offered in table.pad_moves.values() if offered]
    offered = untried(table, clicks(table.game, table.scene.view))
    return [c for c in offered if DRAW in c.moves or (not c.moves[1:] and c.move not in natural)]
