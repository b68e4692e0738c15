"""Shows a tournament: its standings, each round's result and the manager's choice of games."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.engine.game import Game
from bot.games import VARIANTS
from bot.games.groups import find_group, front_group
from bot.modes.contest import is_over
from bot.modes.tournament import POINTS, TOURNAMENT, Standings, Total, points_for
from bot.services.contests.tournaments import next_round
from bot.services.games.table import Table
from bot.storage.contests.contenders import Place
from bot.storage.contests.matches import Match
from bot.text import Text, bold, captioned, framed, joined, lines, series, small
from bot.ui.kit import markup
from bot.ui.kit.game_facts import time_and_skill
from bot.ui.kit.game_menus import group_menu, menu_of_games
from bot.ui.kit.markup import points
from bot.ui.kit.message import Button, Menu, Message, Option, Row
from bot.ui.modes.contest import MatchScreen, place_among
from bot.ui.modes.screen import Audience, Ending

PREFIX, GAMES_PREFIX = "tournament:", "tournament-games:"


class TournamentScreen(MatchScreen):
    mode = TOURNAMENT

    def next_step(self, table: Table) -> Button:
        return Button(Text("Next deal"), f"{PREFIX}play:", ButtonStyle.primary)

    def ending(self, table: Table, audience: Audience) -> Ending:
        standings = [Button(Text("Standings"), f"{PREFIX}standings:")]
        if not (own := audience.report_as(Place)):
            return Ending(buttons=standings)
        place, players, contender = own
        earned = points_for(place, contender)
        placed = bold(place_among(place, players, with_medal=contender.has_won)) if earned else ""
        so_far = "" if is_over(table.saved, table.now) else Text("so far")
        return Ending(report=[joined(" · ", [placed, points(earned), so_far])], buttons=standings)


def tournament_message(standings: Standings, caller: str, *, manages: bool) -> Message:
    rounds = standings.rounds
    totals = [_line(place, total, len(rounds)) for place, total in standings.totals]
    terms = Text(
        "Play five deals in any order, with one try each and no hints. The top places in each "
        "deal earn {points} points. It ends {when}.",
        points=series(POINTS),
        when=markup.countdown(rounds[0].ends_at),
    )
    coming, name = next_round(rounds, standings.entries), markup.name(caller)
    own = Text("{name} has played all five.", name=name)
    if coming:
        own = Text("Next for {name}: **{game}**", name=name, game=VARIANTS[coming.variant].title)
    options = [
        Option(
            _named(match.round or 0, VARIANTS[match.variant]),
            f"{PREFIX}play:{match.id}",
            _state(match, standings, caller),
        )
        for match in rounds
    ]
    return Message(
        lines(
            framed("## 🏆 {}", Text("This week's tournament")),
            small(terms),
            *(totals or [Text("Nobody has played yet.")]),
            own,
        ),
        Row(
            Button(Text("Next deal"), f"{PREFIX}play:", ButtonStyle.primary),
            Button(Text("Choose the games"), f"{GAMES_PREFIX}0:") if manages else None,
        ),
        Menu(Text("The five deals…"), f"{PREFIX}?", options),
    ).of_server(rounds[0].guild_id)


def games_message(
    rounds: Sequence[Match],
    chosen: Sequence[Game],
    number: int,
    group_key: str,
    favourites: Sequence[Game],
) -> Message:
    """`chosen` are the games for later weeks. `number` is the round being chosen for, if any."""
    games = [VARIANTS[match.variant] for match in rounds]
    changes = [
        "" if later is game else Text("from next week: {game}", game=later.title)
        for game, later in zip(games, chosen or games, strict=True)
    ]
    slots = [
        Option(_named(n, game), f"{GAMES_PREFIX}{n}:", change, chosen=n == number)
        for n, (game, change) in enumerate(zip(games, changes, strict=True), 1)
    ]
    prefix = f"{GAMES_PREFIX}{number}:"
    group = find_group(group_key, favourites) or front_group(favourites)
    menus = [
        group_menu(f"{GAMES_PREFIX}??", prefix, group, favourites),
        menu_of_games(f"{GAMES_PREFIX}???", group, None, lambda g: prefix + g.key, favourites),
    ]
    holds = Text(
        "Your choice applies every week. It also applies this week if nobody has started that deal."
    )
    return Message(
        lines(
            framed("## {}", Text("The tournament's games")),
            *(joined(" — ", [slot.label, slot.description]) for slot in slots),
            small(holds),
        ),
        Menu(Text("Change a deal…"), f"{GAMES_PREFIX}?", slots),
        *(menus if number else []),
        Row(Button(Text("Let the bot choose"), f"{GAMES_PREFIX}0:any")) if chosen else None,
    )


def _named(number: int, game: Game) -> str:
    return framed("{} · {}", number, game.title)


def _state(match: Match, standings: Standings, caller: str) -> str:
    if not (own := standings.entries.get(match.id)):
        return time_and_skill(VARIANTS[match.variant])
    state = "" if own.finished_at else Text("in progress")
    return captioned(caller, joined(" · ", [state, points(standings.points[match.id])]))


def _line(place: int, total: Total, rounds: int) -> str:
    sign = markup.MEDALS.get(place, f"`{place:>2}`") if total.points else "` –`"
    played = Text("{done} of {total}", done=total.rounds, total=rounds)
    return framed("{} {} — {} · {}", sign, markup.name(total.name), points(total.points), played)
