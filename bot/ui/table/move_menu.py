"""The entries of the menu of moves, which the pad and the list of moves both have."""

from collections.abc import Sequence

from bot.aids.clicks import Click, click_label, click_notation
from bot.engine.moves import DRAW, Move, Transfer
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
    by_pile: dict[str, list[Click]] = {}
    # Stock cards come first, because they are here only for their cost or for lack of room.
    for click in sorted(offered, key=lambda click: click.moves[0] is not DRAW):
        by_pile.setdefault(click.move.source.key, []).append(click)
    options = {key: [_option(table, c) for c in moves] for key, moves in by_pile.items()}
    while sum(map(len, options.values())) > max(room, len(options)):
        key = max(options, key=lambda key: len(options[key]))
        label = Text("From {pile}…", pile=by_pile[key][0].move.source.name)
        count = markup.moves(len(by_pile[key]))
        options[key] = [Option(label, control(table, Action.PICK_PILE, key), count)]
    return [option for group in options.values() for option in group]


def route(move: Transfer) -> str:
    return Text("From {source} to {target}", source=move.source.name, target=move.target.name)


def _option(table: Table, click: Click) -> Option:
    label, detail = click_label(table.game, click.moves), price(click) or route(click.move)
    return Option(label, move_control(table, click.moves), detail)


def price(click: Click) -> str:
    points = Plural("Costs {count} point", "Costs {count} points", click.points)
    passes = Plural("Uses {count} pass", "Uses {count} passes", click.passes)
    return joined(" · ", [points if click.points else "", passes if click.passes else ""])
