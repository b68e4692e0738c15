"""The words that a review's chart and its marked moves share."""

from bot.services.games.table import Table
from bot.solver.review import Kind, Mark
from bot.text import Plural, Text, joined, small


def moves_made(table: Table, cursor: int) -> int:
    """Count moves as the status line does, including each draw and each automatic move."""
    return len(table.history.moves_to(cursor))


def circled(number: int) -> str:
    return chr(ord("①") + number - 1)


def which_move(table: Table, mark: Mark) -> str:
    if mark.kind is Kind.END:
        return Text("The end")
    return Text("Move {move}", move=moves_made(table, mark.cursor) + 1)


def there_was_a_win(moves: int) -> str:
    return Plural("There was a win in {count} move.", "There was a win in {count} moves.", moves)


def hidden_cards_note(table: Table) -> str:
    if table.history.hides_nothing:
        return ""
    return Text("The review sees every hidden card.")


def footnote(*notes: str) -> str:
    return small(joined(" ", notes)) if any(notes) else ""
