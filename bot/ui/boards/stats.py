"""Builds the message for /stats."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from bot.boards.boards import BANKROLL, SCORE
from bot.boards.standing import RECENT_RESULTS, Ending, Recent, Standing
from bot.engine.game import Game
from bot.games import VARIANTS
from bot.render.art import palette
from bot.render.charts.stats import LABEL_ROOM, Bar, Chart, stats_chart
from bot.render.drawing.labels import numeral_key
from bot.services.accounts.servers import Member
from bot.text import Plural, Text, bold, captioned, framed, joined, lines, series, small
from bot.text.numbers import percent
from bot.text.picture_text import PictureText
from bot.ui.boards.menus import more_in_the_menu
from bot.ui.kit import markup
from bot.ui.kit.controls import STATS_PREFIX
from bot.ui.kit.game_menus import played_games_menus
from bot.ui.kit.message import Message, Option, Picture, Row, play_button

_MOST_SUMMARIES = 10
_COLOURS = {Ending.CLEAN: palette.GOLD, Ending.ASSISTED: palette.BLUE, Ending.LOST: palette.SHADOW}
_LEGEND: dict[Ending, str] = {
    Ending.CLEAN: Text("Clean win"),
    Ending.ASSISTED: Text("Assisted win"),
    Ending.LOST: Text("Loss"),
}
_IN_A_LIST = {
    Ending.CLEAN: Text("clean win"),
    Ending.ASSISTED: Text("assisted win"),
    Ending.LOST: Text("loss"),
}
NOT_IN_RATES = Text(
    "Win rates and streaks do not count your first deal, deals that others also play, or "
    "random deals outside Vegas."
)
NOT_IN_RECORDS = Text(
    "Records do not count your first deal, or deals that others also play, such as the daily deal."
)


def stats_message(
    caller_id: int,
    player: Member,
    standings: Sequence[Standing],
    game: Game | None,
    achievements: Mapping[str, int] = {},
) -> Message:
    """The caller's own standings are from everywhere, and another player's from this server."""
    is_own, all_games = player.id == caller_id, Text("All games")
    if is_own:
        where = Text("Ranked games everywhere, all time.")
    else:
        where = Text("Ranked games in this server, all time.")
    title = framed("## {} — {}", game.title if game else all_games, markup.name(player.name))
    heading = lines(
        title, small(joined(" ", [where, NOT_IN_RATES])), *([] if game else _matches(achievements))
    )
    control = f"{STATS_PREFIX}{caller_id}:{player.id}:"
    by_variant = {standing.variant: standing for standing in standings}
    played = [each for key, each in VARIANTS.items() if key in by_variant]
    every_game = [Option(all_games, control, chosen=not game)]
    menus = played_games_menus(f"{control}?", game, lambda g: control + g.key, every_game, played)

    shown = [by_variant[each.key] for each in played if game in (None, each)]
    if not shown:
        invitation = Row(play_button(game)) if is_own else None
        return Message(heading, Text("No ranked game has been finished yet."), invitation, *menus)
    chart, key = _picture(game, shown)
    figures = _one_game(game, shown[0]) if game else _summaries(shown)
    return Message(heading, chart, lines(key, *figures), *menus)


def most_played_first(standings: Sequence[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda standing: -standing.hands)


def _matches(achievements: Mapping[str, int]) -> Iterator[str]:
    if races := achievements.get("race"):
        won, podiums = achievements.get("race-won", 0), achievements.get("race-podium", 0)
        yield Text(
            "**Races** {played} · won {won} · top three {podiums}",
            played=races,
            won=won,
            podiums=podiums,
        )
    if challenges := achievements.get("challenge"):
        yield Text(
            "**Challenges** {played} · won {won}",
            played=challenges,
            won=achievements.get("challenge-won", 0),
        )


def _one_game(game: Game, s: Standing) -> Iterator[str]:
    yield Text(
        "**Played** {played} · **won** {wins} · **clean wins** {clean}",
        played=s.played,
        wins=s.wins,
        clean=s.clean_wins,
    )
    clean, every = (percent(won, s.rated) for won in (s.rated_clean_wins, s.rated_wins))
    if BANKROLL.suits(game):
        games = Plural("{count} hand", "{count} hands", s.rated)
    else:
        games = Plural("{count} winnable deal", "{count} winnable deals", s.rated)
    yield Text(
        "**Win rate** {clean} clean · {every} overall, in {games}",
        clean=clean,
        every=every,
        games=games,
    )
    yield Text(
        "**Clean wins in a row** {now} now · {best} at best", now=s.streak, best=s.best_streak
    )
    if BANKROLL.suits(game):
        yield _bankroll(game, s)
    if records := joined(" · ", _records(game, s)):
        yield Text("**Records in clean wins** {records}", records=records)
    elif s.clean_wins:
        yield small(NOT_IN_RECORDS)


def _bankroll(game: Game, s: Standing) -> str:
    total = game.score_text(s.bankroll)
    hands = Plural("{total} over {count} hand", "{total} over {count} hands", s.hands, total=total)
    average = markup.average(s.bankroll, s.hands)
    if s.open_hand is None:
        return Text("**Bankroll** {hands} · {average} per hand", hands=hands, average=average)
    return Text(
        "**Bankroll** {hands}, one unfinished · {average} per hand", hands=hands, average=average
    )


def _records(game: Game, s: Standing) -> Iterator[str]:
    if s.fewest_moves is not None:
        yield Text("fewest moves {moves}", moves=s.fewest_moves)
    if s.fastest is not None:
        yield Text("fastest {time}", time=markup.duration(s.fastest))
    if s.best_score is not None and SCORE.suits(game):
        yield Text("best score {score}", score=s.best_score)


def _summaries(standings: Sequence[Standing]) -> Iterator[str]:
    yield from map(_summary, most_played_first(standings)[:_MOST_SUMMARIES])
    if len(standings) > _MOST_SUMMARIES:
        yield more_in_the_menu(len(standings) - _MOST_SUMMARIES)


def _summary(s: Standing) -> str:
    game = VARIANTS[s.variant]
    figures = [
        Text(
            "played {played} · won {wins} ({clean} clean)",
            played=s.played,
            wins=s.wins,
            clean=s.clean_wins,
        )
    ]
    if s.open_hand is not None:
        figures.append(
            Text("bankroll {total}, with one hand unfinished", total=game.score_text(s.bankroll))
        )
    elif BANKROLL.suits(game):
        figures.append(Text("bankroll {total}", total=game.score_text(s.bankroll)))
    return lines(bold(game.title), small(joined(" · ", figures)))


def _picture(game: Game | None, standings: Sequence[Standing]) -> tuple[Picture, str]:
    """Return the chart, and the key that explains its labels."""
    played, clean = sum(s.played for s in standings), sum(s.clean_wins for s in standings)
    headlines: dict[str, str] = {
        Text("Played"): framed("{}", played),
        Text("Clean wins"): framed("{}", clean),
    }
    rated, won = sum(s.rated for s in standings), sum(s.rated_clean_wins for s in standings)
    headlines[Text("Clean win rate")] = percent(won, rated)
    if game and BANKROLL.suits(game):
        headlines[Text("Bankroll")] = game.score_text(standings[0].bankroll)
    else:
        headlines[Text("Best streak")] = framed("{}", max(s.best_streak for s in standings))
    recent = sorted(r for s in standings for r in s.recent_results())[-RECENT_RESULTS:]
    alt_text = Text(
        "{figures}. Recent results, oldest first: {results}.",
        figures=series(captioned(*headline) for headline in headlines.items()),
        results=series(_IN_A_LIST[result.ending] for result in recent) or Text("none"),
    )
    draw = partial(stats_chart, headlines, chart := _chart(game, recent))
    key = numeral_key([*headlines, *chart.legend], LABEL_ROOM)
    return Picture.described("stats.png", draw, alt_text), key


def _chart(game: Game | None, recent: Sequence[Recent]) -> Chart:
    labels = _LEGEND | {Ending.LOST: game.scoring.loss} if game else _LEGEND
    legend = {labels[ending]: colour for ending, colour in _COLOURS.items()}
    if game:
        bars = [Bar(result.score, _COLOURS[result.ending]) for result in recent]
        values = [0, *(bar.value for bar in bars)]
        axis = {value: game.score_text(value) for value in (max(values), min(values), 0)}
        return Chart(PictureText(Text("Scores in the latest games"), ""), bars, axis, legend)
    # Different games' scores cannot be compared.
    bars = [Bar(-1 if r.ending is Ending.LOST else 1, _COLOURS[r.ending]) for r in recent]
    sides = {1: PictureText(Text("Won"), "+"), 0: "", -1: PictureText(Text("Lost"), "−")}
    return Chart(PictureText(Text("The latest games"), ""), bars, sides, legend)
