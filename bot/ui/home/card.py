"""Builds the card that /help shows: what a player can play now, and the way to all the rest."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.game import Game
from bot.games import VARIANTS
from bot.modes import MODES, mode_of
from bot.services.play.home import Overview
from bot.storage.games import Outcome, SavedGame
from bot.storage.home import RoundsPlayed
from bot.storage.ids import Actor
from bot.text import Text, bold, framed, joined, lines, small
from bot.ui.boards.weekly_game import weekly_offer
from bot.ui.home.menus import more_menu, new_game_menu
from bot.ui.kit import markup
from bot.ui.kit.board_scores import days_in_a_row
from bot.ui.kit.controls import DAILY_PREFIX, HELP_PREFIX, HOME_PREFIX, PUZZLE_PREFIX
from bot.ui.kit.flow import flowed
from bot.ui.kit.message import Button, Menu, Message, Option, play_button
from bot.ui.modes import SCREENS, tournament
from bot.ui.modes.contest import MatchScreen
from bot.ui.modes.event import event_button, event_summary

GAME_HAS_ENDED = Text("That game has ended. It is in your history.")
_TICKS: dict[str | None, str] = {None: "⏳", Outcome.WON: "✅"}


def home_message(overview: Overview, actor: Actor, news: str = "") -> Message:
    latest, first_button = _latest_game(overview)
    others = list(_other_games(overview))
    contests = list(_contests(overview))
    return Message(
        lines(framed("### {}", Text("Solitaire")), news or latest),
        flowed([first_button, Button(Text("How to play"), HELP_PREFIX)]),
        Menu(Text("Continue another game…"), f"{HOME_PREFIX}?", others) if others else None,
        lines(*(line for line, _ in contests), small(_streak(overview))),
        flowed(button for _, button in contests),
        *weekly_offer(overview.weekly_game, actor.guild_id),
        new_game_menu(overview.unfinished, overview.favourites),
        more_menu(actor),
    )


def _streak(overview: Overview) -> str:
    today, streak = overview.today, overview.profile.streak
    if not (days := streak.on(today)):
        return Text("Win today's puzzle or deal to start a streak.")
    is_at_risk = streak.last_day < today and not streak.has_a_day_off(today)
    warning = Text("win today to keep it") if is_at_risk else ""
    return framed("🔥 {}", joined(" · ", [days_in_a_row(days), warning]))


def _latest_game(overview: Overview) -> tuple[str, Button]:
    if not overview.unfinished:
        return Text("Press **Play** for a game of your own."), play_button()
    title, control, state, _ = _game_option(overview.unfinished[0], overview.now)
    button = Button(Text("Continue"), control, ButtonStyle.success)
    return lines(bold(title), small(state)), button


def _other_games(overview: Overview) -> Iterator[Option]:
    for match in overview.invitations:
        screen = SCREENS[MODES[match.mode]]
        assert isinstance(screen, MatchScreen)
        yield screen.invitation(match)._replace(description=Text("waiting for you"))
    for game in overview.unfinished[1:]:
        yield _game_option(game, overview.now)
    if overview.has_more:
        yield Option(Text("Older games…"), f"{HOME_PREFIX}page:{overview.page + 1}")
    elif overview.page:
        yield Option(Text("Latest games…"), f"{HOME_PREFIX}page:0")


def _game_option(game: SavedGame, now: int) -> Option:
    is_late = game.contest_ends_at is not None and game.contest_ends_at <= now
    late = Text("ended, no longer counts") if is_late else ""
    state = joined(" · ", [markup.moves(game.moves), late])
    return Option(mode_of(game).display.title(game), f"{HOME_PREFIX}game:{game.id}", state)


def _contests(overview: Overview) -> Iterator[tuple[str, Button]]:
    """Yield a line and a button for today's puzzle, today's deal, the tournament and any event."""
    puzzle, deal = overview.puzzle, overview.deal
    yield (
        _of_today(Text("Today's puzzle"), overview.puzzle_game, puzzle),
        Button(Text("Puzzle"), f"{PUZZLE_PREFIX}today", _style(puzzle)),
    )
    yield (
        _of_today(Text("Today's deal"), overview.daily_game, deal),
        Button(Text("Daily deal"), DAILY_PREFIX, _style(deal)),
    )
    if rounds := overview.tournament:
        yield _tournament(rounds), Button(Text("Tournament"), f"{tournament.PREFIX}standings:")
    if event := overview.event:
        yield event_summary(event, overview.now), event_button(event)


def _of_today(title: str, game: Game, entry: SavedGame | None) -> str:
    sign = _TICKS.get(entry.outcome, "❌") if entry else "⬜"
    return framed(
        "{} {} · {}", sign, bold(title), VARIANTS[entry.variant].title if entry else game.title
    )


def _style(entry: SavedGame | None) -> ButtonStyle:
    return ButtonStyle.secondary if entry and entry.outcome else ButtonStyle.primary


def _tournament(rounds: RoundsPlayed) -> str:
    sign, state = "⬜", Text("five deals a week")
    if rounds.finished:
        sign = "✅" if rounds.finished == rounds.total else "⏳"
        state = Text("{done} of {total} played", done=rounds.finished, total=rounds.total)
    return framed("{} {} · {}", sign, bold(Text("Tournament")), state)
