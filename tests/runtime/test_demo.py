"""The demo, played on a phone's screen in Chromium."""

import os
import re
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.games import VARIANTS

CHROMIUM = shutil.which("chromium")
# This is the height of the page's list of messages.
WINDOW = 500
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="It needs chromium"
)


@pytest.fixture
async def page(start):
    demo = await (await start("demo")).says("Ctrl-C stops it")
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = await browser.new_page(viewport={"width": 390, "height": 720}, has_touch=True)
        await page.goto(re.search(r"http://\S+", demo.output)[0])
        yield page
        await browser.close()
    assert "Traceback" not in demo.output


async def settled(page):
    await expect(page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
    # A bare expression would be evaluated again at each poll, which the page forbids.
    await page.wait_for_function("() => [...document.images].every(i => i.complete && i.src)")
    # On a busy machine, simcord's page can lose its place while a picture loads.
    await page.locator(".channel-message").last.evaluate(
        "message => message.parentElement.parentElement.scrollTo(0, 1e6)"
    )


async def send(page, text):
    await page.locator("#channel-composer-input").fill(text)
    await page.locator("#send-message").tap()


async def test_the_first_minute(page):
    newest = page.locator(".channel-message").last
    await expect(page.get_by_text("Welcome!")).to_be_in_viewport()
    await expect(page.locator("#viewer-picker option")).to_have_count(4)
    await expect(newest).to_contain_text("0 moves · clean")
    await expect(newest).not_to_contain_text("random deal")
    await settled(page)
    draw = newest.get_by_role("button", name="Draw", exact=True)
    await expect(draw).to_be_in_viewport()
    await draw.tap()
    await expect(newest).to_contain_text("Drew")

    await send(page, "/solitaire game:freecell deal:6")
    await expect(newest).to_contain_text("FreeCell")
    await settled(page)
    menu = newest.get_by_text("Other moves")
    await menu.tap()
    option = page.get_by_role("option", name=re.compile("From column")).first
    await settled(page)
    await expect(option).to_be_in_viewport()
    await option.tap()
    await expect(newest).to_contain_text("to cell a")

    await send(page, "/race")
    await expect(newest).to_contain_text("The lobby closes in 15 minutes")


async def test_a_table_fits_the_screen_and_no_row_wraps(page):
    for game in ("freecell", "gypsy", "klondike-draw1"):
        await assert_fits(page, VARIANTS[game])


async def assert_fits(page, game):
    newest = page.locator(".channel-message").last
    await send(page, f"/solitaire game:{game.key} deal:2")
    await expect(newest).to_contain_text(game.title)
    await expect(newest).to_contain_text("deal 2")
    for _ in range(6):
        await settled(page)
        status, buttons = newest.get_by_text("deal 2"), newest.locator(".component-button")
        rows = await buttons.evaluate_all(
            "all => all.map(button => button.parentElement.getBoundingClientRect().toJSON())"
        )
        assert max(row["height"] for row in rows) < 40
        assert rows[-1]["bottom"] - (await status.bounding_box())["y"] <= WINDOW
        before = await status.inner_text()
        await buttons.first.tap()
        await expect(status).not_to_have_text(before)
