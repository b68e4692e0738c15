"""The entries of the menu of moves, which the pad and the list of moves both have."""

from collections.abc import Sequence

from bot.aids.clicks import Click, click_label, click_notation
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles.columns import Column
from bot.engine.position import Pile
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.text import Plural, Text, joined
from bot.ui.kit import markup
from bot.ui.kit.controls import Control, control
from bot.ui.kit.message import MENU_LENGTH, Option


def untried(table: Table, offered: Sequence[Click]) -> list[Click]:
    """Leave out a puzzle's moves that have already proved wrong."""
    tried = table.known_wrong
    return [c for c in offered if not tried or click_notation(table.game, c.moves) not in tried]


def move_control(table: Table, moves: Sequence[Move]) -> Control:
    return control(table, Action.MOVE, click_notation(table.game, moves))


def move_options(table: Table, offered: Sequence[Click], room: int = MENU_LENGTH) -> list[Option]:
    """List the moves. If they do not fit, the piles with the most moves become submenus."""
    sources = {click.move.source for click in offered}
    by_pile: dict[str, list[Click]] = {}
    names: dict[str, str] = {}
    # Stock cards come first, because they are here only for their cost or for lack of room.
    for click in sorted(offered, key=lambda click: click.moves[0] is not DRAW):
        pile = click.move.source
        # With more piles than options, all the cells or the whole reserve share a submenu.
        is_merged = len(sources) >= MENU_LENGTH and not isinstance(pile, Column)
        key, name = (kind_key(pile), pile.kind) if is_merged else (pile.key, pile.name)
        by_pile.setdefault(key, []).append(click)
        names[key] = name
    options = {key: [_option(table, c) for c in moves] for key, moves in by_pile.items()}
    while sum(map(len, options.values())) > max(room, len(options)):
        key = max(options, key=lambda key: len(options[key]))
        label = Text("From {pile}…", pile=names[key])
        count = markup.moves(len(by_pile[key]))
        options[key] = [Option(label, control(table, Action.PICK_PILE, key), count)]
    return [option for group in options.values() for option in group]


def kind_key(pile: Pile) -> str:
    """Return the key of the submenu that the pile can share with the others of its kind.

    Their tokens start with the same letter, as the reserve's `r1` and `r2` do.
    """
    return f"every {pile.token[:1]}"


def route(move: Transfer) -> str:
    return Text("From {source} to {target}", source=move.source.name, target=move.target.name)


def _option(table: Table, click: Click) -> Option:
    label, detail = click_label(table.game, click.moves), price(click) or route(click.move)
    return Option(label, move_control(table, click.moves), detail)


def price(click: Click) -> str:
    points = Plural("Costs {count} point", "Costs {count} points", click.points)
    passes = Plural("Uses {count} pass", "Uses {count} passes", click.passes)
    return joined(" · ", [points if click.points else "", passes if click.passes else ""])
