import re
from pathlib import Path

import pytest

from bot.games import dealt_stock, removal
from bot.render.table.diagram import diagram
from bot.solver.solve import solve
from docs import games_page
from tests.solver.positions import wins

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/**/*.md"))


def test_the_page_of_games_is_current():
    assert games_page.PAGE.read_text("utf-8") == games_page.page(), "run make docs"


@pytest.mark.parametrize(
    ("name", "beside", "first_rule"),
    [
        ("Thirties", dealt_stock, "Columns build down in alternating colours"),
        ("Staircase", removal, "You can play an uncovered card"),
    ],
)
def test_the_example_games_play(name, beside, first_rule):
    page = ROOT / "docs/contributing/adding-a-game.md"
    [code] = re.findall(f"```python\n(class {name}.*?)```", page.read_text("utf-8"), re.S)
    names = vars(beside).copy()
    exec(code, names)
    game = names[name]()
    starts = (game.start(game.deal(number)) for number in range(1, 31))
    assert any(wins(game, s, solve(game, s, lambda states: states > 30_000).moves) for s in starts)
    assert game.guide.rules[0].startswith(first_rule)
    assert diagram(game).startswith(b"\x89PNG")


def prose(page):
    return re.sub("```.*?```", "", page.read_text("utf-8"), flags=re.S)


def links(page):
    """The file and the anchor of each link or picture that stays inside the project."""
    for link in re.findall(r'(?:\]\(|src=")([^")]+)', prose(page)):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    headings = re.findall("^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_to_files_and_headings():
    for page in [README, *PAGES]:
        for file, anchor in links(page):
            assert file.exists(), f"{page.name} links to {file}"
            assert not anchor or anchor in anchors(file), f"{page.name} links to {file}#{anchor}"


def test_the_readme_lists_every_page():
    assert {file for file, _ in links(README)} >= set(PAGES)
