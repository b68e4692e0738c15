"""The demo, played on a phone's screen in Chromium."""

import os
import re
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from benchmarks.population import fill_stock
from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.storage.schema import open_database
from bot.ui.table.pad_layout import pad_layout

CHROMIUM = shutil.which("chromium")
# This is the height of the page's list of messages.
WINDOW = 500
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="It needs chromium"
)


@pytest.fixture
async def demo_database(tmp_path):
    """It is stocked, so that no search in the background slows the browser."""
    async with open_database(tmp_path / "solitaire-demo.db") as database:
        await fill_stock(database)
        yield database


@pytest.fixture
async def no_first_deal(demo_database):
    await demo_database.write("DELETE FROM proven_deals WHERE variant = $1", DEFAULT_VARIANT)


@pytest.fixture
async def page(start, demo_database):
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
    await expect(page.locator(".channel-message").last.locator("figure img")).to_be_visible()
    # A bare expression would be evaluated again at each poll, which the page forbids.
    await page.wait_for_function("() => [...document.images].every(i => i.complete && i.src)")
    # On a busy machine, simcord's page can lose its place while a picture loads.
    await page.locator(".channel-message").last.evaluate(
        "message => message.parentElement.parentElement.scrollTo(0, 1e6)"
    )


async def send(page, text):
    await page.locator("#channel-composer-input").fill(text)
    await page.locator("#send-message").tap()


async def test_the_first_minute(no_first_deal, page):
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
    await newest.get_by_role("button", name="1", exact=True).tap()
    await expect(newest).to_contain_text("to cell a")
    await settled(page)
    menu = newest.get_by_text("Other moves")
    await menu.tap()
    option = page.get_by_role("option", name=re.compile("From column")).first
    await settled(page)
    await expect(option).to_be_in_viewport()
    await option.tap()
    await expect(newest).to_contain_text("to column 5")

    await send(page, "/race")
    await expect(newest).to_contain_text("The lobby closes in 15 minutes")


# This gives the picture's top, and each control's label and box from there.
BOXES = """message => {
    const top = message.querySelector("figure").getBoundingClientRect().top;
    return [...message.querySelectorAll(".component-button, .select-trigger")].map(control => {
        const box = control.getBoundingClientRect();
        return [control.innerText, box.left, Math.round(box.top - top), box.width, box.height];
    }).filter(([, , below]) => below > 0);
}"""


async def test_no_control_moves_no_row_wraps_and_the_table_fits_the_screen(page):
    await assert_steady(page, "klondike-draw1", "1", ["1", "3", "Hint", "Draw"])
    await assert_steady(page, "spider-2suit", "6", [*"1234"])
    await assert_steady(page, "freecell", "2", ["1"])


async def assert_steady(page, variant, deal, taps):
    newest = page.locator(".channel-message").last
    await send(page, f"/solitaire game:{variant} deal:{deal}")
    await expect(newest).to_contain_text(VARIANTS[variant].title)
    await expect(newest).to_contain_text(f"deal {deal}")
    await settled(page)
    fresh = await newest.evaluate(BOXES)
    layout = pad_layout(VARIANTS[variant])
    assert len({top for _, _, top, _, _ in fresh}) == len(layout.rows) + 2
    status = await newest.get_by_text(f"deal {deal}").bounding_box()
    last = await newest.get_by_role("button", name="More").bounding_box()
    assert last["y"] + last["height"] - status["y"] <= WINDOW
    for label in taps:
        before = await newest.inner_text()
        await newest.get_by_role("button", name=label, exact=True).tap()
        await expect(newest).not_to_have_text(before, use_inner_text=True)
        await settled(page)
        assert await newest.evaluate(BOXES) == fresh
