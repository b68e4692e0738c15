"""A walk through the screens of a table and a lesson."""

from bot.notation.strict import notate
from tests.tables import KINDS


async def tables(ada, bob, stock):
    for command in ("rules", "leaderboard"):
        await ada.member.autocomplete(ada.channel, command, "game", "")
    await ada.slash("history")
    await ada.slash("stats")
    for variant in dict.fromkeys(["freecell", "yukon", "klondike-draw1", "golf", *KINDS]):
        await ada.slash("rules", game=variant)
        await ada.slash("solitaire", game=variant, deal="1", private=True)
        table = await ada.table()
        await ada.make(notate(table.game, table.game.legal_moves(table.history.position)[-1]))
    await ada.press("Hint", "Undo", "More", "Share")
    await ada.prefer(list_moves="on")
    for variant in ("freecell", "yukon", "klondike-draw1"):
        await ada.slash("solitaire", game=variant, deal="2")
        await ada.press("New deal")
    await ada.prefer(list_moves="off")
    await ada.slash("solitaire", game="golf", deal="2")
    await ada.press("New deal")
    await ada.type_moves("?, ?")
    await ada.stock("golf", 3)
    await ada.slash("solitaire", game="golf", deal="winnable")
    await ada.press("Draw", "More", "Give up", "Give up", "Share")
    await ada.slash("move", moves="d")
    await bob.slash("solitaire", deal="random")
    ada.message = bob.message
    await ada.press("Draw")
    await bob.press("Draw", "Undo", "Keep playing", "Hint", "Keep playing")
    for label in ("Can I still win?", "Restart", "New deal"):
        await bob.press("More", label, "Keep playing")
    form = await bob.press("More", "Type moves")
    await bob.slash("move", moves="d")
    await bob.member.submit_modal(form, {"moves": "d"})
    await bob.follow(",".join("d" * 30))
    await bob.press("More")
    await bob.slash("solitaire", game="vegas-1pass")
    await bob.press("More", "Cash out", "Cash out")
    # With the workers busy there is no search, and the table says that its deal is random.
    with bob.env.bot.services.workers.reserve_for(1, seconds=10):
        await bob.slash("solitaire", game="freecell")
    await bob.press("More", "Give up")
    proof = await stock("pyramid")
    await bob.slash("solitaire", game="pyramid", private=True)
    await bob.win(proof.line)
    ending = bob.message
    await bob.press("Share")
    for label in ("Download", "Animation"):
        bob.message = ending
        await bob.choose(label)


async def practice(ada, stock):
    await stock("golf")
    await ada.slash("solitaire", game="golf")
    first = ada.message
    await ada.press("Teach me", "More", "Give up")
    ada.message = first
    await ada.press("Teach me", "Draw", "Draw", "Draw", "More", "Give up", "Give up")
    ada.message = first
    await ada.press("Teach me", "Draw", "Draw", "Draw")
    while green := [part["custom_id"] for part in ada.components if part.get("style") == 3]:
        await ada.click(green[0])
    ada.message = first
    await ada.press("Draw", "More", "Give up", "Give up", "Review")
    await ada.press(list(ada.buttons)[-1])
    review = ada.message
    for label in ("Watch the win", "Play on from here"):
        ada.message = review
        await ada.press(label)
    await ada.press("More", "Give up", "Give up")
    for deal in ("", "1"):
        await ada.member.autocomplete(ada.channel, "solitaire", "deal", deal, game="yukon")
    for deal in ("easy", "medium", "hard"):
        await ada.slash("solitaire", game="tripeaks", deal=deal)
