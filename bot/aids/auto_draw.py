"""The “Draw for me” setting, which skips the turns of the stock that hold nothing."""

from bot.aids.autoplay import draws_until, free_draws, play_with_automatic
from bot.aids.choices import choices
from bot.aids.dead_end import arrangement
from bot.aids.stock_plays import stock_plays
from bot.engine.cards import UNSEEN
from bot.engine.game import Game, stock_cycle
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position

_MAX_TABLES_TRIED = 30


def draws_to_a_useful_card(history: History) -> list[Move]:
    """Return the free draws that reach a card which may play, or [] if the next draw has a cost."""
    game, view = history.game, history.view
    if not (game.stock and game.stock.waste and any(free_draws(game, view))):
        return []
    is_limited = game.stock.passes is not None

    def may_play(position: Position) -> bool:
        # A card that may not come back must not be passed while other moves could make it play.
        known = position.as_seen(history.seen | position.face_up())
        plays = any(game.talon_transfers(known))
        return plays or (is_limited and _waste_may_play(game, known))

    return draws_until(history, may_play)


def with_auto_draws(
    before: History, history: History, *, safe_cards: bool = True, to_seen_cards: bool = False
) -> History:
    """Add draws to the latest step until the player has a choice.

    `before` is the history without that step. Unless `to_seen_cards` is true, nothing is drawn
    while a card that has been seen in the stock can play, because it has a button of its own.
    """
    game, chosen = history.game, history.steps[-1].chosen
    kept = trial = history
    if not (game.stock and game.stock.waste) or _has_choice(game, trial.view):
        return kept
    if not to_seen_cards and any(play.is_free for play in stock_plays(game, trial.view)):
        return kept
    for _ in stock_cycle(game, trial.position):
        if next(free_draws(game, trial.position), None) is None:
            break
        trial = play_with_automatic(trial, [DRAW], safe_cards=safe_cards)
        step, has_choice = trial.steps[-1], _has_choice(game, trial.view)
        # Draws that lead to nothing new would only add to the player's moves.
        if has_choice or step.revealed or step.automatic:
            kept = trial
        if has_choice:
            break
    moves = [move for step in kept.steps[before.cursor :] for move in step.moves]
    return before.play(chosen, moves[len(chosen) :])


def _has_choice(game: Game, view: Position) -> bool:
    assert game.stock
    offered = choices(game, view)
    if game.stock.passes is not None:
        return bool(offered)
    return any(not choice.rarely_helps for choice in offered) or _waste_may_play(game, view)


def _waste_may_play(game: Game, view: Position) -> bool:
    """Say whether moves on the tableau could let the waste's top card play.

    If that card can be drawn again later, this looks one move ahead. Otherwise it looks further,
    and says yes when it cannot tell.
    """
    assert game.stock
    tables, met = [view], {arrangement(game, view)}
    for table in tables:
        if table is not view and game.stock.comes_round_again:
            return False
        for move in game.transfers(table):
            after = game.play(table, move)
            is_unknown = UNSEEN in after.face_up() or len(tables) > _MAX_TABLES_TRIED
            fills_a_space = any(after[pile] != table[pile] for pile in game.talon)
            if is_unknown or fills_a_space or any(game.talon_transfers(after)):
                return True
            if (arranged := arrangement(game, after)) not in met:
                met.add(arranged)
                tables.append(after)
    return False
