"""Builds the pages of /server where a manager looks at a player's results, and voids one."""

from discord import ButtonStyle

from bot.boards.boards import BOARDS
from bot.boards.periods import Span
from bot.games import game_for
from bot.modes import mode_of
from bot.services.accounts.servers import Member
from bot.services.moderation.voids import PAGE_LENGTH, ListedResult, ResultsPage
from bot.storage.games import Outcome, SavedGame
from bot.storage.progress.server_results import HeldPlace, Kind
from bot.text import Text, bold, framed, joined, lines, small
from bot.ui.kit import markup
from bot.ui.kit.board_scores import misses
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.kit.message import Button, Menu, Message, Option, Row
from bot.ui.modes.screen import ranking_label
from bot.ui.server.panel import MODERATION

_KINDS = {
    Kind.ALL: Text("All results"),
    Kind.RECORDS: Text("Results that hold a record"),
    Kind.CONTESTS: Text("Dailies and matches"),
    Kind.VOIDED: Text("Voided results"),
}
_MOST_PLACES = 6


def results_page(page: ResultsPage, news: str = "") -> Message:
    player, kind, number = page.player, page.kind, page.number
    parts, options = [_heading(player), news], []
    for position, result in enumerate(page.results, (number - 1) * PAGE_LENGTH + 1):
        note = Text("voided") if result.is_voided else joined("", map(_place, result.places[:1]))
        summary = joined(" · ", [_with_progress(result), note])
        parts += [framed("`{:>2}` {}", position, _dated_title(result)), small(summary)]
        label = framed("{}. {}", position, title(result.game))
        control = f"{_control('result', player, kind, number)}:{result.game.id}"
        options.append(Option(label, control, _with_progress(result)))
    if not options:
        parts.append(Text("This list is empty."))
    kinds = [
        Option(label, _control("results", player, each, 1), chosen=each is kind)
        for each, label in _KINDS.items()
    ]
    return Message(
        lines(*parts),
        Menu(Text("Choose a result…"), f"{SERVER_PREFIX}result:", options) if options else None,
        Menu(_KINDS[kind], f"{SERVER_PREFIX}results:", kinds),
        Row(
            Button(Text("Back"), MODERATION.control),
            Button(
                Text("Newer"), _control("results", player, kind, number - 1), enabled=number > 1
            ),
            Button(
                Text("Older"), _control("results", player, kind, number + 1), enabled=page.has_more
            ),
        ),
    )


def result_page(player: Member, result: ListedResult, kind: Kind, number: int) -> Message:
    """Show one result. `kind` and `number` name the list that the manager has come from."""
    if result.is_voided:
        label, action, style = Text("Restore"), "restore", ButtonStyle.primary
        effect = Text("This result is voided. Restoring it makes it count here again.")
    else:
        label, action, style = Text("Void"), "void", ButtonStyle.danger
        effect = Text(
            "Voiding takes this result out of this server's leaderboards, matches and ladder. "
            "Titles and roles follow. It shows in the log and in the player's history. You can "
            "restore it."
        )
    places = map(small, map(_place, result.places[:_MOST_PLACES]))
    return Message(
        lines(_heading(player), _dated_title(result), _with_progress(result), *places),
        effect,
        Row(
            Button(Text("Back"), _control("results", player, kind, number)),
            Button(label, f"{_control(action, player, kind, number)}:{result.game.id}", style),
        ),
    )


def void_news(*, is_voided: bool, has_changed: bool) -> str:
    if not has_changed:
        return Text("That had been done already, so nothing has changed.")
    return Text("The result is voided.") if is_voided else Text("The result counts again.")


def title(game: SavedGame) -> str:
    return mode_of(game).display.title(game)


def outcome(game: SavedGame) -> str:
    """Say how a game went. Of a shared deal, this tells no more than its leaderboard does."""
    is_won, scoring = game.ranked and game.outcome == Outcome.WON, game_for(game.variant).scoring
    score = "" if game.contest else Text("score {score}", score=scoring.amount(game.score))
    if not is_won:
        return joined(" · ", [Text("did not win"), score])
    time = Text("not timed") if game.typed else markup.duration(game.played_at - game.started_at)
    if mode_of(game).allows.misses:
        return joined(" · ", [Text("won"), misses(len(game.missed)), time])
    return joined(" · ", [Text("won"), markup.moves(game.moves), time, score, ranking_label(game)])


def _with_progress(result: ListedResult) -> str:
    is_short = result.progress is not None and result.game.outcome != Outcome.WON
    return joined(" · ", [outcome(result.game), f"{result.progress}%" if is_short else ""])


def _heading(player: Member) -> str:
    return framed("## {}", Text("Results of {name}", name=markup.name(player.name)))


def _dated_title(result: ListedResult) -> str:
    """A daily's title has its date. When it was played, perhaps in another server, is not shown."""
    date = "" if result.is_daily else f"<t:{result.game.played_at // 1000}:d>"
    return joined(" ", [bold(title(result.game)), date])


def _place(held: HeldPlace) -> str:
    span = Span(held.period.partition(" ")[0])
    return framed("{} · {} · {}", markup.ordinal(held.place), BOARDS[held.board].title, span.label)


def _control(action: str, player: Member, kind: Kind, number: int) -> str:
    return f"{SERVER_PREFIX}{action}:{player.id}:{kind}:{number}"
