"""Shows puzzles, and the daily puzzle's result that a player can post."""

from discord import ButtonStyle

from bot.boards.boards import PUZZLE
from bot.boards.periods import day_name, over_everywhere_at
from bot.modes.contest import is_over
from bot.modes.puzzle import DAILY_PUZZLE, PAST_PUZZLE, RATED_PUZZLE, PuzzleReport, moves_spent
from bot.render.art import palette
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.solver.puzzles.engine_par import counts_draws
from bot.solver.puzzles.finding import MISSES
from bot.storage.games import Outcome
from bot.storage.posted_results import PostedResult
from bot.text import Text, bold, framed, joined, lines, series, small
from bot.ui.kit import markup
from bot.ui.kit.board_scores import misses
from bot.ui.kit.controls import PUZZLE_PREFIX, RULES_PREFIX, Control, control
from bot.ui.kit.message import Box, Button, Message, Row
from bot.ui.kit.reminders import reminder_button
from bot.ui.modes.day import (
    DayScreen,
    daily_button,
    day_report,
    own_streak,
    post_button,
    puzzle_button,
)
from bot.ui.modes.screen import Audience, Ending, Screen
from bot.ui.puzzles import answer, task
from bot.ui.puzzles.past import past_button, practice_control

FINDING = Text("Finding a puzzle…")
_RIGHT, _AFTER_A_MISS, _STUCK, _NOT_REACHED = "🟩🟨🟥⬜"
_MORE_PUZZLES = Button(Text("More puzzles"), f"{PUZZLE_PREFIX}rated")


class PuzzleScreen(Screen):
    shows_score = False

    def status(self, table: Table, audience: Audience) -> list[str]:
        """The rule is here, since a question takes the place of the news."""
        missed = len(table.saved.missed)
        lives = "❤️" * (MISSES - missed) + "🖤" * missed
        return [
            table.game.title,
            misses(missed) if table.preferences.text_table else lives,
            Text("the next mistake ends it") if missed == MISSES - 1 else "",
            self.stakes(table),
            table.game.guide.reminder,
        ]

    def notes(self, table: Table) -> list[str]:
        return list(task.buried_cards(table))

    def stakes(self, table: Table) -> str:
        """Say what the puzzle counts for, if that needs saying."""
        return ""

    def news(self, table: Table) -> str:
        if table.tried:
            return joined(" ", [task.last_miss(table), task.goal(table)])
        if table.history.cursor:
            return joined(" ", ["✅", table.news, task.goal(table)])
        return joined(" ", [task.goal(table), task.what_is_free(table.game)])

    def controls(self, table: Table) -> list[Button]:
        """They depend only on the game, so that they never move or give a move away."""
        rules = Button(Text("Rules"), RULES_PREFIX + table.game.key)
        if not task.has_foundations(table.game):
            return [rules]
        all_home = Button(task.ALL_HOME, control(table, Action.ALL_HOME))
        # Beside Draw there is no room for Rules, which More has too.
        return [all_home] if table.game.stock else [all_home, rules]

    def cost_of_ending(self, table: Table) -> str:
        return Text("It counts as not solved.")

    def summary(self, table: Table) -> str:
        time = markup.duration(table.saved.played_at - table.saved.started_at)
        return joined(" · ", [_squares(table), misses(len(table.saved.missed)), time])


