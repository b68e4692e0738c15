"""Shows a challenge: its invitation, the opponent's progress and the result."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.games import VARIANTS
from bot.modes.challenge import CHALLENGE, decliner, was_not_played, winner
from bot.modes.contest import is_over
from bot.modes.match import Scoreboard
from bot.render.charts.progress import LINES, chart
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.storage.contests.matches import Contender, Match
from bot.storage.games import Outcome
from bot.text import Text, bold, framed, joined, lines, small
from bot.ui.kit import markup
from bot.ui.kit.controls import control
from bot.ui.kit.message import Button, Message, Option, Picture, Row
from bot.ui.modes.contest import MatchScreen, stopped_progress
from bot.ui.modes.screen import Audience, Ending

PREFIX = "challenge:"


class ChallengeScreen(MatchScreen):
    mode = CHALLENGE
    # The end screen needs the space for its chart.
    shows_score = False
    achievement_for_winning = "challenge-won"

    def invitation(self, match: Match) -> Option:
        title = Text("Challenge · {game}", game=VARIANTS[match.variant].title)
        return Option(title, f"{PREFIX}play:{match.id}")

    def status(self, table: Table, audience: Audience) -> list[str]:
        return [markup.moves(table.saved.moves), *super().status(table, audience)]

    def match_message(self, scoreboard: Scoreboard, now: int) -> Message:
        match = scoreboard.match
        if not match.is_over(now):
            return _invitation(match, _name(match.contenders[1]))
        rematch = Row(_button(match.id, Text("Rematch"), "rematch", ButtonStyle.primary))
        if was_not_played(match):
            return Message(lines(_title(match), _why_void(match)), rematch)
        heading = lines(_title(match), bold(_verdict(match)))
        return Message(heading, _chart(match), lines(*_result(scoreboard)), rematch)

    def standing(self, table: Table, audience: Audience) -> str:
        """Compare the player's progress with the opponent's after the same number of moves."""
        scoreboard = audience.report_as(Scoreboard)
        openers = scoreboard.match.openers if scoreboard else []
        other = next((one for one in openers if one.player_id != table.saved.player_id), None)
        if not other or not other.moves:
            return super().standing(table, audience)
        *_, their_progress = (
            progress for moves, progress in other.progress_line if moves <= table.saved.moves
        )
        name = framed("👻 {}", _name(other))
        return Text(
            "you {own}%, {name} {theirs}%", own=table.progress, name=name, theirs=their_progress
        )

    def next_step(self, table: Table) -> Button:
        if is_over(table.saved, table.now):
            return _button(table.saved.contest, Text("Rematch"), "rematch", ButtonStyle.primary)
        return _button(table.saved.contest, Text("Result"), "result", ButtonStyle.primary)

    def ending(self, table: Table, audience: Audience) -> Ending:
        if not (scoreboard := audience.report_as(Scoreboard)):
            return Ending()
        match = scoreboard.match
        if not match.is_over(table.now):
            when = markup.countdown(match.ends_at)
            return Ending(
                report=[
                    Text(
                        "The result comes once you have both played, or {when} at the latest.",
                        when=when,
                    )
                ]
            )
        look_back = [Button(Text("Review"), control(table, Action.REVIEW))]
        if table.saved.outcome == Outcome.WON:
            look_back.append(Button(Text("Animation"), control(table, Action.ANIMATION)))
        if was_not_played(match):
            return Ending(report=[_why_void(match)], buttons=look_back)
        picture = "" if table.preferences.text_table else _chart(match)
        # The player's own moves and time follow the headline, so it never names the other player.
        if (best := winner(match)) and best.player_id != table.saved.player_id:
            headline: str = Text("You lose the challenge")
        else:
            headline = _verdict(match)
        return Ending(headline, picture, list(_result(scoreboard)), look_back)


def first_invitation(match: Match) -> Message:
    """Build the invitation that notifies the challenged player."""
    challenged = match.contenders[1].player_id
    parts = _invitation(match, markup.mention(challenged)).parts
    return Message(*parts, pings=[challenged]).of_server(match.guild_id)


def _invitation(match: Match, challenged: str) -> Message:
    call = Text(
        "**{name}** challenges **{other}**.",
        name=_name(match.contenders[0]),
        other=challenged,
    )
    terms = Text(
        "You each get one try at the same winnable deal, with no hints. If you both win, a "
        "clean game comes first, then fewer moves, then less time. It ends {when}.",
        when=markup.countdown(match.ends_at),
    )
    opened = (Text("{name} has started.", name=_name(one)) for one in match.openers)
    row = Row(
        _button(match.id, Text("Play"), "play", ButtonStyle.primary),
        None if match.contenders[1].opened_at else _button(match.id, Text("Decline"), "decline"),
        _button(match.id, Text("Refresh"), "refresh"),
    )
    return Message(lines(_title(match), call, small(terms), *opened), row)


def _name(contender: Contender) -> str:
    """A banned player is not named."""
    return markup.name("" if contender.banned else contender.name)


def _title(match: Match) -> str:
    return framed("## ⚔️ {}", Text("Challenge · {game}", game=VARIANTS[match.variant].title))


def _button(
    match_id: int | None, label: str, action: str, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(label, f"{PREFIX}{action}:{match_id}", style)


def _why_void(match: Match) -> str:
    if declined := decliner(match):
        return Text("{name} declined, so it does not count.", name=_name(declined))
    return Text("The challenge does not count, because the players did not both start in time.")


def _verdict(match: Match) -> str:
    if best := winner(match):
        return Text("🏆 {name} wins the challenge", name=_name(best))
    return Text("Neither wins the challenge")


def _chart(match: Match) -> Picture:
    progress_lines = [contender.progress_line for contender in match.contenders]
    return Picture.described(
        "challenge.png", lambda _: chart(progress_lines), Text("Progress, move by move.")
    )


def _result(scoreboard: Scoreboard) -> Iterator[str]:
    match, (wins, losses, *_) = scoreboard.match, scoreboard.meetings
    for square, contender in zip(LINES.values(), match.contenders, strict=True):
        yield framed("{} **{}** — {}", square, _name(contender), _summary(match, contender))
    one, other = (_name(contender) for contender in match.contenders)
    score = framed("{} {}–{} {}", one, wins, losses, other)
    head_to_head = Text("Head to head: {score}", score=score) if wins or losses else ""
    yield small(joined(" ", [Text("Progress, move by move."), head_to_head]))


def _summary(match: Match, contender: Contender) -> str:
    if not contender.is_placed:
        return Text("does not count")
    if not contender.has_won:
        return stopped_progress(contender) or Text(
            "{progress}%, unfinished", progress=contender.progress
        )
    time = markup.duration(CHALLENGE.results.time_taken(match.started_at, contender))
    ranking_label = Text("assisted") if contender.assisted else Text("clean")
    return joined(" · ", [markup.moves(contender.moves), time, ranking_label])
