"""Which games give puzzles, and how each one's are found."""

from collections.abc import Callable
from typing import Any

from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Fills, Homes, Lifts, Rules
from bot.engine.draws import Draws
from bot.engine.game import Game
from bot.engine.position import Position
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import Shape, Takes
from bot.solver.puzzles.column_par import ColumnPar
from bot.solver.puzzles.engine_par import FewestDraws, FewestDrawsUpOrDown, FewestMoves
from bot.solver.puzzles.par import (
    ParModel,
)
from bot.solver.puzzles.sources import Source, after_casual_play, after_easy_joins, before_a_win

# A recipe is the model that counts the moves, and the source of the positions.
Recipe = tuple[Callable[[Any, Position], ParModel], Source]


def gives_puzzles(game: Game) -> bool:
    """Say whether the game's endgames need thought, with every card in sight."""
    return _recipe(game) is not None


def par_model(game: Game, position: Position) -> ParModel:
    model, _ = recipe_of(game)
    return model(game, position)


def recipe_of(game: Game) -> Recipe:
    recipe = _recipe(game)
    assert recipe
    return recipe


def _recipe(game: Game) -> Recipe | None:
    """Choose by the rules. Stored puzzles hash a model's states, so a game must keep its model."""
    if isinstance(game, ColumnGame):
        return _column_recipe(game.rules)
    if not isinstance(game, RemovalGame):
        return None
    # A removal game's puzzles count draws, and their models know only these two kinds of stock.
    rules = game.rules
    if rules.takes is Takes.THIRTEEN and rules.open_stock:
        return FewestDraws, before_a_win
    if rules.takes is Takes.CHAIN and game.stock and game.talon[-1].dealt:
        return (
            FewestDrawsUpOrDown,
            after_casual_play if rules.shape is Shape.PEAKS else before_a_win,
        )
    return None


def _column_recipe(rules: Rules) -> Recipe | None:
    if rules.homes is Homes.TAKE_RUNS and len(rules.suits) <= 2:
        return FewestMoves, after_easy_joins
    if not _has_plain_rules(rules):
        return None
    if rules.draws is Draws.FOR_EVER:
        return FewestMoves, before_a_win
    return ColumnPar, before_a_win


def _has_plain_rules(rules: Rules) -> bool:
    """Say whether the models know every one of the rules. If not, their pars would be wrong."""
    known_stocks = (
        (Draws.NEVER,) if rules.cells else (Draws.NEVER, Draws.ONTO_COLUMNS, Draws.FOR_EVER)
    )
    return (
        rules.decks == rules.turn == 1
        and not (rules.reserve or rules.wraps or rules.both_ways)
        and rules.draws in known_stocks
        # Where any card can be lifted, there are too many ways to win.
        and rules.lifts in (Lifts.ONE_CARD, Lifts.BY_ROOM, Lifts.RUN, Lifts.RUN_IN_SUIT)
        and rules.fills in (Fills.ANY_CARD, Fills.KINGS, Fills.NOTHING)
        and rules.homes in (Homes.KEEP, Homes.GIVE_BACK, Homes.TAKE_RUNS)
    )
