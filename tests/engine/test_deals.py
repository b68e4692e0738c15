"""People share deal numbers, so these cards must never change."""

import hashlib
import json

import pytest

from bot.games import VARIANTS
from bot.records.layouts import from_layout, to_layout
from tests.tables import every_variant

PINNED = {
    "klondike-draw1": "c84f1a1dc53ee153",
    "klondike-draw3": "c84f1a1dc53ee153",
    "klondike-draw3-3pass": "c84f1a1dc53ee153",
    "vegas-1pass": "c84f1a1dc53ee153",
    "vegas-3pass": "c84f1a1dc53ee153",
    "freecell": "88274d27b74260da",
    "spider-1suit": "fdc493dc10de1bf0",
    "spider-2suit": "dbc919969eb5ef9d",
    "spider-4suit": "d84391dd73218d85",
    "pyramid": "c84f1a1dc53ee153",
    "canfield": "835e2e1842118ea8",
    "yukon": "d16af6980e6977dc",
    "tripeaks": "0605f47a9ec3be97",
    "golf": "9a4257fc3b36f597",
    "vegas-draw1": "c84f1a1dc53ee153",
    "bakers-game": "88274d27b74260da",
    "eight-off": "d412a545343658de",
    "seahaven": "16dad49302f4b155",
    "beleaguered-castle": "f1302fcd3a1cf8d0",
    "bakers-dozen": "74dc076d67c7bd95",
    "fan": "5d1a5ec84b04a4cf",
    "forty-thieves": "58d1a62b1763f0b7",
    "double-klondike": "ef81ba8db97f14c4",
    "easthaven": "f1f656ed1705c8ed",
    "gypsy": "da435aeca8770644",
    "russian": "d16af6980e6977dc",
    "spiderette": "c84f1a1dc53ee153",
    "simple-simon": "17c555740a21c567",
    "scorpion": "425763d3dd3f4186",
    "aces-up": "6a2ab6eadbbec734",
    "black-hole": "299be23ad2293146",
    "montana": "baf7f7aae0f7a415",
    "westcliff": "8165ed848588f180",
    "thumb-and-pouch": "c84f1a1dc53ee153",
    "whitehead": "c84f1a1dc53ee153",
    "smokey": "c84f1a1dc53ee153",
    "trigon": "c84f1a1dc53ee153",
    "saratoga": "c84f1a1dc53ee153",
    "thirty-six": "61bb9de8628dd08b",
    "gold-mine": "9535dca97e1ccd25",
    "blind-alleys": "0fbc43552ee5285b",
    "ali-baba": "d32268be9b5d84ec",
    "big-harp": "b28d346449a7e5c1",
    "thieves-of-egypt": "b95fb076e10c4a68",
    "lady-jane": "512eb7d7d10d2431",
    "forty-and-eight": "fd0fb1f99813cd91",
    "josephine": "58d1a62b1763f0b7",
    "streets": "58d1a62b1763f0b7",
    "indian": "0d51e3b593ba51cb",
    "rank-and-file": "58d1a62b1763f0b7",
    "diplomat": "fd0fb1f99813cd91",
    "deuces": "062b6ad49b888b88",
    "courtyard": "7bdb95975796bdb8",
    "corona": "1e9785ad23ddbe4f",
    "congress": "7420b979cf10bba8",
    "fortunes-favor": "63121ebf72a3fd3e",
    "american-toad": "e7df91fc3e1ca9af",
    "storehouse": "6e4a2bf47210a207",
    "rainbow": "835e2e1842118ea8",
    "two-deck-demon": "27d362c9d9615270",
    "four-seasons": "8d796dc026c6777d",
    "king-albert": "09c13a66a8eeadbb",
    "raglan": "cb5e1f989cb3f2f7",
    "northwest-territory": "bdb0c3ab77eef621",
    "flower-garden": "88106a52276bf2e1",
    "brigade": "4ae6dd7093e05074",
    "castle-of-indolence": "05fae025d880d6ff",
    "agnes-bernauer": "31879db9143163f6",
    "bristol": "4e9ea21d3ca7b45b",
    "nomad": "fd0fb1f99813cd91",
    "blockade": "7bdb95975796bdb8",
    "forecell": "d412a545343658de",
    "penguin": "dc25bd96c885ec11",
    "double-freecell": "d3c6f45e5d803ff9",
    "streets-and-alleys": "c82aa7dd97dacc86",
    "stronghold": "c82aa7dd97dacc86",
    "siegecraft": "f1302fcd3a1cf8d0",
    "somerset": "a2dbf520b1277fb8",
    "american-canister": "c82aa7dd97dacc86",
    "spanish-patience": "8b66c21fa230f726",
    "castles-in-spain": "8b66c21fa230f726",
    "alpha-star": "2305012ef975880f",
    "delta-star": "2305012ef975880f",
    "fortress": "f4f54ad3c06c1879",
    "box-fan": "90e97224d63b6666",
    "cruel": "2305012ef975880f",
    "perseverance": "2305012ef975880f",
    "alaska": "d16af6980e6977dc",
    "moosehide": "d16af6980e6977dc",
    "australian": "ecf77cb427ac41e7",
    "queenie": "c84f1a1dc53ee153",
    "ten-across": "16dad49302f4b155",
    "wasp": "425763d3dd3f4186",
    "three-blind-mice": "0d52bfd6b2e86caa",
    "will-o-the-wisp": "f1f656ed1705c8ed",
    "mrs-mop": "465e30cd3af3a182",
    "black-widow": "dd450a463ca5eb83",
    "putt-putt": "9a4257fc3b36f597",
    "escalator": "bbfb46a210bd9633",
    "all-in-a-row": "8b66c21fa230f726",
    "worm-hole": "299be23ad2293146",
    "fourteen-out": "f79b86f1bb723191",
    "nestor": "293dbfe234979a89",
    "giza": "a9d45ff5ade31011",
    "king-tut": "c84f1a1dc53ee153",
    "monte-carlo": "d8d339a431ae68db",
    "monte-carlo-13": "d8d339a431ae68db",
}


@every_variant
def test_deal_numbers_are_pinned(game):
    layouts = [to_layout(game, game.deal(n)) for n in (1, 2, 617, 10**9, game.highest_deal)]
    assert hashlib.sha256(json.dumps(layouts).encode()).hexdigest()[:16] == PINNED[game.key]


def test_the_shuffle_is_the_documented_one():
    deck = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    keys = [hashlib.sha256(f"617:{index}".encode()).hexdigest() for index in range(52)]
    expected = [code for _, code in sorted(zip(keys, deck, strict=True))]
    assert [card.code for card in VARIANTS["klondike-draw1"].deal(617)] == expected


@every_variant
@pytest.mark.parametrize("number", [1, 77])
def test_a_layout_gives_back_its_deal(game, number):
    assert from_layout(game, to_layout(game, game.deal(number))) == game.deal(number)
