"""Builds the messages for /history and for a finished game's animation."""

from collections.abc import Mapping, Sequence

from bot.games import game_for
from bot.modes import mode_of
from bot.services.games.archive import PAGE_LENGTH, HistoryPage
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.storage.games import Outcome, SavedGame
from bot.text import Text, framed, joined, lines, small
from bot.ui.kit import markup
from bot.ui.kit.board_scores import misses
from bot.ui.kit.controls import HISTORY_PREFIX, Control
from bot.ui.kit.message import Button, Menu, Message, Option, Picture, Row, play_button
from bot.ui.modes import SCREENS
from bot.ui.modes.contest import MatchScreen
from bot.ui.modes.screen import ranking_label
from bot.ui.table import ending

DRAWING = Text("Drawing the animation…")
ABOUT_A_RECORD = Text(
    "This file holds the deal and every move. The `solitaire-bot replay` command can play it back."
)
_WON = Text("won")
_OUTCOMES: dict[str | None, str] = {
    Outcome.UNPLAYED: Text("unplayed"),
    Outcome.DAMAGED: Text("damaged"),
    None: Text("unfinished"),
}


def history_message(
    page: HistoryPage, match_results: Mapping[int, Sequence[str]], guild_id: int | None = None
) -> Message:
    """`match_results` has the achievements that a game's match earned, by the game's id."""
    parts, options = [framed("## {}", Text("Your games"))], []
    if not page.games and not page.unfinished:
        return Message(
            lines(*parts, Text("There are no finished games to show.")), Row(play_button())
        )
    for number, game in enumerate(page.games, (page.number - 1) * PAGE_LENGTH + 1):
        is_won, summary = _result(game, match_results.get(game.id, ()))
        summary = _with_void(summary, page.voids.get(game.id, ()), guild_id)
        sign, title = "🎉" if is_won else "▫️", mode_of(game).display.title(game)
        date = f"<t:{game.played_at // 1000}:d>"
        parts += [framed("`{:>2}` {} **{}** {}", number, sign, title, date), small(summary)]
        options.append(_option(framed("{}. {}", number, title), game, summary))
    if page.unfinished:
        parts.append(small(Text("Unfinished games are at the end of the menu.")))
    for game in page.unfinished:
        label = Text("Finish: {game}", game=mode_of(game).display.title(game))
        summary = _with_void(_summary(game), page.voids.get(game.id, ()), guild_id)
        options.append(_option(label, game, summary))
    paging = Row(
        Button(Text("Newer"), f"{HISTORY_PREFIX}{page.number - 1}", enabled=page.number > 1),
        Button(Text("Older"), f"{HISTORY_PREFIX}{page.number + 1}", enabled=page.has_more),
    )
    games = Menu(Text("Open a game…"), HISTORY_PREFIX, options)
    return Message(lines(*parts), games, paging if page.has_more or page.number > 1 else None)


def animation_message(table: Table, gif: bytes) -> Message:
    alt_text = Text("An animation of the whole game of {game}.", game=table.game.title)
    return Message(
        framed("**{}** · {}", table.title, _summary(table.saved)),
        Picture.described("game.gif", lambda _: gif, alt_text),
        Row(ending.try_button(table)),
    )


def win_message(table: Table, gif: bytes) -> Message:
    alt_text = Text("An animation of a win, from the position in the review.")
    return Message(
        Text("**{game}**, as the solver wins it", game=table.game.title),
        Picture.described("win.gif", lambda _: gif, alt_text),
        Row(ending.try_button(table)),
    )


def _option(label: str, game: SavedGame, summary: str) -> Option:
    return Option(label, Control(game.id, game.revision, Action.SHOW), summary)


def _with_void(summary: str, voided_in: Sequence[int], guild_id: int | None) -> str:
    if not voided_in:
        return summary
    is_here = guild_id in voided_in
    note = Text("voided by a manager here") if is_here else Text("voided by a server's manager")
    return joined(" · ", [note, summary])


def _result(game: SavedGame, achievements: Sequence[str]) -> tuple[bool, str]:
    """Say whether the player won, and how the game went. Winning the deal may not win its match."""
    screen, won_the_deal = SCREENS.get(mode_of(game)), game.outcome == Outcome.WON
    if not (isinstance(screen, MatchScreen) and screen.achievement_for_winning):
        return won_the_deal, _summary(game)
    is_won = screen.achievement_for_winning in achievements
    verdict = Text("match won") if is_won else Text("match not won")
    summary = _summary(game, won=Text("deal won"))
    return is_won, joined(" · ", [verdict if achievements else Text("no result"), summary])


def _summary(game: SavedGame, won: str = _WON) -> str:
    scoring, outcomes = game_for(game.variant).scoring, _OUTCOMES | {Outcome.WON: won}
    score = Text("score {score}", score=scoring.amount(game.score))
    if mode_of(game).allows.misses:
        return joined(
            " · ", [outcomes.get(game.outcome, scoring.stopped), misses(len(game.missed))]
        )
    outcome = scoring.stopped if game.outcome == Outcome.LOST else outcomes[game.outcome]
    return joined(" · ", [outcome, markup.moves(game.moves), score, ranking_label(game)])
