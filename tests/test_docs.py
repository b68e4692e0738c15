import re
from pathlib import Path

from bot.engine import scoring
from bot.games import freecell
from bot.render.diagram import diagram
from docs import games_page
from tests.tables import random_play

ROOT = Path(__file__).parents[1]


def test_the_page_of_games_is_current():
    assert games_page.PAGE.read_text("utf-8") == games_page.page(), "run make docs"


def test_the_example_game_plays():
    [code] = re.findall(
        "```python(.*?)```", (ROOT / "docs/adding-a-game.md").read_text("utf-8"), re.S
    )
    names = vars(scoring) | vars(freecell)
    exec(code, names)
    game = names["Tens"]()
    assert max(history.position.score for history in random_play(game, 1)) > 0
    assert diagram(game).startswith(b"\x89PNG")


def test_links_lead_to_files():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for link in re.findall(r'(?:\]\(|src=")([\w./-]+)[#")]', page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
