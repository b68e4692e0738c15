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
from bot.text import Text, framed
from bot.ui.kit.controls import control
from bot.ui.kit.message import MENU_LENGTH, Button, Menu, Option, Row
from bot.ui.table.move_menu import move_control, move_options, route, untried
from bot.ui.table.pad_layout import pad_layout


def pad_rows(table: Table, tapped: str = "") -> list[Row | Menu]:
    """`tapped` is the pile whose moves the player is being asked to choose among, if any."""
    rows, menus = pad_layout(table.game, table.preferences.left_handed)
    coloured = _answers(table, tapped) if tapped else {}
    if advised := table.advised_sign:
        # The hint has chosen the move, so this tap has nothing to ask.
        coloured[advised] = Button(advised, move_control(table, table.advised), ButtonStyle.success)

    def button(sign: str) -> Button:
        return coloured.get(sign) or Button(sign, control(table, Action.TAP, sign))

    return [
        *(Row(*map(button, row)) for row in rows),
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


def untried_moves(table: Table, sign: str) -> list[Transfer]:
    """Return a pile's moves, but for those that have already proved wrong in a puzzle."""
    return [c.move for c in table.pad_moves[sign] if c.notation not in table.known_wrong]


def choice_button(table: Table, move: Transfer) -> Button:
    return Button(_choice_label(table, move), move_control(table, [move]), ButtonStyle.primary)


def _choice_label(table: Table, move: Transfer) -> str:
    """The player has just tapped the card's pile, so only its target can need a number."""
    card, _, target, onto = move
    if onto and table.game.repeats_cards:
        return target.label(str(card), f"{onto} ({target.token})")
    return target.label(str(card), str(onto or ""))


def _answers(table: Table, tapped: str) -> dict[str, Button]:
    """Let a tap on the other pile of a move choose that move, as a player would expect."""
    answers, asked = {}, untried_moves(table, tapped)
    own = table.game.tapped_piles(table.scene.view).get(tapped, [])
    for sign, pile in table.game.signed_piles(table.scene.view).items():
        moves = [move for move in asked if pile in (move.source, move.target)]
        if pile not in own and len(moves) == 1:
            # The move has a button above the picture too, and no two ids may be the same.
            answer = move_control(table, moves)._replace(confirmed=True)
            answers[sign] = Button(sign, answer, ButtonStyle.primary)
    return answers


def _menu_of_piles(table: Table, signs: list[str]) -> Menu:
    """Offer piles that have no room for buttons. An open menu hides the picture, so name cards."""
    view = table.scene.view
    piles = table.game.signed_piles(view)
    cards = {sign: card for sign, pile in piles.items() for card in pile.face_up(view)[-1:]}
    options = [
        Option(
            f"{sign} · {cards[sign]}" if sign in cards else sign, control(table, Action.TAP, sign)
        )
        for sign in [sign for sign in signs if sign in cards] or signs[:1]
    ]
    kind = next(pile.kind for pile in table.game.piles if pile.sign == signs[0])
    title = framed("{} · {}–{}", kind, signs[0], signs[-1])
    return Menu(title, control(table, Action.MENU, signs[0]), options)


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
