"""The rows of controls under an open table."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.aids.autoplay import may_draw_to_a_new_card
from bot.aids.clicks import Priority, click_label, click_notation
from bot.engine.moves import DRAW
from bot.services.games.moves import BATCH_MOVES_PER_MINUTE
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.text import Plural, Text, bold, joined
from bot.ui.kit.controls import RULES_PREFIX, control
from bot.ui.kit.flow import flowed
from bot.ui.kit.message import Button, Controls, Row
from bot.ui.modes import screen_of
from bot.ui.table import pad
from bot.ui.table.move_menu import kind_key
from bot.ui.table.move_rows import move_rows

NEXT_PLAYABLE = Text("Next playable")
# With the largest pad, more buttons would pass Discord's limit of 40 components.
_MOST_CHOICES = 4


class Panel(NamedTuple):
    rows: list[Controls]
    # The prompt is shown instead of the news of the last move.
    prompt: str = ""
    # These buttons go above the picture, where coming and going cannot move the pad.
    above: Sequence[Button | None] = ()


def playing(table: Table, prompt: str = "", offers: Sequence[Button | None] = ()) -> Panel:
    """`offers` are the answers to the prompt, if it has any."""
    if table.at_dead_end and not offers and not table.advised:
        offers = [*end_game_buttons(table, ButtonStyle.primary), review_button(table)]
        prompt = prompt or joined(" ", [table.news, Text("**Dead end:** no move leads anywhere.")])
    return (_with_the_pad if table.has_pad else _with_the_list)(table, prompt, offers)


def which_move(table: Table, sign: str) -> Panel:
    """Ask which of a pile's moves to play. Those that get no button are in the menu."""
    moves = pad.untried_moves(table, sign)
    prompt = Text("**Which move?**")
    if not moves:
        prompt = Text("You already tried every move from there.")
    elif moves[_MOST_CHOICES:]:
        prompt = Text("**Which move?** The menu has more.")
    buttons = [pad.choice_button(table, move) for move in moves[:_MOST_CHOICES]]
    return Panel(_pad_and_controls(table, sign), prompt, buttons)


def keep_playing(table: Table) -> Button | None:
    """Return the button that dismisses some offers. The pad stays in reach, so it needs none."""
    return None if table.has_pad else back(table, Text("Keep playing"))


def _with_the_pad(table: Table, prompt: str, offers: Sequence[Button | None]) -> Panel:
    above = offers or [pad.advice_button(table), *screen_of(table).buttons(table)]
    return Panel(_pad_and_controls(table), prompt, above)


def _pad_and_controls(table: Table, tapped: str = "") -> list[Controls]:
    return [*pad.pad_rows(table, tapped), _controls(table, pad.draw_button(table))]


def _with_the_list(table: Table, prompt: str, offers: Sequence[Button | None]) -> Panel:
    """The offers take the place of the move buttons, whose moves then go in the menu."""
    own, news = screen_of(table).buttons(table), prompt or screen_of(table).news(table)
    if offers or (table.guidance and table.guidance.moves):
        rows = move_rows(table, news, offers or own, Priority.ADVISED)
    else:
        rows = move_rows(table, news, [_next_playable_button(table), *own])
    return Panel([rows, _controls(table, _draw_button(table))], prompt)


def _controls(table: Table, draw: Button | None) -> Row:
    """A chat grows upwards, so this last row stays under the finger as others come and go."""
    can_undo = table.history.cursor > 0 and not table.undo_refusal
    undo = Button(Text("Undo"), control(table, Action.UNDO), enabled=can_undo)
    hint = Button(Text("Hint"), control(table, Action.HINT), enabled=not table.at_dead_end)
    return Row(
        draw,
        undo if table.mode.allows.undo else None,
        hint if table.mode.allows.hints else None,
        *screen_of(table).controls(table),
        Button(Text("More"), control(table, Action.MORE)),
    )


def more(table: Table, *, private: bool = False, is_owner: bool = True) -> Panel:
    if not is_owner:
        return _more_for_a_helper(table)
    others = [
        _sharing_button(table),
        solver_button(table),
        Button(Text("Rules"), RULES_PREFIX + table.game.key),
        share_button(table) if private and table.may_be_shown else None,
    ]
    redo = Button(Text("Redo"), control(table, Action.REDO), enabled=table.history.can_redo)
    # The last row has nothing that ends the game, because a double click on More lands there.
    last = Row(
        back(table, Text("Back")),
        redo if table.mode.allows.undo else None,
        Button(Text("Type moves"), control(table, Action.OPEN_FORM)),
    )
    return Panel([flowed(end_game_buttons(table, ButtonStyle.secondary)), flowed(others), last])


def _more_for_a_helper(table: Table) -> Panel:
    give_up = Button(table.game.scoring.stop, control(table, Action.GIVE_UP))
    rules = Button(Text("Rules"), RULES_PREFIX + table.game.key)
    last = Row(
        back(table, Text("Back")), Button(Text("Type moves"), control(table, Action.OPEN_FORM))
    )
    return Panel([Row(rules, give_up if table.saved.belongs_to_channel else None), last])


def _sharing_button(table: Table) -> Button | None:
    if table.is_shared:
        return Button(Text("Take my table back"), control(table, Action.TAKE_BACK))
    ask = Button(Text("Ask for help"), control(table, Action.ASK_FOR_HELP))
    return ask if table.mode.allows.help else None


