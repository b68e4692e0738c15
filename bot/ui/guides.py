"""/rules and /help."""

from collections.abc import Iterable

from discord import SelectOption

from bot.engine.game import Game
from bot.games import VARIANTS
from bot.render.diagram import diagram, layout_scene
from bot.render.words import alt_text
from bot.ui.controls import RULES_PREFIX, TURN_PAGE_PREFIX
from bot.ui.message import Message, Picture, Row, button, menu, message, play_button

_HELP = """\
## Solitaire
`/solitaire` deals a game, or brings yours back. Choose a `game`, give a `deal` number to \
practise, or keep it `private`. Every click is saved.
`/daily` is one deal a day for everyone. `/race` puts friends on the same deal. `/history` has \
your finished games.
`/rules` teaches each game. `/move` plays typed moves: `7h 8s, as home, draw`.
`/leaderboard` and `/stats` compare players. `/settings` has a four-colour deck and a text table. \
`/privacy` exports or erases your data. `/server` is for those who manage one.
### Under the table
**7♥ → 8♠** makes that whole move. Rarer moves are in the menu.
**Draw** turns the stock. **Next playable** draws until a card can be played.
**Undo** takes back one click. **Hint** suggests a move, from only the cards that you have seen.
**More** has redo, typing, rules, restart, new deal, give up, and **Can I still win?**
Yellow cards have just moved. Safe cards go home by themselves. A long column shows the middle \
of a run as its suits or as dots, and may put two cards in a row, the left one under the right.
### What counts
Outside Vegas, a deal is proved winnable unless its table says “random deal”. Such deals, and \
random ones, are **ranked**: giving one up after a move is a loss. It is **clean** until you take \
a hint, ask the solver, or undo a move that showed a new card. A numbered or restarted deal is \
**practice**."""


def help_message() -> Message:
    play = play_button()
    return message(_HELP, Row(play, button("Rules", RULES_PREFIX)))


def rules_message(game: Game) -> Message:
    guide = game.guide
    scores = [
        f"`{game.score_text(points, signed=True):>6}` {label}" for label, points in guide.scores
    ]
    sections = {
        "Rules": _bullets(guide.rules),
        "Score": "\n".join(scores),
        "Tips": _bullets(guide.tips),
        **guide.asides,
    }
    games = [
        SelectOption(label=other.title, value=TURN_PAGE_PREFIX + other.key)
        for other in VARIANTS.values()
    ]
    return message(
        f"## {game.title}\n{guide.goal} {game.particulars}".strip(),
        Picture(f"{game.key}.png", diagram(game), alt_text(layout_scene(game))),
        "\n".join(f"### {heading}\n{body}" for heading, body in sections.items()),
        Row(play_button(game, named=True)),
        menu("Another game…", TURN_PAGE_PREFIX, games),
    )


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
