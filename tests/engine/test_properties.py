"""What holds in every kind of game, along seeded random games."""

import json
import random
from collections import Counter
from functools import cache

import pytest

from benchmarks.frames import greedy_game
from bot.aids.autoplay import play_with_automatic
from bot.aids.choices import choices
from bot.aids.dead_end import is_dead_end
from bot.engine.moves import DRAW, Refusal, Transfer
from bot.games import VARIANTS
from bot.notation.strict import notate, read_line
from bot.notation.typed_move import parse_move
from bot.records import replay_record
from bot.solver.planner import shows_unseen
from tests.tables import (
    INDEPENDENT_WINS,
    KINDS,
    every_kind,
    every_variant,
    hides_cards,
    random_play,
    recorded_wins,
    with_unseen_reshuffled,
)


@cache
def states(game):
    return [history for deal in range(1, 4) for history in random_play(game, deal, 90)]


@cache
def choices_met(game):
    """Return each legal move of some of the states."""
    pairs = [(h, move) for h in states(game)[::3] for move in game.legal_moves(h.position)]
    assert sum(move is not DRAW for _, move in pairs) >= 20
    return pairs


def with_unseen_cards(game):
    return [history for history in states(game)[::3] if history.view != history.position]


@every_variant
def test_a_short_game_keeps_every_card_and_its_moves_read_back(game):
    chance, position = random.Random(1), game.start(game.deal(7))
    for _ in range(12):
        if not (moves := game.legal_moves(position)):
            break
        assert len({notate(game, move) for move in moves}) == len(moves)
        text = notate(game, move := chance.choice(moves))
        assert read_line(game, position, text) == [move] == [parse_move(game, position, text)]
        position = game.play(position, move)
    assert sorted(c for cards in position.cards.values() for c in cards) == sorted(game.deck)


@every_kind
def test_cards_are_conserved(game):
    for history in states(game):
        assert Counter(c for cards in history.position.cards.values() for c in cards) == Counter(
            game.deck
        )


@every_kind
def test_exactly_the_listed_moves_apply(game):
    card_moves = 0
    for history in states(game)[::11]:
        position, applied = history.position, []
        every_card = [(card, pile) for pile in game.piles for card in position[pile]]
        attempts = [Transfer(c, s, t, position.top(t)) for c, s in every_card for t in game.piles]
        for move in [DRAW, *attempts]:
            try:
                game.play(position, move)
            except Refusal as refusal:
                reason = str(refusal)
            else:
                applied.append(move)
                continue
            assert reason.endswith(".")
        assert applied == game.legal_moves(position)
        card_moves += sum(move is not DRAW for move in applied)
    assert card_moves >= 5


@every_kind
def test_the_view_has_the_same_moves_as_the_table(game):
    for history in states(game)[::3]:
        assert game.legal_moves(history.view) == game.legal_moves(history.position)
    assert len(with_unseen_cards(game)) >= 10 or not hides_cards(game)


@every_kind
def test_a_batch_that_the_view_allows_plays_wherever_the_unseen_cards_are(game):
    chance, reached_unseen = random.Random(1), 0
    for seed, history in enumerate(states(game)[::6]):
        view, real = history.view, with_unseen_reshuffled(history, seed).position
        for _ in range(8):
            if moves := game.legal_moves(view):
                move = chance.choice(moves)
                view, real = game.play(view, move), game.play(real, move)
        assert real.as_seen(history.seen).cards == view.cards
        reached_unseen += shows_unseen(view)
    assert reached_unseen >= 3 or not hides_cards(game)


@every_kind
def test_notation_reads_back(game):
    for history, move in choices_met(game):
        assert parse_move(game, history.position, notate(game, move)) == move


@every_kind
def test_every_card_move_is_offered_under_a_label_of_its_own(game):
    def outline(move):
        return move.card, move.target if move.onto else move.target.swap_key

    for history in {id(history): history for history, _ in choices_met(game)}.values():
        offered = choices(game, history.view)
        assert {outline(c.move) for c in offered} == set(map(outline, game.transfers(history.view)))
        assert len({choice.label for choice in offered}) == len(offered)


@every_kind
def test_undo_and_redo_restore_the_position(game):
    for history, move in choices_met(game)[::2]:
        moved = play_with_automatic(history, [move])
        assert moved.undo().position == history.position
        assert moved.undo().redo().position == moved.position


@pytest.mark.parametrize("variant", ["vegas-1pass", "vegas-3pass"])
def test_vegas_is_always_five_a_card_less_the_deck(variant):
    game = VARIANTS[variant]
    for history in states(game):
        assert history.position.score == 5 * game.cards_home(history.position) - 52
    assert len({history.position.score for history in states(game)}) >= 4


def test_a_draw_from_a_dead_end_leads_to_another():
    with_stocks = [game for game in KINDS.values() if game.stock and game.stock.waste]
    ends = [greedy_game(game, deal) for game in with_stocks for deal in (1, 2, 3, 4)]
    onward = [
        history.play([DRAW])
        for history in ends
        if history.game.can_draw(history.view) and is_dead_end(history.game, history.view)
    ]
    assert len(onward) > 3
    assert all(is_dead_end(history.game, history.view) for history in onward)


def test_every_variant_has_a_recorded_win_and_other_solvers_wins_replay():
    # The command line's tests replay the project's own wins.
    assert [record["variant"] for record in recorded_wins()] == list(VARIANTS)
    for record in recorded_wins(INDEPENDENT_WINS):
        history = replay_record(json.dumps(record))
        assert history.game.is_won(history.position)


@every_kind
def test_a_win_never_meets_a_dead_end(game):
    [record] = [record for record in recorded_wins() if record["variant"] == game.key]
    # Every card is known here, which is when the proof can claim the most.
    steps = replay_record(json.dumps(record)).steps
    assert not any(is_dead_end(game, step.after) for step in steps)