def solver_button(table: Table) -> Button | None:
    if table.mode.allows.solver:
        return Button(Text("Can I still win?"), control(table, Action.ASK_SOLVER))
    return None


def review_button(table: Table) -> Button | None:
    if table.is_begun and table.may_be_shown:
        return Button(Text("Review"), control(table, Action.REVIEW))
    return None


def share_button(table: Table) -> Button:
    return Button(Text("Share"), control(table, Action.SHARE))


def from_pile(table: Table, key: str) -> Panel:
    piles = table.game.piles
    names: dict[str, str] = {kind_key(pile): pile.kind for pile in piles}
    name = (names | {pile.key: pile.name for pile in piles}).get(key, key)
    prompt = Text("Moves from {pile}:", pile=name)
    rows = move_rows(table, prompt, least=Priority.MENU_ONLY, pile=key)
    return Panel([rows, Row(back(table, Text("Back")))], prompt)


def question(table: Table, action: Action, argument: str = "") -> Panel:
    """Ask whether to go ahead."""
    asked, answer = _wording(table, action, argument)
    prompt = joined(" ", [bold(asked), _cost(table, action)])
    yes = control(table, action, argument)._replace(confirmed=True)
    # The confirm button is kept out of the last row, where a double click would land on it.
    style = ButtonStyle.success if action is Action.ASK_FOR_HELP else ButtonStyle.danger
    buttons = [Button(answer, yes, style), back(table, Text("Keep playing"))]
    # These two are asked in the middle of play, when the pad must not move.
    if table.has_pad and action in (Action.UNDO, Action.HINT):
        return _with_the_pad(table, prompt, buttons)
    return Panel([Row(button) for button in buttons], prompt)


def _wording(table: Table, action: Action, argument: str) -> tuple[str, str]:
    """Return the question, and the label of the button that confirms it."""
    match action:
        case Action.UNDO:
            return Text("Undo?"), Text("Undo anyway")
        case Action.HINT:
            return Text("Take a hint?"), Text("Take the hint")
        case Action.ASK_SOLVER:
            return Text("Ask the solver?"), Text("Ask")
        case Action.PLAY_BATCH:
            return Text("Play the moves that you typed?"), Text("Play them")
        case Action.ASK_FOR_HELP:
            return Text("Let anyone in this channel play your table?"), Text("Ask for help")
        case Action.REVIEW:
            return Text("End this game to review it?"), Text("Review")
        case Action.RESTART:
            return Text("End this game and restart the deal as practice?"), Text("Restart")
        case Action.NEW_DEAL if argument.isdigit():
            asked = Text("End this game and play deal {number} as practice?", number=argument)
            return asked, Text("New deal")
        case Action.NEW_DEAL:
            return Text("End this game and start a new deal?"), Text("New deal")
        case _:
            return table.game.scoring.ask_to_stop(), table.game.scoring.stop


def _cost(table: Table, action: Action) -> str:
    match action:
        case Action.UNDO:
            return Text(
                "That move showed a new card. If you undo it, the game will no longer count as "
                "clean."
            )
        case Action.HINT | Action.ASK_FOR_HELP:
            return Text("The game will no longer count as clean.") if table.saved.clean else ""
        case Action.PLAY_BATCH:
            return Plural(
                "That is more than {count} card move typed in a minute, so the game will no "
                "longer count as clean.",
                "That is more than {count} card moves typed in a minute, so the game will no "
                "longer count as clean.",
                BATCH_MOVES_PER_MINUTE,
            )
        case Action.ASK_SOLVER:
            return Text("The solver sees every card, so the game will no longer count as clean.")
        case _:
            return screen_of(table).cost_of_ending(table)


def back(table: Table, label: str) -> Button:
    return Button(label, control(table, Action.BACK), ButtonStyle.primary)


def _draw_button(table: Table) -> Button | None:
    game, view = table.game, table.scene.view
    if not game.stock:
        return None
    is_advised = set(table.advised) == {DRAW} and not table.advice_is_to_draw
    draws = table.advised if is_advised else [DRAW]
    return Button(
        click_label(game, draws),
        control(table, Action.MOVE, click_notation(game, draws)),
        ButtonStyle.success if is_advised else ButtonStyle.primary,
        # Deal stays enabled while the stock has cards, so that pressing it can explain a refusal.
        enabled=game.can_draw(view) or bool(view[game.stock]),
    )


def _next_playable_button(table: Table) -> Button | None:
    """Once the whole stock has been seen, the cards that play have buttons of their own."""
    if not may_draw_to_a_new_card(table.game, table.scene.view):
        return None
    style = ButtonStyle.success if table.advice_is_to_draw else ButtonStyle.primary
    return Button(NEXT_PLAYABLE, control(table, Action.NEXT_PLAYABLE), style)


def end_game_buttons(table: Table, style: ButtonStyle) -> list[Button]:
    give_up = Button(table.game.scoring.stop, control(table, Action.GIVE_UP))
    if table.mode.allows.why_no_restart:
        return [give_up]
    return [
        Button(Text("New deal"), control(table, Action.NEW_DEAL, table.next_deal), style),
        Button(Text("Restart"), control(table, Action.RESTART), enabled=table.saved.moves > 0),
        give_up,
    ]
