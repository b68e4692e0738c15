"""Whatever is typed or saved, it is either read or refused with a reason."""

import json
import random
from collections import Counter

from bot.engine.moves import Refusal
from bot.notation.strict import notate
from bot.notation.typed_move import parse_move, split_moves
from bot.records import deal_record, replay_record, split_records
from bot.text.decoding import decode_text
from tests.fuzzing import mutated
from tests.tables import every_kind, random_play


def outcome(read, *arguments):
    try:
        read(*arguments)
    except Refusal as refusal:
        return "refused" if 0 < len(str(refusal)) < 400 else str(refusal)
    return "read"


@every_kind
def test_the_move_parser(game):
    chance, outcomes = random.Random(1), Counter()

    def parse_and_play(position, text):
        game.play(position, parse_move(game, position, text))

    for history in random_play(game, 1, steps=20):
        for move in game.legal_moves(history.position)[:4] * 10:
            for text in split_moves(mutated(notate(game, move), chance)):
                outcomes[outcome(parse_and_play, history.position, text)] += 1
    assert set(outcomes) == {"read", "refused"}


@every_kind
def test_the_record_reader(game):
    chance, outcomes = random.Random(1), Counter()
    move = notate(game, game.legal_moves(game.start(game.deal(1)))[0])
    whole = deal_record(game, 1) | {"moves": [move]}
    for record in [whole, whole | {"layout": None}] * 60:
        data = mutated(json.dumps(record), chance).encode(chance.choice(["utf-8", "utf-16"]))
        for text in split_records(decode_text(data)):
            outcomes[outcome(replay_record, text)] += 1
    for key in whole:
        for value in (None, 1.5, -1, "", [], [[]], [None], {}, {"tableau": 1}, True):
            outcomes[outcome(replay_record, json.dumps(whole | {key: value}))] += 1
    assert set(outcomes) == {"read", "refused"}
