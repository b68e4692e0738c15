"""Tells the player what a puzzle asks for, and why a move was wrong."""

from collections.abc import Iterator

from bot.aids.choices import labels
from bot.engine.cards import rank_label
from bot.engine.game import Game
from bot.engine.moves import DRAW
from bot.engine.piles.chains import UpOrDownWaste
from bot.engine.piles.homes import Foundation
from bot.modes.puzzle import moves_left
from bot.notation.strict import read_line
from bot.services.games.table import Table
from bot.solver.puzzles.engine_par import counts_draws
from bot.solver.puzzles.par import Fewest
from bot.storage.contests.puzzles import StoredPuzzle
from bot.text import Plural, Text, bold, joined

# Translators: a short button, which sends home every card that can go.
ALL_HOME = Text("All home")


def puzzle_at(table: Table) -> StoredPuzzle:
    assert table.puzzle
    return table.puzzle


def has_foundations(game: Game) -> bool:
    return any(isinstance(home, Foundation) for home in game.homes)


def counted(game: Game, count: int) -> str:
    """Return a number of whatever the game's puzzles count."""
    if counts_draws(game):
        return Plural("{count} draw", "{count} draws", count)
    return Plural("{count} move", "{count} moves", count)


def goal(table: Table) -> str:
    left = moves_left(puzzle_at(table), table.history)
    if not counts_draws(table.game):
        return Plural("**Win in {count} move.**", "**Win in {count} moves.**", left)
    if not left:
        return Text("**Clear the table with no more draws.**")
    return Plural(
        "**Clear the table in {count} draw.**", "**Clear the table in {count} draws.**", left
    )


def what_is_free(game: Game) -> str:
    if not has_foundations(game):
        return ""
    if game.stock:
        return Text("Draws and moves home are free.")
    return Text("Moves home are free, but keep any card that you need.")


def buried_cards(table: Table) -> Iterator[str]:
    """List the cards of the stock and the waste that can still come into play, top card first."""
    game, view = table.game, table.scene.view
    piles = {pile: view[pile][::-1] for pile in game.talon}
    if game.stock and isinstance(game.stock.waste, UpOrDownWaste):
        piles = {game.stock: piles[game.stock][: moves_left(puzzle_at(table), table.history)]}
    for pile, cards in piles.items():
        # Suits do not matter in a game that is won by clearing the table.
        names = [rank_label(card.rank) if game.won_by_clearing else str(card) for card in cards]
        if names:
            yield Text("{pile}: {cards}", pile=pile.heading, cards=bold(" ".join(names)))


def last_miss(table: Table) -> str:
    game = table.game
    moves = read_line(game, table.history.position, table.tried[-1])
    is_all_home = moves[1:] and DRAW not in moves and has_foundations(game)
    named = ALL_HOME if is_all_home else joined(", ", labels(game, moves))
    return joined(
        " ",
        [Text("❌ {move} is wrong, so it was taken back.", move=named), _what_it_would_take(table)],
    )


def _what_it_would_take(table: Table) -> str:
    puzzle = puzzle_at(table)
    # With no search, it is still proved that the move does not keep par.
    over_par = Fewest(moves_left(puzzle, table.history) + 1, is_exact=False)
    moves, is_exact = table.win_after_miss or over_par
    if moves is None:
        return Text("It could then never be won.")
    if is_exact:
        return Text("It would then take {moves}.", moves=counted(table.game, moves))
    return Text("It would then take at least {moves}.", moves=counted(table.game, moves))
