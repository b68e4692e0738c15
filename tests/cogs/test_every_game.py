"""Each variant through the real controls, and the pages that teach them."""

import json

from bot.records import replay_record
from bot.records.layouts import from_layout
from bot.services.play.commands import Action
from tests.tables import arranged, click, every_kind, recorded_wins


def moves_before_the_end(history, moves):
    """Count the moves before the last 10, or before the step that wins, if that comes sooner."""
    made = 0
    while made < len(moves) - 10:
        history = click(history, moves[made])
        if history.game.is_won(history.position):
            break
        made += len(history.last_step.moves)
    return made


@every_kind
async def test_it_is_won_by_clicking(ada, game, monkeypatch):
    [record] = [record for record in recorded_wins() if record["variant"] == game.key]
    expected = replay_record(json.dumps(record))
    if "layout" in record:
        monkeypatch.setattr(game, "deal", lambda _: from_layout(game, record["layout"]))
    # The record has its own draws.
    await ada.env.bot.services.players.prefer(ada.member.id, "draw_for_me", "off")
    await ada.slash("solitaire", game=game.key, deal=str(record.get("deal", 1)))
    # The first moves of a long game are made in batches, with no picture.
    table = await ada.table()
    opening = record["moves"][: moves_before_the_end(table.history, record["moves"])]
    while batch := opening[table.saved.moves :][:100]:
        table = await ada.env.bot.services.moves.move(table, ",".join(batch), typed=False)
    await ada.slash("solitaire", game=game.key)
    while (table := await ada.table()).is_open:
        await ada.make(record["moves"][table.saved.moves])
    assert "You win!" in ada.text
    assert f"**Score: {game.score_text(expected.position.score)}**" in ada.text


async def test_with_too_many_moves_the_pile_is_picked_first(ada, monkeypatch):
    run = "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    wide = arranged("spider-1suit", **{f"c{n}": f"2S {run}" for n in range(1, 7)})
    monkeypatch.setattr(wide.game, "start", lambda _: wide.position)
    await ada.slash("solitaire", game="spider-1suit", deal="1")
    assert not ada.offer(Action.MOVE, "3:5S 7")
    await ada.make("3:5S 7")
    assert ada.round_trips == 2
    assert ada.text.endswith("5♠ to column 7.")


async def test_spider_says_why_it_will_not_deal(ada, monkeypatch):
    gap = arranged("spider-1suit", c1="5S " * 10, stock="9S " * 10)
    monkeypatch.setattr(gap.game, "start", lambda _: gap.position)
    await ada.slash("solitaire", game="spider-1suit", deal="1")
    await ada.press("Deal")
    assert "cannot deal while a column is empty" in ada.text


async def test_the_rules_lead_to_those_of_the_family_in_place(ada):
    await ada.slash("rules", game="pyramid")
    page = ada.message
    await ada.choose("Golf")
    assert "`   +10` Cards cleared" in ada.text
    assert (ada.message.id, ada.text.splitlines()[0]) == (page.id, "## Golf")
    await ada.stock("golf", 3)
    await ada.press("Play Golf", "More", "Rules")
    assert ada.text.startswith("## Golf")
