"""Writes the page of games and its pictures from what /rules shows. Run it with `make docs`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bot.engine.about import Family
from bot.engine.described_game import DescribedGame
from bot.engine.game import Game
from bot.games import VARIANTS
from bot.games.groups import best_known, changes_from, compared_with
from bot.games.names import simplified
from bot.render.table.diagram import diagram

PAGE = Path(__file__).parent / "playing/games.md"
_INTRODUCTION = """\
<!-- `make docs` writes this page from the guides in bot/games. -->
# Games

To play one of these, give `/solitaire` its name or its key, as in `/solitaire game:freecell`.

This page gives the rules of each family's best-known games, and says how the others differ. In
Discord, `/rules` has the whole rules of every game, with a picture, tips, the length of a win and
the share of deals that can be won.

Your score depends only on your moves, and it can go below zero. There is no time bonus, so a slow
connection costs you no points."""


def page() -> str:
    blocks = [block for family in Family for block in _family(family)]
    return "\n\n".join([_INTRODUCTION, _contents(), *blocks]) + "\n"


def _games_of(family: Family) -> list[list[Game]]:
    """Return the variants that share each guide, with the best-known games' first."""
    sharing: dict[str, list[Game]] = {game.guide.name: [] for game in best_known(family)}
    for game in VARIANTS.values():
        if game.about.family is family:
            sharing.setdefault(game.guide.name, []).append(game)
    return list(sharing.values())


def _has_a_section(variants: list[Game]) -> bool:
    """A game with code of its own needs one too, since it cannot be compared with another."""
    return any(
        game.about.is_well_known
        or game in best_known(game.about.family)
        or not isinstance(game, DescribedGame)
        for game in variants
    )


def _contents() -> str:
    def row(family: Family) -> tuple[str, str]:
        anchor = family.value.lower().replace(" ", "-")
        names = (first.guide.name for first, *_ in _games_of(family))
        return f"[{family.value}](#{anchor})", ", ".join(names)

    return _table(("Family", "Games"), map(row, Family))


def _family(family: Family) -> Iterator[str]:
    yield f"## {family.value}"
    for variants in filter(_has_a_section, _games_of(family)):
        yield from _section(variants)
    others = [game for games in _games_of(family) if not _has_a_section(games) for game in games]
    yield f"### Other games {family.value[0].lower()}{family.value[1:]}"
    for usual in best_known(family):
        alike = [game for game in others if compared_with(game) is usual]
        yield _table(
            ("Game", "Key", f"How it differs from {usual.title}", "Skill"),
            (
                (g.title, f"`{g.key}`", _how_it_differs(g, usual), g.about.skill.value)
                for g in alike
            ),
        )


def _section(games: list[Game]) -> Iterator[str]:
    first, guide = games[0], games[0].guide
    yield f"### {guide.name}"
    yield f'<img src="{_picture(first)}" width="420" alt="The layout of {guide.name}">'
    yield guide.goal
    yield "\n".join(f"- {rule}" for rule in guide.rules)
    if games[1:]:
        yield "Those are the rules of the first variant. The table says how the others differ."
        yield _table(
            ("Variant", "Key", "How it differs", "Skill"),
            (
                (g.title, f"`{g.key}`", _how_it_differs(g, first), g.about.skill.value)
                for g in games
            ),
        )
    else:
        yield f"Key `{first.key}` · {first.about.skill.value}"
    scores = {
        label: game.score_text(points, signed=True)
        for game in games
        for label, points in game.guide.scores
    }
    yield _table(("What scores", "Points for each"), scores.items())
    for heading, text in {"Tips": " ".join(guide.tips), **guide.sections}.items():
        yield f"**{heading}.** {text}"


def _how_it_differs(game: Game, usual: Game) -> str:
    return ", ".join(changes_from(usual, game))


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


def _picture(game: Game) -> str:
    return f"../images/{simplified(game.guide.name)}.png"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
    for family in Family:
        for first, *_ in filter(_has_a_section, _games_of(family)):
            (PAGE.parent / _picture(first)).write_bytes(diagram(first))
