"""/stats."""

from collections.abc import Iterator, Sequence

from discord import SelectOption

from bot.boards.standing import RECENT_RESULTS, Ending, Recent, Standing
from bot.engine.game import Game
from bot.games import VARIANTS
from bot.render import palette
from bot.render.stats_card import Bar, Chart, stats_card
from bot.render.words import counted
from bot.services.accounts import Member
from bot.ui import markup
from bot.ui.controls import STATS_PREFIX
from bot.ui.message import Message, Picture, Row, menu, message, play_button

_COLOURS = {Ending.CLEAN: palette.GOLD, Ending.ASSISTED: palette.BLUE, Ending.LOST: palette.SHADOW}
_ENDINGS = {Ending.CLEAN: "Clean win", Ending.ASSISTED: "Assisted win", Ending.LOST: "Loss"}
_LEFT_OUT = "Rates and streaks leave out dailies, races and, except in Vegas, random deals."


def stats_message(
    caller_id: int, player: Member, standings: Sequence[Standing], game: Game | None
) -> Message:
    """The caller's own standings are from everywhere, and another player's from this server."""
    where = "everywhere" if player.id == caller_id else "in this server"
    title = f"## {game.title if game else 'All games'} — {markup.name(player.name)}"
    heading = f"{title}\n-# Ranked games {where}, all time. {_LEFT_OUT}"
    control = f"{STATS_PREFIX}{caller_id}:{player.id}:"
    played = [key for key in VARIANTS if any(standing.variant == key for standing in standings)]
    options = [SelectOption(label=VARIANTS[key].title, value=control + key) for key in played]
    games = menu(
        "Another game…", control + "?", [SelectOption(label="All games", value=control), *options]
    )

    shown = [
        s for key in played for s in standings if s.variant == key and game in (None, VARIANTS[key])
    ]
    if not shown:
        play = play_button(game)
        invitation = [Row(play)] * (player.id == caller_id)
        return message(heading, "No ranked game has been finished yet.", *invitation, games)
    figures = _one_game(game, shown[0]) if game else map(_summary, shown)
    return message(heading, _card(game, shown), "\n".join(figures), games)


def _one_game(game: Game, s: Standing) -> Iterator[str]:
    yield f"**Played** {s.played:,} · **won** {s.wins:,}, of which **clean** {s.clean_wins:,}"
    clean_rate, rate = (markup.percent(won, s.rated) for won in (s.rated_clean_wins, s.rated_wins))
    among = counted(s.rated, "hand" if game.for_stakes else "winnable deal")
    yield f"**Win rate** {clean_rate} clean · {rate} in all, of {among}"
    yield f"**Clean wins in a row** {s.streak:,} now · {s.best_streak:,} at best"
    if game.for_stakes:
        hand = ", one still open" if s.open_hand is not None else ""
        yield (
            f"**Bankroll** {game.score_text(s.bankroll)} over {counted(s.hands, 'hand')}{hand} · "
            f"{markup.average(s.bankroll, s.hands)} a hand"
        )
    records = {
        "fewest moves": s.fewest_moves,
        "fastest": None if s.fastest is None else markup.duration(s.fastest),
        "best score": s.best_score and f"{s.best_score:,}" if game.wins_differ_in_score else None,
    }
    if held := [f"{label} {value}" for label, value in records.items() if value is not None]:
        yield f"**Records in clean wins** {' · '.join(held)}"


def _summary(s: Standing) -> str:
    game = VARIANTS[s.variant]
    bankroll = f" · bankroll {game.score_text(s.bankroll)}" if game.for_stakes else ""
    bankroll += ", with a hand open" * (s.open_hand is not None)
    figures = f"played {s.played:,} · won {s.wins:,} ({s.clean_wins:,} clean){bankroll}"
    return f"**{game.title}**\n-# {figures}"


def _card(game: Game | None, standings: Sequence[Standing]) -> Picture:
    played, clean = sum(s.played for s in standings), sum(s.clean_wins for s in standings)
    headlines = {"Played": f"{played:,}", "Clean wins": f"{clean:,}"}
    rated, won = sum(s.rated for s in standings), sum(s.rated_clean_wins for s in standings)
    headlines["Clean win rate"] = markup.percent(won, rated)
    if game and game.for_stakes:
        headlines["Bankroll"] = game.score_text(standings[0].bankroll)
    else:
        headlines["Best streak"] = f"{max(s.best_streak for s in standings):,}"
    recent = sorted(r for s in standings for r in s.recent_results())[-RECENT_RESULTS:]
    figures = ", ".join(f"{label}: {figure}" for label, figure in headlines.items())
    endings = ", ".join(_ENDINGS[result.ending].lower() for result in recent) or "none"
    alt_text = f"{figures}. Recent results, oldest first: {endings}."
    return Picture("stats.png", stats_card(headlines, _chart(game, recent)), alt_text)


def _chart(game: Game | None, recent: Sequence[Recent]) -> Chart:
    legend = {_ENDINGS[ending]: colour for ending, colour in _COLOURS.items()}
    if game:
        bars = [Bar(result.score, _COLOURS[result.ending]) for result in recent]
        values = [0, *(bar.value for bar in bars)]
        axis = {value: game.score_text(value) for value in (max(values), min(values), 0)}
        return Chart("Scores in the latest games", bars, axis, legend)
    # Different games' scores cannot be compared.
    bars = [Bar(-1 if r.ending is Ending.LOST else 1, _COLOURS[r.ending]) for r in recent]
    return Chart("The latest games", bars, {1: "Won", 0: "", -1: "Lost"}, legend)
