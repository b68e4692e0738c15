"""Writes the page of games and its pictures from what /rules shows. Run it with `make docs`."""

from collections.abc import Iterator
from pathlib import Path

from bot.engine.game import Game
from bot.games import VARIANTS
from bot.games.names import simplified
from bot.render.table.diagram import diagram
from bot.ui.kit.game_menus import facts

PAGE = Path(__file__).parent / "playing/games.md"
_INTRODUCTION = """\
<!-- `make docs` writes this page from the guides in bot/games. -->
# Games

To play one of these, give `/solitaire` its name or its key, as in `/solitaire game:freecell`.
`/rules` shows the same rules in Discord.

Your score depends only on your moves, and it can go below zero. There is no time bonus, so a slow
connection costs you no points."""


def families() -> list[list[Game]]:
    """The variants that share each guide."""
    sharing: dict[str, list[Game]] = {}
    for game in VARIANTS.values():
        sharing.setdefault(game.guide.name, []).append(game)
    return list(sharing.values())


def page() -> str:
    blocks = [block for games in families() for block in _section(games)]
    return "\n\n".join([_INTRODUCTION, *blocks]) + "\n"


def _section(games: list[Game]) -> Iterator[str]:
    guide = games[0].guide
    yield f"## {guide.name}"
    yield f'<img src="{_picture(games[0])}" width="420" alt="The layout of {guide.name}">'
    yield guide.goal
    yield "\n".join(f"- {rule}" for rule in guide.rules)
    if games[1:]:
        yield "Those are the rules of the first variant. The table says how the others differ."
    yield _table("Key", "Variant", {f"`{game.key}`": _variant(game, games[0]) for game in games})
    scores = {
        label: game.score_text(points, signed=True)
        for game in games
        for label, points in game.guide.scores
    }
    yield _table("What scores", "Points for each", scores)
    for heading, text in {"Tips": " ".join(guide.tips), **guide.sections}.items():
        yield f"**{heading}.** {text}"


def _variant(game: Game, first: Game) -> str:
    own = (rule for rule in game.guide.rules if rule not in first.guide.rules)
    return " ".join([f"{game.title} · {facts(game)}.", *own])


def _table(left: str, right: str, rows: dict[str, str]) -> str:
    return "\n".join(f"| {a} | {b} |" for a, b in ((left, right), ("---", "---"), *rows.items()))


def _picture(game: Game) -> str:
    return f"../images/{simplified(game.guide.name)}.png"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
    for first, *_ in families():
        (PAGE.parent / _picture(first)).write_bytes(diagram(first))
