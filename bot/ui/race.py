"""A race's one public message. It shows no card."""

from discord import ButtonStyle

from bot.games import VARIANTS
from bot.services.races import FEWEST, MOST, RACE_MINUTES, placings, race_time
from bot.storage.races import WON, Race, Racer
from bot.ui import markup
from bot.ui.controls import RACE_PREFIX
from bot.ui.message import Item, Message, Row, button, message

_BAR_LENGTH = 10


def race_message(race: Race, now: int) -> Message:
    def control(label: str, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Item:
        return button(label, f"{RACE_PREFIX}{action}:{race.id}:{race.variant}", style)

    title, is_over = f"## 🏁 Race — {VARIANTS[race.variant].title}", now >= race.ends_at
    if race.started_at is None and is_over:
        again = control("New race", "rematch", ButtonStyle.primary)
        return message(f"{title}\nNobody started it, so the lobby has closed.", Row(again))
    if race.started_at is None:
        names = ", ".join(markup.name(racer.name) for racer in race.racers) or "nobody yet"
        terms = (
            f"-# {FEWEST} to {MOST} players, one winnable deal, no hints, {RACE_MINUTES} minutes. "
            f"The lobby closes {markup.countdown(race.ends_at)}."
        )
        row = Row(
            control("Join", "join", ButtonStyle.primary),
            control("Start", "start", ButtonStyle.success),
            control("Leave", "leave"),
        )
        return message(f"{title}\n{terms}\n**In ({len(race.racers)}):** {names}", row)

    lanes = "\n".join(_lane(race, place, racer, is_over) for place, racer in placings(race))
    if is_over:
        by_time = any(racer.finished_at is None for racer in race.racers)
        state = "Time is up, so progress decides." if by_time else "Everyone has finished."
        return message(
            f"{title}\n-# {state}\n{lanes}", Row(control("Rematch", "rematch", ButtonStyle.primary))
        )
    state = f"It ends {markup.countdown(race.ends_at)}, and then progress decides."
    row = Row(
        control("Open my table", "table", ButtonStyle.primary),
        control("Refresh", "refresh"),
    )
    return message(f"{title}\n-# {state}\n{lanes}", row)


def rivals(race: Race, player_id: int) -> str:
    """For a racer's own table, from which the public message has scrolled away."""
    best = next((racer for _, racer in placings(race) if racer.player_id != player_id), None)
    own = race.racer(player_id)
    return f"you {own.progress}%, {markup.name(best.name)} {best.progress}%" if own and best else ""


def _lane(race: Race, place: int, racer: Racer, is_over: bool) -> str:
    filled = racer.progress * _BAR_LENGTH // WON or int(racer.progress > 0)
    state = f"{racer.progress}%"
    if racer.progress == WON:
        state = f"won in {markup.duration(race_time(race, racer))}" + ", assisted" * racer.assisted
    elif racer.finished_at is not None:
        state += ", gave up"
    has_place = racer.progress == WON or (is_over and racer.progress > 0)
    medal = markup.MEDALS.get(place, f"`{place}`") + " " if has_place else ""
    bar = "🟩" * filled + "⬛" * (_BAR_LENGTH - filled)
    return f"{medal}**{markup.name(racer.name)}** — {state}\n{bar}"