class DailyPuzzleScreen(PuzzleScreen, DayScreen):
    mode = DAILY_PUZZLE

    def stakes(self, table: Table) -> str:
        return Text("ended, no longer counts") if is_over(table.saved, table.now) else ""

    def summary(self, table: Table) -> str:
        late = "" if table.saved.ranked else Text("too late to count")
        return joined(" · ", [super().summary(table), late])

    def next_step(self, table: Table) -> Button:
        return puzzle_button() if is_over(table.saved, table.now) else post_button(table)

    def ending(self, table: Table, audience: Audience) -> Ending:
        if table.may_be_shown:
            return _with_the_answer(table, _MORE_PUZZLES, past_button())
        day, is_reminded = audience.report_as(PuzzleReport) or (None, None)
        report = [_final_miss(table), *day_report(table, PUZZLE, day)]
        if table.saved.outcome != Outcome.WON:
            when = markup.countdown(over_everywhere_at(table.saved.contest or 0))
            report.append(small(Text("The answer is shown {when}.", when=when)))
        buttons = [daily_button(ButtonStyle.secondary), _MORE_PUZZLES, past_button()]
        if is_reminded is not None:
            buttons.append(reminder_button(is_on=is_reminded))
        if day and (last := day.last_closed) and last.outcome == Outcome.LOST:
            label = Text("Answer for {date}", date=day_name(last.contest or 0))
            buttons.append(Button(label, Control(last.id, last.revision, Action.SHOW)))
        return Ending(_headline(table), report=report, buttons=buttons)

    def result_message(self, table: Table, audience: Audience) -> Message:
        """The result names no card or move, so that it spoils nothing for other players."""
        meanings = {
            _RIGHT: Text("right first time"),
            _AFTER_A_MISS: Text("after a mistake"),
            _STUCK: Text("stuck here"),
            _NOT_REACHED: Text("not reached"),
        }
        key = series(framed("{} {}", s, meanings[s]) for s in meanings if s in _squares(table))
        report = audience.report_as(PuzzleReport)
        content = lines(
            framed("### {} — {}", table.title, markup.name(audience.player)),
            joined(" · ", [bold(_headline(table)), table.game.title]),
            self.summary(table),
            own_streak(table, report.day if report else None),
            small(
                Text("Each square is one draw: {meanings}", meanings=key)
                if counts_draws(table.game)
                else Text("Each square is one move: {meanings}", meanings=key)
            ),
        )
        colour = palette.GOLD if table.saved.outcome == Outcome.WON else palette.FELT_LIGHT
        return Message(Box(content, colour), Row(puzzle_button()))

    def squares(self, table: Table) -> str:
        return _squares(table)

    def outcome(self, result: PostedResult) -> str:
        game = result.game
        if game.outcome != Outcome.WON:
            return Text("Not solved")
        time = markup.duration(game.played_at - game.started_at)
        return framed("🎉 {}", joined(" · ", [misses(len(game.missed)), time]))

    def play_button(self) -> Button:
        return puzzle_button()


class RatedPuzzleScreen(PuzzleScreen):
    mode = RATED_PUZZLE

    def stakes(self, table: Table) -> str:
        return Text("rated {rating}", rating=str(task.puzzle_at(table).rating.shown))

    def cost_of_ending(self, table: Table) -> str:
        return Text("It counts as not solved, and lowers your rating.")

    def next_step(self, table: Table) -> Button:
        return Button(Text("Next puzzle"), f"{PUZZLE_PREFIX}next", ButtonStyle.primary)

    def ending(self, table: Table, audience: Audience) -> Ending:
        before, after = table.saved.rating_before or 0, table.saved.rating_after or 0
        change = f"{after - before:+}".replace("-", "−")
        rating = Text("**Your rating: {rating}** ({change})", rating=str(after), change=change)
        ending = _with_the_answer(table, past_button())
        return ending._replace(report=[*ending.report, rating])


class PastPuzzleScreen(PuzzleScreen):
    mode = PAST_PUZZLE

    def cost_of_ending(self, table: Table) -> str:
        return Text("This is practice, so it costs nothing, and shows you the answer.")

    def next_step(self, table: Table) -> Button:
        return past_button(ButtonStyle.primary)

    def ending(self, table: Table, audience: Audience) -> Ending:
        again = Button(Text("Try again"), practice_control(table.saved.contest))
        return _with_the_answer(table, again)


def _headline(table: Table) -> str:
    if table.saved.outcome != Outcome.WON:
        return Text("Not solved")
    par = task.counted(table.game, task.puzzle_at(table).text.par)
    return framed("🎉 {}", Text("Solved in {moves}", moves=par))


def _final_miss(table: Table) -> str:
    return small(task.last_miss(table)) if len(table.saved.missed) == MISSES else ""


def _with_the_answer(table: Table, *others: Button) -> Ending:
    """An unsolved puzzle's answer is listed, and can be watched like any other."""
    buttons = [answer.watch_button(table), *others]
    if table.saved.outcome == Outcome.WON:
        return Ending(_headline(table), buttons=buttons)
    report = [_final_miss(table), small(answer.listed_answer(table))]
    # In words, the table at the start is what makes sense of the list.
    start = answer.start_in_words(table) if table.preferences.text_table else ""
    return Ending(_headline(table), start, report, buttons)


def _squares(table: Table) -> str:
    """Return a square for each move of par. Play after the last draw belongs to the last one."""
    history, par = table.history, task.puzzle_at(table).text.par
    missed = {min(par - 1, moves_spent(history, cursor)) for cursor, _ in table.saved.missed}
    is_solved = table.saved.outcome == Outcome.WON
    made = par if is_solved else min(par - 1, moves_spent(history, history.cursor))
    squares = "".join(_AFTER_A_MISS if move in missed else _RIGHT for move in range(made))
    return (squares + _STUCK + _NOT_REACHED * par)[:par]
