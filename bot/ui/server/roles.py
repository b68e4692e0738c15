"""Builds the page of /server where a manager chooses the champions' roles."""

from collections.abc import Iterator, Mapping, Sequence

from bot.storage.progress.champion_roles import Problem
from bot.storage.progress.champions import Title
from bot.text import Text, bold, framed, joined, lines, series, small
from bot.ui.kit import markup
from bot.ui.kit.message import Message, Part, RoleMenu
from bot.ui.server.panel import ROLES, page

ROLES_PREFIX = "roles:"
_MOST_HOLDERS = 10
CHAMPIONS = {
    Title.SEASON: Text("The season's champion"),
    Title.EVENT: Text("The event's champion"),
    Title.TOURNAMENT: Text("The tournament's champion"),
}
_REASONS = {
    Problem.DELETED: Text("The role has been deleted."),
    Problem.EVERYONE: Text("Everyone already has that role."),
    Problem.MANAGED: Text("Discord or an app manages the role, so nobody else can give it."),
    Problem.GRANTS_PERMISSIONS: Text("The role grants permissions beyond everyone's."),
    Problem.GRANTS_IN_A_CHANNEL: Text("The role grants extra permissions in a channel."),
    Problem.BOT_MAY_NOT: Text("The bot needs the Manage Roles permission."),
    Problem.ABOVE_THE_BOT: Text("The role is not below the bot's highest role."),
    Problem.CHOOSER_MAY_NOT: Text(
        "Whoever chose the role has left, lost Manage Roles or erased their data. Choose it again."
    ),
    Problem.ABOVE_THE_CHOOSER: Text("The role is not below the highest role of whoever chose it."),
    Problem.CHAMPION_HAS_LEFT: Text("The champion is no longer in this server."),
    Problem.DISCORD_FAILED: Text("Discord did not make the change. The bot will try again."),
}
_UNSEEN_CHANNELS = Text(
    "Discord hides some channels here from the bot. Do not choose a role that opens one of those."
)


def roles_page(
    chosen: Mapping[Title, int],
    holders: Mapping[int, Sequence[int]],
    news: str,
    *,
    has_hidden_channels: bool,
) -> Message:
    """`holders` has the ids of each role's champions, by the role's id."""
    about = Text("Each role goes to the latest champion. Choose one that grants no permissions.")
    return page(
        ROLES,
        lines(news, small(about), small(_UNSEEN_CHANNELS) if has_hidden_channels else ""),
        *_menus(chosen, holders),
    )


def refusal(problem: Problem) -> str:
    return Text(
        "⚠️ That role was refused, so the earlier choice stays. {reason}", reason=_REASONS[problem]
    )


def grant_link(link: str) -> str:
    return framed("[{}](<{}>)", Text("Give the bot Manage Roles"), link)


def warnings(to_give: Mapping[int, Problem], to_take: Mapping[int, Problem]) -> str:
    """The problems are given by their roles' ids."""
    return lines(
        *(
            Text(
                "⚠️ The bot cannot give {role}. {reason}",
                role=markup.role(role),
                reason=_REASONS[why],
            )
            for role, why in to_give.items()
        ),
        *(
            Text(
                "⚠️ The bot cannot take back {role}. {reason}",
                role=markup.role(role),
                reason=_REASONS[why],
            )
            for role, why in to_take.items()
        ),
    )


def _menus(chosen: Mapping[Title, int], holders: Mapping[int, Sequence[int]]) -> Iterator[Part]:
    for title, heading in CHAMPIONS.items():
        role_id = chosen.get(title)
        yield lines(bold(heading), _held(role_id, holders.get(role_id, ())) if role_id else "")
        yield RoleMenu(joined(" · ", [Text("No role"), heading]), f"{ROLES_PREFIX}{title}", role_id)


def _held(role_id: int, holders: Sequence[int]) -> str:
    names = [markup.mention(holder) for holder in holders[:_MOST_HOLDERS]]
    names += ["…"] * (len(holders) > _MOST_HOLDERS)
    held = Text("Held by {names}", names=series(names)) if names else Text("Nobody holds it yet")
    return small(joined(" · ", [markup.role(role_id), held]))
