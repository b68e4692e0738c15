"""Builds the list of all games, and the page for each family of games."""

from bot.engine.about import Family
from bot.text import Text, bold, framed, lines, small
from bot.ui.kit.controls import PLAY_PREFIX, TURN_PAGE_PREFIX
from bot.ui.kit.game_menus import facts, families, family_key, family_option
from bot.ui.kit.message import Menu, Message, Option

_FOOTNOTE = lines(
    small(
        Text(
            "The time is how long a win usually takes. The percentage is how many random deals can "
            "be won if you know every card. “Or more” means that the true figure may be higher."
        )
    ),
    small(Text("Outside Vegas, the bot picks deals that can be won.")),
)


def gallery_message() -> Message:
    sections = (
        lines(
            framed("### {}", family.value),
            *(framed("{} · {}", bold(g.title), facts(g)) for g in games),
        )
        for family, games in families().items()
    )
    return Message(lines(framed("## {}", Text("The games")), *sections, _FOOTNOTE), _families())


def family_message(family: Family) -> Message:
    games = families()[family]
    entries = (
        lines(framed("{} — {}", bold(game.title), game.guide.goal), small(facts(game)))
        for game in games
    )

    def menu(placeholder: str, prefix: str) -> Menu:
        return Menu(placeholder, prefix, [Option(game.title, prefix + game.key) for game in games])

    return Message(
        lines(framed("## {}", family.value), *entries, _FOOTNOTE),
        menu(Text("Play…"), PLAY_PREFIX),
        menu(Text("Read the rules of…"), TURN_PAGE_PREFIX),
        _families(),
    )


def _families() -> Menu:
    options = [family_option(f, TURN_PAGE_PREFIX + family_key(f)) for f in families()]
    return Menu(Text("Choose a type of game…"), f"{TURN_PAGE_PREFIX}?", options)
