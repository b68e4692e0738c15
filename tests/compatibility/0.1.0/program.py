"""A program written against 0.1.0. What it printed there is in program.txt."""

import io
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from bot.transcript import write_line
from PIL import Image

from bot.engine.autoplay import play_with_automatic
from bot.engine.cards import Card
from bot.engine.choices import choices
from bot.engine.dead_end import proving
from bot.engine.game import Game
from bot.engine.guide import Guide
from bot.engine.history import History
from bot.engine.layout import to_layout
from bot.engine.moves import Move, Refusal
from bot.engine.notation import parse_move
from bot.engine.piles import FOUNDATION_SUITS, Column, Foundation
from bot.engine.position import Award, Position
from bot.games import VARIANTS
from bot.records import game_record, replay_record
from bot.render.animation import animation
from bot.render.art import CardStyle
from bot.render.diagram import diagram
from bot.render.grid import grid_for
from bot.render.news import narrate
from bot.render.scene import Scene
from bot.render.table import picture
from bot.render.words import alt_text
from bot.settings import load_settings
from bot.solver.hints import hint
from bot.solver.solve import solve


class OpenColumn(Column):
    rule = "Columns build down, in any suit"
    run_rule = "Only one card moves at a time"

    def builds(self, parent: Card, card: Card) -> bool:
        return parent.rank == card.rank + 1

    def joins(self, parent: Card, card: Card) -> bool:
        return False


class Tens(Game):
    key, title = "tens", "Tens"
    guide = Guide(
        name="Tens",
        goal="Send all 52 cards home.",
        rules=["Columns build down in any suit, one card at a time."],
        scores=[Award("Cards sent home", 10)],
        tips=["Empty a column early."],
    )

    def __init__(self) -> None:
        homes = [Foundation(x, suit) for x, suit in enumerate(FOUNDATION_SUITS, 3)]
        columns = [OpenColumn(n, dealt=6 if n <= 2 else 5) for n in range(1, 11)]
        self.piles = [*homes, *columns]
        self.tableau = [[column] for column in columns]

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        yield self.guide.scores[0].times(self.cards_home(after) - self.cards_home(before))


def colours(data):
    """Its size, and whether it has the four-colour deck's orange."""
    image = Image.open(io.BytesIO(data)).convert("RGB")
    return image.size, (228, 112, 0) in [colour for _, colour in image.getcolors()]


game = VARIANTS["tens"] = Tens()
game.piles[-1].name = "the last column"
game.homes[0].went = "flew home"
start = History.begin(game, game.deal(3))
print([choice.label for choice in choices(game, start.view)], hint(start).reason)
for typed in ("7h 99", "2c f", "kd 1"):
    try:
        parse_move(game, start.position, typed)
    except Refusal as refusal:
        print("Refused: " + str(refusal))

# An easy deal: high cards go deepest, but for two in the first column.
cards = [card for column in range(10) for card in game.deck[::-1][column::10]]
cards[4], cards[5] = cards[5], cards[4]
easy = History.begin(game, tuple(cards))
verdict, moves, _ = solve(game, easy.position, lambda states: states > 20_000)
line = write_line(game, moves).split(",")
won = replay_record(
    json.dumps({"variant": "tens", "layout": to_layout(game, cards), "moves": line})
)
print(verdict, game.is_won(won.position), won.position.tally)
print(narrate(play_with_automatic(won.undo().undo().undo(), moves[-3:-2])).endswith("flew home."))
print([(label, points) for label, points in game.guide.scores], any(proving(game, start.view)))

history = play_with_automatic(start, [parse_move(game, start.position, "ah f")])
record = game_record(history, 3)
print(json.dumps(record), replay_record(json.dumps(record)).position.score, narrate(history))
print(write_line(game, game.legal_moves(start.position)))

scene = Scene.of(start)
four = Scene(game, start.view, four_colour=True)
print(alt_text(scene), colours(diagram(game)))
for shown in (scene, four, replace(scene, four_colour=True), replace(four, four_colour=False)):
    print(shown.four_colour, colours(picture(shown)))
print(Scene(game, start.view, frozenset(), True) == four)
print(colours(animation(start, four_colour=True)), colours(animation(start, True, 10**6)))
print(colours(animation(start)), colours(animation(start, False)))
style = CardStyle(100, 132, 45, four_colour=True)
print(style.ink("D"), style._replace(four_colour=False).ink("D"), CardStyle(1, 1, 1, True).ink("C"))
print(grid_for(game, four_colour=True).card.four_colour, grid_for(game, False).card.four_colour)

klondike = VARIANTS["klondike-draw1"]
table = History.begin(klondike, klondike.deal(1))
table = play_with_automatic(table, [parse_move(klondike, table.position, "7s 1")])
print(klondike.title.upper(), table.position.tally, [pile.name for pile in klondike.piles])
print(load_settings({"SOLVER_WORKERS": "3"}, Path("absent.env")).workers)
